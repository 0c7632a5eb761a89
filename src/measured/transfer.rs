//! Moving elements between lists. A split or a join measures only its shorter side.

use core::{marker::PhantomData, mem, ops::Range};

use super::tree::{Joined, Tree};
use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Error, Position, RangeEnd};

/// # From list to list
///
/// After a panic in the measure, either all of the elements have moved or none has.
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::move_to`].
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors) in either list, and [`Error::AtEnd`] for the first.
    pub fn move_to(
        &mut self,
        position: impl Position,
        other: &mut Self,
        before: impl Position,
    ) -> Result<Cursor, Error> {
        let (old, new) = (self.element_index(position)?, other.index_of(before)?);
        other.replace(new..new, |target| {
            self.replace(old..old + 1, |list| list.move_to(position, target, before))
        })
    }

    /// As [`ChunkList::move_range_to`]. The sums add O(log *n*), and O(1) for each element moved.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges) here, or a [bad position](Position#errors) in `other`.
    pub fn move_range_to(
        &mut self,
        from: impl Position,
        to: impl RangeEnd,
        other: &mut Self,
        before: impl Position,
    ) -> Result<Cursor, Error> {
        let (ends, new) = (self.ends(from, to)?, other.index_of(before)?);
        other.replace(new..new, |target| {
            self.lose(ends, |list| list.move_range_to(from, to, target, before))
        })
    }

    /// As [`ChunkList::split_range`]. The sums add O(log *n*), and O(1) for each element moved.
    ///
    /// After a panic in the measure, no element has moved.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    pub fn split_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Self, Error> {
        self.split(self.ends(from, to)?, |list| list.split_range(from, to))
    }
}

/// # Splitting and joining
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::split_off`]. The sums add O(log *n*), and O(1) for each element on the shorter
    /// side of `position`.
    ///
    /// After a panic in the measure, no element has moved.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn split_off(&mut self, position: impl Position) -> Result<Self, Error> {
        let index = self.index_of(position)?;
        self.split_in_two(0..index, index..self.len(), |list| list.split_off(position))
    }

    /// As [`ChunkList::split_to`], and otherwise like [`split_off`](Self::split_off).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn split_to(&mut self, position: impl Position) -> Result<Self, Error> {
        let index = self.index_of(position)?;
        self.split_in_two(index..self.len(), 0..index, |list| list.split_to(position))
    }

    /// As [`ChunkList::append`]. The sums add O(log *n*), and O(1) for each element of the
    /// shorter list.
    ///
    /// After a panic in the measure, every element has moved.
    pub fn append(&mut self, other: &mut Self) {
        self.splice(self.len(), other, ChunkList::append);
    }

    /// As [`ChunkList::splice_before`], and otherwise like [`append`](Self::append).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn splice_before(
        &mut self,
        position: impl Position,
        other: &mut Self,
    ) -> Result<Cursor, Error> {
        self.splice(self.index_of(position)?, other, |list, other| {
            list.splice_before(position, other)
        })
    }

    fn split_in_two(
        &mut self,
        stays: Range<usize>,
        goes: Range<usize>,
        split: impl FnOnce(&mut ChunkList<T>) -> Result<ChunkList<T>, Error>,
    ) -> Result<Self, Error> {
        if goes.len() <= stays.len() {
            return self.split([goes.start, goes.end], split);
        }
        let mut new = self.split([stays.start, stays.end], split)?;
        mem::swap(&mut self.sums, &mut new.sums);
        Ok(new)
    }

    /// Runs `split` on the list. The new list gets the sums of the range between these indices, and
    /// this one keeps the rest.
    fn split(
        &mut self,
        [start, end]: [usize; 2],
        split: impl FnOnce(&mut ChunkList<T>) -> Result<ChunkList<T>, Error>,
    ) -> Result<Self, Error> {
        // Both trees are made first. A panic afterwards would drop the new list with its elements.
        let moving = if start <= end { [start..end, 0..0] } else { [start..self.len(), 0..end] };
        let len = moving[0].len() + moving[1].len();
        let sums = Tree::over(len, self.sums.limits, &Joined(moving, &self.elements()));
        let list = self.lose([start, end], split)?;
        Ok(Self { list, sums, sums_untrusted: false, measure: PhantomData })
    }

    /// `splice` moves all of the second list into the first, at `index`.
    fn splice<R>(
        &mut self,
        index: usize,
        other: &mut Self,
        splice: impl FnOnce(&mut ChunkList<T>, &mut ChunkList<T>) -> R,
    ) -> R {
        let (len, added) = (self.len(), other.len());
        if added <= len {
            return other.edit(|other| self.replace(index..index, |list| splice(list, other)));
        }
        // This list takes over the other's sums, sound or not, and adds its own elements to them.
        mem::swap(&mut self.sums, &mut other.sums);
        let was_untrusted = other.sums_untrusted;
        self.sums_untrusted = true;
        let result = other.edit(|other| splice(&mut self.list, other));
        self.sums_untrusted = was_untrusted;
        self.resum(|sums, list| {
            sums.replace(0..0, index, list);
            sums.replace(index + added..index + added, len - index, list);
        });
        result
    }
}
