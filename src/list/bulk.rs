//! Edits of many elements at once.

use core::iter;

use super::{ChunkList, Cursor, Drain, Error, ExtractIf, Position, RangeEnd};

/// # Adding and removing many
impl<T> ChunkList<T> {
    /// Inserts `items`, in order, before `position`. O(items + *C*), and O(log *k*) for each new
    /// chunk.
    ///
    /// Returns a fresh cursor for the element that `position` named, or `end()`. Chunks split and
    /// cursors go stale as for one [`insert`](Self::insert) per item. If the iterator panics, the
    /// items that it gave stay in the list.
    ///
    /// The chunk's marks are passed over a few times whenever it splits or its buffer doubles. So
    /// many marks on the elements near `position` add to the cost of each new chunk.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), before any item is taken. Pass `&mut` an iterator
    /// to keep its items in that case.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut text: ChunkList<char> = "held".chars().collect();
    /// let d = text.insert_many(3, "lo worl".chars())?;
    /// assert_eq!(text.iter().collect::<String>(), "hello world");
    /// assert_eq!(text.get(d), Ok(&'d'));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[doc(alias = "insert_range")]
    pub fn insert_many(
        &mut self,
        position: impl Position,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Cursor, Error> {
        let old_place = self.place(position)?;
        let new_place = self.ring.insert_many(old_place, items.into_iter());
        Ok(self.cursor(new_place))
    }

    /// Drops the [range](crate#ranges) `from..to`, and returns a fresh cursor for `to`.
    ///
    /// O(elements removed + *C*), and for each chunk that it touches, O(log *k*) and a pass over its
    /// marks. Cursors into those chunks go stale. No chunks are merged.
    ///
    /// A range [across the seam](crate::Around) leaves `to` at the front.
    ///
    /// **A range up to `end()` gives `end()`**, where [`erase`](Self::erase) of the last element
    /// gives the front. Inserting at the one makes a new back, and at the other a new front.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list: ChunkList<u32> = (0..6).collect();
    /// let four = list.mark(4)?;
    /// list.erase_range(1, four)?;
    /// assert_eq!(list, ChunkList::from([0, 4, 5]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[doc(alias = "remove_range")]
    pub fn erase_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Cursor, Error> {
        let range = self.check_range(from, to)?;
        self.ring.discard(range.span);
        // A range across the seam takes everything before `to`.
        let index_of_to = range.end.saturating_sub(range.span.len);
        Ok(self.cursor(self.ring.place_at(index_of_to)))
    }

    /// Removes the range `from..to`, and returns an iterator over its elements.
    ///
    /// The whole range goes, even if the iterator is dropped early. Ranges, cost and stale cursors
    /// are as for [`erase_range`](Self::erase_range).
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    #[inline]
    pub fn drain(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Drain<'_, T>, Error> {
        let range = self.check_range(from, to)?;
        Ok(Drain::new(self.ring.take_span(range.span)))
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

    /// Drops the elements that `keep` rejects, asking once about each, front to back.
    ///
    /// O(*n* + marks), and O(log *k*) for each chunk that loses an element. Cursors into those
    /// chunks go stale, and two neighbours among them merge if they fit in half a chunk. If `keep`
    /// panics, the elements it had rejected are gone and the rest keep their order.
    #[doc(alias = "remove_if", alias = "erase_if")]
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.retain_mut(|element| keep(element));
    }

    /// Like [`retain`](Self::retain), where `keep` may also change the elements.
    pub fn retain_mut(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.ring.retain(keep);
    }

    /// Iterates from front to back, removing and giving the elements that `predicate` accepts.
    ///
    /// It is lazy: dropping it, or a panic in `predicate`, keeps all that it has not given. Cursors
    /// go stale in the chunks that lose an element.
    ///
    /// O(1) for each element that it passes, and O(log *k*) for each chunk that loses one. **Each
    /// element that it gives also takes a pass over its chunk's marks.** With many marks,
    /// [`retain_mut`](Self::retain_mut) is far quicker, since it makes one pass a chunk.
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list: ChunkList<u32> = (1..=6).collect();
    /// assert!(list.extract_if(|n| *n % 2 == 0).take(2).eq([2, 4]));
    /// assert_eq!(list, ChunkList::from([1, 3, 5, 6]));
    /// ```
    pub fn extract_if<F: FnMut(&mut T) -> bool>(&mut self, predicate: F) -> ExtractIf<'_, T, F> {
        ExtractIf::new(&mut self.ring, predicate)
    }

    /// Fills every chunk but the last, and frees unused memory. O(*n* + the peak *k* and marks).
    ///
    /// Worth calling after most of a list has been erased. Marks stay valid. Every cursor but
    /// `end()` goes stale.
    ///
    /// In a list without marks, it never increases the memory used. With marks it may, slightly. Each
    /// chunk that has marks takes eight extra words, and packing can spread the marks over more chunks.
    #[doc(alias = "shrink_to_fit")]
    pub fn compact(&mut self) {
        self.ring.compact();
    }
}
