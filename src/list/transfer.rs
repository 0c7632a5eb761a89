//! Moving elements between lists.

use super::ring::Place;
use super::{ChunkList, Cursor, Error, Position, RangeEnd};

/// # Splitting and joining
///
/// [Marks](crate::Mark) go along with their elements, and add O(1) amortized each. Cursors do not:
/// each belongs to one list.
impl<T> ChunkList<T> {
    /// Moves the element at `position` and all after it to a new list with the same chunk size.
    ///
    /// O(*C* + log *k*), and O(log *k*) for each chunk moved. **To take batches from the front,
    /// use [`split_to`](Self::split_to)**, since this would move all the rest each time. For
    /// `end()` the new list is empty.
    ///
    /// Cursors of the moved elements go stale. If `position` is not the first of its chunk, so do
    /// the others into that chunk, and those into the one before it may.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut low = ChunkList::from([1, 2, 30, 40]);
    /// let mut high = low.split_off(2)?;
    /// high.append(&mut low);
    /// assert_eq!(high, ChunkList::from([30, 40, 1, 2]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn split_off(&mut self, position: impl Position) -> Result<Self, Error> {
        let (place, mut back) = (self.place(position)?, self.ring.sibling());
        self.ring.split_off(place, &mut back);
        Ok(Self::around(back))
    }

    /// Moves all the elements before `position` to a new list, so everything for `end()`.
    ///
    /// It is the mirror of [`split_off`](Self::split_off), in its cost and in the cursors that go
    /// stale. **To take batches from the back, use `split_off`**, since this would move all the rest
    /// each time.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut jobs: ChunkList<u32> = (1..=5).collect();
    /// let batch = jobs.split_to(2)?;
    /// assert_eq!((Vec::from(batch), Vec::from(jobs)), (vec![1, 2], vec![3, 4, 5]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn split_to(&mut self, position: impl Position) -> Result<Self, Error> {
        let (place, mut front) = (self.place(position)?, self.ring.sibling());
        self.ring.split_to(place, &mut front);
        Ok(Self::around(front))
    }

    /// Moves the [range](crate#ranges) `from..to` to a new list with the same chunk size.
    ///
    /// O(*C* + log *k*), and O(log *k*) for each chunk moved, however long the rest is. Cursors of
    /// the moved elements go stale. So may those in the chunks on either side of `from` and `to`,
    /// and in their neighbours. A range across the seam leaves `to` at the front.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut todo = ChunkList::from(["plan", "build", "test"]);
    /// let mut doing = ChunkList::from(["ask"]);
    /// let card = todo.mark(1)?;
    ///
    /// let mut dragged = todo.split_range(card, todo.after(card)?)?;
    /// doing.splice_before(0, &mut dragged)?;
    /// assert_eq!((doing[card], todo.len()), ("build", 2));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn split_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Self, Error> {
        let ((span, [start, _]), mut range) = (self.span(from, to)?, self.ring.sibling());
        self.ring.split_range(span, start, &mut range);
        Ok(Self::around(range))
    }

    /// Moves every element of `other` to the back of this list, as
    /// [`splice_before`](Self::splice_before) does at `end()`.
    ///
    /// The cost follows `other`'s chunks, since each needs a node in this list. **To put a short
    /// list in front of a long one, use `long.splice_before(0, &mut short)`.** Building
    /// from right to left with `append` is quadratic.
    ///
    /// Cursors into this list's last chunk may go stale, and all of `other`'s but `end()` do.
    pub fn append(&mut self, other: &mut Self) {
        self.ring.splice(Place::end(), self.len(), &mut other.ring);
    }

    /// Moves every element of `other` to just before `position`, and returns a fresh cursor for the
    /// element that `position` named, or `end()`. Each list keeps its chunk size.
    ///
    /// O(*C* + log *k*), and O(log *k*) for each chunk moved. If the chunk sizes differ, it costs
    /// as [`insert_many`](Self::insert_many) does. Only `other`'s chunks move, so **splice the
    /// shorter list into the longer**: to wrap a long list in a short one, split the short one and
    /// splice its parts on at each end.
    ///
    /// Cursors may go stale in the chunks on either side of `position`, and in their neighbours.
    /// All of `other`'s but `end()` do.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn splice_before(
        &mut self,
        position: impl Position,
        other: &mut Self,
    ) -> Result<Cursor, Error> {
        let ((place, index), added) = (self.place_and_index(position)?, other.len());
        self.ring.splice(place, index, &mut other.ring);
        Ok(self.cursor(self.ring.place_at(index + added)))
    }
}
