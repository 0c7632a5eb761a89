//! Moving elements between lists. A split or a join measures only its shorter side.

use core::{marker::PhantomData, mem, ops::Range};

use super::tree::{Joined, Tree};
use super::upkeep::Ends;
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
        let old = self.element_index(position)?;
        let new = other.index_of(before)?;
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
        let ends = self.ends(from, to)?;
        let new = other.index_of(before)?;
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
        let ends = self.ends(from, to)?;
        self.split(ends, |list| list.split_range(from, to))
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
        let index = self.index_of(position)?;
        self.splice(index, other, |list, other| list.splice_before(position, other))
    }

    fn split_in_two(
        &mut self,
        stays: Range<usize>,
        goes: Range<usize>,
        split: impl FnOnce(&mut ChunkList<T>) -> Result<ChunkList<T>, Error>,
    ) -> Result<Self, Error> {
        if goes.len() <= stays.len() {
            return self.split(goes.into(), split);
        }
        // Only the shorter side is measured. Its sums are made as the new list's, and then exchanged.
        let mut new = self.split(stays.into(), split)?;
        mem::swap(&mut self.sums, &mut new.sums);
        Ok(new)
    }

    /// Runs `split` on the list. The new list gets the sums of the range between `ends`, and
    /// this one keeps the rest.
    fn split(
        &mut self,
        ends: Ends,
        split: impl FnOnce(&mut ChunkList<T>) -> Result<ChunkList<T>, Error>,
    ) -> Result<Self, Error> {
        // Both trees are made first. A panic afterwards would drop the new list with its elements.
        let Ends { start, end } = ends;
        let pieces =
            if ends.crosses_seam() { [start..self.len(), 0..end] } else { [start..end, 0..0] };
        let elements = self.elements();
        let moving = Joined::new(pieces, &elements);
        let sums = Tree::over(moving.len(), self.sums.limits, &moving);
        let list = self.lose(ends, split)?;
        Ok(Self { list, sums, sums_untrusted: false, measure: PhantomData })
    }

    /// `splice` moves all of the second list into the first, at `index`.
    fn splice<R>(
        &mut self,
        index: usize,
        other: &mut Self,
        splice: impl FnOnce(&mut ChunkList<T>, &mut ChunkList<T>) -> R,
    ) -> R {
        let len = self.len();
        let added = other.len();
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
