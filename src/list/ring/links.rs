//! Adding and removing whole nodes, and moving the seam.
//!
//! Each of these ends in `set_head`, which knows what it means for a chunk to be *inner*, that is,
//! neither head nor tail. An inner chunk has a trimmed buffer and, in a long ring, is counted. The
//! ends are neither, which keeps pushes and pops O(1).

use core::mem;

use slotmap::{Key, SlotMap};

use super::{Chunk, Node, NodeKey, Ring, TreePos};

impl<T> Ring<T> {
    /// Adds a node after `prev`, which is null only if the ring is empty.
    pub(super) fn link_after(&mut self, prev: NodeKey, chunk: Chunk<T>) -> NodeKey {
        let key = self.insert_node(prev, chunk);
        self.set_head(if prev.is_null() { key } else { self.head }, &[key]);
        key
    }

    /// Adds a node before `next`, which is null only if the ring is empty.
    pub(super) fn link_before(&mut self, next: NodeKey, chunk: Chunk<T>) -> NodeKey {
        let key = self.insert_node(self.nodes.get(next).map_or(next, |node| node.prev), chunk);
        self.set_head(if next == self.head { key } else { self.head }, &[key]);
        key
    }

    #[inline]
    fn insert_node(&mut self, prev: NodeKey, chunk: Chunk<T>) -> NodeKey {
        debug_assert!((1..=self.chunk_size).contains(&chunk.len()));
        debug_assert_eq!(prev.is_null(), self.nodes.is_empty());
        if self.nodes.capacity() == 0 {
            // Left to grow, the table would take room for three nodes. Most lists need one.
            self.nodes = SlotMap::with_capacity_and_key(1);
        }
        let (len, stamp, tree_pos) = (chunk.len(), self.books.clock.tick(), TreePos::NONE);
        let node = |key| Node { prev: key, next: key, stamp, chunk, tree_pos, marks: None };
        // This panics if the table is full, so the length waits for it.
        let key = self.nodes.insert_with_key(node);
        self.books.len += len;
        if let Some(&Node { next, .. }) = self.nodes.get(prev) {
            self.join(prev, key);
            self.join(key, next);
        }
        key
    }

    /// Takes out a node, and returns its chunk. Its marks end here, unless they were detached first.
    pub(super) fn unlink(&mut self, key: NodeKey) -> Chunk<T> {
        self.remove_from_tree(key);
        let Node { prev, next, chunk, mut marks, .. } =
            self.nodes.remove(key).expect("the node is on the ring");
        self.books.len -= chunk.len();
        if marks.is_some() {
            self.books.follow_edit(&mut marks, 0, chunk.len(), 0);
        }
        if next == key {
            (self.head, self.tail) = (NodeKey::null(), NodeKey::null());
        } else {
            self.join(prev, next);
            self.set_head(if key == self.head { next } else { self.head }, &[]);
        }
        chunk
    }

    #[inline]
    pub(super) fn join(&mut self, prev: NodeKey, next: NodeKey) {
        self.nodes[prev].next = next;
        self.nodes[next].prev = prev;
    }

    #[inline]
    pub fn is_inner(&self, key: NodeKey) -> bool {
        key != self.head && key != self.tail
    }

    /// Puts the seam before `head`. Of the old ends and the `linked`, all but the new ends are inner.
    pub(super) fn set_head(&mut self, head: NodeKey, linked: &[NodeKey]) {
        let tail = self.nodes[head].prev;
        let old_ends = [mem::replace(&mut self.tail, tail), mem::replace(&mut self.head, head)];
        for &key in linked.iter().chain(&old_ends).filter(|&&key| key != head && key != tail) {
            if let Some(node) = self.nodes.get_mut(key) {
                node.trim(true);
                self.add_to_tree(key);
            }
        }
        self.update_counts();
    }
}
