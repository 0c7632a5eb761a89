//! Reordering. The tree hears of what left before what came, so it never counts an element twice.

use core::cmp::Ordering;

use super::tree::{Joined, Source, Sum, Tree};
use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Error, Position, RangeEnd};

/// Tells the tree that `len` elements went from index `old` to index `new`. It is told of those, or
/// of the ones that they passed, whichever are fewer.
fn follow_move<S: Sum>(
    sums: &mut Tree<S>,
    len: usize,
    [old, new]: [usize; 2],
    list: &impl Source<S>,
) {
    let (len, old, new) = match old.abs_diff(new) {
        passed if passed >= len => (len, old, new),
        passed if old < new => (passed, old + len, old),
        passed => (passed, new, new + len),
    };
    sums.replace(old..old + len, 0, &Joined([0..new, new + len..usize::MAX], list));
    sums.replace(new..new, len, list);
}

/// Tells the tree that the range between two indices has moved to index `new`.
fn follow_move_range<S: Sum>(
    sums: &mut Tree<S>,
    ([start, end], new): ([usize; 2], usize),
    len: usize,
    list: &impl Source<S>,
) {
    if start <= end {
        follow_move(sums, end - start, [start, new], list);
    } else if start == len {
        // From `end()`, a range starts at the front.
        follow_move(sums, end, [0, new], list);
    } else if new != start {
        // It is a rotation, which leaves the range at the back, and then a move from there.
        let count = len - start + end;
        let rotated = Joined([0..new, new + count..len, new..new + count], list);
        follow_move(sums, end, [0, len - end], &rotated);
        follow_move(sums, count, [len - count, new], list);
    }
}

fn follow_swap<S: Sum>(sums: &mut Tree<S>, [a, b]: [usize; 2], list: &impl Source<S>) {
    let [early, late] = [a.min(b), a.max(b)].map(|index| index..index + 1);
    if early == late {
        return;
    }
    // The late element, or its whole block, counts as nothing until the early one has been measured.
    sums.replace(late.clone(), 1, &Joined([], list));
    sums.replace(early, 1, list);
    sums.replace(late, 1, list);
}

fn follow_reverse<S: Sum>(
    sums: &mut Tree<S>,
    [start, end]: [usize; 2],
    len: usize,
    list: &impl Source<S>,
) {
    if start <= end {
        return sums.replace(start..end, end - start, list);
    }
    // Elements have crossed the seam. So while the front goes, the back counts as nothing.
    let only = |piece| Joined([piece], list);
    sums.replace(0..end, 0, &only(end..start));
    sums.replace(start - end..len - end, len - start, &only(end..len));
    sums.replace(0..0, end, list);
}

/// # Reordering
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// As [`ChunkList::swap`]. The sums cost the same however far apart the elements are.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`] for either.
    pub fn swap(&mut self, a: impl Position, b: impl Position) -> Result<(), Error> {
        let indices = [self.element_index(a)?, self.element_index(b)?];
        self.list.swap(a, b)?;
        self.resum(|sums, list| follow_swap(sums, indices, list));
        Ok(())
    }

    /// As [`ChunkList::move_before`]. The sums cost the same however far the element goes.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), and [`Error::AtEnd`] for the first.
    pub fn move_before(
        &mut self,
        position: impl Position,
        to: impl Position,
    ) -> Result<Cursor, Error> {
        let old = self.element_index(position)?;
        let moved = self.list.move_before(position, to)?;
        let new = self.index_of(moved)?;
        self.resum(|sums, list| follow_move(sums, 1, [old, new], list));
        Ok(moved)
    }

    /// As [`ChunkList::move_range`].
    ///
    /// The sums add O(log *n*), and O(1) for each element of the range or of what it passes over,
    /// whichever is shorter. A range across the seam also pays for a
    /// [`rotate_to`](Self::rotate_to) of `to`.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges) or [position](Position#errors), and [`Error::InsideRange`] if
    /// `before` lies between two elements of the range.
    pub fn move_range(
        &mut self,
        from: impl Position,
        to: impl RangeEnd,
        before: impl Position,
    ) -> Result<Cursor, Error> {
        let ends = self.ends(from, to)?;
        let moved = self.list.move_range(from, to, before)?;
        let (way, len) = ((ends, self.index_of(moved)?), self.len());
        self.resum(|sums, list| follow_move_range(sums, way, len, list));
        Ok(moved)
    }

    /// As [`ChunkList::rotate_to`].
    ///
    /// The sums add O(log *n*), and O(1) for each element on the shorter side of `position`.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn rotate_to(&mut self, position: impl Position) -> Result<Cursor, Error> {
        let (index, len) = (self.index_of(position)?, self.len());
        let front = self.list.rotate_to(position)?;
        self.resum(|sums, list| follow_move(sums, index, [0, len - index], list));
        Ok(front)
    }

    /// As [`ChunkList::rotate_left`], at the cost of [`rotate_to`](Self::rotate_to).
    pub fn rotate_left(&mut self, count: usize) {
        self.rotate_to(count % self.len().max(1)).expect("the index is within the list");
    }

    /// As [`ChunkList::rotate_right`], at the cost of [`rotate_to`](Self::rotate_to).
    pub fn rotate_right(&mut self, count: usize) {
        self.rotate_left(self.len() - count % self.len().max(1));
    }

    /// As [`ChunkList::reverse_range`]. The sums add O(log *n*), and O(1) for each element of the
    /// range.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    pub fn reverse_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<(), Error> {
        let (ends, len) = (self.ends(from, to)?, self.len());
        self.list.reverse_range(from, to)?;
        self.resum(|sums, list| follow_reverse(sums, ends, len, list));
        Ok(())
    }

    /// As [`ChunkList::reverse`], and measures every element again.
    pub fn reverse(&mut self) {
        self.edit(ChunkList::reverse);
    }

    /// As [`ChunkList::sort`], and measures every element again.
    pub fn sort(&mut self)
    where
        T: Ord,
    {
        self.edit(ChunkList::sort);
    }

    /// As [`ChunkList::sort_by`], and measures every element again.
    pub fn sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        self.edit(|list| list.sort_by(compare));
    }

    /// As [`ChunkList::sort_by_key`], and measures every element again.
    pub fn sort_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        self.edit(|list| list.sort_by_key(key));
    }
}
