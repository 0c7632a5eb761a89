//! Moving ranges between lists. Their marks go along.
//!
//! Each chunk that moves needs a node in the other ring, and each mark a slot in its table. So a
//! split or a join moves its shorter side. If that side was meant to stay, the lists exchange rings.

use core::mem;

use slotmap::Key;

use crate::list::ring::{Clock, NodeKey, Place, Ring, Span};

impl<T> Ring<T> {
    /// Cuts the ring before a place, given with its index, and gives one side to the empty `new`.
    pub fn split(&mut self, (place, index): (Place, usize), gives_back: bool, new: &mut Self) {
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

    /// Swaps the contents of two lists' rings, and makes every cursor of either stale.
    fn exchange(&mut self, other: &mut Self) {
        debug_assert!(self.chunk_size == other.chunk_size);
        // A node that arrives may have the very key and stamp that an old cursor holds.
        let floor = self.books.clock.now.max(other.books.clock.now) + 1;
        let clock = Clock { now: floor, floor };
        mem::swap(self, other);
        mem::swap(&mut self.serials, &mut other.serials);
        (self.books.clock, other.books.clock) = (clock, clock);
    }

    /// Moves a span that starts at the index `start` into `target`, which is empty.
    pub fn split_range(&mut self, span: Span, start: usize, target: &mut Self) {
        if span.len > 0 {
            target.receive_chunks((Place::end(), 0), self, (span, start));
            self.merge_after_losing(start);
        }
    }

    /// Moves a span, given with its index, to before a place in `target`, given with its index there.
    pub fn move_range_to(&mut self, range: (Span, usize), target: &mut Self, to: (Place, usize)) {
        let (span, start) = range;
        if span.len > 0 {
            target.assert_room_for(span.len);
            target.receive(to, self, range);
            self.merge_after_losing(start);
        }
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

    /// Moves all of `other`'s elements to just before `place`, which has this index.
    pub fn splice(&mut self, place: Place, index: usize, other: &mut Self) {
        if other.len() == 0 {
            return;
        }
        self.assert_room_for(other.len());
        let mut donor = other.take();
        if self.chunk_size != donor.chunk_size || donor.len() <= self.len() {
            return self.receive_all((place, index), donor);
        }
        // A mark that both have stays on this list's element, although that is the one to move.
        donor.release_marks_of(self);
        self.exchange(&mut donor);
        let back = Span { first: place, len: donor.len() - index };
        self.receive((Place::end(), self.len()), &mut donor, (back, index));
        self.receive_all((self.first(), 0), donor);
    }

    fn receive_all(&mut self, target: (Place, usize), mut donor: Self) {
        donor.stop_counting();
        let whole = donor.whole();
        self.receive(target, &mut donor, (whole, 0));
    }

    /// Moves a span of `donor`, given with its index there, to before a place, given with its index
    /// here. It merges chunks here, and none in `donor`.
    fn receive(&mut self, target: (Place, usize), donor: &mut Self, (span, start): (Span, usize)) {
        if span.len == 0 {
            return;
        }
        if self.chunk_size == donor.chunk_size && !self.is_short(span.len) {
            return self.receive_chunks(target, donor, (span, start));
        }
        let (values, mut marks) = donor.lift(span);
        self.adopt_marks(donor, &mut marks);
        let boundaries = self.land(target.0, values, &marks);
        self.merge_at_each(&boundaries);
    }

    /// Like `receive`, by relinking whole chunks.
    fn receive_chunks(
        &mut self,
        (place, index): (Place, usize),
        donor: &mut Self,
        (span, start): (Span, usize),
    ) {
        // An append leaves the chunk before the old tail as it is.
        let spared = if place.is_end() { self.tail } else { NodeKey::null() };
        let (before_seam, next) = (span.len.min(donor.len() - start), self.cut(place));
        self.adopt(donor, span, Place::new(next, 0));
        let boundaries = [0, before_seam, span.len].map(|at| self.boundaries_around(index + at));
        for &key in boundaries.as_flattened().iter().filter(|&&key| key != spared) {
            self.merge_into_prev(key);
        }
    }

    /// Moves a span from `donor` to just before `next`, which starts a chunk. The span's part of
    /// each chunk becomes a chunk here.
    fn adopt(&mut self, donor: &mut Self, mut span: Span, next: Place) {
        debug_assert!(self.chunk_size == donor.chunk_size && next.offset == 0);
        let chunks = span.len / self.chunk_size;
        let paused = [self.pause_counts_for(chunks), donor.pause_counts_for(chunks)];
        while let Some(part) = donor.next_part(&mut span) {
            let (chunk, mut marks) = donor.lift_part(part.first, part.len);
            let key = match next.is_end() {
                true => self.link_after(self.tail, chunk),
                false => self.link_before(next.node, chunk),
            };
            if !marks.is_empty() {
                self.adopt_marks(donor, &mut marks);
                self.attach_marks(Place::new(key, 0), &marks);
            }
        }
        self.resume_counts(paused[0]);
        donor.resume_counts(paused[1]);
    }
}
