//! Moving and copying elements between lists.
//!
//! Only a fork accepts another list's marks. So each of the others drops the marks that would
//! change lists, or has a `_with_marks` form that gives them new names.

use super::ring::{MarkId, Place};
use super::{ChunkList, Cursor, Error, Mark};

fn report<T>(
    [old_list, new_list]: [&ChunkList<T>; 2],
    ids: &[[MarkId; 2]],
    mut on_mark: impl FnMut(Mark, Mark),
) {
    for &[old, new] in ids {
        on_mark(old_list.mark_named(old), new_list.mark_named(new));
    }
}

/// # Splitting, joining and copying
impl<T> ChunkList<T> {
    /// Moves the element at `cursor` and all after it to a new list with the same chunk size.
    ///
    /// O(*C* + log *k*), and O(log *k*) for each chunk moved. **To take batches from the front,
    /// use [`split_to`](Self::split_to)**, since this would move all the rest each time. For
    /// `end()` the new list is empty.
    ///
    /// **Marks of the moved elements go stale**, as do their cursors;
    /// [`split_off_with_marks`](Self::split_off_with_marks) keeps the marks. If `cursor` is not the
    /// first of its chunk, the other cursors into that chunk go stale, and those into the one
    /// before it may.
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
        let (place, mut back) = (self.place(cursor)?, self.ring.sibling());
        self.ring.split_off(place, &mut back);
        Ok(Self::around(back))
    }

    /// Moves all the elements before `cursor` to a new list, so everything for `end()`.
    ///
    /// It is the mirror of [`split_off`](Self::split_off), in its cost and in the marks and
    /// cursors that go stale. **To take batches from the back, use `split_off`**, since this would
    /// move all the rest each time.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut jobs: ChunkList<u32> = (1..=5).collect();
    /// let batch = jobs.split_to(jobs.cursor_at(2).unwrap_or(jobs.end()))?;
    /// assert_eq!((Vec::from(batch), Vec::from(jobs)), (vec![1, 2], vec![3, 4, 5]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn split_to(&mut self, cursor: Cursor) -> Result<Self, Error> {
        let (place, mut front) = (self.place(cursor)?, self.ring.sibling());
        self.ring.split_to(place, &mut front);
        Ok(Self::around(front))
    }

    /// Moves every element of `other` to the back of this list, as
    /// [`splice_before`](Self::splice_before) does at `end()`.
    ///
    /// The cost follows `other`'s chunks, since each needs a node in this list. **To put a short
    /// list in front of a long one, use `long.splice_before(long.begin(), &mut short)`.** Building
    /// from right to left with `append` is quadratic.
    ///
    /// Cursors into this list's last chunk may go stale. **All of `other`'s marks do**;
    /// [`splice_before_with_marks`](Self::splice_before_with_marks) keeps them.
    pub fn append(&mut self, other: &mut Self) {
        self.ring.splice(Place::end(), &mut other.ring);
    }

    /// Moves every element of `other` to just before `cursor`, and returns a fresh cursor for the
    /// element that `cursor` named, or `end()`. Each list keeps its chunk size.
    ///
    /// O(*C* + log *k*), and O(log *k*) for each chunk moved. If the chunk sizes differ, it costs
    /// as [`insert_many`](Self::insert_many) does. Only `other`'s chunks move, so **splice the
    /// shorter list into the longer**: to wrap a long list in a short one, split the short one and
    /// splice its parts on at each end.
    ///
    /// Cursors may go stale in the chunks on either side of `cursor`, and in their neighbours.
    /// **All of `other`'s marks do**, and all its cursors but `end()`;
    /// [`splice_before_with_marks`](Self::splice_before_with_marks) keeps the marks.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn splice_before(&mut self, cursor: Cursor, other: &mut Self) -> Result<Cursor, Error> {
        let place = self.place(cursor)?;
        let from_end = self.len() - self.ring.index_of(place);
        self.ring.splice(place, &mut other.ring);
        Ok(self.cursor(self.ring.place_at(self.len() - from_end)))
    }

    /// Like [`split_off`](Self::split_off), but the moved elements keep their marks under new
    /// names. Calls `on_mark(old, new)` for each, in the elements' order, which adds a sort of each
    /// moved chunk's marks.
    ///
    /// If `on_mark` panics, nothing has changed.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut queue = ChunkList::from(["ann", "bo", "cy"]);
    /// let mut cy = queue.mark(queue.prev(queue.end())?)?;
    /// let second_till = queue.split_off_with_marks(queue.next(queue.begin())?, |old, new| {
    ///     if old == cy {
    ///         cy = new;
    ///     }
    /// })?;
    /// assert_eq!(second_till[cy], "cy");
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn split_off_with_marks(
        &mut self,
        cursor: Cursor,
        on_mark: impl FnMut(Mark, Mark),
    ) -> Result<Self, Error> {
        let moving = self.span(cursor, self.end())?;
        let mut back = Self::around(self.ring.sibling());
        let (names, marks) = back.ring.rename_marks(&self.ring, moving);
        // Before the split, or a panic would drop the new list with the elements in it.
        report([self, &back], &names, on_mark);
        self.ring.split_off(self.place(cursor)?, &mut back.ring);
        back.ring.attach_marks(back.ring.first(), &marks);
        Ok(back)
    }

    /// Like [`splice_before`](Self::splice_before), but `other`'s elements keep their marks under
    /// new names. Calls `on_mark(old, new)` for each, in the elements' order, which adds a sort of
    /// each moved chunk's marks.
    ///
    /// If `on_mark` panics, all the elements have moved.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn splice_before_with_marks(
        &mut self,
        cursor: Cursor,
        other: &mut Self,
        on_mark: impl FnMut(Mark, Mark),
    ) -> Result<Cursor, Error> {
        let index = self.index_of(cursor)?;
        self.ring.assert_room_for(other.len());
        let (names, marks) = self.ring.rename_marks(&other.ring, other.ring.whole());
        let fresh = self.splice_before(cursor, other)?;
        self.ring.attach_marks(self.ring.place_at(index), &marks);
        report([other, self], &names, on_mark);
        Ok(fresh)
    }

    /// Makes a copy in which this list's marks work too, under the same names. So a struct that
    /// holds a list and its marks can be copied for undo, a branch or a what-if run.
    ///
    /// Each mark that is alive now reaches that list's own copy of its element, in both lists and
    /// in their later forks. From then on the lists are independent:
    ///
    /// - Such a mark goes [stale](Error::Stale) in a list that releases it or loses its element,
    ///   and lives on in the other.
    /// - A mark made later in one is [foreign](Error::Foreign) to the other, as are all cursors.
    /// - A mark that is already dead gives an error in both.
    ///
    /// O(*n* + the peak *k* and marks), since the tables are copied as they are. Makes nothing
    /// stale. A fork keeps 16 bytes for each ancestor that had made one of the marks that it
    /// inherits. Using an inherited mark, and forking it, add a binary search of those.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::{ChunkList, Error};
    /// let mut text: ChunkList<char> = "door".chars().collect();
    /// let d = text.mark(text.begin())?;
    /// let mut branch = text.fork();
    /// branch.replace_range(..0, "red ".chars());
    /// text.pop_front();
    /// assert_eq!((branch.index_of_mark(d), text.index_of_mark(d)), (Ok(4), Err(Error::Stale)));
    ///
    /// let r = branch.mark(branch.begin())?;
    /// assert_eq!(text.locate(r), Err(Error::Foreign));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn fork(&self) -> Self
    where
        T: Clone,
    {
        Self { ancestors: self.ancestors_of_fork(), ..Self::around(self.ring.fork()) }
    }

    /// Like `clone`, but the copy has a new mark for each of this list's. To keep their names, which
    /// is also quicker, use [`fork`](Self::fork).
    ///
    /// Calls `on_mark(old, new)` for each, in the elements' order. O(*n*), plus a sort of each
    /// chunk's marks. Makes nothing stale.
    #[must_use]
    pub fn clone_with_marks(&self, on_mark: impl FnMut(Mark, Mark)) -> Self
    where
        T: Clone,
    {
        let mut copy = self.clone();
        let (names, marks) = copy.ring.rename_marks(&self.ring, self.ring.whole());
        copy.ring.attach_marks(copy.ring.first(), &marks);
        report([self, &copy], &names, on_mark);
        copy
    }
}
