//! Edits of many elements at once.

use core::ops::RangeBounds;

use super::tree::Tree;
use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Drain, Error, Position, RangeEnd};

/// # Adding and removing many
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::insert_many`].
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), before any item is taken.
    pub fn insert_many(
        &mut self,
        position: impl Position,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Cursor, Error> {
        let index = self.index_of(position)?;
        self.replace(index..index, |list| list.insert_many(position, items))
    }

    /// As [`ChunkList::erase_range`]. After a panic in the measure, no element has gone.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    pub fn erase_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Cursor, Error> {
        let ends = self.ends(from, to)?;
        self.lose(ends, |list| list.erase_range(from, to))
    }

    /// As [`ChunkList::drain`]. After a panic in the measure, no element has gone.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    pub fn drain(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Drain<'_, T>, Error> {
        let ends = self.ends(from, to)?;
        self.lose(ends, |list| list.drain(from, to))
    }

    /// As [`ChunkList::replace_range`].
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`, before anything has changed.
    #[inline]
    #[track_caller]
    pub fn replace_range(
        &mut self,
        range: impl RangeBounds<usize>,
        items: impl IntoIterator<Item = T>,
    ) {
        let range = self.indices(range);
        self.replace(range.clone(), |list| list.replace_range(range, items));
    }

    /// As [`ChunkList::truncate`].
    pub fn truncate(&mut self, len: usize) {
        let dropped = len.min(self.len())..self.len();
        self.replace(dropped, |list| list.truncate(len));
    }

    /// As [`ChunkList::resize`].
    pub fn resize(&mut self, new_len: usize, value: T)
    where
        T: Clone,
    {
        let dropped = new_len.min(self.len())..self.len();
        self.replace(dropped, |list| list.resize(new_len, value));
    }

    /// As [`ChunkList::resize_with`].
    pub fn resize_with(&mut self, new_len: usize, generator: impl FnMut() -> T) {
        let dropped = new_len.min(self.len())..self.len();
        self.replace(dropped, |list| list.resize_with(new_len, generator));
    }

    /// As [`ChunkList::retain`], and measures all that stay again.
    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.edit(|list| list.retain(keep));
    }

    /// As [`ChunkList::retain_mut`], and measures all that stay again.
    pub fn retain_mut(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.edit(|list| list.retain_mut(keep));
    }

    /// As [`ChunkList::clear`].
    pub fn clear(&mut self) {
        self.edit(ChunkList::clear);
    }

    /// As [`ChunkList::compact`]. It measures nothing, and changes no sum.
    pub fn compact(&mut self) {
        if self.sums_untrusted {
            self.sums = Tree::new(self.sums.limits);
        }
        self.list.compact();
    }
}
