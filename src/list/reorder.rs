//! Reordering elements. Marks follow them through all of it.

use core::cmp::Ordering;

use super::position::CheckedRange;
use super::{ChunkList, Cursor, Error, Position, RangeEnd};

/// # Reordering
///
/// Marks follow their elements through all of these.
impl<T> ChunkList<T> {
    /// Makes two elements change places, with their marks. O(1 + the two chunks' marks).
    ///
    /// Cursors into both chunks go stale, unless they are one element, which changes nothing.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`] for either.
    #[inline]
    pub fn swap(&mut self, a: impl Position, b: impl Position) -> Result<(), Error> {
        let a = self.element_place(a)?;
        let b = self.element_place(b)?;
        self.ring.swap(a, b);
        Ok(())
    }

    /// Reverses the list, as [`reverse_range`](Self::reverse_range) would.
    ///
    /// O(*n*) without marks. With two or more elements, every cursor but `end()` goes stale.
    pub fn reverse(&mut self) {
        self.ring.reverse(self.ring.whole());
    }

    /// Reverses the [range](crate#ranges) `from..to`. O(its length + log *k*).
    ///
    /// The range keeps its indices, even across the seam. If it has two or more elements, cursors
    /// into its chunks go stale.
    ///
    /// Marks add a pass over those of its chunks, and a mark takes far longer to move than its
    /// element. That is O(1) each if the chunks are about as long as one another, and O(log *k*) at
    /// most.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::{Around, ChunkList};
    /// let mut ring: ChunkList<char> = "ab--yz".chars().collect();
    /// ring.reverse_range(4, Around(2))?;
    /// assert_eq!(ring.iter().collect::<String>(), "zy--ba");
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn reverse_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<(), Error> {
        let range = self.check_range(from, to)?;
        self.ring.reverse(range.span);
        Ok(())
    }

    /// Moves the element at `position`, with its marks, to just before `to`.
    ///
    /// Returns a cursor for the moved element. Before the first element it becomes the front, and
    /// before `end()` the back. Cost and stale cursors are as for an [`erase`](Self::erase) and an
    /// [`insert`](Self::insert), but if `to` is `position`, or the element is already there, nothing
    /// changes.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), and [`Error::AtEnd`] for the first.
    pub fn move_before(
        &mut self,
        position: impl Position,
        to: impl Position,
    ) -> Result<Cursor, Error> {
        let from = self.element_place(position)?;
        let to = self.place(to)?;
        let landed = self.ring.move_before(from, to);
        Ok(self.cursor(landed))
    }

    /// Moves the [range](crate#ranges) `from..to` to just before `before`.
    ///
    /// Returns a cursor for its first element, or `before` if it is empty. Nothing changes if
    /// `before` is `from` or `to`. A range across the seam leaves `to` at the front.
    ///
    /// O(*C* + log *k*), and at most O(log *k*) for each chunk moved, whichever way and however
    /// far it goes, since whole chunks are relinked.
    ///
    /// Cursors may go stale in the chunks on either side of the three positions, and in their
    /// neighbours. So may all in a range of up to a quarter of the chunk size, which moves element by
    /// element. For a range across the seam, so may those of [`rotate_to`](Self::rotate_to).
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges) or [position](Position#errors), and [`Error::InsideRange`] if
    /// `before` lies between two elements of the range.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list = ChunkList::from([3, 4, 1, 2, 5]);
    /// let one = list.move_range(2, 4, 0)?;
    /// assert_eq!((one, Vec::from(list.clone())), (list.begin(), vec![1, 2, 3, 4, 5]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn move_range(
        &mut self,
        from: impl Position,
        to: impl RangeEnd,
        before: impl Position,
    ) -> Result<Cursor, Error> {
        let range = self.check_range(from, to)?;
        let target = self.index_of(before)?;
        let landing = self.move_checked_range(range, target)?;
        Ok(self.cursor(self.ring.place_at(landing)))
    }

    /// Moves a range to just before the index `target`, and returns the index that it gets.
    fn move_checked_range(&mut self, range: CheckedRange, target: usize) -> Result<usize, Error> {
        let span = range.span;
        if span.len == 0 {
            return Ok(target);
        }
        let len = self.len();
        // From `end()`, a range starts at the front.
        let start = if range.start == len { 0 } else { range.start };
        if target == range.start || target == range.end {
            return Ok(start);
        }

        // How far the target is from the range's first element. It counts round the seam only if the range
        // crosses it.
        let crosses_seam = span.len > len - start;
        let distance = if target >= start {
            Some(target - start)
        } else if crosses_seam {
            Some(len - start + target)
        } else {
            None
        };
        match distance {
            Some(distance) if distance == 0 || distance == span.len => Ok(start),
            Some(distance) if distance < span.len => Err(Error::InsideRange),
            _ if crosses_seam => Ok(self.ring.move_range_across_seam(start, range.end, target)),
            _ => Ok(self.ring.move_range(span.first, start..start + span.len, target)),
        }
    }

    /// Rotates the circle so that the element at `position` is the front, and returns `begin()`.
    ///
    /// O(*C* + log *k*), and as quick as pops and pushes for a few steps. Nothing changes for `begin()`
    /// or `end()`. Cursors may go stale if they are in the old first or last chunk, the chunk of
    /// `position`, or a neighbour of those.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn rotate_to(&mut self, position: impl Position) -> Result<Cursor, Error> {
        let index = self.index_of(position)?;
        self.ring.rotate_to(index);
        Ok(self.begin())
    }

    /// Moves the first `count` elements to the back. It is a circle, so `count` may exceed `len()`.
    ///
    /// Cost and stale cursors are as for [`rotate_to`](Self::rotate_to).
    #[inline]
    pub fn rotate_left(&mut self, count: usize) {
        self.ring.rotate_to(self.ring.within_a_lap(count));
    }

    /// Moves the last `count` elements to the front, undoing [`rotate_left`](Self::rotate_left).
    #[inline]
    pub fn rotate_right(&mut self, count: usize) {
        self.ring.rotate_to(self.len() - self.ring.within_a_lap(count));
    }

    /// Sorts the list, keeping equal elements in their order. O(*n* log *n*), and O(*n*) memory.
    ///
    /// Marks stay on their elements, and add O(1) time and memory each. With two or more elements,
    /// every cursor but `end()` goes stale, and the chunks end up packed.
    ///
    /// # Panics
    ///
    /// May panic if the order is not total, as a slice's `sort` may. After any panic in a
    /// comparison the list has all its elements and marks, in some order.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list = ChunkList::from(["pear", "fig", "apple"]);
    /// let pear = list.mark(0)?;
    /// list.sort();
    /// assert_eq!((list[pear], list.index_of(pear)?), ("pear", 2));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn sort(&mut self)
    where
        T: Ord,
    {
        self.ring.sort_by(T::cmp);
    }

    /// Like [`sort`](Self::sort), in the order that `compare` gives.
    pub fn sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        self.ring.sort_by(compare);
    }

    /// Like [`sort`](Self::sort), in the order of the elements' keys.
    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.ring.sort_by(|a, b| key(a).cmp(&key(b)));
    }
}
