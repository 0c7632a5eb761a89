//! Chunk rule 2: pushes and pops. `shortcuts.rs` takes most calls first.

use alloc::collections::VecDeque;
use core::mem;

use slotmap::Key;

use super::{Chunk, NodeKey, Place, Ring};

impl<T> Ring<T> {
    /// Adds to the tail chunk. If that is full, or there is none, it starts a new one.
    #[cold]
    pub fn push_back(&mut self, value: T) {
        if self.make_room_in(self.tail) {
            self.edit_end(self.after_last(), |items| items.push_back(value));
        } else {
            // A list that has filled one chunk will probably fill the next.
            let key = self.start_chunk(value, self.len());
            self.link_after(self.tail, key);
        }
    }

    #[cold]
    pub fn push_front(&mut self, value: T) {
        if self.make_room_in(self.head) {
            self.edit_end(self.first(), |items| items.push_front(value));
        } else {
            let key = self.start_chunk(value, self.len());
            self.link_before(self.head, key);
        }
    }

    /// Whether there is such a chunk, and it is not full. If so, its buffer now has room.
    #[inline]
    pub(super) fn make_room_in(&mut self, key: NodeKey) -> bool {
        self.assert_room_for(1);
        let node = self.nodes.get_mut(key).filter(|node| node.chunk.len() < self.chunk_size);
        node.map(|node| node.chunk.reserve(1, self.chunk_size)).is_some()
    }

    /// Puts `value` in a node that is not on the ring yet. That is the spare, if there is one.
    #[inline]
    pub(super) fn start_chunk(&mut self, value: T, expected_len: usize) -> NodeKey {
        let key = match mem::take(&mut self.spare) {
            spare if spare.is_null() => self.new_node(Chunk::default()),
            spare => spare,
        };
        let chunk = &mut self.nodes[key].chunk;
        chunk.reserve_for_pushes(expected_len, self.chunk_size);
        chunk.deque_in_order().push_back(value);
        key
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
    #[inline(always)]
    fn pop_at(&mut self, end: Place, pop: impl Fn(&mut VecDeque<T>) -> Option<T>) -> Option<T> {
        self.nodes.get(end.node)?;
        let (value, left) = self.edit_end(end, |items| (pop(items), items.len()));
        if left == 0 {
            self.retire(end.node);
        }
        value
    }

    #[inline(always)]
    fn edit_end<R>(&mut self, end: Place, change: impl FnOnce(&mut VecDeque<T>) -> R) -> R {
        self.uncount_end(end.node);
        self.edit(end, |chunk| change(chunk.deque_in_order()))
    }
}
