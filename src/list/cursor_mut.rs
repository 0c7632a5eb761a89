//! [`CursorMut`], the borrowed cursor.

use core::fmt;

use super::ring::Place;
use super::{ChunkList, Cursor, Error, Mark, Position};

/// A position that borrows its [`ChunkList`], for walking and editing with no errors to handle.
///
/// It is always on an element, unless the list is empty. It wraps around, with no "ghost" position
/// as in std's `LinkedList`, and keeps the [chunk rules](ChunkList#chunk-rules).
///
/// # Cost
///
/// An edit takes as long as [`ChunkList::insert`], so a pass that edits as it goes is O(1) a step
/// and O(log *k*) a chunk. In a chunk with marks, each edit also [passes over them](Mark#cost).
///
/// Each edit makes the [`Cursor`]s into its chunk stale. Moving and reading make nothing stale.
///
/// ```
/// use chunk_list::ChunkList;
///
/// let mut list = ChunkList::from([1, 2, 3, 4]);
/// let mut cursor = list.cursor_mut(0)?;
/// for _ in 0..cursor.len() {
///     match cursor.current().copied() {
///         Some(odd) if odd % 2 == 1 => {
///             cursor.insert_before(odd * 10);
///             cursor.move_next();
///         }
///         _ => drop(cursor.remove_current()),
///     }
/// }
/// assert_eq!(list, ChunkList::from([10, 1, 30, 3]));
/// # Ok::<(), chunk_list::Error>(())
/// ```
pub struct CursorMut<'a, T> {
    list: &'a mut ChunkList<T>,
    /// The current element, or the end if there is none.
    place: Place,
}

/// # Walking and editing in one go
impl<T> ChunkList<T> {
    /// Borrows the list for editing, starting at `position`. O(1). Makes nothing stale by itself.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`] for `end()` in a list that is not
    /// empty.
    pub fn cursor_mut(&mut self, position: impl Position) -> Result<CursorMut<'_, T>, Error> {
        let place =
            if self.is_empty() { self.place(position)? } else { self.element_place(position)? };
        Ok(CursorMut { list: self, place })
    }
}

impl<T> CursorMut<'_, T> {
    /// The current element, or `None` if the list is empty. O(1).
    #[inline]
    pub fn current(&mut self) -> Option<&mut T> {
        self.list.ring.get_mut(self.place)
    }

    /// The next element around the circle, or `None` if the list is empty. O(1).
    ///
    /// A lone element is its own neighbour.
    #[inline]
    pub fn peek_next(&mut self) -> Option<&mut T> {
        self.list.ring.get_mut(self.list.ring.next(self.place))
    }

    /// The previous element around the circle, or `None` if the list is empty. O(1).
    #[inline]
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        self.list.ring.get_mut(self.list.ring.prev(self.place))
    }

    /// Steps forward, from the last element to the first. O(1).
    #[inline]
    pub fn move_next(&mut self) {
        self.place = self.list.ring.next(self.place);
    }

    /// Steps back, from the first element to the last. O(1).
    #[inline]
    pub fn move_prev(&mut self) {
        self.place = self.list.ring.prev(self.place);
    }

    /// Takes `steps` steps forward, or back if negative. See [`ChunkList::advance`] for the cost.
    #[inline]
    pub fn move_by(&mut self, steps: isize) {
        if !self.is_empty() {
            self.place = self.list.ring.advance(self.place, steps);
        }
    }

    /// Inserts before the current element and stays on it. In an empty list, lands on `value`.
    ///
    /// At the front, `value` becomes the new front. See [the cost](Self#cost) of an edit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert_before(&mut self, value: T) {
        let landed = self.list.ring.insert(self.place, value);
        self.place = self.list.ring.next(landed);
    }

    /// Inserts after the current element and stays on it. In an empty list, lands on `value`.
    ///
    /// At the back this is [`push_back`](ChunkList::push_back). See [the cost](Self#cost) of an
    /// edit.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert_after(&mut self, value: T) {
        let landed = self.list.ring.insert_after(self.place, value);
        self.place = self.list.ring.prev(landed);
    }

    /// Removes the current element, if any, and moves to the next one around the circle.
    ///
    /// After the last element it is on the first, so `insert_before` then makes a new front.
    /// See [the cost](Self#cost) of an edit.
    #[inline]
    pub fn remove_current(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let (value, next) = self.list.ring.remove(self.place);
        self.place = next;
        Some(value)
    }

    /// The number of elements in the list. O(1).
    #[must_use]
    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Whether the list is empty. O(1).
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The current element's index, or `None` if the list is empty. O(log *k*).
    #[must_use]
    pub fn index(&self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        Some(self.list.ring.index_of(self.place))
    }

    /// The whole list, to read while the cursor stays where it is. O(1).
    #[must_use]
    pub fn as_list(&self) -> &ChunkList<T> {
        self.list
    }

    /// Whether the cursor is on the first element, so `false` in an empty list. O(1).
    #[must_use]
    pub fn is_front(&self) -> bool {
        !self.is_empty() && self.place == self.list.ring.first()
    }

    /// Whether the cursor is on the last element, so `false` in an empty list. O(1).
    #[must_use]
    pub fn is_back(&self) -> bool {
        !self.is_empty() && self.place == self.list.ring.last()
    }

    /// Marks the current element, if any, at the cost of [`ChunkList::mark`]. Makes nothing stale.
    pub fn mark(&mut self) -> Option<Mark> {
        if self.is_empty() {
            return None;
        }
        Some(Mark(self.list.ring.mark(self.place)))
    }

    /// Ends the borrow, and returns a cursor for the current element, or `end()` if there is none.
    /// O(1).
    #[must_use]
    pub fn into_cursor(self) -> Cursor {
        self.list.cursor(self.place)
    }
}

impl<T> fmt::Debug for CursorMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("CursorMut");
        fields.field("len", &self.len()).finish_non_exhaustive()
    }
}
