//! Edits of many elements at once.

use super::{ChunkList, Cursor, Drain, Error};

impl<T> ChunkList<T> {
    /// Drops the [range](crate#ranges) `from..to`, and returns a fresh cursor for `to`.
    ///
    /// O(elements removed + *C*), and for each chunk that it touches, O(log *k*) and a pass over its
    /// marks. Cursors into those chunks go stale. No chunks are merged.
    ///
    /// If `to` stands before `from`, the range crosses the seam and `to` is left at the front.
    /// **`from == to` removes nothing**, even if `to` was reached by a whole lap, as in
    /// `advance(from, len)`. Everything is `begin()` to `end()`.
    ///
    /// **A range up to `end()` gives `end()`**, where [`erase`](Self::erase) of the last element
    /// gives the front. Inserting at the one makes a new back, and at the other a new front.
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
        let (span, end) = (self.span(from, to)?, self.index_of(to)?);
        self.ring.discard(span);
        // A range across the seam takes everything before `to`.
        Ok(self.cursor(self.ring.place_at(end.saturating_sub(span.len))))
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
        Ok(Drain::new(self.ring.take_span(self.span(from, to)?)))
    }

    /// Inserts `items`, in order, before `cursor`. O(items + *C*), and O(log *k*) for each new chunk.
    ///
    /// Returns a fresh cursor for the element that `cursor` named, or `end()`. Chunks split and
    /// cursors go stale as for one [`insert`](Self::insert) per item. If the iterator panics, the
    /// items that it gave stay in the list.
    ///
    /// The chunk's marks are passed over a few times whenever it splits or its buffer doubles. So
    /// many marks on the elements near `cursor` add to the cost of each new chunk.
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
        let place = self.ring.insert_many(self.place(cursor)?, items.into_iter());
        Ok(self.cursor(place))
    }

    /// Drops the elements that `keep` rejects, asking once about each, front to back.
    ///
    /// O(*n* + marks), and O(log *k*) for each chunk that loses an element. Cursors into those
    /// chunks go stale. No chunks are merged. If `keep` panics, the elements it had rejected are gone and
    /// the rest keep their order.
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.retain_mut(|element| keep(element));
    }

    /// Like [`retain`](Self::retain), where `keep` may also change the elements.
    pub fn retain_mut(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.ring.retain(keep);
    }

    /// Fills every chunk but the last, and frees spare memory. O(*n* + the peak *k* and marks).
    ///
    /// Worth calling after most of a list has been removed. Marks stay valid. Every cursor but
    /// `end()` goes stale.
    ///
    /// The list ends with no more memory than it began with, but for one thing: a chunk that has
    /// marks needs eight words for them, and packing may part one chunk's marks over two.
    pub fn compact(&mut self) {
        self.ring.compact();
    }
}
