//! [`MeasuredList`]'s edits. Each makes the list's own, and tells the sums which indices changed.

use core::mem;
use core::ops::{Range, RangeBounds};

use super::tree::Tree;
use super::{Measure, MeasuredList, measure};
use crate::{ChunkList, Cursor, Error, InsertError, Mark};

impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// Runs `edit` on the list. It may put any elements in place of those in `range`.
    #[inline]
    pub(super) fn replace<R>(
        &mut self,
        range: Range<usize>,
        edit: impl FnOnce(&mut ChunkList<T>) -> R,
    ) -> R {
        let kept = self.len() - range.len();
        let are_sound = !mem::replace(&mut self.is_editing, true);
        let result = edit(&mut self.list);
        let (range, added) = if are_sound {
            (range, self.len() - kept)
        } else {
            self.sums = Tree::new(self.sums.limits);
            (0..0, self.len())
        };
        self.sums.replace(range, added, |range| measure::<T, M>(&self.list, range));
        self.is_editing = false;
        result
    }

    /// The index of the element at `cursor`.
    #[inline]
    fn element_index(&self, cursor: Cursor) -> Result<usize, Error> {
        self.index_of(cursor)
            .and_then(|index| if index < self.len() { Ok(index) } else { Err(Error::AtEnd) })
    }

    /// Lets `change` change the element at `cursor`, and measures it again. Makes nothing stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    #[inline]
    pub fn update<R>(
        &mut self,
        cursor: Cursor,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Error> {
        let index = self.element_index(cursor)?;
        self.replace(index..index + 1, |list| list.get_mut(cursor).map(change))
    }

    /// Lets `edit` do anything to the list, and then measures every element again. O(*n*).
    ///
    /// ```
    /// # use chunk_list::{Measure, MeasuredList};
    /// enum Bytes {}
    ///
    /// impl Measure<&str> for Bytes {
    ///     type Sum = usize;
    ///
    ///     fn of(word: &&str) -> usize {
    ///         word.len()
    ///     }
    /// }
    ///
    /// let mut words = MeasuredList::<_, Bytes>::from_iter(["pear", "fig", "apple"]);
    /// words.edit(|list| list.sort());
    /// assert_eq!(words.sum(..2), "applefig".len());
    /// ```
    pub fn edit<R>(&mut self, edit: impl FnOnce(&mut ChunkList<T>) -> R) -> R {
        self.is_editing = true;
        self.replace(0..self.len(), edit)
    }

    /// As [`ChunkList::push_front`].
    pub fn push_front(&mut self, value: T) {
        self.replace(0..0, |list| list.push_front(value));
    }

    /// As [`ChunkList::push_back`].
    pub fn push_back(&mut self, value: T) {
        self.replace(self.len()..self.len(), |list| list.push_back(value));
    }

    /// As [`ChunkList::pop_front`].
    pub fn pop_front(&mut self) -> Option<T> {
        self.replace(0..self.len().min(1), ChunkList::pop_front)
    }

    /// As [`ChunkList::pop_back`].
    pub fn pop_back(&mut self) -> Option<T> {
        self.replace(self.len().saturating_sub(1)..self.len(), ChunkList::pop_back)
    }

    /// As [`ChunkList::insert`].
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], in an [`InsertError`] that hands `value` back.
    #[inline]
    pub fn insert(&mut self, cursor: Cursor, value: T) -> Result<Cursor, InsertError<T>> {
        match self.index_of(cursor) {
            Ok(index) => self.replace(index..index, |list| list.insert(cursor, value)),
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// As [`ChunkList::insert_after`].
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`], in an [`InsertError`] that hands
    /// `value` back.
    pub fn insert_after(&mut self, cursor: Cursor, value: T) -> Result<Cursor, InsertError<T>> {
        match self.element_index(cursor) {
            Ok(index) => {
                self.replace(index + 1..index + 1, |list| list.insert_after(cursor, value))
            }
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// As [`ChunkList::insert_at`].
    ///
    /// # Panics
    ///
    /// If `index` is greater than `len()`.
    #[track_caller]
    pub fn insert_at(&mut self, index: usize, value: T) {
        self.replace(self.indices(index..index), |list| list.insert_at(index, value));
    }

    /// As [`ChunkList::erase`].
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    #[inline]
    pub fn erase(&mut self, cursor: Cursor) -> Result<(T, Cursor), Error> {
        let index = self.element_index(cursor)?;
        self.replace(index..index + 1, |list| list.erase(cursor))
    }

    /// As [`ChunkList::remove_at`].
    pub fn remove_at(&mut self, index: usize) -> Option<T> {
        let range = (index < self.len()).then(|| index..index + 1)?;
        self.replace(range, |list| list.remove_at(index))
    }

    /// As [`ChunkList::replace_range`].
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`, before anything has changed.
    #[inline]
    #[track_caller]
    pub fn replace_range(
        &mut self,
        range: impl RangeBounds<usize>,
        items: impl IntoIterator<Item = T>,
    ) {
        let range = self.indices(range);
        self.replace(range.clone(), |list| list.replace_range(range, items));
    }

    /// As [`ChunkList::truncate`].
    pub fn truncate(&mut self, len: usize) {
        self.replace(len.min(self.len())..self.len(), |list| list.truncate(len));
    }

    /// As [`ChunkList::clear`].
    pub fn clear(&mut self) {
        self.edit(ChunkList::clear);
    }

    /// As [`ChunkList::move_before`]. The sums cost the same however far the element goes.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for either cursor, and [`Error::AtEnd`] for the first.
    pub fn move_before(&mut self, cursor: Cursor, to: Cursor) -> Result<Cursor, Error> {
        let old = self.element_index(cursor)?;
        let moved = self.list.move_before(cursor, to)?;
        let new = self.index_of(moved)?;
        if !mem::replace(&mut self.is_editing, true) {
            // The sums hear of the removal first, and so must see the list without that element.
            let measure = |range| measure::<T, M>(&self.list, range);
            self.sums.replace(old..old + 1, 0, |Range { start, end }| {
                measure(start.min(new)..end.min(new))
                    + measure(start.max(new) + 1..end.max(new) + 1)
            });
            self.sums.replace(new..new, 1, measure);
            self.is_editing = false;
        }
        // This only rebuilds sums that an earlier panic left unsound.
        self.replace(0..0, |_| Ok(moved))
    }

    /// As [`ChunkList::swap`]. The sums cost the same however far apart the elements are.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`], for either cursor.
    pub fn swap(&mut self, a: Cursor, b: Cursor) -> Result<(), Error> {
        let indices = [self.element_index(a)?, self.element_index(b)?];
        self.list.swap(a, b)?;
        indices.into_iter().for_each(|index| self.replace(index..index + 1, |_| {}));
        Ok(())
    }

    /// As [`ChunkList::mark`].
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    #[inline]
    pub fn mark(&mut self, cursor: Cursor) -> Result<Mark, Error> {
        self.list.mark(cursor)
    }

    /// As [`ChunkList::unmark`].
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn unmark(&mut self, mark: Mark) -> Result<(), Error> {
        self.list.unmark(mark)
    }

    /// As [`ChunkList::move_mark`].
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for the mark or the cursor, or [`Error::AtEnd`].
    pub fn move_mark(&mut self, mark: Mark, cursor: Cursor) -> Result<(), Error> {
        self.list.move_mark(mark, cursor)
    }

    /// As [`ChunkList::move_marks`].
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`] for any cursor, and [`Error::AtEnd`] for `onto`.
    pub fn move_marks(&mut self, from: Cursor, to: Cursor, onto: Cursor) -> Result<usize, Error> {
        self.list.move_marks(from, to, onto)
    }
}
