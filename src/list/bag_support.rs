//! All that `GrabBag` needs beyond the public API: a way to its nodes that takes O(1), and the
//! edits that leave the nodes as they are, after which it need not look at its directory.
//!
//! The bag's list has no marks, and is edited only at the back.

use alloc::collections::VecDeque;

use super::ring::{NodeKey, Place};
use super::{ChunkList, Iter, Slices};

impl<T> ChunkList<T> {
    /// This list, never to have counts. The bag's directory does their job.
    pub(crate) fn without_counts(mut self) -> Self {
        self.ring.stop_counting();
        self
    }

    pub(crate) fn node_keys(&self) -> impl Iterator<Item = NodeKey> {
        self.ring.keys()
    }

    /// Like `iter`, but it skips by the directory of nodes.
    pub(crate) fn iter_by<'a>(&'a self, directory: &'a [NodeKey]) -> Iter<'a, T> {
        Iter::new(Slices::by_directory(&self.ring, directory))
    }

    /// Null if the list is empty.
    pub(crate) fn tail_key(&self) -> NodeKey {
        self.ring.tail()
    }

    #[inline]
    pub(crate) fn element_in(&mut self, node: NodeKey, offset: usize) -> &mut T {
        self.ring.in_order_element_mut(Place::new(node, offset))
    }

    /// Hands the value back unless this is the common case of `push_back`.
    #[inline(always)]
    pub(crate) fn push_within_tail(&mut self, value: T) -> Result<(), T> {
        self.ring.push_within(self.ring.tail(), value, VecDeque::push_back)
    }

    /// Gives `None` unless this is the common case of `pop_back`. If `hole` is the offset of an
    /// earlier element of the tail chunk, the last takes its place and it is returned instead.
    #[inline(always)]
    pub(crate) fn pop_within_tail(&mut self, hole: Option<usize>) -> Option<T> {
        self.ring.pop_within(self.ring.tail(), |items| {
            let last = items.pop_back()?;
            match hole.and_then(|offset| items.get_mut(offset)) {
                Some(removed) => Some(core::mem::replace(removed, last)),
                None => Some(last),
            }
        })
    }
}
