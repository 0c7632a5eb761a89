//! Linking and unlinking whole nodes, and moving the seam.
//!
//! A chunk is *inner* if it is neither the head nor the tail. An inner chunk has a trimmed buffer and,
//! in a long ring, is counted. The ends need neither, which keeps most pushes and pops O(1).

use slotmap::{Key, SlotMap};

use super::{Chunk, Node, NodeKey, Ring, TreePos};

/// One side of a node, or of a place.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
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
        self.nodes.insert(Node {
            prev: NodeKey::null(),
            next: NodeKey::null(),
            stamp: 0,
            chunk,
            tree_pos: TreePos::NONE,
            marks: None,
        })
    }

    /// Puts a node on the ring after `prev`, which is null only if the ring is empty.
    #[inline(always)]
    pub(super) fn link_after(&mut self, prev: NodeKey, key: NodeKey) {
        let Some(prev_node) = self.nodes.get(prev) else {
            self.link_alone(key);
            return;
        };
        let next = prev_node.next;
        self.link_between(prev, key, next);

        // The new node is inner, unless it is the new tail. Then the old tail may be.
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
        let Some(next_node) = self.nodes.get(next) else {
            self.link_alone(key);
            return;
        };
        let prev = next_node.prev;
        self.link_between(prev, key, next);

        // The new node is inner, unless it is the new head. Then the old head may be.
        let mut inner = key;
        if next == self.head {
            self.head = key;
            inner = next;
        }
        self.settle(inner);
        self.update_counts();
    }

    /// The same as `link_before` or `link_after`. It is never inlined, which keeps programs small.
    #[inline(never)]
    pub(super) fn link_beside(&mut self, neighbour: NodeKey, side: Side, key: NodeKey) {
        match side {
            Side::Before => self.link_before(neighbour, key),
            Side::After => self.link_after(neighbour, key),
        }
    }

    /// Makes a ring of one node, which is its own `prev` and `next`.
    #[inline(always)]
    fn link_alone(&mut self, key: NodeKey) {
        debug_assert_eq!(self.chunk_count, 0);
        self.link_between(key, key, key);
        self.head = key;
        self.tail = key;
    }

    #[inline(always)]
    fn link_between(&mut self, prev: NodeKey, key: NodeKey, next: NodeKey) {
        let node = &mut self.nodes[key];
        debug_assert!((1..=self.chunk_size).contains(&node.chunk.len()));
        node.prev = prev;
        node.next = next;
        node.stamp = self.books.clock.tick();
        self.books.len += node.chunk.len();
        self.chunk_count += 1;
        self.nodes[prev].next = key;
        self.nodes[next].prev = key;
    }

    /// Takes a node off the ring. Its marks end here, unless they were detached first.
    #[inline(always)]
    pub(super) fn unlink(&mut self, key: NodeKey) {
        self.remove_from_tree(key);
        let node = &mut self.nodes[key];
        let prev = node.prev;
        let next = node.next;
        self.books.len -= node.chunk.len();
        self.chunk_count -= 1;
        if node.marks.is_some() {
            // To the marks, it is as if every element had been removed.
            self.books.follow_edit(&mut node.marks, 0, node.chunk.len(), 0);
        }

        let was_alone = next == key;
        if was_alone {
            self.head = NodeKey::null();
            self.tail = NodeKey::null();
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
        let node = self.nodes.remove(key).expect("the node was on the ring");
        node.chunk
    }

    /// Makes two nodes neighbours.
    #[inline]
    pub(super) fn join(&mut self, prev: NodeKey, next: NodeKey) {
        self.nodes[prev].next = next;
        self.nodes[next].prev = prev;
    }

    #[inline]
    pub fn is_inner(&self, key: NodeKey) -> bool {
        key != self.head && key != self.tail
    }

    /// Moves the seam to just before `head`.
    ///
    /// The old head and tail may be inner now, so they are settled. So are the nodes in `relinked`,
    /// which the caller has moved.
    pub(super) fn set_head(&mut self, head: NodeKey, relinked: &[NodeKey]) {
        let old_head = self.head;
        let old_tail = self.tail;
        self.head = head;
        self.tail = self.nodes[head].prev;
        for &key in relinked {
            self.settle(key);
        }
        self.settle(old_tail);
        self.settle(old_head);
        self.update_counts();
    }

    /// Trims and counts a chunk, if it is inner.
    #[inline(always)]
    fn settle(&mut self, key: NodeKey) {
        let is_inner = self.is_inner(key);
        if is_inner {
            self.nodes[key].trim(is_inner);
            self.add_to_tree(key);
        }
    }
}
