//! The calls on marks, which change no sum.

use super::{Measure, MeasuredList};
use crate::{Cursor, Error, Mark};

/// # Marks
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::mark`](crate::ChunkList::mark).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    #[inline]
    pub fn mark(&mut self, cursor: Cursor) -> Result<Mark, Error> {
        self.list.mark(cursor)
    }

    /// As [`ChunkList::unmark`](crate::ChunkList::unmark).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`].
    pub fn unmark(&mut self, mark: Mark) -> Result<(), Error> {
        self.list.unmark(mark)
    }

    /// As [`ChunkList::move_mark`](crate::ChunkList::move_mark).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for the mark or the cursor, or [`Error::AtEnd`].
    pub fn move_mark(&mut self, mark: Mark, cursor: Cursor) -> Result<(), Error> {
        self.list.move_mark(mark, cursor)
    }

    /// As [`ChunkList::move_marks`](crate::ChunkList::move_marks).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for any cursor, and [`Error::AtEnd`] for `onto`.
    pub fn move_marks(&mut self, from: Cursor, to: Cursor, onto: Cursor) -> Result<usize, Error> {
        self.list.move_marks(from, to, onto)
    }
}
