//! Moving ranges between lists. Their marks go along.
//!
//! Each chunk that moves needs a node in the other ring, and each mark a slot in its table. So a
//! split or a join moves its shorter side. If that side was meant to stay, the lists exchange rings.

use core::mem;

use slotmap::Key;

use crate::list::ring::{Clock, IndexedPlace, IndexedSpan, NodeKey, Place, Ring, Span};

impl<T> Ring<T> {
    /// Cuts the ring before a place, and gives one side to the empty `new`.
    pub fn split(
        &mut self,
        IndexedPlace { place, index }: IndexedPlace,
        gives_back: bool,
        new: &mut Self,
    ) {
        let (back_len, cut) = (self.len() - index, Place::new(self.cut(place), 0));
        let moves_back = if back_len == index { gives_back } else { back_len < index };
        let (first, len) = if moves_back { (cut, back_len) } else { (self.first(), index) };
        new.adopt(self, Span { first, len }, Place::end());
        if place.offset > 0 {
            let [front, back] = if moves_back { [&mut *self, new] } else { [&mut *new, self] };
            front.merge_into_prev(front.tail);
            back.merge_into_prev(back.nodes[back.head].next);
        }
        if moves_back != gives_back {
            self.exchange(new);
        }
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
        (self.books.clock, other.books.clock) = (clock, clock);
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
            return self.receive_all(to, donor);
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
            return self.receive_chunks(to, donor, range);
        }
        let (values, mut marks) = donor.lift(span);
        self.adopt_marks(donor, &mut marks);
        let boundaries = self.land(to.place, values, &marks);
        self.merge_at_each(&boundaries);
    }

    /// Like `receive`, by relinking whole chunks.
    fn receive_chunks(&mut self, to: IndexedPlace, donor: &mut Self, range: IndexedSpan) {
        let (IndexedPlace { place, index }, IndexedSpan { span, start }) = (to, range);
        // An append leaves the chunk before the old tail as it is.
        let spared = if place.is_end() { self.tail } else { NodeKey::null() };
        let (before_seam, next) = (span.len.min(donor.len() - start), self.cut(place));
        self.adopt(donor, span, Place::new(next, 0));
        let boundaries = [0, before_seam, span.len].map(|at| self.boundaries_around(index + at));
        for &key in boundaries.as_flattened().iter().filter(|&&key| key != spared) {
            self.merge_into_prev(key);
        }
        self.top_up_if_short(spared);
    }

    /// Moves a span from `donor` to just before `next`, which starts a chunk. The span's part of
    /// each chunk becomes a chunk here.
    fn adopt(&mut self, donor: &mut Self, mut span: Span, next: Place) {
        debug_assert!(self.chunk_size == donor.chunk_size && next.offset == 0);
        let chunks = span.len / self.chunk_size;
        let paused = [self.pause_counts_for(chunks), donor.pause_counts_for(chunks)];
        while let Some(part) = donor.next_part(&mut span) {
            let (mut chunk, mut marks) = donor.lift_part(part.first, part.len);
            // Pops may have left an end chunk's buffer mostly empty.
            chunk.trim();
            let key = self.new_node(chunk);
            match next.is_end() {
                true => self.link_after(self.tail, key),
                false => self.link_before(next.node, key),
            }
            if !marks.is_empty() {
                self.adopt_marks(donor, &mut marks);
                self.attach_in_chunk(Place::new(key, 0), &marks);
            }
        }
        self.resume_counts(paused[0]);
        donor.resume_counts(paused[1]);
    }
}
