//! Keeping the sums in step with the list. Every edit passes through here.

use core::{mem, ops::Range};

use super::tree::{Fold, Tree};
use super::{Measure, MeasuredList};
use crate::{ChunkList, Error, Position, RangeEnd};

/// How the tree measures this list.
#[inline]
pub fn fold<T, M: Measure<T>>(list: &ChunkList<T>) -> impl Fold<M::Sum> + Copy {
    #[inline(never)]
    fn add<T, M: Measure<T>>(list: &ChunkList<T>, sum: M::Sum, range: Range<usize>) -> M::Sum {
        match range.len() {
            1 => sum + M::of(&list[range.start]),
            _ => list.range(range).fold(sum, |sum, element| sum + M::of(element)),
        }
    }
    move |sum, range: Range<usize>| {
        if range.is_empty() { sum } else { add::<T, M>(list, sum, range) }
    }
}

/// Measures a sequence that is made of these pieces of another. Past their end it adds nothing.
///
/// The tree hears of a move in steps, and at each must see a sequence that the list does not hold.
pub fn joined<S, const N: usize>(pieces: [Range<usize>; N], fold: impl Fold<S>) -> impl Fold<S> {
    move |mut sum, Range { mut start, mut end }: Range<usize>| {
        for piece in &pieces {
            let [first, last] = [start, end].map(|index| index.min(piece.len()));
            sum = fold(sum, piece.start + first..piece.start + last);
            (start, end) = (start - first, end - last);
        }
        sum
    }
}

impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// Runs `edit` on the list. It may put any elements in place of those in `range`.
    #[inline]
    pub(super) fn replace<R>(
        &mut self,
        range: Range<usize>,
        edit: impl FnOnce(&mut ChunkList<T>) -> R,
    ) -> R {
        let kept = self.len() - range.len();
        let was_editing = mem::replace(&mut self.is_editing, true);
        let result = edit(&mut self.list);
        self.is_editing = was_editing;
        self.resum(|sums, list| sums.replace(range, list.len() - kept, fold::<T, M>(list)));
        result
    }

    /// Takes the range between these indices, which may cross the seam, out of the sums. Then `edit`
    /// takes it out of the list. So after a panic in the measure, the list still has all of it.
    pub(super) fn lose<'a, R>(
        &'a mut self,
        [start, end]: [usize; 2],
        edit: impl FnOnce(&'a mut ChunkList<T>) -> R,
    ) -> R {
        self.resum(|_, _| {});
        self.resum(|sums, list| {
            let (len, fold) = (list.len(), fold::<T, M>(list));
            if start <= end {
                sums.replace(start..end, 0, joined([0..start, end..len], fold));
            } else {
                sums.replace(start..len, 0, fold);
                sums.replace(0..end, 0, joined([end..start, 0..0], fold));
            }
        });
        self.is_editing = true;
        let result = edit(&mut self.list);
        self.is_editing = false;
        result
    }

    /// Lets `tell` tell the tree of an edit. If an earlier panic has left the tree unsound, the
    /// list is measured anew instead.
    #[inline]
    pub(super) fn resum(&mut self, tell: impl FnOnce(&mut Tree<M::Sum>, &ChunkList<T>)) {
        if mem::replace(&mut self.is_editing, true) {
            self.sums = Tree::over(self.len(), self.sums.limits, &fold::<T, M>(&self.list));
        } else {
            tell(&mut self.sums, &self.list);
        }
        self.is_editing = false;
    }

    /// The indices of the two ends of the range `from..to`.
    #[inline]
    pub(super) fn ends(&self, from: impl Position, to: impl RangeEnd) -> Result<[usize; 2], Error> {
        let start = self.index_of(from)?;
        Ok([start, to.end_index(start, self)?])
    }

    /// The index of the element at `position`.
    #[inline]
    pub(super) fn element_index(&self, position: impl Position) -> Result<usize, Error> {
        self.index_of(position)
            .and_then(|index| if index < self.len() { Ok(index) } else { Err(Error::AtEnd) })
    }
}
