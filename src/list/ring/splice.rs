//! Edits that move whole chunks.
//!
//! A cut leaves two short chunks. Each is merged with its other neighbour if they fit in one, as
//! are the two chunks that meet at a join. Any pair left apart holds more than a chunk's worth,
//! so no amount of cutting and joining can grind the list down.

use core::{mem, ops::Range};

use slotmap::SlotMap;

use super::{Chunk, NodeKey, Place, Ring, Stretch};

impl<T> Ring<T> {
    /// Moves `place` and everything after it into `back`, which is empty.
    pub fn split_off(&mut self, place: Place, back: &mut Self) {
        let len = self.len() - self.index_of(place);
        let first = Place::new(self.cut(place), 0);
        back.adopt(self, Stretch { first, len }, Place::end());
        if place.offset > 0 {
            self.merge_into_prev(self.tail);
            back.merge_into_prev(back.nodes[back.head].next);
        }
    }

    /// Moves everything before `place` into `front`, which is empty.
    pub fn split_to(&mut self, place: Place, front: &mut Self) {
        let len = self.index_of(place);
        self.cut(place);
        front.adopt(self, Stretch { first: self.first(), len }, Place::end());
        if place.offset > 0 {
            front.merge_into_prev(front.tail);
            self.merge_into_prev(self.nodes[self.head].next);
        }
    }

    /// Moves all of `other`'s elements to just before `place`.
    pub fn splice(&mut self, place: Place, other: &mut Self) {
        if other.len() == 0 {
            return;
        }
        let mut donor = other.take();
        let (index, whole) = (self.index_of(place), donor.whole());
        if self.chunk_size != donor.chunk_size {
            self.insert_many(place, donor.into_runs().into_iter().flatten());
            return;
        }
        donor.stop_counting();
        let next = Place::new(self.cut(place), 0);
        self.adopt(&mut donor, whole, next);
        if place.is_end() {
            self.merge_at(index);
        } else {
            self.merge_around([index, index + whole.len]);
        }
    }

    /// Moves a stretch of whole chunks from `donor` to just before `next`, which starts a chunk.
    fn adopt(&mut self, donor: &mut Self, mut stretch: Stretch, next: Place) {
        debug_assert!(self.chunk_size == donor.chunk_size && next.offset == 0);
        let chunks = stretch.len / self.chunk_size;
        let paused = [self.pause_counts_for(chunks), donor.pause_counts_for(chunks)];
        while let Some(span) = donor.next_span(&mut stretch) {
            let chunk = donor.unlink(span.first.node);
            debug_assert_eq!(chunk.len(), span.len);
            if next.is_end() {
                self.link_after(self.tail, chunk);
            } else {
                self.link_before(next.node, chunk);
            }
        }
        self.resume_counts(paused[0]);
        donor.resume_counts(paused[1]);
    }

    /// Makes the element at `place` the first.
    pub fn rotate_to(&mut self, place: Place) {
        if place.is_end() || place == self.first() {
            return;
        }
        let new_head = self.cut(place);
        let old_head = self.head;
        self.set_head(new_head, &[]);
        self.merge_into_prev(old_head);
        if place.offset > 0 {
            self.merge_into_prev(self.tail);
            self.merge_into_prev(self.nodes[self.head].next);
        }
    }

    /// Moves the elements with these indices to just before the one with index `before`, which is
    /// neither among nor next to them. Returns the new index of the first.
    pub fn move_range(&mut self, range: Range<usize>, before: usize) -> usize {
        debug_assert!(!range.is_empty() && !(range.start..=range.end).contains(&before));
        // Either way, two neighbouring stretches change places.
        let (cuts, landing) = match before < range.start {
            true => ([before, range.start, range.end], before),
            false => ([range.start, range.end, before], before - range.len()),
        };
        let [start, middle, end] = cuts;
        if end - start == self.len() {
            self.rotate_to(self.place_at(middle));
            return landing;
        }
        // A cut may give a new key to the chunk on its left, so the keys are read afterwards.
        let cuts = cuts.map(|index| index % self.len());
        for index in cuts {
            self.cut(self.place_at(index));
        }
        self.swap_arcs(cuts.map(|index| self.place_at(index).node));
        self.merge_around([start, start + (end - middle), end]);
        landing
    }

    /// Makes the element at `place` the first of a chunk, and returns that chunk's key.
    fn cut(&mut self, Place { node, offset }: Place) -> NodeKey {
        if offset == 0 {
            return node;
        }
        // The smaller part moves out.
        let rest = self.chunk_len(node) - offset;
        if rest < offset {
            return self.split_off_back(node, rest);
        }
        self.split_off_front(node, offset);
        node
    }

    /// Merges the chunks on each side of these joins, with each other or their other neighbours.
    fn merge_around<const N: usize>(&mut self, joins: [usize; N]) {
        // Merging removes nodes, but leaves indices as they are.
        let boundaries = joins.map(|join| {
            let len_at = |index| self.chunk_len(self.place_at(index).node);
            let before = if join > 0 { join - len_at(join - 1) } else { join };
            let after = if join < self.len() { join + len_at(join) } else { join };
            [join, before, after]
        });
        boundaries.into_iter().flatten().for_each(|index| self.merge_at(index));
    }

    /// If a chunk starts at `index`, tries to merge it into the one before.
    fn merge_at(&mut self, index: usize) {
        let place = self.place_at(index);
        if place.offset == 0 && !place.is_end() {
            self.merge_into_prev(place.node);
        }
    }

    /// Empties a chunk into the one before it, if they fit in one and the seam is not between them.
    fn merge_into_prev(&mut self, key: NodeKey) {
        let prev = self.nodes[key].prev;
        if key != self.head && self.chunk_len(key) <= self.chunk_size - self.chunk_len(prev) {
            self.refill(prev);
        }
    }

    /// Moves into a chunk as many of the next chunk's elements as fit.
    fn refill(&mut self, key: NodeKey) {
        debug_assert!(key != self.tail);
        let (donor, chunk_size) = (Place::new(self.nodes[key].next, 0), self.chunk_size);
        let landing = Place::new(key, self.chunk_len(key));
        let count = self.chunk_len(donor.node).min(chunk_size - landing.offset);
        self.carry_marks(donor, count, |ring| {
            let run = ring.take_run(donor, count);
            ring.edit(landing, |chunk| {
                chunk.reserve(count, chunk_size);
                chunk.append(run);
            });
            landing
        });
    }

    /// Fills every chunk but the last, and frees all memory that is not in use.
    pub fn compact(&mut self) {
        let may_count = self.may_count;
        self.stop_counting();
        let mut key = self.head;
        while key != self.tail {
            if self.chunk_len(key) < self.chunk_size {
                self.refill(key);
            } else {
                key = self.nodes[key].next;
            }
        }
        self.may_count = may_count;
        self.rebuild_node_table();
        self.compact_marks();
        self.spare = Chunk::default();
    }

    /// A slotmap never shrinks, so the nodes move to a new one, in order.
    fn rebuild_node_table(&mut self) {
        let table = SlotMap::with_capacity_and_key(self.nodes.len());
        let mut old_table = mem::replace(&mut self.nodes, table);
        let mut old_key = mem::take(&mut self.head);
        (self.tail, self.ledger.len) = Default::default();
        while let Some(mut node) = old_table.remove(old_key) {
            old_key = node.next;
            node.chunk.shrink_to_fit();
            let key = self.link_after(self.tail, node.chunk);
            if let Some(pins) = &mut node.pins {
                pins.move_to(key, &mut self.ledger.marks);
            }
            self.nodes[key].pins = node.pins;
        }
    }
}
