//! Keeping the sums in step with the list. Every edit passes through here.

use core::{mem, ops::Range};

use super::tree::{Joined, Tree};
use super::{Elements, Measure, MeasuredList};
use crate::{ChunkList, Error, Position, RangeEnd};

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

    /// Lets `change` change the element with this index, which `lend` finds.
    #[inline]
    pub(super) fn change<R>(
        &mut self,
        index: usize,
        lend: impl FnOnce(&mut ChunkList<T>) -> &mut T,
        change: impl FnOnce(&mut T) -> R,
    ) -> R {
        if !M::CACHED || self.sums_untrusted {
            return self.replace(index..index + 1, |list| change(lend(list)));
        }
        // The element is measured while it is at hand, which saves finding it again.
        self.sums_untrusted = true;
        let element = lend(&mut self.list);
        let result = change(element);
        self.sums.set(index, M::of(element));
        self.sums_untrusted = false;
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
