//! Chunk rules 1 and 3: adding and removing one element anywhere.

use super::chunk::MAX_IDLE_BYTES;
use super::{Chunk, NodeKey, Place, Ring};

impl<T> Ring<T> {
    /// Whether the node exists, and its chunk passes `test`.
    #[inline(always)]
    pub(super) fn chunk_is(&self, key: NodeKey, test: impl FnOnce(&Chunk<T>) -> bool) -> bool {
        self.nodes.get(key).is_some_and(|node| test(&node.chunk))
    }

    /// Unlinks an emptied node. Its buffer is kept, so that crossing a boundary allocates nothing.
    #[cold]
    pub(super) fn retire(&mut self, key: NodeKey) {
        let chunk = self.unlink(key);
        debug_assert_eq!(chunk.len(), 0);
        if chunk.heap_bytes() <= MAX_IDLE_BYTES {
            self.spare = chunk.into_vec();
        }
    }

    /// Puts `value` at `place`, whose offset may be its chunk's length. Returns where it landed.
    #[inline(always)]
    pub fn insert(&mut self, place: Place, value: T) -> Place {
        if self.has_room_for(1)
            && self.chunk_is(place.node, |chunk| chunk.has_room(self.chunk_size))
        {
            self.edit(place, |chunk| chunk.insert(place.offset, value));
            place
        } else if place.is_end() {
            self.insert_at_end(value)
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
    fn insert_at_end(&mut self, value: T) -> Place {
        self.push_back(value);
        self.last()
    }

    #[inline(never)]
    fn insert_making_room(&mut self, key: NodeKey, offset: usize, value: T) -> Place {
        self.assert_room_for(1);
        let mut place = Place::new(key, offset);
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
        let (part, marks) = self.lift_part(Place::new(key, 0), count);
        let new = self.link_before(key, part);
        self.attach_marks(Place::new(new, 0), &marks);
    }

    /// Moves a chunk's last `count` elements into a new node after it.
    pub(super) fn split_off_back(&mut self, key: NodeKey, count: usize) -> NodeKey {
        let (part, marks) = self.lift_part(Place::new(key, self.chunk_len(key) - count), count);
        let new = self.link_after(key, part);
        self.attach_marks(Place::new(new, 0), &marks);
        new
    }

    /// Removes an element. Also returns the place of the next one round the ring, if any is left.
    #[inline(always)]
    pub fn remove(&mut self, place: Place) -> (T, Place) {
        let (value, left) =
            self.edit_and_trim(place, |chunk| (chunk.remove(place.offset), chunk.len()));
        if place.offset < left {
            return (value, place);
        }
        let next = self.nodes[place.node].next;
        if left == 0 {
            self.retire(place.node);
        }
        (value, if self.len() == 0 { Place::end() } else { Place::new(next, 0) })
    }
}
