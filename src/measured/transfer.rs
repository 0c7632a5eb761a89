//! Moving elements between lists. Only those that arrive are measured.

use core::marker::PhantomData;

use super::tree::Tree;
use super::upkeep::{fold, joined};
use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Error, Position, RangeEnd};

/// # Splitting and joining
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::split_off`]. The sums add O(log *n*), and O(1) for each element moved.
    ///
    /// After a panic in the measure, no element has moved.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn split_off(&mut self, position: impl Position) -> Result<Self, Error> {
        self.split([self.index_of(position)?, self.len()], |list| list.split_off(position))
    }

    /// As [`ChunkList::split_to`], and otherwise like [`split_off`](Self::split_off).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn split_to(&mut self, position: impl Position) -> Result<Self, Error> {
        self.split([0, self.index_of(position)?], |list| list.split_to(position))
    }

    /// As [`ChunkList::split_range`], and otherwise like [`split_off`](Self::split_off).
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    pub fn split_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Self, Error> {
        self.split(self.ends(from, to)?, |list| list.split_range(from, to))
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

    /// `split` takes the range between these indices out of the list.
    fn split(
        &mut self,
        [start, end]: [usize; 2],
        split: impl FnOnce(&mut ChunkList<T>) -> Result<ChunkList<T>, Error>,
    ) -> Result<Self, Error> {
        // Both trees are made first. A panic afterwards would drop the new list with its elements.
        let moving = if start <= end { [start..end, 0..0] } else { [start..self.len(), 0..end] };
        let len = moving[0].len() + moving[1].len();
        let sums = Tree::over(len, self.sums.limits, &joined(moving, fold::<T, M>(&self.list)));
        let list = split(self.about_to_lose([start, end]))?;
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
