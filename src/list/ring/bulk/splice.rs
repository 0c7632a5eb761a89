//! Edits that move whole chunks.
//!
//! A cut leaves two short chunks. Each is merged with its other neighbour if they fit in one, as
//! are the two chunks that meet at a join. Any pair left apart holds more than a chunk's worth,
//! so no amount of cutting and joining can grind the list down.

use core::ops::Range;

use crate::list::ring::{NodeKey, Place, Ring, Span};

impl<T> Ring<T> {
    /// Moves `place` and everything after it into `back`, which is empty.
    pub fn split_off(&mut self, place: Place, back: &mut Self) {
        let len = self.len() - self.index_of(place);
        let first = Place::new(self.cut(place), 0);
        back.adopt(self, Span { first, len }, Place::end());
        if place.offset > 0 {
            self.merge_into_prev(self.tail);
            back.merge_into_prev(back.nodes[back.head].next);
        }
    }

    /// Moves everything before `place` into `front`, which is empty.
    pub fn split_to(&mut self, place: Place, front: &mut Self) {
        let len = self.index_of(place);
        self.cut(place);
        front.adopt(self, Span { first: self.first(), len }, Place::end());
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
        self.assert_room_for(other.len());
        let mut donor = other.take();
        let (index, whole) = (self.index_of(place), donor.whole());
        if self.chunk_size != donor.chunk_size {
            self.insert_many(place, donor.into_buffers().into_iter().flatten());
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

    /// Moves a span of whole chunks from `donor` to just before `next`, which starts a chunk.
    fn adopt(&mut self, donor: &mut Self, mut span: Span, next: Place) {
        debug_assert!(self.chunk_size == donor.chunk_size && next.offset == 0);
        let chunks = span.len / self.chunk_size;
        let paused = [self.pause_counts_for(chunks), donor.pause_counts_for(chunks)];
        while let Some(part) = donor.next_part(&mut span) {
            let chunk = donor.unlink(part.first.node);
            debug_assert_eq!(chunk.len(), part.len);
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
        // Either way, two neighbouring spans change places.
        let ([start, middle, end], landing) = match before < range.start {
            true => ([before, range.start, range.end], before),
            false => ([range.start, range.end, before], before - range.len()),
        };
        if end - start == self.len() {
            self.rotate_to(self.place_at(middle));
        } else {
            self.swap_spans([start, middle, end]);
            self.merge_around([start, start + (end - middle), end]);
        }
        landing
    }

    /// Like `move_range`, for the elements from index `from` round the seam to index `to`.
    pub fn move_range_across_seam(&mut self, from: usize, to: usize, before: usize) -> usize {
        debug_assert!(to < before && before < from);
        // Nothing merges until the end. A merged chunk would put its neighbours in reach of the next.
        let new_head = self.cut(self.place_at(to));
        self.set_head(new_head, &[]);
        let (len, landing) = (self.len(), before - to);
        self.swap_spans([landing, from - to, len]);
        let old_seam = landing + (len - from);
        self.merge_around([0, landing, old_seam, old_seam + to, len]);
        landing
    }

    /// Makes the elements `start..middle` and `middle..end` change places, and merges nothing.
    fn swap_spans(&mut self, cuts: [usize; 3]) {
        // A cut may give a new key to the chunk on its left, so the keys are read afterwards.
        let cuts = cuts.map(|index| index % self.len());
        for index in cuts {
            self.cut(self.place_at(index));
        }
        self.swap_arcs(cuts.map(|index| self.place_at(index).node));
    }

    /// Makes the nodes `first..second` and the nodes `second..end` change places.
    /// Neither arc crosses the seam, so an `end` after the tail is the head.
    fn swap_arcs(&mut self, [first, second, end]: [NodeKey; 3]) {
        debug_assert!(first != second && second != end && end != first);
        let moved = self.remove_arc_from_tree([first, second, end]);
        let [before, first_last, second_last] =
            [first, second, end].map(|key| self.nodes[key].prev);
        self.join(before, second);
        self.join(second_last, first);
        self.join(first_last, end);
        self.set_head(if first == self.head { second } else { self.head }, &moved);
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
    pub(super) fn refill(&mut self, key: NodeKey) {
        debug_assert!(key != self.tail);
        let (donor, chunk_size) = (Place::new(self.nodes[key].next, 0), self.chunk_size);
        let landing = Place::new(key, self.chunk_len(key));
        let count = self.chunk_len(donor.node).min(chunk_size - landing.offset);
        self.carry_marks(donor, count, |ring| {
            let part = ring.take_part(donor, count);
            ring.edit(landing, |chunk| {
                chunk.reserve(count, chunk_size);
                chunk.append(part);
            });
            landing
        });
    }
}
