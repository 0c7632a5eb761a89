//! The playground's list and its named handles.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use crate::cli::usage::{UsageError, quoted};
use crate::{ChunkList, Cursor, Error, Mark};

#[derive(Clone, Copy)]
pub enum Handle {
    Cursor(Cursor),
    Mark(Mark),
}

pub struct Session {
    pub list: ChunkList<String>,
    pub names: BTreeMap<String, Handle>,
}

impl Session {
    pub fn new(chunk_size: NonZeroUsize) -> Self {
        let list = ChunkList::with_chunk_size(chunk_size.get()).expect("the size is not 0");
        Self { list, names: BTreeMap::new() }
    }

    /// The handles that are valid, with their indices.
    pub fn labelled(&self) -> impl Iterator<Item = (&String, Handle, usize)> {
        self.names
            .iter()
            .filter_map(|(name, &handle)| Some((name, handle, self.index_of(handle).ok()?)))
    }

    pub fn index_of(&self, handle: Handle) -> Result<usize, Error> {
        match handle {
            Handle::Cursor(cursor) => self.list.index_of(cursor),
            Handle::Mark(mark) => self.list.index_of_mark(mark),
        }
    }

    pub fn cursor(&self, name: &str) -> Result<Cursor, UsageError> {
        match self.names.get(name) {
            Some(&Handle::Cursor(cursor)) => Ok(cursor),
            Some(Handle::Mark(_)) => Err(UsageError(format!(
                "{} is a mark, and `locate` gives its cursor",
                quoted(name)
            ))),
            None if name.eq_ignore_ascii_case("begin") => Ok(self.list.begin()),
            None if name.eq_ignore_ascii_case("end") => Ok(self.list.end()),
            None => Err(UsageError(format!(
                "no cursor is named {}; name one first, as in `it = cursor_at 0`",
                quoted(name)
            ))),
        }
    }

    pub fn mark(&self, name: &str) -> Result<Mark, UsageError> {
        match self.names.get(name) {
            Some(&Handle::Mark(mark)) => Ok(mark),
            _ => Err(UsageError(format!(
                "no mark is named {}; name one first, as in `m = mark begin`",
                quoted(name)
            ))),
        }
    }
}
