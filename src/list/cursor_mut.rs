//! [`CursorMut`], the borrowed cursor.

use core::fmt;

use super::identity::ListId;
use super::ring::Editor;
use super::{ChunkList, Cursor, Error, Mark};

/// A position that borrows its [`ChunkList`], for walking and editing with no errors to handle.
///
/// It is always on an element, unless the list is empty. It moves round the circle with no ghost
/// position, and keeps the [chunk rules](ChunkList#chunk-rules).
///
/// # Cost
///
/// An edit costs O(distance from the last edit in that chunk), amortized, and at most O(*C*). So a
/// pass that edits as it goes is O(1) a step. Leaving an edited chunk costs up to O(*C*) more.
///
/// Each edit makes the [`Cursor`]s into its chunk stale. Moving and reading make nothing stale.
/// Leaking a `CursorMut` with [`mem::forget`](core::mem::forget) may leak all the elements, and
/// leaves a valid list.
///
/// ```
/// use chunk_list::ChunkList;
///
/// let mut list = ChunkList::from([1, 2, 3, 4]);
/// let mut cursor = list.cursor_mut(list.begin())?;
/// for _ in 0..cursor.len() {
///     match cursor.current().copied() {
///         Some(odd) if odd % 2 == 1 => {
///             cursor.insert_before(odd * 10);
///             cursor.move_next();
///         }
///         _ => drop(cursor.remove_current()),
///     }
/// }
/// drop(cursor);
/// assert_eq!(list, ChunkList::from([10, 1, 30, 3]));
/// # Ok::<(), chunk_list::Error>(())
/// ```
pub struct CursorMut<'a, T> {
    list: ListId,
    editor: Editor<'a, T>,
}

impl<T> ChunkList<T> {
    /// Borrows the list for editing, starting at `cursor`. O(1). Makes nothing stale by itself.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`], or [`Error::AtEnd`] for `end()` in a list that is not
    /// empty.
    pub fn cursor_mut(&mut self, cursor: Cursor) -> Result<CursorMut<'_, T>, Error> {
        let place = if self.is_empty() { self.place(cursor)? } else { self.element_place(cursor)? };
        Ok(CursorMut { list: self.id, editor: Editor::new(&mut self.ring, place) })
    }
}

impl<T> CursorMut<'_, T> {
    /// The current element, or `None` if the list is empty. O(1).
    #[inline]
    pub fn current(&mut self) -> Option<&mut T> {
        self.editor.current()
    }

    /// The next element round the circle, or `None` if the list is empty. O(1).
    ///
    /// A lone element is its own neighbour.
    #[inline]
    pub fn peek_next(&mut self) -> Option<&mut T> {
        self.editor.peek_next()
    }

    /// The previous element round the circle, or `None` if the list is empty. O(1).
    #[inline]
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        self.editor.peek_prev()
    }

    /// Steps forward, from the last element to the first. O(1) amortized.
    #[inline]
    pub fn move_next(&mut self) {
        self.editor.move_by(1);
    }

    /// Steps back, from the first element to the last. O(1) amortized.
    #[inline]
    pub fn move_prev(&mut self) {
        self.editor.move_by(-1);
    }

    /// Takes `steps` steps forward, or back if negative. O(chunks passed), at most O(*k*).
    #[inline]
    pub fn move_by(&mut self, steps: isize) {
        self.editor.move_by(steps);
    }

    /// Inserts before the current element and stays on it. In an empty list, lands on `value`.
    ///
    /// At the front, `value` becomes the new front. See [the cost](Self#cost) of an edit.
    #[inline(always)]
    pub fn insert_before(&mut self, value: T) {
        self.editor.insert_before(value);
    }

    /// Inserts after the current element and stays on it. In an empty list, lands on `value`.
    ///
    /// At the back this is [`push_back`](ChunkList::push_back). See [the cost](Self#cost) of an edit.
    #[inline(always)]
    pub fn insert_after(&mut self, value: T) {
        self.editor.insert_after(value);
    }

    /// Removes the current element, if any, and moves to the next one round the circle.
    ///
    /// See [the cost](Self#cost) of an edit.
    #[inline]
    pub fn remove_current(&mut self) -> Option<T> {
        self.editor.remove_current()
    }

    /// The number of elements in the list. O(1).
    #[must_use]
    pub fn len(&self) -> usize {
        self.editor.len()
    }

    /// Whether the list is empty. O(1).
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the cursor is on the first element, so `false` in an empty list. O(1).
    #[must_use]
    pub fn is_front(&self) -> bool {
        self.editor.is_front()
    }

    /// Whether the cursor is on the last element, so `false` in an empty list. O(1).
    #[must_use]
    pub fn is_back(&self) -> bool {
        self.editor.is_back()
    }

    /// Marks the current element, if any, at the cost of [`ChunkList::mark`]. Makes nothing stale.
    pub fn mark(&mut self) -> Option<Mark> {
        let list = self.list;
        self.editor.mark().map(|id| Mark { list, id })
    }

    /// Ends the borrow, and returns a cursor for the current element, or `end()` if there is none.
    ///
    /// Like dropping, this is O(*C*) if the current chunk was edited and O(1) otherwise.
    #[must_use]
    pub fn into_cursor(self) -> Cursor {
        self.editor.finish(|ring, place| Cursor::new(self.list, ring, place))
    }
}

impl<T> fmt::Debug for CursorMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("CursorMut");
        fields.field("len", &self.len()).finish_non_exhaustive()
    }
}
