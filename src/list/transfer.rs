//! Moving elements between lists.

use super::ring::Place;
use super::{ChunkList, Cursor, Error, Position, RangeEnd};

/// # Splitting and joining
///
/// [Marks](crate::Mark) go along with their elements. Cursors do not: each belongs to one list.
///
/// A split or a join has two sides: what stays in this list, and what comes or goes. It costs what
/// the *shorter side* does, whichever that is: O(*C* + log *k*), with O(log *k*) for each of its
/// chunks and O(1) amortized for each of its marks. The tables of nodes and of marks go with the
/// longer side, so the shorter holds only the memory that it needs.
///
/// If what stays is the shorter side, any cursor of this list but `end()` may go stale. To keep a
/// place through a split or a join, hold a mark.
impl<T> ChunkList<T> {
    /// Moves the element at `position` and all after it to a new list with the same chunk size.
    /// For `end()` the new list is empty. It costs its [shorter side](Self#splitting-and-joining).
    ///
    /// Cursors of the moved elements go stale. If fewer elements stay than go, so may all the others.
    /// Otherwise, if `position` is not the first of its chunk, the others into that chunk go stale,
    /// and those into the one before it may.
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
        let ((place, index), mut back) = (self.place_and_index(position)?, self.sibling());
        self.ring.split_off(place, index, &mut back.ring);
        Ok(back)
    }

    /// Moves all the elements before `position` to a new list, so everything for `end()`.
    ///
    /// It is the mirror of [`split_off`](Self::split_off), in its cost and in the cursors that go
    /// stale.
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
        let ((place, index), mut front) = (self.place_and_index(position)?, self.sibling());
        self.ring.split_to(place, index, &mut front.ring);
        Ok(front)
    }

    /// Moves the [range](crate#ranges) `from..to` to a new list with the same chunk size.
    ///
    /// O(*C* + log *k*), and O(log *k*) for each chunk and O(1) amortized for each mark moved,
    /// however long the rest is. Cursors of the moved elements go stale. So may those in the chunks
    /// on either side of `from` and `to`, and in their neighbours. A range across the seam leaves
    /// `to` at the front.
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
        let ((span, [start, _]), mut range) = (self.span(from, to)?, self.sibling());
        self.ring.split_range(span, start, &mut range.ring);
        Ok(range)
    }

    /// The new list of a split. It is made before anything moves, since drawing an identity may panic.
    fn sibling(&self) -> Self {
        Self::around(self.ring.sibling())
    }

    /// Moves every element of `other` to the back of this list, as
    /// [`splice_before`](Self::splice_before) does at `end()`.
    ///
    /// Cursors into this list's last chunk may go stale, and if it is the shorter list, so may all
    /// its others. All of `other`'s but `end()` do.
    pub fn append(&mut self, other: &mut Self) {
        self.ring.splice(Place::end(), self.len(), &mut other.ring);
    }

    /// Moves every element of `other` to just before `position`, and returns a fresh cursor for the
    /// element that `position` named, or `end()`. Each list keeps its chunk size.
    ///
    /// It costs its [shorter side](Self#splitting-and-joining). If the chunk sizes differ, it costs
    /// as [`insert_many`](Self::insert_many) of `other`'s elements does.
    ///
    /// Cursors may go stale in the chunks on either side of `position`, and in their neighbours. If
    /// this is the shorter list, so may all its others. All of `other`'s but `end()` do.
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
