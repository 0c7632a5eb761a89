//! [`Mark`], and the operations on marks.

use super::identity::ListId;
use super::ring::{MarkId, Span};
use super::{ChunkList, Cursor, Error, Marks};

/// A handle that follows one element of a [`ChunkList`] through every edit.
///
/// It lasts until the element leaves the list or the mark is [released](ChunkList::unmark). From
/// then on it is [stale](Error::Stale), and never attaches to another element. Dropping a `Mark`
/// releases nothing. An `Option<Mark>` is no larger than a `Mark`.
///
/// A mark belongs to one list, and to the [forks](ChunkList::fork) made of that list while the mark
/// is alive. Splitting, appending and cloning leave marks behind, and their `_with_marks` forms,
/// such as [`ChunkList::split_off_with_marks`], take them along under new names.
///
/// # Cost
///
/// Making, finding, moving and releasing a mark are O(1) amortized, however many marks its element
/// or its chunk has. Only edits to a chunk that has marks pay for them: a push adds O(1), and any
/// other edit adds a pass over that chunk's marks. The pass is quick but grows with the chunk, so
/// **with a mark on most elements, keep the chunk size at the default or below**.
///
/// A list holds at most 2³² − 1 marks at once. Making one more panics.
///
/// ```
/// use chunk_list::{ChunkList, Error};
///
/// let mut list = ChunkList::from(['b', 'c']);
/// let b = list.mark(list.begin())?;
/// list.push_front('a');
/// assert_eq!(list.get(list.locate(b)?), Ok(&'b'));
///
/// list.retain(|&letter| letter != 'b');
/// assert_eq!(list.locate(b), Err(Error::Stale));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    pub(super) list: ListId,
    pub(super) id: MarkId,
}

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
        let id = self.ring.mark(self.element_place(cursor)?);
        Ok(Mark { list: self.id, id })
    }

    /// A fresh cursor for the marked element. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn locate(&self, mark: Mark) -> Result<Cursor, Error> {
        let place = self.ring.locate(self.own_mark(mark)?);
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
        let place = self.ring.locate(self.own_mark(mark)?);
        place.map(|place| self.ring.index_of(place)).ok_or(Error::Stale)
    }

    /// Releases a mark, and leaves its element. O(1) amortized.
    ///
    /// Only this mark and its copies go stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn unmark(&mut self, mark: Mark) -> Result<(), Error> {
        self.ring.unmark(self.own_mark(mark)?).ok_or(Error::Stale)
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
        self.ring.move_mark(mark.id, self.element_place(cursor)?).ok_or(Error::Stale)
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
