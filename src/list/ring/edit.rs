//! Chunk rules 1 and 3: adding and removing one element anywhere.

use super::chunk::MAX_IDLE_BYTES;
use super::{NodeKey, Place, Ring, Side};

impl<T> Ring<T> {
    /// Puts `value` at `place`, whose offset may be its chunk's length. Returns where it landed.
    #[inline(always)]
    pub fn insert(&mut self, place: Place, value: T) -> Place {
        let has_room = match self.nodes.get(place.node) {
            Some(node) => self.has_room_for(1) && node.chunk.has_room(self.chunk_size),
            None => false,
        };
        if has_room {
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
        let target = if is_last { Place::end() } else { after };
        self.insert(target, value)
    }

    #[inline(never)]
    fn insert_at_end(&mut self, value: T) -> Place {
        self.quick_push_back(value);
        self.last()
    }

    /// Grows the chunk's buffer, or splits the chunk if it is full.
    #[inline(never)]
    fn insert_making_room(&mut self, key: NodeKey, offset: usize, value: T) -> Place {
        let mut place = Place::new(key, offset);
        let has_room = self.make_room_in(key);
        if !has_room {
            let is_a_half_by_itself = self.chunk_size == 1 || (self.chunk_size == 2 && offset == 0);
            if is_a_half_by_itself {
                return self.insert_alone(place, value);
            }
            place = self.split_for_insert(place);
            self.make_room_in(key);
        }
        self.edit(place, |chunk| chunk.insert(place.offset, value));
        place
    }

    /// Splits a full chunk, so that the halves will be even after an insert at `place`. Returns where
    /// that insert now goes.
    ///
    /// The half that does not get the new element moves out. That leaves the large buffer where the
    /// inserts are.
    #[inline(always)]
    fn split_for_insert(&mut self, place: Place) -> Place {
        let left_len_after_insert = self.chunk_size.div_ceil(2);
        if place.offset < left_len_after_insert {
            let staying = left_len_after_insert - 1;
            self.split_off_back(place.node, self.chunk_size - staying);
            place
        } else {
            self.split_off_front(place.node, left_len_after_insert);
            Place::new(place.node, place.offset - left_len_after_insert)
        }
    }

    /// The split in which the new element is a half by itself, as when `[a b]` becomes `[x] [a b]`.
    /// The old chunk stays whole, but its cursors go stale as after any split.
    fn insert_alone(&mut self, place: Place, value: T) -> Place {
        self.restamp(place.node);
        let new_key = self.start_chunk(value, 1);
        let side = if place.offset == 0 { Side::Before } else { Side::After };
        self.link_beside(place.node, side, new_key);
        Place::new(new_key, 0)
    }

    /// Moves a chunk's first `count` elements into a new node before it.
    pub(super) fn split_off_front(&mut self, key: NodeKey, count: usize) {
        let (part, marks) = self.lift_part(Place::new(key, 0), count);
        let new_key = self.new_node(part);
        self.link_beside(key, Side::Before, new_key);
        self.attach_in_chunk(Place::new(new_key, 0), &marks);
    }

    /// Moves a chunk's last `count` elements into a new node after it, and returns that node's key.
    pub(super) fn split_off_back(&mut self, key: NodeKey, count: usize) -> NodeKey {
        let first_moving = Place::new(key, self.chunk_len(key) - count);
        let (part, marks) = self.lift_part(first_moving, count);
        let new_key = self.new_node(part);
        self.link_beside(key, Side::After, new_key);
        self.attach_in_chunk(Place::new(new_key, 0), &marks);
        new_key
    }

    /// Removes an element. Also returns the place of the next one round the ring, or the end if none
    /// is left.
    #[inline(always)]
    pub fn remove(&mut self, place: Place) -> (T, Place) {
        let (value, new_len) = self.edit_and_trim(place, |chunk| {
            let value = chunk.remove(place.offset);
            (value, chunk.len())
        });
        if place.offset < new_len {
            // The next element has slid into the same place.
            return (value, place);
        }
        let next_node = self.nodes[place.node].next;
        if new_len == 0 {
            self.retire(place.node);
        }
        let next = if self.len() == 0 { Place::end() } else { Place::new(next_node, 0) };
        (value, next)
    }

    /// Unlinks an emptied node. Unless its buffer is large, it becomes the spare, so that the next new
    /// chunk allocates nothing.
    #[cold]
    pub(super) fn retire(&mut self, key: NodeKey) {
        debug_assert_eq!(self.chunk_len(key), 0);
        self.unlink(key);
        let mut unwanted = key;
        if self.nodes[key].chunk.heap_bytes() <= MAX_IDLE_BYTES {
            unwanted = self.spare;
            self.spare = key;
        }
        // If there was no spare, this is null, and nothing is removed.
        self.nodes.remove(unwanted);
    }
}
