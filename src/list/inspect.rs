//! Hidden views of a list's insides, for this crate's tests and its playground.

use alloc::string::String;
use core::ops::Range;

use super::ChunkList;
use super::ring::Place;

/// One chunk, as the playground sees it.
#[doc(hidden)]
#[derive(Debug)]
pub struct ChunkInfo {
    /// How many chunks come before it.
    pub number: usize,
    pub indices: Range<usize>,
    /// How many elements its buffer has room for.
    pub capacity: usize,
}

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

    /// The chunk that holds the element at `index`, in O(log² *k*). For the playground; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn chunk_holding(&self, index: usize) -> ChunkInfo {
        let ring = &self.ring;
        // The chunk's number is at least `low`, and below `high`.
        let mut low = 0;
        let mut high = ring.chunk_count();
        while low + 1 < high {
            let middle = low.midpoint(high);
            let start_of_middle = ring.index_of(Place::new(ring.node_at(middle), 0));
            if start_of_middle <= index {
                low = middle;
            } else {
                high = middle;
            }
        }
        let Place { node, offset } = ring.place_at(index);
        let start = index - offset;
        ChunkInfo {
            number: low,
            indices: start..start + ring.chunk_len(node),
            capacity: ring.chunk_capacity(node),
        }
    }

    /// How many elements each chunk's buffer has room for. For the playground; not stable.
    #[doc(hidden)]
    pub fn buffer_capacities(&self) -> impl Iterator<Item = usize> {
        self.ring.keys().map(|key| self.ring.chunk_capacity(key))
    }
}
