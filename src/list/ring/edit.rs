//! Chunk rules 1 and 3: adding and removing one element anywhere.

use core::mem;

use super::chunk::MAX_IDLE_BYTES;
use super::links::Side;
use super::{NodeKey, Place, Ring};

impl<T> Ring<T> {
    /// Unlinks an emptied node. It becomes the spare, so that crossing a boundary allocates nothing.
    #[cold]
    pub(super) fn retire(&mut self, key: NodeKey) {
        debug_assert_eq!(self.chunk_len(key), 0);
        self.unlink(key);
        let is_small = self.nodes[key].chunk.heap_bytes() <= MAX_IDLE_BYTES;
        self.nodes.remove(if is_small { mem::replace(&mut self.spare, key) } else { key });
    }

    /// Puts `value` at `place`, whose offset may be its chunk's length. Returns where it landed.
    #[inline(always)]
    pub fn insert(&mut self, place: Place, value: T) -> Place {
        let node = self.nodes.get(place.node).filter(|_| self.has_room_for(1));
        if node.is_some_and(|node| node.chunk.has_room(self.chunk_size)) {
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
        self.quick_push_back(value);
        self.last()
    }

    /// Grows the chunk's buffer, or splits the chunk if it is full.
    #[inline(never)]
    fn insert_making_room(&mut self, key: NodeKey, offset: usize, value: T) -> Place {
        let mut place = Place::new(key, offset);
        if !self.make_room_in(key) {
            // Once the newcomer is in, the left half has `left_len` elements. The half that it does
            // not join moves out, which leaves the roomy buffer where the inserts are.
            let (len, left_len) = (self.chunk_size, self.chunk_size.div_ceil(2));
            if len == 1 || (len == 2 && offset == 0) {
                return self.insert_alone(place, value);
            } else if offset < left_len {
                self.split_off_back(key, len - (left_len - 1));
            } else {
                self.split_off_front(key, left_len);
                place.offset -= left_len;
            }
            self.make_room_in(key);
        }
        self.edit(place, |chunk| chunk.insert(place.offset, value));
        place
    }

    /// The split in which the newcomer is a half by itself, as when `[a b]` becomes `[x] [a b]`.
    /// The old chunk stays whole, but its cursors go stale as after any split.
    fn insert_alone(&mut self, Place { node, offset }: Place, value: T) -> Place {
        self.restamp(node);
        let new = self.start_chunk(value, 1);
        let side = if offset == 0 { Side::Before } else { Side::After };
        self.link_beside(node, side, new);
        Place::new(new, 0)
    }

    /// Moves a chunk's first `count` elements into a new node before it.
    pub(super) fn split_off_front(&mut self, key: NodeKey, count: usize) {
        let (part, marks) = self.lift_part(Place::new(key, 0), count);
        let new = self.new_node(part);
        self.link_beside(key, Side::Before, new);
        self.attach_in_chunk(Place::new(new, 0), &marks);
    }

    /// Moves a chunk's last `count` elements into a new node after it.
    pub(super) fn split_off_back(&mut self, key: NodeKey, count: usize) -> NodeKey {
        let (part, marks) = self.lift_part(Place::new(key, self.chunk_len(key) - count), count);
        let new = self.new_node(part);
        self.link_beside(key, Side::After, new);
        self.attach_in_chunk(Place::new(new, 0), &marks);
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
