//! Moving ranges between lists. Their marks go along.
//!
//! Each chunk that moves needs a node in the other ring, and each mark a slot in its table. So a
//! split or a join moves its shorter side. If that side was meant to stay, the lists exchange rings.

use core::{cmp::Ordering, mem};

use slotmap::Key;

use crate::list::ring::{Clock, IndexedPlace, IndexedSpan, NodeKey, Place, Ring, Side, Span};

impl<T> Ring<T> {
    /// Cuts the ring before a place, and gives the elements on one side of it to the empty `new`.
    pub fn split(&mut self, at: IndexedPlace, given: Side, new: &mut Self) {
        let back_len = self.len() - at.index;
        let first_of_back = self.cut(at.place);
        let moved = match back_len.cmp(&at.index) {
            Ordering::Less => Side::After,
            Ordering::Equal => given,
            Ordering::Greater => Side::Before,
        };
        let span = match moved {
            Side::Before => Span { first: self.first(), len: at.index },
            Side::After => Span { first: Place::new(first_of_back, 0), len: back_len },
        };
        new.adopt(self, span, Place::end());
        if at.place.offset > 0 {
            match moved {
                Side::Before => Self::merge_pieces_of_a_cut(new, self),
                Side::After => Self::merge_pieces_of_a_cut(self, new),
            }
        }
        if moved != given {
            self.exchange(new);
        }
    }

    /// A chunk has been cut, into the tail of `front` and the head of `back`.
    fn merge_pieces_of_a_cut(front: &mut Self, back: &mut Self) {
        front.merge_into_prev(front.tail);
        back.merge_into_prev(back.nodes[back.head].next);
    }

    /// Swaps this ring's contents with those of a shorter one, and makes every cursor of either stale.
    fn exchange(&mut self, other: &mut Self) {
        debug_assert!(self.chunk_size == other.chunk_size && self.len() > other.len());
        self.shed_empty_room();
        // A node that arrives may have the very key and stamp that an old cursor holds.
        let floor = self.books.clock.now.max(other.books.clock.now) + 1;
        let clock = Clock { now: floor, floor };
        mem::swap(self, other);
        mem::swap(&mut self.serials, &mut other.serials);
        self.books.clock = clock;
        other.books.clock = clock;
    }

    /// Moves a span into `target`, which is empty.
    pub fn split_range(&mut self, range: IndexedSpan, target: &mut Self) {
        if range.span.len > 0 {
            target.receive_chunks(target.indexed_end(), self, range);
            self.merge_after_losing(range.start);
        }
    }

    /// Moves a span to just before a place in `target`.
    pub fn move_range_to(&mut self, range: IndexedSpan, target: &mut Self, to: IndexedPlace) {
        if range.span.len > 0 {
            target.assert_room_for(range.span.len);
            target.receive(to, self, range);
            self.merge_after_losing(range.start);
        }
    }

    pub fn indexed_end(&self) -> IndexedPlace {
        IndexedPlace { place: Place::end(), index: self.len() }
    }

    /// Merges where a span that started at this index has left. If the span crossed the seam, the
    /// index is now beyond the length.
    fn merge_after_losing(&mut self, start: usize) {
        if start > self.len() {
            self.merge_around([0, self.len()]);
        } else {
            self.merge_around([start]);
        }
    }

    /// Moves all of `other`'s elements to just before a place.
    pub fn splice(&mut self, to: IndexedPlace, other: &mut Self) {
        if other.len() == 0 {
            return;
        }
        self.assert_room_for(other.len());
        let mut donor = other.take();
        if self.chunk_size != donor.chunk_size || donor.len() <= self.len() {
            self.receive_all(to, donor);
            return;
        }
        // A mark that both have stays on this list's element, although that is the one to move.
        donor.release_marks_of(self);
        donor.exchange(self);
        let span = Span { first: to.place, len: donor.len() - to.index };
        self.receive(self.indexed_end(), &mut donor, IndexedSpan { span, start: to.index });
        self.receive_all(IndexedPlace { place: self.first(), index: 0 }, donor);
    }

    fn receive_all(&mut self, to: IndexedPlace, mut donor: Self) {
        donor.stop_counting();
        let whole = IndexedSpan { span: donor.whole(), start: 0 };
        self.receive(to, &mut donor, whole);
    }

    /// Moves a span of `donor` to just before a place here. It merges chunks here, and none in `donor`.
    fn receive(&mut self, to: IndexedPlace, donor: &mut Self, range: IndexedSpan) {
        let span = range.span;
        if span.len == 0 {
            return;
        }
        if self.chunk_size == donor.chunk_size && !self.is_short(span.len) {
            self.receive_chunks(to, donor, range);
            return;
        }
        let (values, mut marks) = donor.lift(span);
        self.adopt_marks(donor, &mut marks);
        let boundaries = self.land(to.place, values, &marks);
        self.merge_at_each(&boundaries);
    }

    /// Like `receive`, by relinking whole chunks.
    fn receive_chunks(&mut self, to: IndexedPlace, donor: &mut Self, range: IndexedSpan) {
        let len = range.span.len;
        let len_before_seam = len.min(donor.len() - range.start);
        // An append leaves the chunk before the old tail as it is.
        let old_tail = if to.place.is_end() { self.tail } else { NodeKey::null() };
        let next = self.cut(to.place);
        self.adopt(donor, range.span, Place::new(next, 0));

        let joins = [to.index, to.index + len_before_seam, to.index + len];
        let boundaries = joins.map(|join| self.boundaries_around(join));
        for &key in boundaries.as_flattened() {
            if key != old_tail {
                self.merge_into_prev(key);
            }
        }
        self.top_up_if_short(old_tail);
    }

    /// Moves a span from `donor` to just before `next`, which starts a chunk. The span's part of
    /// each chunk becomes a chunk here.
    fn adopt(&mut self, donor: &mut Self, mut span: Span, next: Place) {
        debug_assert!(self.chunk_size == donor.chunk_size && next.offset == 0);
        let chunks = span.len / self.chunk_size;
        let may_count = self.pause_counts_for(chunks);
        let donor_may_count = donor.pause_counts_for(chunks);
        while let Some(part) = donor.next_part(&mut span) {
            let (mut chunk, mut marks) = donor.lift_part(part.first, part.len);
            // Pops may have left an end chunk's buffer mostly empty.
            chunk.trim();
            let key = self.new_node(chunk);
            if next.is_end() {
                self.link_after(self.tail, key);
            } else {
                self.link_before(next.node, key);
            }
            if !marks.is_empty() {
                self.adopt_marks(donor, &mut marks);
                self.attach_in_chunk(Place::new(key, 0), &marks);
            }
        }
        self.resume_counts(may_count);
        donor.resume_counts(donor_may_count);
    }
}
