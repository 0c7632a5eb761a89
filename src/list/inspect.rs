//! Hidden views of a list's insides, for this crate's tests and its playground.

use alloc::string::String;
use core::ops::Range;

use super::ChunkList;
use super::ring::Place;

#[doc(hidden)]
impl<T> ChunkList<T> {
    /// Describes the first broken invariant, if any. For this crate's tests; not stable.
    #[doc(hidden)]
    pub fn check_invariants(&self) -> Result<(), String> {
        self.ring.check()
    }

    /// The levels in the tree of counts, or 0. For this crate's tests; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn counts_height(&self) -> usize {
        self.ring.counts_height()
    }

    /// The heap bytes that the list holds. For this crate's tests; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn heap_bytes(&self) -> usize {
        self.ring.heap_bytes()
    }

    /// The number, indices and capacity of the chunk that holds the element at `index`, in
    /// O(log² *k*). For the playground; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn chunk_holding(&self, index: usize) -> (usize, Range<usize>, usize) {
        let (ring, Place { node, offset }) = (&self.ring, self.ring.place_at(index));
        let start_of = |number| ring.index_of(Place::new(ring.node_at(number), 0));
        let (mut number, mut beyond) = (0, ring.chunk_count());
        while number + 1 < beyond {
            let middle = number.midpoint(beyond);
            *(if start_of(middle) <= index { &mut number } else { &mut beyond }) = middle;
        }
        let start = index - offset;
        (number, start..start + ring.chunk_len(node), ring.chunk_capacity(node))
    }

    /// How many elements each chunk's buffer has room for. For the playground; not stable.
    #[doc(hidden)]
    pub fn buffer_capacities(&self) -> impl Iterator<Item = usize> {
        self.ring.keys().map(|key| self.ring.chunk_capacity(key))
    }
}
