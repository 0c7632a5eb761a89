//! Keeping the sums in step with the list. Every edit passes through here.

use core::{mem, ops::Range};

use super::tree::{Joined, Tree};
use super::{Elements, Measure, MeasuredList};
use crate::{ChunkList, Error, Position, RangeEnd};

/// The indices of a range's two ends. Across the seam, `end` is the lower.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub start: usize,
    pub end: usize,
}

impl Ends {
    pub fn crosses_seam(self) -> bool {
        self.end < self.start
    }
}

impl From<Range<usize>> for Ends {
    fn from(Range { start, end }: Range<usize>) -> Self {
        Self { start, end }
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
        let was_untrusted = self.distrust_sums();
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

    /// Takes a range, which may cross the seam, out of the sums. Then `edit` takes it out of the list. So
    /// after a panic in the measure, the list still has all of it.
    pub(super) fn lose<'a, R>(
        &'a mut self,
        ends: Ends,
        edit: impl FnOnce(&'a mut ChunkList<T>) -> R,
    ) -> R {
        let was_untrusted = self.distrust_sums();
        let Ends { start, end } = ends;
        let len = self.len();
        let list = Elements::<T, M>::of(&self.list);
        let pieces = if ends.crosses_seam() { [end..start, 0..0] } else { [0..start, end..len] };
        let staying = Joined::new(pieces, &list);
        if was_untrusted {
            self.sums = Tree::over(staying.len(), self.sums.limits, &staying);
        } else if !ends.crosses_seam() {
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
        let was_untrusted = self.distrust_sums();
        let list = Elements::of(&self.list);
        if was_untrusted {
            self.sums = Tree::over(self.len(), self.sums.limits, &list);
        } else {
            tell(&mut self.sums, &list);
        }
        self.sums_untrusted = false;
    }

    /// Sets the flag that a panic would leave set, and returns whether it was set already.
    #[inline]
    fn distrust_sums(&mut self) -> bool {
        mem::replace(&mut self.sums_untrusted, true)
    }

    #[inline]
    pub(super) fn ends(&self, from: impl Position, to: impl RangeEnd) -> Result<Ends, Error> {
        let start = self.index_of(from)?;
        let end = to.end_index(start, self)?;
        Ok(Ends { start, end })
    }

    /// The index of the element at `position`.
    #[inline]
    pub(super) fn element_index(&self, position: impl Position) -> Result<usize, Error> {
        let index = self.index_of(position)?;
        if index < self.len() { Ok(index) } else { Err(Error::AtEnd) }
    }
}
