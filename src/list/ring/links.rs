//! Linking and unlinking whole nodes, and moving the seam.
//!
//! A chunk is *inner* if it is neither head nor tail. An inner chunk has a trimmed buffer and, in a
//! long ring, is counted. The ends need neither, which keeps pushes and pops O(1).

use slotmap::{Key, SlotMap};

use super::{Chunk, Node, NodeKey, Ring, TreePos};

/// Which side of its neighbour a node goes.
pub(super) enum Side {
    Before,
    After,
}

impl<T> Ring<T> {
    /// Makes a node that is not on the ring yet.
    pub(super) fn new_node(&mut self, chunk: Chunk<T>) -> NodeKey {
        if self.nodes.capacity() == 0 {
            // Left to grow, the table would take room for three nodes. Most lists need one.
            self.nodes = SlotMap::with_capacity_and_key(1);
        }
        let (none, tree_pos) = (NodeKey::null(), TreePos::NONE);
        self.nodes.insert(Node { prev: none, next: none, stamp: 0, chunk, tree_pos, marks: None })
    }

    /// Puts a node on the ring after `prev`, which is null only if the ring is empty.
    #[inline(always)]
    pub(super) fn link_after(&mut self, prev: NodeKey, key: NodeKey) {
        let Some(&Node { next, .. }) = self.nodes.get(prev) else { return self.link_alone(key) };
        self.link_between(prev, key, next);
        let mut inner = key;
        if prev == self.tail {
            self.tail = key;
            inner = prev;
        }
        self.settle(inner);
        self.update_counts();
    }

    /// Puts a node on the ring before `next`, which is null only if the ring is empty.
    #[inline(always)]
    pub(super) fn link_before(&mut self, next: NodeKey, key: NodeKey) {
        let Some(&Node { prev, .. }) = self.nodes.get(next) else { return self.link_alone(key) };
        self.link_between(prev, key, next);
        let mut inner = key;
        if next == self.head {
            self.head = key;
            inner = next;
        }
        self.settle(inner);
        self.update_counts();
    }

    /// Like `link_after` or `link_before`, in a call of its own. Only pushes gain from inlining those.
    #[inline(never)]
    pub(super) fn link_beside(&mut self, neighbour: NodeKey, side: Side, key: NodeKey) {
        match side {
            Side::Before => self.link_before(neighbour, key),
            Side::After => self.link_after(neighbour, key),
        }
    }

    #[inline(always)]
    fn link_alone(&mut self, key: NodeKey) {
        debug_assert_eq!(self.chunk_count, 0);
        self.link_between(key, key, key);
        (self.head, self.tail) = (key, key);
    }

    #[inline(always)]
    fn link_between(&mut self, prev: NodeKey, key: NodeKey, next: NodeKey) {
        let node = &mut self.nodes[key];
        debug_assert!((1..=self.chunk_size).contains(&node.chunk.len()));
        (node.prev, node.next, node.stamp) = (prev, next, self.books.clock.tick());
        self.books.len += node.chunk.len();
        self.chunk_count += 1;
        self.nodes[prev].next = key;
        self.nodes[next].prev = key;
    }

    /// Takes a node off the ring. Its marks end here, unless they were detached first.
    #[inline(always)]
    pub(super) fn unlink(&mut self, key: NodeKey) {
        self.remove_from_tree(key);
        let Node { prev, next, ref chunk, ref mut marks, .. } = self.nodes[key];
        self.books.len -= chunk.len();
        self.chunk_count -= 1;
        if marks.is_some() {
            self.books.follow_edit(marks, 0, chunk.len(), 0);
        }
        if next == key {
            (self.head, self.tail) = (NodeKey::null(), NodeKey::null());
            return;
        }
        self.join(prev, next);
        if key == self.head {
            self.head = next;
        } else if key == self.tail {
            self.tail = prev;
        }
        self.update_counts();
    }

    /// Unlinks a node, frees it, and returns its chunk.
    pub(super) fn remove_node(&mut self, key: NodeKey) -> Chunk<T> {
        self.unlink(key);
        self.nodes.remove(key).expect("the node was on the ring").chunk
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
        let old_ends = [self.tail, self.head];
        (self.head, self.tail) = (head, self.nodes[head].prev);
        linked.iter().chain(&old_ends).for_each(|&key| self.settle(key));
        self.update_counts();
    }

    /// Trims and counts a chunk, if it is inner.
    #[inline(always)]
    fn settle(&mut self, key: NodeKey) {
        if self.is_inner(key) {
            self.nodes[key].trim(true);
            self.add_to_tree(key);
        }
    }
}
