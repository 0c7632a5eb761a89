//! Marks that go along to other chunks. They are detached before their elements move, and attached
//! afterwards. If the elements change lists, the marks change tables in between.

use alloc::{boxed::Box, vec::Vec};

use super::chunk_marks::{ChunkMarks, Detached};
use super::names::Slot;
use crate::list::ring::{Place, Ring, Span};

impl<T> Ring<T> {
    /// Detaches the marks of a span, with offsets from its first element.
    #[inline]
    pub fn detach_marks(&mut self, span: Span) -> Vec<Detached> {
        let mut detached = Vec::new();
        let mut rest = span;
        let mut passed = 0;
        while let Some(part) = self.next_part(&mut rest) {
            if let Some(whole) = self.take_marks(part, passed, &mut detached) {
                detached.extend(whole.all(passed));
            }
            passed += part.len;
        }
        detached
    }

    /// Moves each mark of a span to the element that is as far from its other end.
    pub fn mirror_marks(&mut self, span: Span) {
        // The marks of whole chunks are unpacked one chunk at a time, and so stay in the cache.
        let mut whole_chunks = Vec::new();
        let mut detached = Vec::new();
        let mut rest = span;
        let mut passed = 0;
        while let Some(part) = self.next_part(&mut rest) {
            if let Some(whole) = self.take_marks(part, passed, &mut detached) {
                whole_chunks.push((whole, passed));
            }
            passed += part.len;
        }
        self.attach_mirrored(span, &mut detached);
        while let Some((whole, start)) = whole_chunks.pop() {
            detached.clear();
            detached.extend(whole.all(start));
            self.attach_mirrored(span, &mut detached);
        }
    }

    fn attach_mirrored(&mut self, span: Span, marks: &mut [Detached]) {
        for mark in marks.iter_mut() {
            mark.offset = span.len - 1 - mark.offset;
        }
        self.attach_marks(span.first, marks);
    }

    /// Takes the marks off `part` of a chunk. If that is the whole chunk, they are returned as they
    /// are. Otherwise they go into `detached`, with offsets that count its first element as `start`.
    #[inline]
    fn take_marks(
        &mut self,
        part: Span,
        start: usize,
        detached: &mut Vec<Detached>,
    ) -> Option<Box<ChunkMarks>> {
        let is_inner = self.is_inner(part.first.node);
        let node = &mut self.nodes[part.first.node];
        if part.len == node.chunk.len() {
            return node.marks.take();
        }
        if let Some(marks) = &mut node.marks {
            marks.detach_range(&part.offsets(), &mut self.books.marks, |_, mark| {
                detached.push(Detached { offset: start + mark.offset, ..mark });
            });
            self.books.trim_marks(&mut node.marks, is_inner);
        }
        None
    }

    /// Like `attach_marks`, for marks that all go to the chunk of `first`.
    #[inline]
    pub fn attach_in_chunk(&mut self, first: Place, marks: &[Detached]) {
        if !marks.is_empty() {
            let (of_chunk, table) = self.marks_of(first.node);
            of_chunk.attach_all(marks, first.node, first.offset.wrapping_neg(), table);
        }
    }

    /// Attaches `marks`, whose offsets count from the element at `first`.
    #[inline]
    pub fn attach_marks(&mut self, first: Place, mut marks: &[Detached]) {
        // The place of the last mark, and its offset. The next is most often near it.
        let mut place = first;
        let mut offset = 0;
        while let Some(mark) = marks.first() {
            place = if mark.offset >= offset {
                self.ahead_of(place, mark.offset - offset)
            } else {
                self.behind(place, offset - mark.offset)
            };
            offset = mark.offset;

            // Those that follow it into the same chunk are attached with it. The offset of that chunk's
            // first element wraps round if it comes before `first`.
            let chunk_start = offset.wrapping_sub(place.offset);
            let chunk_len = self.chunk_len(place.node);
            let is_here = |mark: &&Detached| mark.offset.wrapping_sub(chunk_start) < chunk_len;
            let (here, later) = marks.split_at(marks.iter().take_while(is_here).count());
            let (of_chunk, table) = self.marks_of(place.node);
            of_chunk.attach_all(here, place.node, chunk_start, table);
            marks = later;
        }
    }

    /// Moves a mark that `donor` has detached into this ring's table, and returns its slot here.
    /// If this ring has that mark already, the arriving one ends.
    #[inline]
    pub fn adopt_mark(&mut self, donor: &mut Self, slot: Slot) -> Option<Slot> {
        let id = donor.books.marks.id(slot);
        donor.books.marks.release(slot);
        self.books.marks.adopt(id)
    }

    #[inline]
    pub fn adopt_marks(&mut self, donor: &mut Self, marks: &mut Vec<Detached>) {
        marks.retain_mut(|mark| {
            let Some(slot) = self.adopt_mark(donor, mark.slot) else { return false };
            mark.slot = slot;
            true
        });
    }

    /// Adopts every mark of `original`, whose chunks this ring has copied.
    pub fn copy_marks(&mut self, original: &Self) {
        let mut key = self.head;
        for node in original.keys().map(|key| &original.nodes[key]) {
            for Detached { slot, offset } in node.marks.iter().flat_map(|marks| marks.all(0)) {
                let slot = self.books.marks.adopt(original.books.marks.id(slot));
                self.attach(slot.expect("a list has a mark once"), Place::new(key, offset));
            }
            key = self.nodes[key].next;
        }
    }
}
