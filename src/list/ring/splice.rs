//! Edits that move whole chunks.
//!
//! A cut leaves two short chunks. Each is merged with its other neighbour if they fit in one, as
//! are the two chunks that meet at a join. Any pair left apart holds more than a chunk's worth,
//! so no amount of cutting and joining can grind the list down.

use alloc::{collections::VecDeque, vec::Vec};
use core::mem;

use slotmap::{Key, SlotMap};

use super::{NodeKey, Place, Ring, buffer};

impl<T> Ring<T> {
    /// Removes the range `from..to`, which may cross the seam, and merges nothing.
    /// Returns the elements in runs, and what `to` has become.
    pub fn remove_range(&mut self, mut from: Place, mut to: Place) -> (Vec<Vec<T>>, Place) {
        let mut runs = Vec::new();
        while from != to {
            if from.is_end() {
                from = self.first();
            } else if from.node == to.node && from.offset < to.offset {
                runs.push(self.remove_run(from, to.offset - from.offset).into());
                to = from;
            } else {
                let last = self.last_in(from.node);
                let after = self.next_or_end(last);
                runs.push(self.remove_run(from, last.offset + 1 - from.offset).into());
                from = after;
            }
        }
        (runs, to)
    }

    /// Removes `count` elements of one chunk, from `start` on.
    fn remove_run(&mut self, start: Place, count: usize) -> VecDeque<T> {
        self.release_marks(start, count);
        let node = &mut self.nodes[start.node];
        if count == node.items.len() {
            return self.unlink(start.node);
        }
        let run = node.items.drain(start.offset..start.offset + count).collect();
        node.stamp = self.clock.tick();
        self.len -= count;
        buffer::trim(&mut node.items);
        run
    }

    /// Moves `place` and everything after it into a new ring.
    pub fn split_off(&mut self, place: Place) -> Self {
        let mut back = Self::new(self.chunk_size);
        if place.is_end() {
            return back;
        }
        let first = self.cut(place);
        back.adopt_chunks(self, first);
        if first != place.node {
            self.merge_into_prev(self.tail);
            back.merge_into_prev(back.nodes[back.head].next);
        }
        back
    }

    /// Moves all of `other`'s elements to the back.
    pub fn append(&mut self, other: &mut Self) {
        if self.chunk_size != other.chunk_size {
            self.extend(other.take().into_runs().into_iter().flatten());
        } else {
            let joint = self.tail;
            self.adopt_chunks(other, other.head);
            if let Some(node) = self.nodes.get(joint) {
                self.merge_into_prev(node.next);
            }
        }
    }

    /// Moves the chunks of `donor` from `first` to its tail onto the back of this ring.
    fn adopt_chunks(&mut self, donor: &mut Self, first: NodeKey) {
        let mut from = Place::new(first, 0);
        while !from.is_end() {
            let last = donor.last_in(from.node);
            let after = donor.next_or_end(last);
            self.link_after(self.tail, donor.remove_run(from, last.offset + 1));
            from = after;
        }
    }

    /// Makes the element at `place` the first.
    pub fn rotate_to(&mut self, place: Place) {
        if place.is_end() || place == self.first() {
            return;
        }
        let old_head = self.head;
        let new_head = self.cut(place);
        self.set_head(new_head);
        self.merge_into_prev(old_head);
        if new_head != place.node {
            self.merge_into_prev(self.tail);
            self.merge_into_prev(self.nodes[self.head].next);
        }
    }

    /// Makes the element at `place` the first of a chunk, and returns that chunk's key.
    fn cut(&mut self, place: Place) -> NodeKey {
        if place.offset == 0 {
            return place.node;
        }
        let right = self.split(place);
        buffer::trim(&mut self.nodes[place.node].items);
        right
    }

    /// Empties a chunk into the one before it, if they fit in one and the seam is not between them.
    fn merge_into_prev(&mut self, key: NodeKey) {
        if key != self.head {
            let node = &self.nodes[key];
            if node.items.len() <= self.room_in(node.prev) {
                self.refill(node.prev);
            }
        }
    }

    fn room_in(&self, key: NodeKey) -> usize {
        self.chunk_size - self.nodes[key].items.len()
    }

    /// Moves into a chunk as many of the next chunk's elements as fit.
    fn refill(&mut self, key: NodeKey) {
        let donor = Place::new(self.nodes[key].next, 0);
        let count = self.room_in(key).min(self.nodes[donor.node].items.len());
        self.lift_marks(donor, count);
        let [left, right] = (self.nodes.get_disjoint_mut([key, donor.node])).expect("two nodes");
        let landing = Place::new(key, left.items.len());
        buffer::reserve(&mut left.items, count, self.chunk_size);
        left.items.extend(right.items.drain(..count));
        left.stamp = self.clock.tick();
        right.stamp = self.clock.tick();
        if right.items.is_empty() {
            self.unlink(donor.node);
        }
        self.pin_lifted_marks(landing);
    }

    /// Fills every chunk but the last, and frees all memory that is not in use.
    pub fn compact(&mut self) {
        let mut key = self.head;
        while key != self.tail {
            if self.room_in(key) > 0 {
                self.refill(key);
            } else {
                key = self.nodes[key].next;
            }
        }
        self.rebuild_node_table();
        self.marks.shrink();
        self.spare = VecDeque::new();
    }

    /// A slotmap never shrinks, so the nodes move to a new one, in order.
    fn rebuild_node_table(&mut self) {
        let table = SlotMap::with_capacity_and_key(self.nodes.len());
        let mut old_table = mem::replace(&mut self.nodes, table);
        let mut old_key = mem::take(&mut self.head);
        self.tail = NodeKey::null();
        self.len = 0;
        while let Some(mut node) = old_table.remove(old_key) {
            old_key = node.next;
            node.items.shrink_to_fit();
            let key = self.link_after(self.tail, node.items);
            if let Some(marks) = &mut node.marks {
                marks.pins.shrink_to_fit();
                for pin in &marks.pins {
                    self.marks.entries[pin.slot].node = key;
                }
            }
            self.nodes[key].marks = node.marks;
        }
    }

    /// All the elements, in runs.
    pub fn into_runs(mut self) -> Vec<Vec<T>> {
        self.remove_range(self.first(), Place::end()).0
    }
}
