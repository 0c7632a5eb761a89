//! [`Mark`], and the operations on marks.

use super::ring::{MarkId, Span};
use super::{ChunkList, Cursor, Error, Marks};

/// A handle that follows one element of a [`ChunkList`] through every edit, and from list to list.
///
/// A mark is wherever its element is. [Splitting and joining](ChunkList#splitting-and-joining) take
/// it along, and `clone` copies it. It ends when it is [released](ChunkList::unmark), or when its
/// element is dropped or handed out bare, as by `erase`, a pop, `drain` or `into_iter`. Dropping a
/// `Mark` releases nothing.
///
/// - A list that does not have the mark gives [`Error::Stale`], never another element. If the
///   element comes back with its mark, as in an undo, the mark works there again.
/// - After a clone, the mark reaches each list's own copy of the element, and what happens to it
///   in one list does not affect the other.
/// - A list has a mark at most once. If arriving elements bring one that it has already, as when a
///   copy is pasted into its original, the mark stays where it is and the copy arrives without it.
/// - No two calls of [`mark`](ChunkList::mark) in a process give equal marks.
///
/// A `Mark` takes at most 16 bytes, as does an `Option<Mark>`.
///
/// # Cost
///
/// Making, finding, moving and releasing a mark are O(1) amortized, wherever it was made and
/// however many marks its element or its chunk has. Only edits to a chunk that has marks pay for
/// them: a push adds O(1), and any other edit adds a pass over that chunk's marks. The pass is quick
/// but grows with the chunk, so **with a mark on most elements, keep the chunk size at the default
/// or below**.
///
/// A list has 2³² − 1 slots for marks, which its own and those from other lists share, and panics
/// if it needs more. Serial numbers are never reused, so marking also panics once a process has
/// used them all. That is after about 2⁶⁴ marks, or marks in 2⁵⁶ lists (2³² on a target without
/// 64-bit atomics).
///
/// ```
/// use chunk_list::{ChunkList, Error};
///
/// let mut todo = ChunkList::from(["plan", "build"]);
/// let plan = todo.mark(todo.begin())?;
/// todo.push_front("ask");
/// let snapshot = todo.clone();
///
/// let done = todo.split_to(todo.next(todo.locate(plan)?)?)?;
/// assert_eq!((done[plan], snapshot[plan]), ("plan", "plan"));
/// assert_eq!(todo.get(todo.begin()), Ok(&"build"));
/// assert_eq!(todo.locate(plan), Err(Error::Stale));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark(pub(super) MarkId);

/// # Marks
///
/// A [`Mark`] follows its element through every edit.
impl<T> ChunkList<T> {
    /// Marks the element at `cursor`. Each call makes an independent mark.
    ///
    /// O(1) amortized. Makes nothing stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    #[inline]
    pub fn mark(&mut self, cursor: Cursor) -> Result<Mark, Error> {
        Ok(Mark(self.ring.mark(self.element_place(cursor)?)))
    }

    /// A fresh cursor for the marked element. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn locate(&self, mark: Mark) -> Result<Cursor, Error> {
        let place = self.ring.locate(mark.0);
        place.map(|place| self.cursor(place)).ok_or(Error::Stale)
    }

    /// The index of the marked element, at the cost of [`index_of`](Self::index_of).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    ///
    /// # Examples
    ///
    /// Marks are not stored with a list. To save them, save their indices:
    ///
    /// ```
    /// # use chunk_list::{ChunkList, Error};
    /// let mut text: ChunkList<char> = "to be".chars().collect();
    /// let bookmarks = [text.mark(text.begin())?, text.mark(text.cursor_at(3).unwrap())?];
    /// text.replace_range(..0, "not ".chars());
    ///
    /// let saved_text: String = text.iter().collect();
    /// let saved_indices = bookmarks.map(|mark| text.index_of_mark(mark).ok());
    /// assert_eq!(saved_indices, [Some(4), Some(7)]);
    ///
    /// let mut text: ChunkList<char> = saved_text.chars().collect();
    /// let bookmarks = saved_indices.map(|index| text.mark(text.cursor_at(index?)?).ok());
    /// assert_eq!(bookmarks.map(|mark| text[mark.unwrap()]), ['t', 'b']);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn index_of_mark(&self, mark: Mark) -> Result<usize, Error> {
        let place = self.ring.locate(mark.0);
        place.map(|place| self.ring.index_of(place)).ok_or(Error::Stale)
    }

    /// Releases a mark, and leaves its element. O(1) amortized.
    ///
    /// Only this mark goes stale, and only in this list.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`].
    pub fn unmark(&mut self, mark: Mark) -> Result<(), Error> {
        self.ring.unmark(mark.0).ok_or(Error::Stale)
    }

    /// Iterates over the live marks in the [range](crate#ranges) `from..to`, in their elements'
    /// order. Marks on one element come in no particular order.
    ///
    /// O(log *k*) to start. Each chunk that it reaches costs a pass over that chunk's marks, and a
    /// sort of those in the range. That goes for either end, so the nearest mark before a place is
    /// as cheap as the one after.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], for either cursor.
    pub fn marks_in(&self, from: Cursor, to: Cursor) -> Result<Marks<'_, T>, Error> {
        Ok(Marks::new(self, self.span(from, to)?))
    }

    /// Iterates over the live marks on the element at `cursor`, in no particular order.
    ///
    /// It costs a pass over its chunk's marks, and a sort of those that it gives.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    pub fn marks_at(&self, cursor: Cursor) -> Result<Marks<'_, T>, Error> {
        let element = Span { first: self.element_place(cursor)?, len: 1 };
        Ok(Marks::new(self, element))
    }

    /// Puts a mark on the element at `cursor` instead of its own. O(1) amortized.
    ///
    /// Makes nothing stale. To move all the marks in a range, use [`move_marks`](Self::move_marks).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for the mark or the cursor, or [`Error::AtEnd`].
    pub fn move_mark(&mut self, mark: Mark, cursor: Cursor) -> Result<(), Error> {
        self.locate(mark)?;
        self.ring.move_mark(mark.0, self.element_place(cursor)?).ok_or(Error::Stale)
    }

    /// Puts every mark in the [range](crate#ranges) `from..to` on the element at `onto`, which may
    /// be inside it. Returns how many marks the range had.
    ///
    /// O(log *k*), plus O(1) for each of the range's chunks and a pass over their marks. Makes
    /// nothing stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for any cursor, and [`Error::AtEnd`] for `onto`.
    ///
    /// # Examples
    ///
    /// An editor saves its anchors before it deletes the text under them:
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut text: ChunkList<char> = "a red door".chars().collect();
    /// let [red, door] = [2, 6].map(|index| text.cursor_at(index).unwrap());
    /// let anchor = text.mark(red)?;
    /// assert_eq!(text.move_marks(red, door, door), Ok(1));
    /// text.erase_range(red, door)?;
    /// assert_eq!((text[anchor], text.index_of_mark(anchor)?), ('d', 2));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn move_marks(&mut self, from: Cursor, to: Cursor, onto: Cursor) -> Result<usize, Error> {
        Ok(self.ring.move_marks(self.span(from, to)?, self.element_place(onto)?))
    }
}
