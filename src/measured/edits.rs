//! Adding, removing and changing elements. Each makes the list's own edit, and names its indices.

use core::ops::RangeBounds;

use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Error, InsertError};

/// # Adding and removing
impl<T, M: Measure<T>> MeasuredList<T, M> {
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

    /// As [`ChunkList::replace_range`]. It also stands for `insert_many` and `erase_range`.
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
}

/// # Changing in place
impl<T, M: Measure<T>> MeasuredList<T, M> {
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

    /// Like [`update`](Self::update), for the element at `index`.
    ///
    /// # Panics
    ///
    /// If `index` is not below `len()`.
    #[inline]
    #[track_caller]
    pub fn update_at<R>(&mut self, index: usize, change: impl FnOnce(&mut T) -> R) -> R {
        self.replace(self.indices(index..=index), |list| change(&mut list[index]))
    }

    /// Lets `change` change each element in a range of indices, front to back, and measures them
    /// again. O(log *n* + the range's length). Makes nothing stale.
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`, before anything has changed.
    #[track_caller]
    pub fn update_range(&mut self, range: impl RangeBounds<usize>, mut change: impl FnMut(&mut T)) {
        let range = self.indices(range);
        self.replace(range.clone(), |list| {
            // A long `range_mut` would visit every node of the list first.
            let mut walker = list.cursor_mut(list.cursor_at(range.start)?).ok()?;
            range.into_iter().try_for_each(|_| {
                change(walker.current()?);
                walker.move_next();
                Some(())
            })
        });
    }

    /// Lets `edit` do anything to the list, and then measures every element again. O(*n*).
    ///
    /// It is for edits that take O(*n*) anyway, such as `sort`, `retain` and `compact`.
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
}
