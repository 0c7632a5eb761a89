//! Finding places: single steps, long strides and indices.

use core::iter;

use super::work::tally;
use super::{NodeKey, Place, Ring, Seat};

/// Hopping over this many chunks costs about as much as asking the counts.
const NEAR_CHUNKS: usize = 8;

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

    /// One step from an element, stopping in the gap after the last.
    #[inline]
    pub(super) fn next_or_end(&self, place: Place) -> Place {
        let next = self.next(place);
        if next == self.first() { Place::end() } else { next }
    }

    /// Where `steps` single steps would lead. From the end, `steps` is not 0.
    #[inline]
    pub fn advance(&self, place: Place, steps: isize) -> Place {
        let offset = place.offset.wrapping_add_signed(steps);
        match self.nodes.get(place.node) {
            Some(node) if offset < node.chunk.len() => Place::new(place.node, offset),
            _ => self.advance_across_chunks(place.node, place.offset, steps),
        }
    }

    fn advance_across_chunks(&self, key: NodeKey, offset: usize, steps: isize) -> Place {
        let place = Place::new(key, offset);
        debug_assert!(steps != 0 && self.len() > 0);
        let count = steps.unsigned_abs();
        match (steps > 0, place.is_end()) {
            (true, true) => self.ahead_of(self.first(), count - 1),
            (true, false) => self.ahead_of(place, count),
            (false, true) => self.behind(self.last(), count - 1),
            (false, false) => self.behind(place, count),
        }
    }

    /// How many chunks are worth visiting on the way to an element `count` steps away.
    #[inline]
    fn hops_for(&self, count: usize) -> usize {
        match self.ledger.counts {
            None => usize::MAX,
            Some(_) if count / NEAR_CHUNKS < self.chunk_size => NEAR_CHUNKS,
            Some(_) => 0,
        }
    }

    /// `count` without its whole laps. The test saves a division.
    #[inline]
    fn within_a_lap(&self, count: usize) -> usize {
        if count < self.len() { count } else { count % self.len() }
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
        self.leap(start, count)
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
        self.leap(start, self.len() - count)
    }

    /// Goes up to a lap forward, by way of indices.
    #[inline(never)]
    fn leap(&self, start: Place, count: usize) -> Place {
        let index = self.index_of(start);
        self.place_at(count.checked_sub(self.len() - index).unwrap_or_else(|| index + count))
    }

    /// The place with this index, which is the end for the length.
    #[inline]
    pub fn place_at(&self, index: usize) -> Place {
        debug_assert!(index <= self.len());
        let Some(counts) = &self.ledger.counts else { return self.walk_to(index) };
        let Some(inner) = index.checked_sub(self.chunk_len(self.head)) else {
            return Place::new(self.head, index);
        };
        match inner.checked_sub(counts.len()) {
            None => counts.place_at(inner),
            Some(offset) if index < self.len() => Place::new(self.tail, offset),
            Some(_) => Place::end(),
        }
    }

    fn walk_to(&self, index: usize) -> Place {
        match self.len() - index {
            0 => Place::end(),
            from_end if index < from_end => self.ahead_of(self.first(), index),
            from_end => self.behind(self.last(), from_end - 1),
        }
    }

    /// How many elements stand before `place`.
    #[inline]
    pub fn index_of(&self, place: Place) -> usize {
        let Some(node) = self.nodes.get(place.node) else { return self.len() };
        let before_chunk = match &self.ledger.counts {
            Some(counts) if node.seat != Seat::NONE => {
                self.chunk_len(self.head) + counts.index_of(node.seat)
            }
            _ if place.node == self.tail => self.len() - node.chunk.len(),
            _ => self
                .keys()
                .take_while(|&key| key != place.node)
                .map(|key| self.chunk_len(key))
                .sum(),
        };
        before_chunk + place.offset
    }

    /// One lap of the nodes, from the head.
    pub fn keys(&self) -> impl Iterator<Item = NodeKey> {
        self.keys_from(self.head)
    }

    pub(super) fn keys_from(&self, start: NodeKey) -> impl Iterator<Item = NodeKey> {
        let next = |&key: &NodeKey| self.nodes.get(key).map(|node| node.next);
        iter::successors(Some(start), next).take(self.nodes.len()).inspect(|_| tally(1))
    }
}
