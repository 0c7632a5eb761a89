//! All that `GrabBag` needs beyond the public API: a way to its nodes that takes O(1).

use super::ChunkList;
use super::ring::{NodeKey, Place};

impl<T> ChunkList<T> {
    /// This list, never to have counts. The bag's directory does their job.
    pub(crate) fn without_counts(mut self) -> Self {
        self.ring.stop_counting();
        self
    }

    pub(crate) fn node_keys(&self) -> impl Iterator<Item = NodeKey> {
        self.ring.keys()
    }

    /// Null if the list is empty.
    #[inline]
    pub(crate) fn tail_key(&self) -> NodeKey {
        self.ring.tail()
    }

    #[inline]
    pub(crate) fn element_in(&mut self, node: NodeKey, offset: usize) -> &mut T {
        self.ring.element_mut(Place::new(node, offset))
    }
}
