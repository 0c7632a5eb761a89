//! Between indices and places. A ring without counts walks its few chunks instead.

use super::node::TreePos;
use crate::list::ring::{NodeKey, Place, Ring};
use crate::work::tally;

/// Hopping over this many chunks costs about as much as asking the counts.
const NEAR_CHUNKS: usize = 8;

impl<T> Ring<T> {
    /// How many chunks are worth visiting on the way to an element `count` steps away.
    #[inline]
    pub fn hops_for(&self, count: usize) -> usize {
        match self.books.counts {
            None => usize::MAX,
            Some(_) if count / NEAR_CHUNKS < self.chunk_size => NEAR_CHUNKS,
            Some(_) => 0,
        }
    }

    /// Goes up to a lap forward, by way of indices.
    #[inline(never)]
    pub fn seek_ahead(&self, start: Place, count: usize) -> Place {
        let index = self.index_of(start);
        let steps_to_the_seam = self.len() - index;
        let target =
            if count < steps_to_the_seam { index + count } else { count - steps_to_the_seam };
        self.place_at(target)
    }

    /// The place with this index, which is the end for the length.
    #[inline]
    pub fn place_at(&self, index: usize) -> Place {
        if index == self.len() { Place::end() } else { self.element_place_at(index) }
    }

    #[inline(always)]
    pub fn element_place_at(&self, index: usize) -> Place {
        debug_assert!(index < self.len());
        if self.chunk_count == 1 {
            return Place::new(self.head, index);
        }
        let head_len = self.chunk_len(self.head);
        let tail_start = self.len() - self.chunk_len(self.tail);
        // An index in the head wraps round, so one comparison finds both ends.
        let is_in_an_end = index.wrapping_sub(head_len) >= tail_start - head_len;
        if is_in_an_end {
            // In a ring of two chunks, a branch on which it is would be mispredicted.
            let ends = [(self.head, 0), (self.tail, tail_start)];
            let (key, start) = ends[usize::from(index >= head_len)];
            return Place::new(key, index - start);
        }
        let Place { node, offset } = match &self.books.counts {
            Some(counts) => counts.place_at(index - self.before_counts()),
            None => self.walk_to(index),
        };
        // Built anew, so that the other returns need not pass through memory as these two do.
        Place::new(node, offset)
    }

    /// How many elements come before the first chunk that is counted.
    #[inline]
    pub(super) fn before_counts(&self) -> usize {
        let head = &self.nodes[self.head];
        if head.tree_pos == TreePos::NONE { head.chunk.len() } else { 0 }
    }

    /// Walks the chunks from the nearer end.
    #[inline(never)]
    fn walk_to(&self, index: usize) -> Place {
        if index < self.len() - index {
            self.walk_from_head(index)
        } else {
            self.walk_from_tail(index)
        }
    }

    fn walk_from_head(&self, index: usize) -> Place {
        let mut place = Place::new(self.head, index);
        loop {
            tally(1);
            let node = &self.nodes[place.node];
            if place.offset < node.chunk.len() {
                return place;
            }
            place = Place::new(node.next, place.offset - node.chunk.len());
        }
    }

    fn walk_from_tail(&self, index: usize) -> Place {
        let mut key = self.tail;
        let mut start = self.len();
        loop {
            tally(1);
            let node = &self.nodes[key];
            start -= node.chunk.len();
            if start <= index {
                return Place::new(key, index - start);
            }
            key = node.prev;
        }
    }

    /// The node that has this many before it.
    pub fn node_at(&self, number: usize) -> NodeKey {
        if number == self.chunk_count - 1 {
            return self.tail;
        }
        match &self.books.counts {
            Some(counts) if number > 0 => {
                // Unlike the head, the second chunk is always counted.
                let second = self.nodes[self.head].next;
                counts.chunk_after(self.nodes[second].tree_pos, number - 1)
            }
            _ => self.keys().nth(number).expect("there are more nodes than that"),
        }
    }

    /// How many elements come before `place`.
    #[inline(always)]
    pub fn index_of(&self, place: Place) -> usize {
        let Some(node) = self.nodes.get(place.node) else { return self.len() };
        let before_chunk = match &self.books.counts {
            Some(counts) if self.is_inner(place.node) => {
                self.before_counts() + counts.index_of(node.tree_pos)
            }
            _ if place.node == self.tail => self.len() - node.chunk.len(),
            _ => self.len_before(place.node),
        };
        before_chunk + place.offset
    }

    #[inline(never)]
    fn len_before(&self, end: NodeKey) -> usize {
        self.keys().take_while(|&key| key != end).map(|key| self.chunk_len(key)).sum()
    }
}
