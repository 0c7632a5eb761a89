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

    #[inline]
    pub fn last_in(&self, key: NodeKey) -> Place {
        Place::new(key, self.nodes.get(key).map_or(0, |node| node.chunk.len() - 1))
    }

    /// Where the tail chunk would put one more element, or the end if there is no chunk.
    #[inline]
    pub(super) fn after_last(&self) -> Place {
        Place::new(self.tail, self.nodes.get(self.tail).map_or(0, |node| node.chunk.len()))
    }

    /// One step round the ring. From the end, that is the first element.
    #[inline]
    pub fn next(&self, place: Place) -> Place {
        match self.nodes.get(place.node) {
            Some(node) if place.offset + 1 < node.chunk.len() => {
                Place::new(place.node, place.offset + 1)
            }
            Some(node) => Place::new(node.next, 0),
            None => self.first(),
        }
    }

    /// One step back round the ring. From the end, that is the last element.
    #[inline]
    pub fn prev(&self, place: Place) -> Place {
        match self.nodes.get(place.node) {
            Some(_) if place.offset > 0 => Place::new(place.node, place.offset - 1),
            Some(node) => self.last_in(node.prev),
            None => self.last(),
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
        match (self.nodes.get(place.node), place.offset.checked_add_signed(steps)) {
            (Some(node), Some(offset)) if offset < node.chunk.len() => {
                Place::new(place.node, offset)
            }
            _ => self.advance_across_chunks(place.node, place.offset, steps),
        }
    }

    fn advance_across_chunks(&self, key: NodeKey, offset: usize, steps: isize) -> Place {
        debug_assert!(steps != 0 && self.len() > 0);
        let (place, count) = (Place::new(key, offset), steps.unsigned_abs() - 1);
        if steps > 0 {
            self.ahead_of(self.next(place), count)
        } else {
            self.behind(self.prev(place), count)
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
        let (mut place, mut left) = (start, count);
        for _ in 0..self.hops_for(count) {
            tally(1);
            let node = &self.nodes[place.node];
            match left.checked_sub(node.chunk.len() - place.offset) {
                None => return Place::new(place.node, place.offset + left),
                Some(beyond) => (place, left) = (Place::new(node.next, 0), beyond),
            }
        }
        self.seek_ahead(start, count)
    }

    /// The element `count` steps before the one at `start`.
    #[inline]
    pub fn behind(&self, start: Place, count: usize) -> Place {
        let count = self.within_a_lap(count);
        let (mut place, mut left) = (start, count);
        for _ in 0..self.hops_for(count) {
            tally(1);
            match left.checked_sub(place.offset + 1) {
                None => return Place::new(place.node, place.offset - left),
                Some(beyond) => (place, left) = (self.last_in(self.nodes[place.node].prev), beyond),
            }
        }
        self.seek_ahead(start, self.len() - count)
    }

    /// One lap of the nodes, from the head.
    pub fn keys(&self) -> impl Iterator<Item = NodeKey> {
        self.keys_from(self.head)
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

    pub fn keys_from(&self, start: NodeKey) -> impl Iterator<Item = NodeKey> {
        let next = |&key: &NodeKey| self.nodes.get(key).map(|node| node.next);
        iter::successors(Some(start), next).take(self.chunk_count).inspect(|_| tally(1))
    }
}
