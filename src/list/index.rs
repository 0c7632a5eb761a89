//! Access by index. Out of bounds, these act as `VecDeque`'s methods do.

use core::ops::{Bound, Index, IndexMut, Range, RangeBounds};

use super::ring::{Place, Span};
use super::{ChunkList, Cursor, Error, Mark, Position};

#[cold]
#[track_caller]
fn out_of_bounds(index: usize, len: usize) -> ! {
    panic!("index {index} is out of bounds: the list's length is {len}")
}

/// # By index
impl<T> ChunkList<T> {
    /// The elements that a range of indices names.
    #[inline]
    #[track_caller]
    pub(super) fn indices(&self, range: impl RangeBounds<usize>) -> Range<usize> {
        let len = self.len();
        // A bound past the length is an `Err`.
        let at = |index: usize| if index <= len { Ok(index) } else { Err(index) };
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

    #[inline(always)]
    fn element_place_at(&self, index: usize) -> Option<Place> {
        if index < self.len() { Some(self.ring.element_place_at(index)) } else { None }
    }

    /// The element at `index`, if any, at the cost of [`cursor_at`](Self::cursor_at).
    #[must_use]
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[doc(alias = "at")]
    pub fn get_at(&self, index: usize) -> Option<&T> {
        let place = self.element_place_at(index)?;
        Some(self.ring.element(place))
    }

    /// Like [`get_at`](Self::get_at), to change the element in place. Makes nothing stale.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn get_at_mut(&mut self, index: usize) -> Option<&mut T> {
        let place = self.element_place_at(index)?;
        Some(self.ring.element_mut(place))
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
    #[doc(alias = "remove")]
    pub fn remove_at(&mut self, index: usize) -> Option<T> {
        let place = self.element_place_at(index)?;
        let (value, _next) = self.ring.remove(place);
        Some(value)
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
    /// let door = text.mark(6)?;
    /// text.replace_range(2..5, "yellow".chars());
    /// assert_eq!(text.iter().collect::<String>(), "a yellow door");
    /// assert_eq!(text.index_of(door), Ok(9));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[inline]
    #[track_caller]
    #[doc(alias = "splice")]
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

    /// A cursor for the element at `index`: `end()` for `len()`, and `None` beyond that.
    ///
    /// O(log *k*), and O(1) in the first or last chunk.
    #[must_use]
    #[inline]
    pub fn cursor_at(&self, index: usize) -> Option<Cursor> {
        if index > self.len() {
            return None;
        }
        Some(self.cursor(self.ring.place_at(index)))
    }

    /// The index of `position`, which is `len()` for `end()`.
    ///
    /// O(log *k*), and O(1) in the first or last chunk.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    ///
    /// # Examples
    ///
    /// Marks are not stored with a list. To save them, save their indices:
    ///
    /// ```
    /// # use chunk_list::{ChunkList, Error};
    /// let mut text: ChunkList<char> = "to be".chars().collect();
    /// let bookmarks = [text.mark(0)?, text.mark(3)?];
    /// text.replace_range(..0, "not ".chars());
    ///
    /// let saved_text: String = text.iter().collect();
    /// let saved_indices = bookmarks.map(|mark| text.index_of(mark).ok());
    /// assert_eq!(saved_indices, [Some(4), Some(7)]);
    ///
    /// let mut text: ChunkList<char> = saved_text.chars().collect();
    /// let bookmarks = saved_indices.map(|index| text.mark(index?).ok());
    /// assert_eq!(bookmarks.map(|mark| text[mark.unwrap()]), ['t', 'b']);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    #[doc(alias = "position", alias = "rank", alias = "distance")]
    pub fn index_of(&self, position: impl Position) -> Result<usize, Error> {
        match position.as_index() {
            Some(index) if index <= self.len() => Ok(index),
            _ => Ok(self.ring.index_of(self.place(position)?)),
        }
    }
}

/// As [`get_at`](ChunkList::get_at), but it panics out of bounds.
impl<T> Index<usize> for ChunkList<T> {
    type Output = T;

    #[cfg_attr(not(debug_assertions), inline(always))]
    #[track_caller]
    fn index(&self, index: usize) -> &T {
        let Some(element) = self.get_at(index) else { out_of_bounds(index, self.len()) };
        element
    }
}

impl<T> IndexMut<usize> for ChunkList<T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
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

macro_rules! index_by_handle {
    ($($handle:ty),+) => {$(
        /// As [`get`](ChunkList::get), but it panics with the [`Error`].
        impl<T> Index<$handle> for ChunkList<T> {
            type Output = T;

            #[inline]
            #[track_caller]
            fn index(&self, handle: $handle) -> &T {
                or_panic(self.get(handle))
            }
        }

        impl<T> IndexMut<$handle> for ChunkList<T> {
            #[inline]
            #[track_caller]
            fn index_mut(&mut self, handle: $handle) -> &mut T {
                or_panic(self.get_mut(handle))
            }
        }
    )+};
}
index_by_handle!(Cursor, Mark);
