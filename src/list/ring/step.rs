//! Stepping along the links. A long stride asks the counts, if there are any.

use core::iter;

use super::{Node, NodeKey, Place, Ring};
use crate::work::tally;

impl<T> Ring<T> {
    /// The first element's place, or the end if there is none.
    #[inline]
    pub fn first(&self) -> Place {
        Place::new(self.head, 0)
    }

    /// The last element's place, or the end if there is none.
    #[inline]
    pub fn last(&self) -> Place {
        self.last_in(self.tail)
    }

    /// The place of a chunk's last element, or the end if `key` is null.
    #[inline]
    pub fn last_in(&self, key: NodeKey) -> Place {
        let offset = match self.nodes.get(key) {
            Some(node) => node.chunk.len() - 1,
            None => 0,
        };
        Place::new(key, offset)
    }

    /// Where the tail chunk would put one more element, or the end if there is no chunk.
    #[inline]
    pub(super) fn after_last(&self) -> Place {
        let offset = match self.nodes.get(self.tail) {
            Some(node) => node.chunk.len(),
            None => 0,
        };
        Place::new(self.tail, offset)
    }

    /// One step round the ring. From the end, that is the first element.
    #[inline]
    pub fn next(&self, place: Place) -> Place {
        let Some(node) = self.nodes.get(place.node) else {
            return self.first();
        };
        if place.offset + 1 < node.chunk.len() {
            Place::new(place.node, place.offset + 1)
        } else {
            Place::new(node.next, 0)
        }
    }

    /// One step back round the ring. From the end, that is the last element.
    #[inline]
    pub fn prev(&self, place: Place) -> Place {
        let Some(node) = self.nodes.get(place.node) else {
            return self.last();
        };
        if place.offset > 0 {
            Place::new(place.node, place.offset - 1)
        } else {
            self.last_in(node.prev)
        }
    }

    /// One step from an element, stopping at the end after the last.
    #[inline]
    pub fn next_or_end(&self, place: Place) -> Place {
        let next = self.next(place);
        if next == self.first() { Place::end() } else { next }
    }

    /// Where `steps` single steps would lead. From the end, `steps` is not 0.
    #[inline]
    pub fn advance(&self, place: Place, steps: isize) -> Place {
        if let Some(node) = self.nodes.get(place.node) {
            match place.offset.checked_add_signed(steps) {
                Some(offset) if offset < node.chunk.len() => return Place::new(place.node, offset),
                _ => {}
            }
        }
        self.advance_across_chunks(place.node, place.offset, steps)
    }

    fn advance_across_chunks(&self, key: NodeKey, offset: usize, steps: isize) -> Place {
        debug_assert!(steps != 0 && self.len() > 0);
        let place = Place::new(key, offset);
        // The first step is taken alone, since it may start from the end, which is no element.
        let later_steps = steps.unsigned_abs() - 1;
        if steps > 0 {
            self.ahead_of(self.next(place), later_steps)
        } else {
            self.behind(self.prev(place), later_steps)
        }
    }

    /// `count` without its whole laps. The test saves a division.
    #[inline]
    pub fn within_a_lap(&self, count: usize) -> usize {
        if count < self.len() { count } else { count % self.len().max(1) }
    }

    /// The element `count` steps after the one at `start`.
    #[inline]
    pub fn ahead_of(&self, start: Place, count: usize) -> Place {
        let count = self.within_a_lap(count);
        let mut place = start;
        let mut steps_left = count;
        for _ in 0..self.hops_for(count) {
            tally(1);
            let node = &self.nodes[place.node];
            let steps_to_next_chunk = node.chunk.len() - place.offset;
            if steps_left < steps_to_next_chunk {
                return Place::new(place.node, place.offset + steps_left);
            }
            steps_left -= steps_to_next_chunk;
            place = Place::new(node.next, 0);
        }
        self.seek_ahead(start, count)
    }

    /// The element `count` steps before the one at `start`.
    #[inline]
    pub fn behind(&self, start: Place, count: usize) -> Place {
        let count = self.within_a_lap(count);
        let mut place = start;
        let mut steps_left = count;
        for _ in 0..self.hops_for(count) {
            tally(1);
            let steps_to_prev_chunk = place.offset + 1;
            if steps_left < steps_to_prev_chunk {
                return Place::new(place.node, place.offset - steps_left);
            }
            steps_left -= steps_to_prev_chunk;
            place = self.last_in(self.nodes[place.node].prev);
        }
        // On a circle, going back is the same as going the rest of the way round.
        self.seek_ahead(start, self.len() - count)
    }

    /// One lap of the nodes, from the head.
    pub fn keys(&self) -> impl Iterator<Item = NodeKey> {
        self.keys_from(self.head)
    }

    /// One lap of the nodes, from any of them.
    pub fn keys_from(&self, start: NodeKey) -> impl Iterator<Item = NodeKey> {
        let mut next = start;
        let mut nodes_left = self.chunk_count;
        iter::from_fn(move || {
            if nodes_left == 0 {
                return None;
            }
            tally(1);
            nodes_left -= 1;
            let key = next;
            next = self.nodes.get(key)?.next;
            Some(key)
        })
    }

    /// A lap costs the nodes that there are, where the slotmap's own iterator visits every slot.
    pub(super) fn for_each_node(&mut self, mut change: impl FnMut(&mut Node<T>)) {
        tally(self.chunk_count);
        let mut key = self.head;
        for _ in 0..self.chunk_count {
            let node = &mut self.nodes[key];
            change(node);
            key = node.next;
        }
    }
}
