//! Chunk rule 2: pushes and pops.
//!
//! These are complete as they stand. For speed, `shortcuts.rs` handles the most common calls before
//! they get here, which is why they are marked `#[cold]`.

use slotmap::Key;

use super::{Chunk, NodeKey, Ring};

impl<T> Ring<T> {
    /// Adds to the tail chunk. If that is full, or there is none, it starts a new one.
    #[cold]
    pub fn push_back(&mut self, value: T) {
        let tail = self.tail;
        let has_room = self.make_room_in(tail);
        if has_room {
            self.uncount_end(tail);
            let node = &mut self.nodes[tail];
            let old_len = node.chunk.len();
            node.chunk.push_back(value);
            let offset = old_len;
            self.books.record(node, offset, old_len);
        } else {
            // A list that has filled one chunk will probably fill the next.
            let expected_len = self.len();
            let new_tail = self.start_chunk(value, expected_len);
            self.link_after(tail, new_tail);
        }
    }

    /// Adds to the head chunk. If that is full, or there is none, it starts a new one.
    #[cold]
    pub fn push_front(&mut self, value: T) {
        let head = self.head;
        let has_room = self.make_room_in(head);
        if has_room {
            self.uncount_end(head);
            let node = &mut self.nodes[head];
            let old_len = node.chunk.len();
            node.chunk.push_front(value);
            self.books.record(node, 0, old_len);
        } else {
            let expected_len = self.len();
            let new_head = self.start_chunk(value, expected_len);
            self.link_before(head, new_head);
        }
    }

    /// Removes the last element. By rule 3, its node goes too if that leaves it empty.
    ///
    /// Unlike `remove`, a pop never shrinks a buffer.
    #[cold]
    pub fn pop_back(&mut self) -> Option<T> {
        if self.len() == 0 {
            return None;
        }
        let tail = self.tail;
        self.uncount_end(tail);
        let node = &mut self.nodes[tail];
        let old_len = node.chunk.len();
        let value = node.chunk.pop_back();
        let offset = old_len - 1;
        self.books.record(node, offset, old_len);
        if old_len == 1 {
            self.retire(tail);
        }
        value
    }

    /// Removes the first element, as `pop_back` does the last.
    #[cold]
    pub fn pop_front(&mut self) -> Option<T> {
        if self.len() == 0 {
            return None;
        }
        let head = self.head;
        self.uncount_end(head);
        let node = &mut self.nodes[head];
        let old_len = node.chunk.len();
        let value = node.chunk.pop_front();
        self.books.record(node, 0, old_len);
        if old_len == 1 {
            self.retire(head);
        }
        value
    }

    /// Makes sure that a chunk's buffer has room for one more element.
    ///
    /// Returns `false` if the chunk is full, or if `key` is null because the list is empty.
    #[inline]
    pub(super) fn make_room_in(&mut self, key: NodeKey) -> bool {
        self.assert_room_for(1);
        let Some(node) = self.nodes.get_mut(key) else {
            return false;
        };
        if node.chunk.len() >= self.chunk_size {
            return false;
        }
        node.chunk.reserve(1, self.chunk_size);
        true
    }

    /// Puts `value` in a node that is not on the ring yet. That is the spare, if there is one.
    #[inline]
    pub(super) fn start_chunk(&mut self, value: T, expected_len: usize) -> NodeKey {
        let mut key = self.spare;
        self.spare = NodeKey::null();
        if key.is_null() {
            key = self.new_node(Chunk::default());
        }
        let chunk = &mut self.nodes[key].chunk;
        chunk.reserve_for_pushes(expected_len, self.chunk_size);
        chunk.push_back(value);
        key
    }
}
