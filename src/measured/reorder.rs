//! Reordering. The tree hears of what left before what came, so it never counts an element twice.

use super::tree::{Fold, Sum, Tree};
use super::upkeep::{fold, joined};
use super::{Measure, MeasuredList};
use crate::{Cursor, Error};

/// Tells the tree that `len` elements went from index `old` to index `new`. It is told of those, or
/// of the ones that they passed, whichever are fewer.
fn follow_move<S: Sum>(sums: &mut Tree<S>, len: usize, [old, new]: [usize; 2], fold: &dyn Fold<S>) {
    let (len, old, new) = match old.abs_diff(new) {
        passed if passed >= len => (len, old, new),
        passed if old < new => (passed, old + len, old),
        passed => (passed, new, new + len),
    };
    sums.replace(old..old + len, 0, joined([0..new, new + len..usize::MAX], fold));
    sums.replace(new..new, len, fold);
}

/// # Reordering
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::swap`](crate::ChunkList::swap). The sums cost the same however far apart the
    /// elements are.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`], for either cursor.
    pub fn swap(&mut self, a: Cursor, b: Cursor) -> Result<(), Error> {
        let [i, j] = [self.element_index(a)?, self.element_index(b)?];
        self.list.swap(a, b)?;
        self.resum(|sums, list| {
            let [early, late] = [i.min(j), i.max(j)].map(|index| index..index + 1);
            // The late element's block counts as nothing until the early one's has been measured.
            sums.replace(late.clone(), 1, |sum, _| sum);
            sums.replace(early, 1, fold::<T, M>(list));
            sums.replace(late, 1, fold::<T, M>(list));
        });
        Ok(())
    }

    /// As [`ChunkList::move_before`](crate::ChunkList::move_before). The sums cost the same however
    /// far the element goes.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for either cursor, and [`Error::AtEnd`] for the first.
    pub fn move_before(&mut self, cursor: Cursor, to: Cursor) -> Result<Cursor, Error> {
        let old = self.element_index(cursor)?;
        let moved = self.list.move_before(cursor, to)?;
        let new = self.index_of(moved)?;
        self.resum(|sums, list| follow_move(sums, 1, [old, new], &fold::<T, M>(list)));
        Ok(moved)
    }

    /// As [`ChunkList::move_range`](crate::ChunkList::move_range).
    ///
    /// The sums add O(log *n*), and O(1) for each element of the range or of what it passes over,
    /// whichever is shorter. A range across the seam also pays for a
    /// [`rotate_to`](Self::rotate_to) of `to`.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for any cursor, and [`Error::InsideRange`] if
    /// `before` lies between two elements of the range.
    pub fn move_range(
        &mut self,
        from: Cursor,
        to: Cursor,
        before: Cursor,
    ) -> Result<Cursor, Error> {
        let (len, start, end) = (self.len(), self.index_of(from)?, self.index_of(to)?);
        let moved = self.list.move_range(from, to, before)?;
        let new = self.index_of(moved)?;
        self.resum(|sums, list| {
            let fold = fold::<T, M>(list);
            if start <= end {
                follow_move(sums, end - start, [start, new], &fold);
            } else if start == len {
                // From `end()`, a range starts at the front.
                follow_move(sums, end, [0, new], &fold);
            } else if new != start {
                // It is a rotation, which leaves the range at the back, and then a move from there.
                let count = len - start + end;
                let rotated = joined([0..new, new + count..len, new..new + count], fold);
                follow_move(sums, end, [0, len - end], &rotated);
                follow_move(sums, count, [len - count, new], &fold);
            }
        });
        Ok(moved)
    }

    /// As [`ChunkList::rotate_to`](crate::ChunkList::rotate_to).
    ///
    /// The sums add O(log *n*), and O(1) for each element on the shorter side of `cursor`.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn rotate_to(&mut self, cursor: Cursor) -> Result<Cursor, Error> {
        let index = self.index_of(cursor)?;
        let front = self.list.rotate_to(cursor)?;
        self.resum(|sums, list| {
            follow_move(sums, index, [0, list.len() - index], &fold::<T, M>(list));
        });
        Ok(front)
    }

    /// As [`ChunkList::reverse_range`](crate::ChunkList::reverse_range). The sums add O(log *n*),
    /// and O(1) for each element of the range.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], for either cursor.
    pub fn reverse_range(&mut self, from: Cursor, to: Cursor) -> Result<(), Error> {
        let (start, end) = (self.index_of(from)?, self.index_of(to)?);
        if start <= end {
            return self.replace(start..end, |list| list.reverse_range(from, to));
        }
        self.list.reverse_range(from, to)?;
        self.resum(|sums, list| {
            let (len, fold) = (list.len(), fold::<T, M>(list));
            // Elements have crossed the seam. So while the front goes, the back counts as nothing.
            let only = |piece| joined([piece], fold);
            sums.replace(0..end, 0, only(end..start));
            sums.replace(start - end..len - end, len - start, only(end..len));
            sums.replace(0..0, end, fold);
        });
        Ok(())
    }
}
