//! Access by index. Out of bounds, these act as `VecDeque`'s methods do.

use core::cmp::Ordering;
use core::iter;
use core::ops::{Bound, Index, IndexMut, Range, RangeBounds};

use super::ring::{Place, Span};
use super::{ChunkList, Cursor, Error, Mark};

#[cold]
#[track_caller]
fn out_of_bounds(index: usize, len: usize) -> ! {
    panic!("index {index} is out of bounds: the list's length is {len}")
}

impl<T> ChunkList<T> {
    /// The elements that a range of indices names.
    #[inline]
    #[track_caller]
    pub(super) fn indices(&self, range: impl RangeBounds<usize>) -> Range<usize> {
        let len = self.len();
        // A bound past the length is an `Err`.
        let at = |index: usize| (index <= len).then_some(index).ok_or(index);
        let after = |index: usize| if index < len { Ok(index + 1) } else { Err(index) };
        let start = match range.start_bound() {
            Bound::Included(&index) => at(index),
            Bound::Excluded(&index) => after(index),
            Bound::Unbounded => Ok(0),
        };
        let end = match range.end_bound() {
            Bound::Included(&index) => after(index),
            Bound::Excluded(&index) => at(index),
            Bound::Unbounded => Ok(len),
        };
        match (start, end) {
            (Ok(start), Ok(end)) if start <= end => start..end,
            (Ok(start), Ok(end)) => {
                panic!("the range starts at {start} but ends at {end}: the list's length is {len}")
            }
            (Err(index), _) | (_, Err(index)) => out_of_bounds(index, len),
        }
    }

    #[inline]
    fn element_place_at(&self, index: usize) -> Option<Place> {
        (index < self.len()).then(|| self.ring.place_at(index))
    }

    /// A cursor for the element at `index`: `end()` for `len()`, and `None` beyond that.
    ///
    /// O(log *k*), and O(1) in the first or last chunk.
    #[must_use]
    #[inline]
    pub fn cursor_at(&self, index: usize) -> Option<Cursor> {
        (index <= self.len()).then(|| self.cursor(self.ring.place_at(index)))
    }

    /// How many elements stand before `cursor`, which is `len()` for `end()`.
    ///
    /// O(log *k*), and O(1) in the first or last chunk.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    #[inline]
    pub fn index_of(&self, cursor: Cursor) -> Result<usize, Error> {
        Ok(self.ring.index_of(self.place(cursor)?))
    }

    /// The element at `index`, if any, at the cost of [`cursor_at`](Self::cursor_at).
    #[must_use]
    #[inline]
    pub fn get_at(&self, index: usize) -> Option<&T> {
        Some(self.ring.element(self.element_place_at(index)?))
    }

    /// Like [`get_at`](Self::get_at), to change the element in place. Makes nothing stale.
    #[inline]
    pub fn get_at_mut(&mut self, index: usize) -> Option<&mut T> {
        Some(self.ring.element_mut(self.element_place_at(index)?))
    }

    /// Inserts `value` so that it has this index. Cost and stale cursors are as for
    /// [`insert`](Self::insert).
    ///
    /// # Panics
    ///
    /// If `index` is greater than `len()`.
    #[inline]
    #[track_caller]
    pub fn insert_at(&mut self, index: usize, value: T) {
        if index > self.len() {
            out_of_bounds(index, self.len());
        }
        self.ring.insert(self.ring.place_at(index), value);
    }

    /// Removes the element at `index`, if any. Cost and stale cursors are as for
    /// [`erase`](Self::erase).
    #[inline]
    pub fn remove_at(&mut self, index: usize) -> Option<T> {
        Some(self.ring.remove(self.element_place_at(index)?).0)
    }

    /// Drops a range of elements, and puts `items` in their place. The rest keep their marks.
    ///
    /// Cost and stale cursors are as for [`erase_range`](Self::erase_range) and then
    /// [`insert_many`](Self::insert_many). If `items` panics, the range is gone and the items
    /// that it gave are in the list.
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`, before anything has changed.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut text: ChunkList<char> = "a red door".chars().collect();
    /// let door = text.mark(text.cursor_at(6).unwrap())?;
    /// text.replace_range(2..5, "yellow".chars());
    /// assert_eq!(text.iter().collect::<String>(), "a yellow door");
    /// assert_eq!(text.index_of(text.locate(door)?), Ok(9));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[inline]
    #[track_caller]
    pub fn replace_range(
        &mut self,
        range: impl RangeBounds<usize>,
        items: impl IntoIterator<Item = T>,
    ) {
        let range = self.indices(range);
        let mut place = self.ring.place_at(range.start);
        if !range.is_empty() {
            self.ring.discard(Span { first: place, len: range.len() });
            place = self.ring.place_at(range.start);
        }
        self.ring.insert_many(place, items.into_iter());
    }

    /// Drops all but the first `len` elements, if there are more. Cost and stale cursors are as
    /// for [`erase_range`](Self::erase_range).
    pub fn truncate(&mut self, len: usize) {
        if len < self.len() {
            self.ring.discard(self.ring.span_at(len..self.len()));
        }
    }

    /// Makes the length `new_len`, by [`truncate`](Self::truncate) or by pushing clones of `value`
    /// at the back. Cost and stale cursors are as for those.
    pub fn resize(&mut self, new_len: usize, value: T)
    where
        T: Clone,
    {
        self.truncate(new_len);
        self.extend(iter::repeat_n(value, new_len - self.len()));
    }

    /// Like [`resize`](Self::resize), where `generator` makes each new element in turn.
    pub fn resize_with(&mut self, new_len: usize, generator: impl FnMut() -> T) {
        self.truncate(new_len);
        self.extend(iter::repeat_with(generator).take(new_len - self.len()));
    }

    /// Moves the first `count` elements to the back. It is a circle, so `count` may exceed `len()`.
    ///
    /// Cost and stale cursors are as for [`rotate_to`](Self::rotate_to).
    pub fn rotate_left(&mut self, count: usize) {
        if let Some(index) = count.checked_rem(self.len()) {
            self.ring.rotate_to(self.ring.place_at(index));
        }
    }

    /// Moves the last `count` elements to the front, undoing [`rotate_left`](Self::rotate_left).
    pub fn rotate_right(&mut self, count: usize) {
        if let Some(count) = count.checked_rem(self.len()) {
            self.rotate_left(self.len() - count);
        }
    }

    /// The index of the first element that `predicate` rejects, given that it accepts all before
    /// that and none after. O(log *n* × log *k*).
    pub fn partition_point(&self, predicate: impl FnMut(&T) -> bool) -> usize {
        self.first_rejected(predicate)
    }

    fn first_rejected<'a>(&'a self, mut predicate: impl FnMut(&'a T) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if predicate(&self[middle]) { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    /// Searches a sorted list for an element equal to `value`. O(log *n* × log *k*).
    ///
    /// # Errors
    ///
    /// If there is none, the index at which inserting `value` keeps the list sorted.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut primes = ChunkList::from([2, 3, 7]);
    /// if let Err(index) = primes.binary_search(&5) {
    ///     primes.insert_at(index, 5);
    /// }
    /// assert_eq!(primes.binary_search(&7), Ok(3));
    /// ```
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|element| element.cmp(value))
    }

    /// Like [`binary_search`](Self::binary_search), where `compare` says how an element stands to
    /// the one wanted. Of several matches, any may be found.
    ///
    /// # Errors
    ///
    /// If there is none, the index at which one would belong.
    pub fn binary_search_by<'a>(
        &'a self,
        mut compare: impl FnMut(&'a T) -> Ordering,
    ) -> Result<usize, usize> {
        let index = self.first_rejected(|element| compare(element).is_lt());
        if self.get_at(index).is_some_and(|element| compare(element).is_eq()) {
            Ok(index)
        } else {
            Err(index)
        }
    }

    /// Like [`binary_search`](Self::binary_search), in a list that is sorted by its elements' keys.
    ///
    /// # Errors
    ///
    /// If no key equals `wanted`, the index at which one would belong.
    pub fn binary_search_by_key<'a, K: Ord>(
        &'a self,
        wanted: &K,
        mut key: impl FnMut(&'a T) -> K,
    ) -> Result<usize, usize> {
        self.binary_search_by(|element| key(element).cmp(wanted))
    }
}

/// As [`get_at`](ChunkList::get_at), but it panics out of bounds.
impl<T> Index<usize> for ChunkList<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, index: usize) -> &T {
        let Some(element) = self.get_at(index) else { out_of_bounds(index, self.len()) };
        element
    }
}

impl<T> IndexMut<usize> for ChunkList<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let len = self.len();
        let Some(element) = self.get_at_mut(index) else { out_of_bounds(index, len) };
        element
    }
}

#[inline]
#[track_caller]
fn or_panic<V>(result: Result<V, Error>) -> V {
    match result {
        Ok(value) => value,
        Err(error) => panic!("cannot index the list ({error:?}): {error}"),
    }
}

/// As [`get`](ChunkList::get), but it panics with the [`Error`].
impl<T> Index<Cursor> for ChunkList<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cursor: Cursor) -> &T {
        or_panic(self.get(cursor))
    }
}

impl<T> IndexMut<Cursor> for ChunkList<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cursor: Cursor) -> &mut T {
        or_panic(self.get_mut(cursor))
    }
}

/// The marked element, in O(1). It panics with the [`Error`] of [`locate`](ChunkList::locate).
impl<T> Index<Mark> for ChunkList<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, mark: Mark) -> &T {
        &self[or_panic(self.locate(mark))]
    }
}

impl<T> IndexMut<Mark> for ChunkList<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        let cursor = or_panic(self.locate(mark));
        &mut self[cursor]
    }
}
