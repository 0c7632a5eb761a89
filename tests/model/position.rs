//! Positions whose kind is chosen while a test runs.

use chunk_list::{ChunkList, Cursor, Error, Mark};

#[derive(Clone, Copy, Debug)]
pub enum Position {
    Index(usize),
    Cursor(Cursor),
    Mark(Mark),
    End(chunk_list::End),
}

/// The `to` of a range.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub position: Position,
    pub is_around: bool,
}

impl End {
    /// The indices of the range that ends here, given what is expected of its two positions.
    pub fn expected(
        self,
        from: Result<usize, Error>,
        to: Result<usize, Error>,
    ) -> Result<(usize, usize), Error> {
        let (from, to) = (from?, to?);
        if from <= to || self.is_around { Ok((from, to)) } else { Err(Error::Backward) }
    }
}

/// Picks among the names of one place. It is seeded, and stirred by the operations' own numbers.
#[derive(Default)]
pub struct Kinds(u32);

impl Kinds {
    pub fn pick<T>(&mut self, list: &ChunkList<T>, index: usize) -> Position {
        let mark = list.marks_at(index).ok().and_then(Iterator::last);
        self.0 = (self.0 ^ index as u32).wrapping_mul(0x9E37_79B9).wrapping_add(0x7F4A_7C15);
        match ((self.0 >> 16) % 3, mark) {
            (0, _) => Position::Index(index),
            (1, Some(mark)) => Position::Mark(mark),
            (1, _) if index == list.len() => Position::End(chunk_list::End),
            _ => Position::Cursor(list.cursor_at(index).unwrap()),
        }
    }
}

/// Evaluates an expression with each named [`Position`] as its own type. `..to` names an [`End`].
macro_rules! typed {
    (=> $call:expr) => { $call };
    (, $($rest:tt)*) => { typed!($($rest)*) };
    (..$end:ident $($rest:tt)*) => {{
        let (is_around, $end) = ($end.is_around, $end.position);
        typed!($end => if is_around {
            let $end = chunk_list::Around($end);
            typed!($($rest)*)
        } else {
            typed!($($rest)*)
        })
    }};
    ($name:ident $($rest:tt)*) => {
        match $name {
            $crate::model::position::Position::Index($name) => typed!($($rest)*),
            $crate::model::position::Position::Cursor($name) => typed!($($rest)*),
            $crate::model::position::Position::Mark($name) => typed!($($rest)*),
            $crate::model::position::Position::End($name) => typed!($($rest)*),
        }
    };
}
pub(crate) use typed;
