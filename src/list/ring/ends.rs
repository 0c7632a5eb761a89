//! Chunk rule 2: pushes and pops. They are cold, since `shortcuts.rs` takes most calls first.

use alloc::collections::VecDeque;
use core::mem;

use super::{Chunk, NodeKey, Place, Ring};

impl<T> Ring<T> {
    /// Adds to the tail chunk. If that is full, or there is none, it starts a new one.
    #[cold]
    pub fn push_back(&mut self, value: T) {
        if self.make_room_in(self.tail) {
            self.edit(self.after_last(), |chunk| chunk.deque_in_order().push_back(value));
        } else {
            let chunk = self.start_chunk(value, self.len());
            self.link_after(self.tail, chunk);
        }
    }

    #[cold]
    pub fn push_front(&mut self, value: T) {
        if self.make_room_in(self.head) {
            self.edit(self.first(), |chunk| chunk.deque_in_order().push_front(value));
        } else {
            let chunk = self.start_chunk(value, self.len());
            self.link_before(self.head, chunk);
        }
    }

    /// Whether there is such a chunk, and it is not full. If so, its buffer now has room.
    #[inline]
    pub(super) fn make_room_in(&mut self, key: NodeKey) -> bool {
        self.assert_room_for(1);
        let node = self.nodes.get_mut(key).filter(|node| node.chunk.len() < self.chunk_size);
        node.map(|node| node.chunk.reserve(1, self.chunk_size)).is_some()
    }

    pub(super) fn start_chunk(&mut self, value: T, expected_len: usize) -> Chunk<T> {
        let mut chunk = Chunk::from(mem::take(&mut self.spare));
        chunk.reserve_for_pushes(expected_len, self.chunk_size);
        chunk.deque_in_order().push_back(value);
        chunk
    }

    #[cold]
    pub fn pop_back(&mut self) -> Option<T> {
        self.pop_at(self.last(), VecDeque::pop_back)
    }

    #[cold]
    pub fn pop_front(&mut self) -> Option<T> {
        self.pop_at(self.first(), VecDeque::pop_front)
    }

    /// A node goes with its last element, by rule 3. Unlike `remove`, this never shrinks a buffer.
    fn pop_at(&mut self, end: Place, pop: impl Fn(&mut VecDeque<T>) -> Option<T>) -> Option<T> {
        let empties = self.nodes.get(end.node)?.chunk.len() == 1;
        let value = self.edit(end, |chunk| pop(chunk.deque_in_order()));
        if empties {
            self.retire(end.node);
        }
        value
    }
}
