//! Keeping the sums in step with the list. Every edit passes through here.

use core::{marker::PhantomData, mem, ops::Range};

use super::tree::{Joined, Source, Tree};
use super::{Measure, MeasuredList};
use crate::{ChunkList, Error, Position, RangeEnd};

/// A list, as the tree reads it.
pub struct Elements<'a, T, M>(&'a ChunkList<T>, PhantomData<M>);

impl<'a, T, M: Measure<T>> Elements<'a, T, M> {
    #[inline]
    pub fn of(list: &'a ChunkList<T>) -> Self {
        Self(list, PhantomData)
    }

    #[inline(never)]
    fn add(list: &ChunkList<T>, sum: M::Sum, range: Range<usize>) -> M::Sum {
        match range.len() {
            1 => sum + M::of(&list[range.start]),
            _ => list.range(range).fold(sum, |sum, element| sum + M::of(element)),
        }
    }
}

impl<T, M: Measure<T>> Source<M::Sum> for Elements<'_, T, M> {
    #[inline]
    fn is_cached(&self) -> bool {
        M::CACHED
    }

    #[inline]
    fn fold(&self, sum: M::Sum, indices: Range<usize>) -> M::Sum {
        if indices.is_empty() { sum } else { Self::add(self.0, sum, indices) }
    }

    #[inline]
    fn measure(&self, start: usize, measures: &mut [M::Sum]) {
        match measures {
            [] => {}
            [only] => *only = M::of(&self.0[start]),
            _ => measures
                .iter_mut()
                .zip(self.0.range(start..))
                .for_each(|(measure, element)| *measure = M::of(element)),
        }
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
        let was_untrusted = mem::replace(&mut self.sums_untrusted, true);
        let result = edit(&mut self.list);
        self.sums_untrusted = was_untrusted;
        let added = self.len() - kept;
        self.resum(|sums, list| sums.replace(range, added, list));
        result
    }

    /// Takes the range between these indices, which may cross the seam, out of the sums. Then `edit`
    /// takes it out of the list. So after a panic in the measure, the list still has all of it.
    pub(super) fn lose<'a, R>(
        &'a mut self,
        [start, end]: [usize; 2],
        edit: impl FnOnce(&'a mut ChunkList<T>) -> R,
    ) -> R {
        let (len, list) = (self.len(), Elements::<T, M>::of(&self.list));
        let staying = if start <= end { [0..start, end..len] } else { [end..start, 0..0] };
        let (kept, staying) = (staying[0].len() + staying[1].len(), Joined(staying, &list));
        if mem::replace(&mut self.sums_untrusted, true) {
            self.sums = Tree::over(kept, self.sums.limits, &staying);
        } else if start <= end {
            self.sums.replace(start..end, 0, &staying);
        } else {
            self.sums.replace(start..len, 0, &list);
            self.sums.replace(0..end, 0, &staying);
        }
        let result = edit(&mut self.list);
        self.sums_untrusted = false;
        result
    }

    /// Lets `tell` tell the tree of an edit. If an earlier panic has left the tree unsound, the
    /// list is measured anew instead.
    #[inline]
    pub(super) fn resum(&mut self, tell: impl FnOnce(&mut Tree<M::Sum>, &Elements<T, M>)) {
        let list = Elements::of(&self.list);
        if mem::replace(&mut self.sums_untrusted, true) {
            self.sums = Tree::over(self.len(), self.sums.limits, &list);
        } else {
            tell(&mut self.sums, &list);
        }
        self.sums_untrusted = false;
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
