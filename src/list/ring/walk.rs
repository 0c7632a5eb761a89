//! Finding places: single steps, long strides and indices.

use core::iter;

use super::{Node, NodeKey, Place, Ring};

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
        let offset = self.nodes.get(key).map_or(0, |node| node.items.len() - 1);
        Place::new(key, offset)
    }

    /// One step round the ring. From the end, that is the first element.
    #[inline]
    pub fn next(&self, place: Place) -> Place {
        match self.nodes.get(place.node) {
            Some(node) if place.offset + 1 < node.items.len() => {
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

    /// Where `steps` single steps would lead. Neither `steps` nor the length may be 0.
    #[inline]
    pub fn advance(&self, place: Place, steps: isize) -> Place {
        let offset = place.offset.wrapping_add_signed(steps);
        match self.nodes.get(place.node) {
            Some(node) if offset < node.items.len() => Place::new(place.node, offset),
            _ => self.advance_across_chunks(place, steps),
        }
    }

    fn advance_across_chunks(&self, place: Place, steps: isize) -> Place {
        let (start, steps) = match (place.is_end(), steps > 0) {
            (true, true) => (self.first(), steps - 1),
            (true, false) => (self.last(), steps + 1),
            (false, _) => (place, steps),
        };
        let distance = steps.unsigned_abs() % self.len;
        let ahead = if steps > 0 { distance } else { self.len - distance };
        self.ahead_of(start, ahead)
    }

    /// The place with this index, which is the end for `len`.
    pub fn place_at(&self, index: usize) -> Option<Place> {
        if index < self.len {
            Some(self.ahead_of(self.first(), index))
        } else {
            (index == self.len).then(Place::end)
        }
    }

    /// The element `count` after `start`, up to a lap away, reached by the shorter way round.
    #[inline]
    fn ahead_of(&self, start: Place, count: usize) -> Place {
        let mut key = start.node;
        let mut node = &self.nodes[key];
        if count <= self.len / 2 {
            let mut offset = start.offset + count;
            while offset >= node.items.len() {
                offset -= node.items.len();
                key = node.next;
                node = &self.nodes[key];
            }
            Place::new(key, offset)
        } else {
            let mut behind = self.len - count;
            let mut offset = start.offset;
            while behind > offset {
                behind -= offset;
                key = node.prev;
                node = &self.nodes[key];
                offset = node.items.len();
            }
            Place::new(key, offset - behind)
        }
    }

    /// How many elements stand before `place`.
    pub fn index_of(&self, place: Place) -> usize {
        let before = self.nodes_in_order().take_while(|&(key, _)| key != place.node);
        before.map(|(_, node)| node.items.len()).sum::<usize>() + place.offset
    }

    /// One lap of the nodes, from the head.
    pub fn nodes_in_order(&self) -> impl Iterator<Item = (NodeKey, &Node<T>)> {
        let entry = |key| Some((key, self.nodes.get(key)?));
        iter::successors(entry(self.head), move |(_, node)| entry(node.next)).take(self.nodes.len())
    }
}
