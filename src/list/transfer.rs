//! Moving elements between lists: straight from one to another, or by splitting and joining.

use super::position::CheckedRange;
use super::ring::{IndexedSpan, Side};
use super::{ChunkList, Cursor, Error, Position, RangeEnd};

/// # From list to list
///
/// Each of these takes time proportional to what it moves. [Marks](crate::Mark) go along.
///
/// The first two move elements straight into `other`, whose chunk size may differ. `before` is a
/// position in `other`, and so is the result. For the back of `other`, pass [`End`](crate::End).
impl<T> ChunkList<T> {
    /// Moves the element at `position` to just before `before` in `other`, and returns a cursor
    /// for it there.
    ///
    /// Cost, chunks and stale cursors are as for an [`erase`](Self::erase) here and an
    /// [`insert`](Self::insert) there. Each of its marks adds O(1) amortized.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors) in either list, and [`Error::AtEnd`] for the first. Neither
    /// list changes.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::{ChunkList, End};
    /// let mut todo = ChunkList::from(["plan", "build", "test"]);
    /// let mut doing = ChunkList::from(["ask"]);
    /// let card = todo.mark(1)?;
    ///
    /// todo.move_to(card, &mut doing, End)?;
    /// assert_eq!((doing[card], doing.index_of(card)?, todo.len()), ("build", 1, 2));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn move_to(
        &mut self,
        position: impl Position,
        other: &mut Self,
        before: impl Position,
    ) -> Result<Cursor, Error> {
        let from = self.element_place(position)?;
        let to = other.place(before)?;
        let landed = self.ring.move_to(from, &mut other.ring, to);
        Ok(other.cursor_after_insert(landed))
    }

    /// Moves the [range](crate#ranges) `from..to` to just before `before` in `other`. Returns a
    /// cursor for its first element there, or for `before` if it is empty.
    ///
    /// Here, cost and stale cursors are as for [`split_range`](Self::split_range). In `other`,
    /// cursors may go stale in the chunks on either side of `before`, and in their neighbours. If the
    /// chunk sizes differ, it also takes the time of [`insert_many`](Self::insert_many).
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges) here, or a [bad position](Position#errors) in `other`. Neither
    /// list changes.
    ///
    /// # Examples
    ///
    /// An idle queue steals the back half of a busy one:
    ///
    /// ```
    /// # use chunk_list::{ChunkList, End};
    /// let mut busy = ChunkList::from([1, 2, 3, 4]);
    /// let mut idle = ChunkList::new();
    /// let task = busy.mark(3)?;
    /// busy.move_range_to(busy.len() / 2, End, &mut idle, End)?;
    /// assert_eq!((idle[task], Vec::from(busy)), (4, vec![1, 2]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn move_range_to(
        &mut self,
        from: impl Position,
        to: impl RangeEnd,
        other: &mut Self,
        before: impl Position,
    ) -> Result<Cursor, Error> {
        let CheckedRange { span, start, .. } = self.check_range(from, to)?;
        let before = other.indexed_place(before)?;
        self.ring.move_range_to(IndexedSpan { span, start }, &mut other.ring, before);
        Ok(other.cursor(other.ring.place_at(before.index)))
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
    /// let mut text: ChunkList<char> = "a red door".chars().collect();
    /// let anchor = text.mark(2)?;
    /// let clipboard = text.split_range(anchor, 6)?;
    /// assert_eq!((clipboard[anchor], String::from_iter(text)), ('r', "a door".into()));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn split_range(&mut self, from: impl Position, to: impl RangeEnd) -> Result<Self, Error> {
        let CheckedRange { span, start, .. } = self.check_range(from, to)?;
        let mut range = self.sibling();
        self.ring.split_range(IndexedSpan { span, start }, &mut range.ring);
        Ok(range)
    }
}

/// # Splitting and joining
///
/// **Time.** A split makes two lists of one, and a join makes one of two. Either takes time
/// proportional to the shorter of those two lists, whichever it is. That is O(*C* + log *k*), plus
/// O(log *k*) for each of its chunks and O(1) amortized for each of its marks. To cut a range out of
/// the middle, use [`split_range`](Self::split_range).
///
/// **Handles.** [Marks](crate::Mark) follow their elements into the other list, and cursors do not. If
/// the part that stays in `self` is the shorter one, any cursor of `self` except `end()` may be
/// invalidated. To keep a place through a split or a join, hold a mark.
///
/// **Memory.** A list gains memory in proportion to the elements and marks that it gains. This bound is
/// amortized, since a single call may double a table that was full. If removals have left a list's
/// tables mostly empty, they are shrunk before another list gets them. That time is amortized over
/// those removals. A list with many marks may still get unused room for chunks, up to four nodes for
/// every 16 of its marks, since shrinking that table would mean visiting every mark.
impl<T> ChunkList<T> {
    /// Moves the element at `position` and all after it to a new list with the same chunk size.
    /// For `end()` the new list is empty. See [the cost](Self#splitting-and-joining).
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
        let cut = self.indexed_place(position)?;
        let mut back = self.sibling();
        self.ring.split(cut, Side::After, &mut back.ring);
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
        let cut = self.indexed_place(position)?;
        let mut front = self.sibling();
        self.ring.split(cut, Side::Before, &mut front.ring);
        Ok(front)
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
        self.ring.splice(self.ring.indexed_end(), &mut other.ring);
    }

    /// Moves every element of `other` to just before `position`, and returns a fresh cursor for the
    /// element that `position` named, or `end()`. Each list keeps its chunk size.
    ///
    /// It takes time proportional to the [shorter list](Self#splitting-and-joining). If the chunk
    /// sizes differ, it takes as long as [`insert_many`](Self::insert_many) of `other`'s elements.
    ///
    /// Cursors may go stale in the chunks on either side of `position`, and in their neighbours. If
    /// this is the shorter list, so may all its others. All of `other`'s but `end()` do.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    #[doc(alias = "splice")]
    pub fn splice_before(
        &mut self,
        position: impl Position,
        other: &mut Self,
    ) -> Result<Cursor, Error> {
        let before = self.indexed_place(position)?;
        let added = other.len();
        self.ring.splice(before, &mut other.ring);
        Ok(self.cursor(self.ring.place_at(before.index + added)))
    }
}
