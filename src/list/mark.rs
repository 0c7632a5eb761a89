//! [`Mark`], and the operations on marks.

use super::identity::ListId;
use super::ring::MarkId;
use super::{ChunkList, Cursor, Error};

/// A handle that follows one element of a [`ChunkList`] through every edit.
///
/// It lasts until the element leaves the list or the mark is [released](ChunkList::unmark). From
/// then on it is [stale](Error::Stale), and never attaches to another element. Dropping a `Mark`
/// releases nothing.
///
/// A mark belongs to one list. Splitting, appending and cloning leave marks behind, and their
/// `_with_marks` forms, such as [`ChunkList::clone_with_marks`], take them along under new names.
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

    /// Puts a mark on the element at `cursor` instead of its own. O(1) amortized.
    ///
    /// An editor can thus save an anchor before deleting the text under it. Makes nothing stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for the mark or the cursor, or [`Error::AtEnd`].
    pub fn move_mark(&mut self, mark: Mark, cursor: Cursor) -> Result<(), Error> {
        self.locate(mark)?;
        self.ring.move_mark(mark.id, self.element_place(cursor)?).ok_or(Error::Stale)
    }

    /// Moves the element at `cursor`, with its marks, to just before `to`.
    ///
    /// Returns a cursor for the moved element. Before the first element it becomes the front, and
    /// before `end()` the back. Cost and stale cursors are as for an [`erase`](Self::erase) and an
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
