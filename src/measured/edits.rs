//! Adding, removing and changing elements. Each makes the list's own edit, and names its indices.

use core::ops::RangeBounds;

use super::tree::Tree;
use super::{Measure, MeasuredList};
use crate::{ChunkList, Cursor, Error, InsertError, Position};

/// # Adding and removing one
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

    /// As [`ChunkList::pop_front_if`]. An element that stays is measured again.
    pub fn pop_front_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        self.replace(0..self.len().min(1), |list| list.pop_front_if(predicate))
    }

    /// As [`ChunkList::pop_back_if`]. An element that stays is measured again.
    pub fn pop_back_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        self.replace(self.len().saturating_sub(1)..self.len(), |list| list.pop_back_if(predicate))
    }

    /// As [`ChunkList::insert`].
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), in an [`InsertError`] that hands `value` back.
    #[inline]
    pub fn insert(&mut self, position: impl Position, value: T) -> Result<Cursor, InsertError<T>> {
        match self.index_of(position) {
            Ok(index) => self.replace(index..index, |list| list.insert(position, value)),
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// As [`ChunkList::insert_after`].
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`], in an [`InsertError`] that hands
    /// `value` back.
    pub fn insert_after(
        &mut self,
        position: impl Position,
        value: T,
    ) -> Result<Cursor, InsertError<T>> {
        match self.element_index(position) {
            Ok(index) => {
                self.replace(index + 1..index + 1, |list| list.insert_after(position, value))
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
        let gap = self.indices(index..index);
        self.replace(gap, |list| list.insert_at(index, value));
    }

    /// As [`ChunkList::erase`].
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    #[doc(alias = "remove")]
    #[inline]
    pub fn erase(&mut self, position: impl Position) -> Result<(T, Cursor), Error> {
        let index = self.element_index(position)?;
        self.replace(index..index + 1, |list| list.erase(position))
    }

    /// As [`ChunkList::remove_at`].
    pub fn remove_at(&mut self, index: usize) -> Option<T> {
        if index >= self.len() {
            return None;
        }
        self.replace(index..index + 1, |list| list.remove_at(index))
    }
}

/// # Changing in place
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// Lets `change` change the element at `position`, and measures it again. Makes nothing stale.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    #[inline]
    pub fn update<R>(
        &mut self,
        position: impl Position,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Error> {
        let index = self.element_index(position)?;
        Ok(self.change(index, |list| list.get_mut(position).expect("it is on an element"), change))
    }

    /// Like [`update`](Self::update), for the element at `index`.
    ///
    /// # Panics
    ///
    /// If `index` is not below `len()`.
    #[inline]
    #[track_caller]
    pub fn update_at<R>(&mut self, index: usize, change: impl FnOnce(&mut T) -> R) -> R {
        let checked = self.indices(index..=index);
        self.change(checked.start, |list| &mut list[index], change)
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
            if range.is_empty() {
                return;
            }
            // A long `range_mut` would visit every node of the list first.
            let mut walker = list.cursor_mut(range.start).expect("the range is within the list");
            for _ in range {
                change(walker.current().expect("the list is not empty"));
                walker.move_next();
            }
        });
    }

    /// Lets `edit` do anything to the list, and then measures every element again. O(*n*).
    ///
    /// Use it for the methods that this type lacks, such as `iter_mut` and `cursor_mut`.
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
    /// words.edit(|list| {
    ///     for word in list {
    ///         *word = &word[..3];
    ///     }
    /// });
    /// assert_eq!(words.sum(..2), "peafig".len());
    /// ```
    pub fn edit<R>(&mut self, edit: impl FnOnce(&mut ChunkList<T>) -> R) -> R {
        self.sums = Tree::new(self.sums.limits);
        self.sums_untrusted = true;
        self.replace(0..self.len(), edit)
    }
}
