//! Edits of many elements at once.

use super::ring::Editor;
use super::{ChunkList, Cursor, Drain, Error};

impl<T> ChunkList<T> {
    /// Drops the range `from..to`, and returns a fresh cursor for `to`. O(elements removed + *C*).
    ///
    /// The range runs forward round the circle, and `end()` counts as index `len()`. So `begin()`
    /// to `end()` is everything, and `from == to` is nothing. If `to` stands before `from`, the
    /// range crosses the seam and `to` is left at the front.
    ///
    /// Cursors into chunks that lose an element go stale. No chunks are merged.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], for either cursor.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list: ChunkList<u32> = (0..6).collect();
    /// let (four, one) = (list.cursor_at(4).unwrap(), list.cursor_at(1).unwrap());
    /// list.erase_range(four, one)?;
    /// assert_eq!(list, ChunkList::from([1, 2, 3]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn erase_range(&mut self, from: Cursor, to: Cursor) -> Result<Cursor, Error> {
        let (_removed, to) = self.ring.remove_range(self.place(from)?, self.place(to)?);
        Ok(self.cursor(to))
    }

    /// Removes the range `from..to`, and returns an iterator over its elements.
    ///
    /// The whole range goes, even if the iterator is dropped early. Ranges, cost and stale cursors
    /// are as for [`erase_range`](Self::erase_range).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], for either cursor.
    pub fn drain(&mut self, from: Cursor, to: Cursor) -> Result<Drain<'_, T>, Error> {
        let (removed, _) = self.ring.remove_range(self.place(from)?, self.place(to)?);
        Ok(Drain::new(removed))
    }

    /// Inserts `items`, in order, before `cursor`. O(items + *C*).
    ///
    /// Returns a fresh cursor for the element that `cursor` named, or `end()`. Chunks split and
    /// cursors go stale as for one [`insert`](Self::insert) per item. If the iterator panics, the
    /// items that it gave stay in the list.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], before any item is taken. Pass `&mut` an iterator
    /// to keep its items in that case.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut text: ChunkList<char> = "held".chars().collect();
    /// let d = text.insert_many(text.prev(text.end())?, "lo worl".chars())?;
    /// assert_eq!(text.iter().collect::<String>(), "hello world");
    /// assert_eq!(text.get(d), Ok(&'d'));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn insert_many(
        &mut self,
        cursor: Cursor,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Cursor, Error> {
        if cursor == self.end() {
            self.extend(items);
            return Ok(cursor);
        }
        let mut editing = self.cursor_mut(cursor)?;
        for item in items {
            editing.insert_before(item);
        }
        Ok(editing.into_cursor())
    }

    /// Drops the elements that `keep` rejects, asking once about each, front to back. O(*n*).
    ///
    /// Cursors into chunks that lose an element go stale. No chunks are merged. If `keep` panics,
    /// the elements it had rejected are gone and the rest keep their order.
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        let first = self.ring.first();
        let mut editor = Editor::new(&mut self.ring, first);
        for _ in 0..editor.len() {
            if editor.current().is_some_and(|element| keep(element)) {
                editor.move_by(1);
            } else {
                editor.remove_current();
            }
        }
    }

    /// Moves the element at `cursor` and all after it to a new list with the same chunk size.
    ///
    /// O(chunks moved + *C*). For `end()` the new list is empty. Cursors and marks of the moved
    /// elements go stale. If `cursor` is not the first of its chunk, so do the other cursors into
    /// that chunk, and those into the one before it may.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut low = ChunkList::from([1, 2, 30, 40]);
    /// let mut high = low.split_off(low.find(|&n| n > 9).unwrap())?;
    /// high.append(&mut low);
    /// assert_eq!(high, ChunkList::from([30, 40, 1, 2]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn split_off(&mut self, cursor: Cursor) -> Result<Self, Error> {
        Ok(Self::around(self.ring.split_off(self.place(cursor)?)))
    }

    /// Moves every element of `other` to the back of this list. Each list keeps its chunk size.
    ///
    /// O(chunks moved + *C*) if the chunk sizes are equal, and O(`other.len()`) if not. Cursors
    /// into this list's last chunk may go stale. All of `other`'s marks do, and all its cursors
    /// but `end()`.
    pub fn append(&mut self, other: &mut Self) {
        self.ring.append(&mut other.ring);
    }

    /// Turns the circle so that the element at `cursor` is the front, and returns `begin()`.
    ///
    /// O(*C*). Nothing changes for `begin()` or `end()`. Marks stay valid. Cursors may go stale if
    /// they are in the old first or last chunk, the chunk of `cursor`, or a neighbour of those.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn rotate_to(&mut self, cursor: Cursor) -> Result<Cursor, Error> {
        self.ring.rotate_to(self.place(cursor)?);
        Ok(self.begin())
    }

    /// Fills every chunk but the last, and frees spare memory. O(*n* + the peak *k*).
    ///
    /// Worth calling after most of a list has been removed. Marks stay valid. Every cursor but
    /// `end()` goes stale.
    pub fn compact(&mut self) {
        self.ring.compact();
    }
}
