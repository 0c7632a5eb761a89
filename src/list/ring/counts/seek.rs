//! Between indices and places. A ring without counts walks its few chunks instead.

use super::node::TreePos;
use crate::list::ring::{NodeKey, Place, Ring};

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
        self.place_at(count.checked_sub(self.len() - index).unwrap_or_else(|| index + count))
    }

    /// The place with this index, which is the end for the length.
    #[inline]
    pub fn place_at(&self, index: usize) -> Place {
        debug_assert!(index <= self.len());
        let Some(counts) = &self.books.counts else { return self.walk_to(index) };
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

    /// The node that has this many before it.
    pub fn node_at(&self, number: usize) -> NodeKey {
        match &self.books.counts {
            _ if number == self.nodes.len() - 1 => self.tail,
            Some(counts) if number > 0 => {
                counts.chunk_after(self.nodes[self.nodes[self.head].next].tree_pos, number - 1)
            }
            _ => self.keys().nth(number).expect("there are more nodes than that"),
        }
    }

    /// How many elements stand before `place`.
    #[inline]
    pub fn index_of(&self, place: Place) -> usize {
        let Some(node) = self.nodes.get(place.node) else { return self.len() };
        let before_chunk = match &self.books.counts {
            Some(counts) if node.tree_pos != TreePos::NONE => {
                self.chunk_len(self.head) + counts.index_of(node.tree_pos)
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
}
