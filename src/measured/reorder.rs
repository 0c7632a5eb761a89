//! Reordering. The tree hears of what left before what came, so it never counts an element twice.

use core::cmp::Ordering;

use super::tree::{Joined, Source, Sum, Tree};
use super::upkeep::Ends;
use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Error, Position, RangeEnd};

/// Some neighbouring elements went from one index to another.
struct Move {
    len: usize,
    from: usize,
    to: usize,
}

impl Move {
    /// The same change, as a move of these elements or of those that they passed, whichever are fewer.
    fn of_fewest(self) -> Self {
        let Self { len, from, to } = self;
        let passed = from.abs_diff(to);
        if passed >= len {
            self
        } else if from < to {
            Self { len: passed, from: from + len, to: from }
        } else {
            Self { len: passed, from: to, to: to + len }
        }
    }
}

fn follow_move<S: Sum>(sums: &mut Tree<S>, change: Move, list: &impl Source<S>) {
    let Move { len, from, to } = change.of_fewest();
    let without_them = Joined::new([0..to, to + len..usize::MAX], list);
    sums.replace(from..from + len, 0, &without_them);
    sums.replace(to..to, len, list);
}

/// Tells the tree that a range of a list of `len` elements has moved to the index `to`.
fn follow_move_range<S: Sum>(
    sums: &mut Tree<S>,
    ends: Ends,
    to: usize,
    len: usize,
    list: &impl Source<S>,
) {
    let Ends { start, end } = ends;
    if !ends.crosses_seam() {
        follow_move(sums, Move { len: end - start, from: start, to }, list);
    } else if start == len {
        // From `end()`, a range starts at the front.
        follow_move(sums, Move { len: end, from: 0, to }, list);
    } else if to != start {
        // It is a rotation, which leaves the range at the back, and then a move from there.
        let count = len - start + end;
        let rotated = Joined::new([0..to, to + count..len, to..to + count], list);
        follow_move(sums, Move { len: end, from: 0, to: len - end }, &rotated);
        follow_move(sums, Move { len: count, from: len - count, to }, list);
    }
}

fn follow_swap<S: Sum>(sums: &mut Tree<S>, a: usize, b: usize, list: &impl Source<S>) {
    if a == b {
        return;
    }
    let early = a.min(b);
    let late = a.max(b);
    // The late element, or its whole block, counts as nothing until the early one has been measured.
    let nothing = Joined::new([], list);
    sums.replace(late..late + 1, 1, &nothing);
    sums.replace(early..early + 1, 1, list);
    sums.replace(late..late + 1, 1, list);
}

fn follow_reverse<S: Sum>(sums: &mut Tree<S>, ends: Ends, len: usize, list: &impl Source<S>) {
    let Ends { start, end } = ends;
    if !ends.crosses_seam() {
        sums.replace(start..end, end - start, list);
        return;
    }
    // Elements have crossed the seam. So while the front goes, the back counts as nothing.
    let only = |piece| Joined::new([piece], list);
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
        let index_of_a = self.element_index(a)?;
        let index_of_b = self.element_index(b)?;
        self.list.swap(a, b)?;
        self.resum(|sums, list| follow_swap(sums, index_of_a, index_of_b, list));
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
        self.resum(|sums, list| follow_move(sums, Move { len: 1, from: old, to: new }, list));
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
        let new_index = self.index_of(moved)?;
        let len = self.len();
        self.resum(|sums, list| follow_move_range(sums, ends, new_index, len, list));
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
        let index = self.index_of(position)?;
        let front_to_back = Move { len: index, from: 0, to: self.len() - index };
        let front = self.list.rotate_to(position)?;
        self.resum(|sums, list| follow_move(sums, front_to_back, list));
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
        let ends = self.ends(from, to)?;
        let len = self.len();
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
