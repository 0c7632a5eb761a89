//! Moving and copying elements between lists. Only those that arrive are measured.

use core::{marker::PhantomData, ops::Range};

use super::tree::Tree;
use super::upkeep::{fold, joined};
use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Error, Mark};

/// # Splitting, joining and copying
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::split_off`]. The sums add O(log *n*), and O(1) for each element moved.
    ///
    /// After a panic in the measure, no element has moved.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn split_off(&mut self, cursor: Cursor) -> Result<Self, Error> {
        self.split(self.index_of(cursor)?..self.len(), |list| list.split_off(cursor))
    }

    /// As [`ChunkList::split_to`], and otherwise like [`split_off`](Self::split_off).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn split_to(&mut self, cursor: Cursor) -> Result<Self, Error> {
        self.split(0..self.index_of(cursor)?, |list| list.split_to(cursor))
    }

    /// As [`ChunkList::split_off_with_marks`], and otherwise like [`split_off`](Self::split_off).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn split_off_with_marks(
        &mut self,
        cursor: Cursor,
        on_mark: impl FnMut(Mark, Mark),
    ) -> Result<Self, Error> {
        let moving = self.index_of(cursor)?..self.len();
        self.split(moving, |list| list.split_off_with_marks(cursor, on_mark))
    }

    /// As [`ChunkList::append`]. The sums add O(log *n*), and O(1) for each element of `other`.
    ///
    /// After a panic in the measure, every element has moved.
    pub fn append(&mut self, other: &mut Self) {
        self.splice(self.len(), other, ChunkList::append);
    }

    /// As [`ChunkList::splice_before`], and otherwise like [`append`](Self::append).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn splice_before(&mut self, cursor: Cursor, other: &mut Self) -> Result<Cursor, Error> {
        self.splice(self.index_of(cursor)?, other, |list, other| list.splice_before(cursor, other))
    }

    /// As [`ChunkList::splice_before_with_marks`], and otherwise like [`append`](Self::append).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn splice_before_with_marks(
        &mut self,
        cursor: Cursor,
        other: &mut Self,
        on_mark: impl FnMut(Mark, Mark),
    ) -> Result<Cursor, Error> {
        self.splice(self.index_of(cursor)?, other, |list, other| {
            list.splice_before_with_marks(cursor, other, on_mark)
        })
    }

    /// As [`ChunkList::fork`], and measures the copy. O(*n*) more.
    #[must_use]
    pub fn fork(&self) -> Self
    where
        T: Clone,
    {
        // As in `clone`, an element's copy may not measure what the element does.
        Self::with_limits(self.list.fork(), self.sums.limits)
    }

    /// `split` takes the elements in `moving` out of the list.
    fn split(
        &mut self,
        moving: Range<usize>,
        split: impl FnOnce(&mut ChunkList<T>) -> Result<ChunkList<T>, Error>,
    ) -> Result<Self, Error> {
        // Both trees are made first. A panic afterwards would drop the new list with its elements.
        self.resum(|_, _| {});
        let fold = fold::<T, M>(&self.list);
        let sums = Tree::over(moving.len(), self.sums.limits, &joined([moving.clone()], fold));
        let staying = joined([0..moving.start, moving.end..self.len()], fold);
        self.is_editing = true;
        self.sums.replace(moving, 0, staying);
        let list = split(&mut self.list)?;
        self.is_editing = false;
        Ok(Self { list, sums, is_editing: false, measure: PhantomData })
    }

    /// `splice` moves all of the second list into the first, at `index`.
    fn splice<R>(
        &mut self,
        index: usize,
        other: &mut Self,
        splice: impl FnOnce(&mut ChunkList<T>, &mut ChunkList<T>) -> R,
    ) -> R {
        other.edit(|other| self.replace(index..index, |list| splice(list, other)))
    }
}
