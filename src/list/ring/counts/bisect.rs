//! Searching a sorted ring: first for the chunk, by each chunk's first element, and then within it.

use core::ops::Range;

use super::node::Child;
use super::tree::Counts;
use crate::list::ring::{NodeKey, Place, Ring};
use crate::work::tally;

/// A chunk, and the index of its first element.
type Found = (NodeKey, usize);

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
        let (key, start) = self.last_accepted(|key| {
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
        (start + offset, (start + offset < self.len()).then(|| self.element(place)))
    }

    /// The last chunk that is accepted, or else the head.
    #[inline]
    fn last_accepted(&self, mut accepts: impl FnMut(NodeKey) -> bool) -> Found {
        let Some(counts) = &self.books.counts else { return self.bisect_links(accepts) };
        // The counts may leave out the ends, which matter only if the search stops beside one.
        match counts.last_accepted(&mut accepts) {
            (key, 0) if !accepts(key) => (self.head, 0),
            (key, _) if self.nodes[key].next == self.tail && accepts(self.tail) => {
                (self.tail, self.len() - self.chunk_len(self.tail))
            }
            (key, inner) => (key, self.before_counts() + inner),
        }
    }

    /// The same, in a ring of a few chunks. Each walk is half as long as the one before.
    #[inline]
    fn bisect_links(&self, mut accepts: impl FnMut(NodeKey) -> bool) -> Found {
        let step = |(key, start): Found, _| (self.nodes[key].next, start + self.chunk_len(key));
        let (mut found, mut chunks) = ((self.head, 0), self.chunk_count());
        while chunks > 1 {
            let half = chunks / 2;
            tally(half);
            let middle = (0..half).fold(found, step);
            found = [found, middle][usize::from(accepts(middle.0))];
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
        let (mut child, mut rank) = (root, 0);
        loop {
            let node = match child {
                Child::Chunk(key) => return (key, self.index_of_rank(rank)),
                Child::Node(number) => &self.nodes[number as usize],
            };
            tally(1);
            let (mut low, mut high) = (0, node.len() - 1);
            while low < high {
                let middle = (low + high).div_ceil(2);
                let (at, first) =
                    (rank + node.count_before(middle), node.child(middle).0.first(&self.nodes));
                // A child that starts outside that part needs no test.
                if at <= start || (at < end && accepts(first)) {
                    low = middle;
                } else {
                    high = middle - 1;
                }
            }
            (child, rank) = (node.child(low).0, rank + node.count_before(low));
        }
    }
}
