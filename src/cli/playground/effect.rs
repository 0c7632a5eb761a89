//! What an operation did, or why it did nothing.

use std::ops::Range;

use super::session::{Handle, Names, Word};
use crate::cli::usage::UsageError;
use crate::{Cursor, Error, InsertError};

#[derive(Default)]
pub struct Effect {
    pub lines: Vec<String>,
    pub handle: Option<Handle>,
    pub drawing: Option<Drawing>,
    /// Whether cursors may have gone stale.
    pub is_an_edit: bool,
    pub marks_gone: Names,
}

pub enum Drawing {
    Whole,
    /// A long ring or chunk is drawn only at its ends, round the effect's handle, and round these indices.
    Around(Range<usize>),
}

impl Effect {
    pub fn says(line: impl ToString) -> Self {
        Self { lines: vec![line.to_string()], ..Self::default() }
    }

    pub fn finds(cursor: Cursor) -> Self {
        Self { handle: Some(Handle::Cursor(cursor)), ..Self::default() }
    }

    pub fn edited(
        lines: impl IntoIterator<Item = impl Into<String>>,
        cursor: Option<Cursor>,
    ) -> Self {
        let lines = lines.into_iter().map(Into::into).collect();
        let handle = cursor.map(Handle::Cursor);
        Self { lines, handle, is_an_edit: true, ..Self::default() }.around(0..0)
    }

    pub fn with_marks_gone(self, marks_gone: Names) -> Self {
        Self { marks_gone, ..self }
    }

    pub fn around(self, indices: Range<usize>) -> Self {
        Self { drawing: Some(Drawing::Around(indices)), ..self }
    }
}

pub enum Failure {
    /// A result to show, after which the script goes on.
    List(Error),
    Usage(UsageError),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::List(error)
    }
}

impl From<InsertError<Word>> for Failure {
    fn from(refused: InsertError<Word>) -> Self {
        Self::List(refused.error)
    }
}

impl From<UsageError> for Failure {
    fn from(cause: UsageError) -> Self {
        Self::Usage(cause)
    }
}
