//! The calls on marks.

use super::{Measure, MeasuredList};
use crate::{Error, InsertError, Mark, Position, RangeEnd};

/// # Marks
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::mark`](crate::ChunkList::mark).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    #[inline]
    pub fn mark(&mut self, position: impl Position) -> Result<Mark, Error> {
        self.list.mark(position)
    }

    /// As [`ChunkList::insert_marked`](crate::ChunkList::insert_marked).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), in an [`InsertError`] that hands `value` back.
    #[inline]
    pub fn insert_marked(
        &mut self,
        position: impl Position,
        value: T,
    ) -> Result<Mark, InsertError<T>> {
        // The mark comes last, or a panic in the measure would leave one that nobody holds.
        let inserted = self.insert(position, value)?;
        Ok(self.mark(inserted).expect("the cursor is fresh"))
    }

    /// As [`ChunkList::unmark`](crate::ChunkList::unmark).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`].
    pub fn unmark(&mut self, mark: Mark) -> Result<(), Error> {
        self.list.unmark(mark)
    }

    /// As [`ChunkList::clear_marks`](crate::ChunkList::clear_marks).
    pub fn clear_marks(&mut self) {
        self.list.clear_marks();
    }

    /// As [`ChunkList::move_mark`](crate::ChunkList::move_mark).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] for the mark, a [bad position](Position#errors), or [`Error::AtEnd`].
    pub fn move_mark(&mut self, mark: Mark, position: impl Position) -> Result<(), Error> {
        self.list.move_mark(mark, position)
    }

    /// As [`ChunkList::move_marks`](crate::ChunkList::move_marks).
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges) or [position](Position#errors), and [`Error::AtEnd`] for `onto`.
    pub fn move_marks(
        &mut self,
        from: impl Position,
        to: impl RangeEnd,
        onto: impl Position,
    ) -> Result<usize, Error> {
        self.list.move_marks(from, to, onto)
    }
}
