//! Merging the short chunks that cutting and joining leave.
//!
//! A chunk that has lost a part, or has a new neighbour, is merged with each neighbour if the two
//! fit in one. Any pair left apart holds more than a chunk's worth, so no amount of cutting and
//! joining can grind the list down. A rotation by steps may leave a short end chunk, as pops do. That
//! is seen to when a cut or a join makes it inner.
//!
//! A *boundary* between two chunks is named by the key of the later. Merging at one removes only
//! that key, so an edit can list all its boundaries first and then merge at each.

use slotmap::Key;

use crate::list::ring::{Node, NodeKey, Place, Ring};

impl<T> Ring<T> {
    /// Merges the chunks on each side of these indices, with each other or their other neighbours.
    pub(super) fn merge_around<const N: usize>(&mut self, joins: [usize; N]) {
        let boundaries = joins.map(|join| self.boundaries_around(join));
        self.merge_at_each(boundaries.as_flattened());
    }

    /// The boundaries of the chunks on each side of an index. Some may be null.
    pub(super) fn boundaries_around(&self, join: usize) -> [NodeKey; 3] {
        let place = self.place_at(join);
        let before = if join > 0 { self.prev(place).node } else { NodeKey::null() };
        let after = self.nodes.get(place.node).map_or(NodeKey::null(), |node| node.next);
        [place.node, before, after]
    }

    pub(super) fn merge_at_each(&mut self, boundaries: &[NodeKey]) {
        for &key in boundaries {
            self.merge_into_prev(key);
        }
    }

    /// Empties a chunk into the one before it, if it is still there, the two fit in one, and the
    /// seam is not between them.
    #[inline]
    pub(super) fn merge_into_prev(&mut self, key: NodeKey) {
        let Some(node) = self.nodes.get(key) else { return };
        if key != self.head && self.fits_in_prev(node) {
            self.refill(node.prev);
        }
    }

    /// For an inner chunk that would be merged into the one before it, if that one's cursors did not
    /// have to stay valid. It is filled from the next instead, so that the two no longer fit in one.
    pub(super) fn top_up_if_short(&mut self, key: NodeKey) {
        let Some(node) = self.nodes.get(key) else { return };
        if self.is_inner(key) && self.fits_in_prev(node) {
            self.refill(key);
            let donor = self.nodes[key].next;
            self.merge_into_prev(self.nodes[donor].next);
        }
    }

    #[inline]
    fn fits_in_prev(&self, node: &Node<T>) -> bool {
        node.chunk.len() <= self.chunk_size - self.chunk_len(node.prev)
    }

    /// Moves into a chunk as many of the next chunk's elements as fit.
    pub(super) fn refill(&mut self, key: NodeKey) {
        debug_assert!(key != self.tail);
        let chunk_size = self.chunk_size;
        let donor = Place::new(self.nodes[key].next, 0);
        let landing = Place::new(key, self.chunk_len(key));
        let count = self.chunk_len(donor.node).min(chunk_size - landing.offset);
        let (part, marks) = self.lift_part(donor, count);
        self.edit(landing, |chunk| {
            chunk.reserve(count, chunk_size);
            chunk.append(part);
        });
        self.attach_in_chunk(landing, &marks);
    }
}
