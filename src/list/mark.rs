//! [`Mark`], and the operations on marks.

use super::identity::ListId;
use super::ring::MarkId;
use super::{ChunkList, Cursor, Error};

/// A handle that follows one element of a [`ChunkList`] through every edit.
///
/// It lasts until the element leaves the list or the mark is [released](ChunkList::unmark). From
/// then on it is [stale](Error::Stale), and never attaches to another element. Dropping a `Mark`
/// releases nothing, and a clone of the list has no marks.
///
/// # Cost
///
/// Only edits to a chunk that has marks pay for them. With *m* marks in the chunk, an edit at
/// either end of it adds O(log *m*) and one in the middle O(*m*). A mark on nearly every element
/// is best served by a chunk size of about 64.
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

impl<T> ChunkList<T> {
    /// Marks the element at `cursor`. Each call makes an independent mark.
    ///
    /// O(marks in the chunk), amortized. Makes nothing stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    pub fn mark(&mut self, cursor: Cursor) -> Result<Mark, Error> {
        let id = self.ring.mark(self.element_place(cursor)?);
        Ok(Mark { list: self.id, id })
    }

    /// A fresh cursor for the marked element. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    #[inline]
    pub fn locate(&self, mark: Mark) -> Result<Cursor, Error> {
        let place = self.ring.locate(self.own_mark(mark)?);
        place.map(|place| self.cursor(place)).ok_or(Error::Stale)
    }

    /// Releases a mark, and leaves its element. O(marks in the chunk).
    ///
    /// Only this mark and its copies go stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn unmark(&mut self, mark: Mark) -> Result<(), Error> {
        self.ring.unmark(self.own_mark(mark)?).ok_or(Error::Stale)
    }

    /// Moves the element at `cursor`, with its marks, to just before `to`. O(*C*).
    ///
    /// Returns a cursor for the moved element. Before the first element it becomes the front, and
    /// before `end()` the back. Cursors go stale as for an [`erase`](Self::erase) and an
    /// [`insert`](Self::insert), but if `to` is `cursor`, or the element is already there, nothing
    /// changes.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for either cursor, and [`Error::AtEnd`] for the first.
    pub fn move_before(&mut self, cursor: Cursor, to: Cursor) -> Result<Cursor, Error> {
        let landed = self.ring.move_before(self.element_place(cursor)?, self.place(to)?);
        Ok(self.cursor(landed))
    }

    fn own_mark(&self, mark: Mark) -> Result<MarkId, Error> {
        (mark.list == self.id).then_some(mark.id).ok_or(Error::Foreign)
    }
}
