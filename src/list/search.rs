//! Finding an element by its value.

use core::cmp::Ordering;

use super::{ChunkList, Cursor};

/// # Searching
impl<T> ChunkList<T> {
    /// Whether some element equals `value`. O(*n*).
    #[must_use]
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.slices(..).any(|slice| slice.contains(value))
    }

    /// A cursor for the first element that `predicate` accepts. O(*n*).
    #[doc(alias = "find_if")]
    pub fn find(&self, predicate: impl FnMut(&T) -> bool) -> Option<Cursor> {
        let index = self.iter().position(predicate)?;
        self.cursor_at(index)
    }

    /// Searches a sorted list for an element equal to `value`. O(log *n*), and about log₂ *n*
    /// comparisons.
    ///
    /// # Errors
    ///
    /// If there is none, the index at which inserting `value` keeps the list sorted.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut primes = ChunkList::from([2, 3, 7]);
    /// if let Err(index) = primes.binary_search(&5) {
    ///     primes.insert_at(index, 5);
    /// }
    /// assert_eq!(primes.binary_search(&7), Ok(3));
    /// ```
    pub fn binary_search(&self, value: &T) -> Result<usize, usize>
    where
        T: Ord,
    {
        self.binary_search_by(|element| element.cmp(value))
    }

    /// Like [`binary_search`](Self::binary_search), where `compare` orders an element against
    /// the one wanted. Of several matches, any may be found.
    ///
    /// # Errors
    ///
    /// If there is none, the index at which one would belong.
    pub fn binary_search_by<'a>(
        &'a self,
        mut compare: impl FnMut(&'a T) -> Ordering,
    ) -> Result<usize, usize> {
        let (index, found) = self.ring.first_rejected(|element| compare(element).is_lt());
        match found {
            Some(element) if compare(element).is_eq() => Ok(index),
            _ => Err(index),
        }
    }

    /// Like [`binary_search`](Self::binary_search), in a list that is sorted by its elements' keys.
    ///
    /// # Errors
    ///
    /// If no key equals `wanted`, the index at which one would belong.
    pub fn binary_search_by_key<'a, K: Ord>(
        &'a self,
        wanted: &K,
        mut key: impl FnMut(&'a T) -> K,
    ) -> Result<usize, usize> {
        self.binary_search_by(|element| key(element).cmp(wanted))
    }

    /// The index of the first element that `predicate` rejects, given that it accepts all before
    /// that and none after. O(log *n*).
    ///
    /// If the predicate does not divide the list so, the result is some index from 0 to `len()`.
    #[doc(alias = "lower_bound", alias = "upper_bound")]
    pub fn partition_point(&self, predicate: impl FnMut(&T) -> bool) -> usize {
        let (index, _element) = self.ring.first_rejected(predicate);
        index
    }
}
