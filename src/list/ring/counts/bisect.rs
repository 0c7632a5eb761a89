//! Searching a sorted ring: first for the chunk, by each chunk's first element, and then within it.

use core::ops::Range;

use super::node::Child;
use super::tree::Counts;
use crate::list::ring::{NodeKey, Place, Ring};
use crate::work::tally;

/// A chunk, and the index of its first element.
#[derive(Clone, Copy)]
struct Found {
    key: NodeKey,
    start: usize,
}

impl<T> Ring<T> {
    /// The index of the first element that `accepts` rejects, and that element if there is one.
    #[inline]
    pub fn first_rejected<'a>(
        &'a self,
        mut accepts: impl FnMut(&'a T) -> bool,
    ) -> (usize, Option<&'a T>) {
        if self.len() == 0 {
            return (0, None);
        }
        let Found { key, start } = self.last_accepted(|key| {
            tally(1);
            accepts(self.nodes[key].chunk.get(0))
        });
        let node = &self.nodes[key];
        let offset = node.chunk.partition_point(accepts);
        let place = if offset < node.chunk.len() {
            Place::new(key, offset)
        } else {
            Place::new(node.next, 0)
        };
        let index = start + offset;
        let element = if index < self.len() { Some(self.element(place)) } else { None };
        (index, element)
    }

    /// The last chunk that is accepted, or else the head.
    #[inline]
    fn last_accepted(&self, mut accepts: impl FnMut(NodeKey) -> bool) -> Found {
        let Some(counts) = &self.books.counts else { return self.bisect_links(accepts) };
        // The counts may leave out the ends, which matter only if the search stops beside one.
        let Found { key, start } = counts.last_accepted(&mut accepts);
        if start == 0 && !accepts(key) {
            Found { key: self.head, start: 0 }
        } else if self.nodes[key].next == self.tail && accepts(self.tail) {
            Found { key: self.tail, start: self.len() - self.chunk_len(self.tail) }
        } else {
            Found { key, start: self.before_counts() + start }
        }
    }

    /// The same, in a ring of a few chunks. Each walk is half as long as the one before.
    #[inline]
    fn bisect_links(&self, mut accepts: impl FnMut(NodeKey) -> bool) -> Found {
        let mut found = Found { key: self.head, start: 0 };
        let mut chunks = self.chunk_count();
        while chunks > 1 {
            let half = chunks / 2;
            tally(half);
            let mut middle = found;
            for _ in 0..half {
                let node = &self.nodes[middle.key];
                middle = Found { key: node.next, start: middle.start + node.chunk.len() };
            }
            // An `if` would be mispredicted in half of all random searches.
            found = [found, middle][usize::from(accepts(middle.key))];
            chunks -= half;
        }
        found
    }
}

impl Counts {
    /// The last chunk that is accepted, or else the first.
    #[inline]
    fn last_accepted(&self, mut accepts: impl FnMut(NodeKey) -> bool) -> Found {
        // The tree's order has the ring's last chunks, and from the origin on its first. One test says
        // in which of those two parts to search.
        let root = Child::Node(self.root as u32);
        let is_late = self.origin > 0 && accepts(root.first(&self.nodes));
        let Range { start, end } = if is_late { 0..self.origin } else { self.origin..self.total };
        let mut child = root;
        let mut rank = 0;
        loop {
            let node = match child {
                Child::Chunk(key) => return Found { key, start: self.index_of_rank(rank) },
                Child::Node(number) => &self.nodes[number as usize],
            };
            tally(1);
            let mut low = 0;
            let mut high = node.len() - 1;
            while low < high {
                let middle = (low + high).div_ceil(2);
                let middle_rank = rank + node.count_before(middle);
                let first = node.child(middle).first(&self.nodes);
                // A child that starts outside that part needs no test.
                if middle_rank <= start || (middle_rank < end && accepts(first)) {
                    low = middle;
                } else {
                    high = middle - 1;
                }
            }
            child = node.child(low);
            rank += node.count_before(low);
        }
    }
}
