//! Making a list, and working at its ends.

use super::identity::ListId;
use super::ring::Ring;
use super::{ChunkList, Error};

/// # Making a list, and its size
impl<T> ChunkList<T> {
    /// Makes an empty list whose chunks hold about 4 KiB, and from 16 to 1,024 elements. O(1).
    /// Unlike `Vec::new`, it makes one small allocation.
    ///
    /// # Panics
    ///
    /// List identities are never reused. On a target without 64-bit atomics, making a list in any
    /// way panics once the process has made about 2³² of them.
    #[must_use]
    pub fn new() -> Self {
        let fitting = 4096 / size_of::<T>().max(1);
        Self::around(Ring::new(fitting.clamp(16, 1024)))
    }

    /// Makes an empty list whose chunks hold up to `chunk_size` elements. O(1).
    ///
    /// Large chunks are quicker to iterate and take less memory. Edits at scattered places are
    /// quickest near the default size.
    ///
    /// # Errors
    ///
    /// [`Error::ZeroChunkSize`] if `chunk_size` is 0.
    pub fn with_chunk_size(chunk_size: usize) -> Result<Self, Error> {
        match chunk_size {
            0 => Err(Error::ZeroChunkSize),
            _ => Ok(Self::around(Ring::new(chunk_size))),
        }
    }

    pub(super) fn around(ring: Ring<T>) -> Self {
        Self { id: ListId::fresh(), ring }
    }

    /// The number of elements. O(1).
    #[must_use]
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.ring.len()
    }

    /// Whether there are no elements. O(1).
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The most elements that one chunk may hold. O(1).
    #[must_use]
    pub fn chunk_size(&self) -> usize {
        self.ring.chunk_size()
    }

    /// Drops every element and frees their memory. O(*n* + the peak *k*). It allocates as `new` does.
    ///
    /// Every mark goes stale, as does every cursor but [`end()`](Self::end).
    pub fn clear(&mut self) {
        drop(self.ring.take());
    }
}

/// # The ends
///
/// A push or a pop is O(1) amortized. It adds O(log *k*) if it starts or empties a chunk. So does the
/// first push or pop in a chunk that has come to an end from the middle of the list, as after a pop that
/// emptied its neighbour, a rotation or a split.
impl<T> ChunkList<T> {
    /// Adds a last element. O(1) amortized, and [at times](Self#the-ends) O(log *k*).
    ///
    /// Cursors into the last chunk go stale, unless it was full and a new one is started.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[doc(alias = "push")]
    pub fn push_back(&mut self, value: T) {
        self.ring.quick_push_back(value);
    }

    /// Adds a first element. O(1) amortized, and [at times](Self#the-ends) O(log *k*).
    ///
    /// Cursors into the first chunk go stale, unless it was full and a new one is started.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push_front(&mut self, value: T) {
        self.ring.quick_push_front(value);
    }

    /// Removes the last element, if any. O(1) amortized, and [at times](Self#the-ends) O(log *k*).
    ///
    /// Cursors into its chunk go stale.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[doc(alias = "pop")]
    pub fn pop_back(&mut self) -> Option<T> {
        self.ring.quick_pop_back()
    }

    /// Removes the first element, if any. O(1) amortized, and [at times](Self#the-ends) O(log *k*).
    ///
    /// Cursors into its chunk go stale.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pop_front(&mut self) -> Option<T> {
        self.ring.quick_pop_front()
    }

    /// Removes the last element if there is one and `predicate`, which may change it, accepts it.
    ///
    /// Cost and stale cursors are as for [`pop_back`](Self::pop_back), if it is removed.
    pub fn pop_back_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        let last = self.back_mut()?;
        if predicate(last) { self.pop_back() } else { None }
    }

    /// Removes the first element if there is one and `predicate`, which may change it, accepts it.
    ///
    /// Cost and stale cursors are as for [`pop_front`](Self::pop_front), if it is removed.
    pub fn pop_front_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        let first = self.front_mut()?;
        if predicate(first) { self.pop_front() } else { None }
    }

    /// The first element, if any. O(1).
    #[must_use]
    #[doc(alias = "first")]
    pub fn front(&self) -> Option<&T> {
        self.ring.get(self.ring.first())
    }

    /// The last element, if any. O(1).
    #[must_use]
    #[doc(alias = "last")]
    pub fn back(&self) -> Option<&T> {
        self.ring.get(self.ring.last())
    }

    /// The first element, to change in place. O(1). Makes nothing stale.
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.ring.get_mut(self.ring.first())
    }

    /// The last element, to change in place. O(1). Makes nothing stale.
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.ring.get_mut(self.ring.last())
    }
}
