//! Reading the sums, and searching them. After a panic, each of these walks the list instead.

use core::ops::{Range, RangeBounds};

use super::tree::{Measures, Search, first_passing};
use super::{Measure, MeasuredList, fold};
use crate::{Cursor, Error};

/// # Sums and searches
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// The sum of all the elements. O(1).
    #[must_use]
    #[inline]
    pub fn total(&self) -> M::Sum {
        if self.is_editing { self.sum(..) } else { self.sums.total() }
    }

    /// The sum of a range of indices. O(log *n*).
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[must_use]
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> M::Sum {
        let (range, fold) = (self.indices(range), fold::<T, M>(self));
        if self.is_editing { fold(M::Sum::default(), range) } else { self.sums.sum(range, fold) }
    }

    /// The sum of the elements before `cursor`, which is the total for `end()`. O(log *n*).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    #[inline]
    pub fn sum_before(&self, cursor: Cursor) -> Result<M::Sum, Error> {
        Ok(self.sum(..self.index_of(cursor)?))
    }

    /// Finds the first element at which the running sum, that element included, `passes`.
    /// O(log *n*).
    ///
    /// Returns its index and the sum before it, or `None` if the total does not pass or the list is
    /// empty. Once `passes` holds it must go on holding, as for
    /// [`partition_point`](crate::ChunkList::partition_point). Otherwise the answer is some element
    /// or `None`.
    ///
    /// A float search that ends within rounding of a boundary is made again with more care, in
    /// O(log² *n*) additions.
    #[inline]
    pub fn seek(&self, mut passes: impl FnMut(&M::Sum) -> bool) -> Option<(usize, M::Sum)> {
        (!self.is_empty() && passes(&self.total())).then(|| self.first(|_, sum| passes(&sum)))
    }

    /// Like [`seek`](Self::seek), but the sum starts at the range's start, and the search ends at
    /// its end. O(log *n*).
    ///
    /// Returns the first `i` in the range for which `sum(range.start..=i)` passes, with
    /// `sum(range.start..i)`, or `None` if there is none.
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    ///
    /// # Examples
    ///
    /// With a maximum as the sum, this finds the next element that is large enough:
    ///
    /// ```
    /// # use chunk_list::{Measure, MeasuredList};
    /// #[derive(Clone, Copy, Default)]
    /// struct Widest(u32);
    ///
    /// impl std::ops::Add for Widest {
    ///     type Output = Self;
    ///
    ///     fn add(self, right: Self) -> Self {
    ///         Self(self.0.max(right.0))
    ///     }
    /// }
    ///
    /// impl Measure<u32> for Widest {
    ///     type Sum = Self;
    ///
    ///     fn of(&gap: &u32) -> Self {
    ///         Self(gap)
    ///     }
    /// }
    ///
    /// let gaps = MeasuredList::<_, Widest>::from([60, 15, 5, 30, 45, 10]);
    /// let fits = |widest: &Widest| widest.0 >= 30;
    /// assert_eq!(gaps.seek_in(1.., fits).map(|found| found.0), Some(3));
    /// assert_eq!(gaps.rseek_in(..3, fits).map(|found| found.0), Some(0));
    /// assert!(gaps.seek_in(1..3, fits).is_none());
    /// ```
    #[track_caller]
    pub fn seek_in(
        &self,
        range: impl RangeBounds<usize>,
        mut passes: impl FnMut(&M::Sum) -> bool,
    ) -> Option<(usize, M::Sum)> {
        match self.indices(range) {
            // From the front, float sums are exact only if they are added as `seek` adds them.
            Range { start: 0, end: end @ 1.. } => passes(&self.sum(..end))
                .then(|| self.first(|index, sum| index >= end - 1 || passes(&sum))),
            range => self.search(range, false, passes),
        }
    }

    /// The mirror of [`seek_in`](Self::seek_in), which searches back from the range's end.
    /// O(log *n*).
    ///
    /// Returns the last `i` in the range for which `sum(i..range.end)` passes, with
    /// `sum(i + 1..range.end)`, or `None` if there is none. Sums are still added in the list's order.
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[track_caller]
    pub fn rseek_in(
        &self,
        range: impl RangeBounds<usize>,
        passes: impl FnMut(&M::Sum) -> bool,
    ) -> Option<(usize, M::Sum)> {
        self.search(self.indices(range), true, passes)
    }

    /// As the tree's `seek`, in a list that is not empty.
    #[inline]
    fn first(&self, passes: impl FnMut(usize, M::Sum) -> bool) -> (usize, M::Sum) {
        if self.is_editing {
            let (index, [before, _]) = first_passing(0..self.len(), self, passes);
            return (index, before);
        }
        self.sums.seek(passes, self)
    }

    fn search(
        &self,
        range: Range<usize>,
        is_backward: bool,
        passes: impl FnMut(&M::Sum) -> bool,
    ) -> Option<(usize, M::Sum)> {
        let skipped = M::Sum::default();
        let mut search = Search { range: range.clone(), is_backward, passes, skipped };
        let index = if self.is_editing || range.is_empty() {
            search.scan(range, self, false)
        } else {
            self.sums.search(&mut search, self)
        };
        Some((index?, search.skipped))
    }
}

impl<T, M: Measure<T>> Measures<M::Sum> for MeasuredList<T, M> {
    #[inline]
    fn scan(&self, indices: Range<usize>, mut stops: impl FnMut(M::Sum) -> bool) -> Option<usize> {
        self.range(indices).position(|element| stops(M::of(element)))
    }

    fn scan_back(&self, indices: Range<usize>, stops: impl FnMut(M::Sum) -> bool) -> Option<usize> {
        self.range(indices).rev().map(M::of).position(stops)
    }
}
