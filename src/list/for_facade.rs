//! What the facade needs beyond the public API.

use alloc::collections::VecDeque;

use super::ChunkList;
#[cfg(feature = "cli")]
use super::Cursor;
use super::ring::{NodeKey, Place};

/// Direct access to nodes, for the bag's directory.
impl<T> ChunkList<T> {
    pub(crate) fn node_keys(&self) -> impl Iterator<Item = NodeKey> {
        self.ring.nodes_in_order().map(|(key, _)| key)
    }

    pub(crate) fn node_count(&self) -> usize {
        self.ring.chunk_count()
    }

    pub(crate) fn tail_key(&self) -> NodeKey {
        self.ring.tail()
    }

    #[inline]
    pub(crate) fn fill_tail(&mut self, values: &mut impl Iterator<Item = T>) -> Option<T> {
        self.ring.fill_tail(values)
    }

    #[inline]
    pub(crate) fn pop_within_tail(&mut self) -> Option<T> {
        self.ring.remove_within_tail(VecDeque::pop_back)
    }

    #[inline]
    pub(crate) fn swap_remove_within_tail(&mut self, offset: usize) -> Option<T> {
        self.ring.remove_within_tail(|items| items.swap_remove_back(offset))
    }

    #[inline]
    pub(crate) fn get_in_node(&mut self, node: NodeKey, offset: usize) -> Option<&mut T> {
        self.ring.get_mut(Place::new(node, offset))
    }
}

/// The ring's shortcuts for `Circle`, on checked cursors.
#[cfg(feature = "cli")]
impl<T: Copy> ChunkList<T> {
    #[inline(always)]
    pub(crate) fn find_pair(
        &self,
        start: Cursor,
        limit: usize,
        is_pair: impl Fn(T, T) -> bool,
    ) -> Option<(Cursor, usize)> {
        let start = self.element_place(start).ok()?;
        let (place, steps) = self.ring.find_pair(start, limit, is_pair)?;
        Some((self.cursor(place), steps))
    }

    #[inline(always)]
    pub(crate) fn erase_pair(&mut self, cursor: Cursor) -> Option<([T; 2], Cursor)> {
        let place = self.element_place(cursor).ok().filter(|_| self.len() >= 2)?;
        let (pair, next) = self.ring.remove_pair(place);
        Some((pair, self.cursor(next)))
    }

    pub(crate) fn overwrite(&mut self, values: &[T]) {
        self.ring.overwrite(values);
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests;
