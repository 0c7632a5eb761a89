//! Chunk rules 1 to 3: adding and removing one element at a time.

use core::mem;

use super::chunk::MAX_IDLE_BYTES;
use super::{Chunk, NodeKey, Place, Ring};

impl<T> Ring<T> {
    /// Whether the node exists, and its chunk passes `test`.
    #[inline(always)]
    fn chunk_is(&self, key: NodeKey, test: impl FnOnce(&Chunk<T>) -> bool) -> bool {
        self.nodes.get(key).is_some_and(|node| test(&node.chunk))
    }

    #[inline(always)]
    fn is_ready_for_push(&self, key: NodeKey) -> bool {
        self.chunk_is(key, |chunk| chunk.has_room(self.chunk_size) && chunk.is_straight())
    }

    #[inline(always)]
    pub fn push_back(&mut self, value: T) {
        if self.is_ready_for_push(self.tail) {
            self.edit(self.after_last(), |chunk| chunk.straight().push_back(value));
        } else {
            self.push_making_room(value, Self::after_last, Self::link_after);
        }
    }

    #[inline(always)]
    pub fn push_front(&mut self, value: T) {
        if self.is_ready_for_push(self.head) {
            self.edit(self.first(), |chunk| chunk.straight().push_front(value));
        } else {
            self.push_making_room(value, Self::first, Self::link_before);
        }
    }

    /// Straightens or grows the chunk at `end`. If that is full, `link` puts a new one beside it.
    #[cold]
    fn push_making_room(
        &mut self,
        value: T,
        end: fn(&Self) -> Place,
        link: fn(&mut Self, NodeKey, Chunk<T>) -> NodeKey,
    ) {
        let place = end(self);
        if self.chunk_is(place.node, |chunk| chunk.len() < self.chunk_size) {
            self.insert_making_room(place.node, place.offset, value);
            self.nodes[place.node].chunk.straight();
        } else {
            let chunk = self.start_chunk(value, self.len());
            link(self, place.node, chunk);
        }
    }

    fn start_chunk(&mut self, value: T, expected_len: usize) -> Chunk<T> {
        let mut chunk = mem::take(&mut self.spare);
        chunk.reserve_for_pushes(expected_len, self.chunk_size);
        chunk.straight().push_back(value);
        chunk
    }

    #[inline(always)]
    pub fn pop_front(&mut self) -> Option<T> {
        self.pop(Self::first, |chunk| chunk.straight().pop_front())
    }

    #[inline(always)]
    pub fn pop_back(&mut self) -> Option<T> {
        self.pop(Self::last, |chunk| chunk.straight().pop_back())
    }

    #[inline(always)]
    fn pop(&mut self, end: fn(&Self) -> Place, pop: fn(&mut Chunk<T>) -> Option<T>) -> Option<T> {
        let place = end(self);
        if self.chunk_is(place.node, |chunk| chunk.len() > 1 && chunk.is_straight()) {
            self.edit(place, pop)
        } else {
            self.pop_turning_or_retiring(end, pop)
        }
    }

    #[cold]
    fn pop_turning_or_retiring(&mut self, end: fn(&Self) -> Place, pop: fn(&mut Chunk<T>) -> Option<T>) -> Option<T> {
        let place = end(self);
        let empties = self.nodes.get(place.node)?.chunk.len() == 1;
        let value = self.edit(place, pop);
        if empties {
            self.retire(place.node);
        }
        value
    }

    /// Unlinks an emptied node. Its buffer is kept, so that crossing a boundary allocates nothing.
    #[cold]
    fn retire(&mut self, key: NodeKey) {
        let chunk = self.unlink(key);
        debug_assert_eq!(chunk.len(), 0);
        if chunk.heap_bytes() <= MAX_IDLE_BYTES {
            self.spare = chunk;
        }
    }

    /// Puts `value` at `place`, whose offset may be its chunk's length. Returns where it landed.
    #[inline(always)]
    pub fn insert(&mut self, place: Place, value: T) -> Place {
        if self.chunk_is(place.node, |chunk| chunk.has_room(self.chunk_size)) {
            self.edit(place, |chunk| chunk.insert(place.offset, value));
            place
        } else {
            self.insert_making_room(place.node, place.offset, value)
        }
    }

    /// Puts `value` after an element, in that element's chunk unless it is the last of all.
    #[inline(always)]
    pub fn insert_after(&mut self, place: Place, value: T) -> Place {
        let after = Place::new(place.node, place.offset + 1);
        let is_last = place.node == self.tail && after == self.after_last();
        self.insert(if is_last { Place::end() } else { after }, value)
    }

    #[inline(never)]
    fn insert_making_room(&mut self, key: NodeKey, offset: usize, value: T) -> Place {
        let mut place = Place::new(key, offset);
        if place.is_end() {
            self.push_back(value);
            return self.last();
        }
        let len = self.chunk_len(place.node);
        if len == self.chunk_size {
            // The left half's length once the newcomer is in, on whichever side that is. The other
            // half moves out, which leaves the roomy buffer where the inserts are.
            let left_len = len.div_ceil(2);
            let goes_left = place.offset < left_len;
            let moving = if goes_left { len + 1 - left_len } else { left_len };
            if moving == len {
                return self.insert_alone(place, value);
            } else if goes_left {
                self.split_off_back(place.node, moving);
            } else {
                self.split_off_front(place.node, moving);
                place.offset -= moving;
            }
        }
        self.nodes[place.node].chunk.reserve(1, self.chunk_size);
        self.edit(place, |chunk| chunk.insert(place.offset, value));
        place
    }

    /// The split of a chunk so small that the newcomer is a whole half.
    fn insert_alone(&mut self, place: Place, value: T) -> Place {
        self.restamp(place.node);
        let link = if place.offset == 0 { Self::link_before } else { Self::link_after };
        let chunk = self.start_chunk(value, 1);
        Place::new(link(self, place.node, chunk), 0)
    }

    /// Moves a chunk's first `count` elements into a new node before it.
    pub(super) fn split_off_front(&mut self, key: NodeKey, count: usize) {
        let start = Place::new(key, 0);
        self.carry_marks(start, count, |ring| {
            let run = ring.take_run(start, count);
            Place::new(ring.link_before(key, run), 0)
        });
    }

    /// Moves a chunk's last `count` elements into a new node after it.
    pub(super) fn split_off_back(&mut self, key: NodeKey, count: usize) -> NodeKey {
        let start = Place::new(key, self.chunk_len(key) - count);
        let landed = self.carry_marks(start, count, |ring| {
            let run = ring.take_run(start, count);
            Place::new(ring.link_after(key, run), 0)
        });
        landed.node
    }

    /// Removes an element. Also returns the place of the next one round the ring, if any is left.
    #[inline(always)]
    pub fn remove(&mut self, place: Place) -> (T, Place) {
        let (value, left) = self.edit(place, |chunk| {
            let value = chunk.remove(place.offset);
            chunk.trim();
            (value, chunk.len())
        });
        if place.offset < left {
            return (value, place);
        }
        let next = self.nodes[place.node].next;
        if left == 0 {
            self.retire(place.node);
        }
        (value, if self.len() == 0 { Place::end() } else { Place::new(next, 0) })
    }

    /// Moves the element at `from`, with its marks, to just before `to`. Returns where it landed.
    pub fn move_before(&mut self, from: Place, mut to: Place) -> Place {
        if to == from || to == self.next_or_end(from) {
            return from;
        }
        if to.node == from.node && to.offset > from.offset {
            to.offset -= 1;
        }
        self.carry_marks(from, 1, |ring| {
            let (value, _) = ring.remove(from);
            ring.insert(to, value)
        })
    }
}
