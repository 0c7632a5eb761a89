//! [`Chunks`] and [`Chunk`], a read-only view of the layout.

use core::{fmt, iter::FusedIterator, ops::Range};

use super::{Iter, Slices};
use crate::list::ring::{NodeKey, Place, Ring, Span};
use crate::work::tally;

/// An iterator over a list's chunks, from [`chunks`](crate::ChunkList::chunks). O(1) a step.
///
/// `nth` and `nth_back` are O(log *k*), and `count` and `last` O(1).
#[must_use = "iterators are lazy"]
pub struct Chunks<'a, T> {
    ring: Option<&'a Ring<T>>,
    first: NodeKey,
    last: NodeKey,
    /// The numbers of the chunks from `first` to `last`.
    numbers: Range<usize>,
}

/// A read-only view of the elements in one node.
pub struct Chunk<'a, T> {
    /// All of the chunk's slices.
    slices: Slices<'a, T>,
}

impl<'a, T> Chunks<'a, T> {
    pub(super) fn new(ring: &'a Ring<T>) -> Self {
        let first = ring.first().node;
        let last = ring.tail();
        Self { ring: Some(ring), first, last, numbers: 0..ring.chunk_count() }
    }
}

impl<'a, T> Chunk<'a, T> {
    fn new(ring: &'a Ring<T>, key: NodeKey) -> Self {
        tally(1);
        let slices =
            Slices::new(ring, Span { first: Place::new(key, 0), len: ring.chunk_len(key) });
        Self { slices }
    }

    /// The number of elements, from 1 to the chunk size. O(1).
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a chunk is never empty")]
    pub fn len(&self) -> usize {
        self.slices.elements()
    }

    /// Iterates over the elements. O(1) to start.
    pub fn iter(&self) -> Iter<'a, T> {
        Iter::new(self.slices())
    }

    /// Iterates over the slices that hold the elements. O(1) to start and for each slice.
    pub fn slices(&self) -> Slices<'a, T> {
        self.slices.clone()
    }
}

impl<'a, T> IntoIterator for Chunk<'a, T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &Chunk<'a, T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

impl<T> Clone for Chunk<'_, T> {
    fn clone(&self) -> Self {
        Self { slices: self.slices() }
    }
}

impl<T: fmt::Debug> fmt::Debug for Chunk<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

impl<'a, T> Iterator for Chunks<'a, T> {
    type Item = Chunk<'a, T>;

    fn next(&mut self) -> Option<Chunk<'a, T>> {
        self.numbers.next()?;
        let ring = self.ring?;
        let key = self.first;
        self.first = ring.next(ring.last_in(key)).node;
        Some(Chunk::new(ring, key))
    }

    fn nth(&mut self, n: usize) -> Option<Chunk<'a, T>> {
        if n > 0 {
            self.numbers.nth(n - 1);
            let number = self.numbers.clone().next()?;
            self.first = self.ring?.node_at(number);
        }
        self.next()
    }

    fn count(self) -> usize {
        self.numbers.len()
    }

    fn last(mut self) -> Option<Chunk<'a, T>> {
        self.next_back()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl<'a, T> DoubleEndedIterator for Chunks<'a, T> {
    fn next_back(&mut self) -> Option<Chunk<'a, T>> {
        self.numbers.next_back()?;
        let ring = self.ring?;
        let key = self.last;
        self.last = ring.prev(Place::new(key, 0)).node;
        Some(Chunk::new(ring, key))
    }

    fn nth_back(&mut self, n: usize) -> Option<Chunk<'a, T>> {
        if n > 0 {
            self.numbers.nth_back(n - 1);
            let number = self.numbers.clone().next_back()?;
            self.last = self.ring?.node_at(number);
        }
        self.next_back()
    }
}

impl<T> ExactSizeIterator for Chunks<'_, T> {}

impl<T> FusedIterator for Chunks<'_, T> {}

impl<T> Clone for Chunks<'_, T> {
    fn clone(&self) -> Self {
        Self { numbers: self.numbers.clone(), ..*self }
    }
}

impl<T> Default for Chunks<'_, T> {
    fn default() -> Self {
        Self { ring: None, first: NodeKey::default(), last: NodeKey::default(), numbers: 0..0 }
    }
}

impl<T: fmt::Debug> fmt::Debug for Chunks<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
