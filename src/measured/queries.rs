//! Reading the sums, and searching them. After a panic, each of these walks the list instead.

use core::ops::{Range, RangeBounds};

use super::tree::{Search, Source, first_passing};
use super::{Measure, MeasuredList};
use crate::{Error, Position};

/// # Sums and searches
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// The sum of all the elements. O(1).
    #[must_use]
    #[inline]
    pub fn total(&self) -> M::Sum {
        if self.sums_untrusted { self.sum(..) } else { self.sums.total() }
    }

    /// The sum of a range of indices. O(log *n*).
    ///
    /// To start or end at a mark, turn it into an index with [`index_of`](crate::ChunkList::index_of).
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[must_use]
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> M::Sum {
        let range = self.indices(range);
        let list = self.elements();
        if self.sums_untrusted {
            list.fold(M::Sum::default(), range)
        } else {
            self.sums.sum(range, &list)
        }
    }

    /// The prefix sum of the elements before `position`. For `end()` it is the total. O(log *n*).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    #[doc(alias = "prefix_sum")]
    #[inline]
    pub fn sum_before(&self, position: impl Position) -> Result<M::Sum, Error> {
        Ok(self.sum(..self.index_of(position)?))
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
        if self.is_empty() || !passes(&self.total()) {
            return None;
        }
        let found = if self.sums_untrusted {
            first_passing(0..self.len(), &self.elements(), |sum| passes(&sum))
        } else {
            self.sums.seek(|sum| passes(&sum), &self.elements())
        };
        Some((found.index, found.before))
    }

    /// Like [`seek`](Self::seek), but the sum starts at the range's start, and the search ends at
    /// its end. O(log *n*).
    ///
    /// The range is of indices, as for [`sum`](Self::sum).
    /// Returns the first `i` in it for which `sum(range.start..=i)` passes, with
    /// `sum(range.start..i)`, or `None` if there is none.
    ///
    /// If rounding makes a float search miss by *d* elements, finding the exact one takes
    /// O(log *d*) more sums.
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
    /// struct Widest(u64);
    ///
    /// impl std::ops::Add for Widest {
    ///     type Output = Self;
    ///
    ///     fn add(self, right: Self) -> Self {
    ///         Self(self.0.max(right.0))
    ///     }
    /// }
    ///
    /// impl Measure<u64> for Widest {
    ///     type Sum = Self;
    ///
    ///     fn of(&gap: &u64) -> Self {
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
        passes: impl FnMut(&M::Sum) -> bool,
    ) -> Option<(usize, M::Sum)> {
        self.search(self.indices(range), false, passes)
    }

    /// The mirror of [`seek_in`](Self::seek_in), which searches back from the range's end.
    /// O(log *n*).
    ///
    /// Returns the last `i` in the range for which `sum(i..range.end)` passes, with
    /// `sum(i + 1..range.end)`, or `None` if there is none. Sums are still added in the list's
    /// order.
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

    /// One pass over the tree gives a guess, since it adds in another order than `sum` does. Two
    /// sums then confirm it, unless rounding has misled it.
    fn search(
        &self,
        range: Range<usize>,
        is_backward: bool,
        mut passes: impl FnMut(&M::Sum) -> bool,
    ) -> Option<(usize, M::Sum)> {
        let Range { start, end } = range;
        let skipped = M::Sum::default();
        let mut search = Search { range: start..end, is_backward, passes: &mut passes, skipped };
        let guess = if self.sums_untrusted || range.is_empty() {
            search.scan(range, &self.elements())
        } else {
            self.sums.search(&mut search, &self.elements())
        };

        // Elements are numbered from the end at which the search starts.
        let len = end - start;
        let index_of_nth = |nth| if is_backward { end - 1 - nth } else { start + nth };
        let guessed_nth = match guess {
            Some(index) if is_backward => end - 1 - index,
            Some(index) => index - start,
            None => len,
        };
        let mut before = M::Sum::default();
        let nth = gallop(len, guessed_nth, |nth| {
            let index = index_of_nth(nth);
            let sum = if is_backward { self.sum(index..end) } else { self.sum(start..index + 1) };
            let has_passed = passes(&sum);
            if !has_passed {
                before = sum;
            }
            has_passed
        });
        if nth < len { Some((index_of_nth(nth), before)) } else { None }
    }
}

/// The first number below `len` that passes, or else `len`. It tries `guess` first, and goes on in
/// steps that double, and then halve. The last that fails is the one before the answer.
fn gallop(len: usize, guess: usize, mut passes: impl FnMut(usize) -> bool) -> usize {
    let mut low = 0;
    let mut high = len;
    let mut step = 1_usize;
    let mut probe = guess.min(len.saturating_sub(1));
    while low < high {
        if !(low..high).contains(&probe) {
            probe = low.midpoint(high);
        }
        if passes(probe) {
            high = probe;
            probe = probe.saturating_sub(step);
        } else {
            low = probe + 1;
            probe = probe.saturating_add(step);
        }
        step = step.saturating_mul(2);
    }
    low
}
