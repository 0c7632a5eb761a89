//! Making and finding marks, and the one way that they travel.
//!
//! Before elements change place, their marks are detached. Afterwards they are attached again.

use alloc::{string::String, vec::Vec};
use core::{iter, mem};

use super::chunk_marks::{ChunkMarks, trim};
use super::table::{Address, MarkId, Slot};
use super::walk::MarkWalk;
use crate::invariant::{expect_eq, expect_within};
use crate::list::ring::chunk::MAX_IDLE_BYTES;
use crate::list::ring::{Node, Place, Ring, Span};

/// A mark on its way, and how far from some first element it is to stand.
#[derive(Clone, Copy, Default)]
pub struct Detached {
    pub slot: Slot,
    pub offset: usize,
}

/// The scratch buffer is bounded as the spare one is.
const MAX_SCRATCH: usize = MAX_IDLE_BYTES / size_of::<Detached>();

const IS_MARKED: &str = "the table leads to a marked chunk";

impl<T> Ring<T> {
    #[inline]
    pub fn mark(&mut self, place: Place) -> MarkId {
        let (slot, id) = self.books.marks.issue(self.books.clock.tick());
        self.attach(slot, place);
        id
    }

    #[inline(always)]
    pub fn locate(&self, id: MarkId) -> Option<Place> {
        let &Address { node, number } = self.books.marks.find(id)?;
        Some(Place::new(node, self.nodes[node].marks.as_ref().expect(IS_MARKED).offset(number)))
    }

    pub fn live_serials(&self) -> impl Iterator<Item = u64> {
        self.books.marks.live().map(|(_, serial)| serial)
    }

    /// No mark has a later serial, and every new one will.
    pub fn last_serial(&self) -> u64 {
        self.books.clock.0
    }

    pub fn unmark(&mut self, id: MarkId) -> Option<()> {
        self.detach(id).map(|slot| self.books.marks.release(slot))
    }

    pub fn move_mark(&mut self, id: MarkId, to: Place) -> Option<()> {
        self.detach(id).map(|slot| self.attach(slot, to))
    }

    /// Moves every mark of a span onto one element, and returns how many there were.
    pub fn move_marks(&mut self, span: Span, onto: Place) -> usize {
        let mut marks = Vec::new();
        self.detach_marks(span, &mut marks);
        marks.iter().for_each(|mark| self.attach(mark.slot, onto));
        marks.len()
    }

    #[inline]
    fn attach(&mut self, slot: Slot, place: Place) {
        let marks = &mut self.nodes[place.node].marks;
        let marks = marks.get_or_insert_with(|| ChunkMarks::new(self.chunk_size));
        marks.attach(slot, place, &mut self.books.marks);
    }

    /// Takes a mark off its element and returns its slot, or `None` if it is already gone.
    fn detach(&mut self, id: MarkId) -> Option<Slot> {
        let &Address { node, number } = self.books.marks.find(id)?;
        let marks = &mut self.nodes[node].marks;
        let slot = marks.as_mut().expect(IS_MARKED).detach(number, &mut self.books.marks);
        trim(marks);
        Some(slot)
    }

    /// Moves the marks of a span to `detached`, with offsets from its first element.
    #[inline]
    pub fn detach_marks(&mut self, span: Span, detached: &mut Vec<Detached>) {
        self.take_marks(span, detached, ChunkMarks::detach_all);
    }

    /// Moves each mark of a span to the element that is as far from its other end.
    pub fn mirror_marks(&mut self, span: Span) {
        // The marks of whole chunks are unpacked one chunk at a time, and so stay in the cache.
        let (mut marks, mut chunks) = (Vec::new(), Vec::new());
        self.take_marks(span, &mut marks, |all, start, _| chunks.push((all, start)));
        loop {
            marks.iter_mut().for_each(|mark| mark.offset = span.len - 1 - mark.offset);
            self.attach_marks(span.first, &marks);
            marks.clear();
            let Some((all, start)) = chunks.pop() else { break };
            all.detach_all(start, &mut marks);
        }
    }

    /// Like `detach_marks`, but the marks of a whole chunk go to `on_chunk`, with its offset.
    #[inline]
    fn take_marks(
        &mut self,
        mut span: Span,
        detached: &mut Vec<Detached>,
        mut on_chunk: impl FnMut(ChunkMarks, usize, &mut Vec<Detached>),
    ) {
        let mut passed = 0;
        while let Some(Span { first, len }) = self.next_part(&mut span) {
            let Node { marks, chunk, .. } = &mut self.nodes[first.node];
            if let Some(all) = marks.take_if(|_| len == chunk.len()) {
                on_chunk(*all, passed, detached);
            } else if let Some(some) = marks {
                let range = first.offset..first.offset + len;
                some.detach_range(&range, &mut self.books.marks, |_, slot, offset| {
                    detached.push(Detached { slot, offset: offset - first.offset + passed });
                });
                trim(marks);
            }
            passed += len;
        }
    }

    /// Attaches `marks`, whose offsets count from the element at `first`.
    #[inline]
    pub fn attach_marks(&mut self, first: Place, mut marks: &[Detached]) {
        // The place of the last mark, and its offset. The next is most often near it.
        let (mut place, mut offset) = (first, 0);
        while let [mark, ..] = marks {
            place = match mark.offset.checked_sub(offset) {
                Some(steps) => self.ahead_of(place, steps),
                None => self.behind(place, offset - mark.offset),
            };
            offset = mark.offset;
            let (node, start) = (&mut self.nodes[place.node], offset.wrapping_sub(place.offset));
            let is_here = |mark: &&Detached| mark.offset.wrapping_sub(start) < node.chunk.len();
            let here;
            (here, marks) = marks.split_at(marks.iter().take_while(is_here).count());
            let of_chunk = node.marks.get_or_insert_with(|| ChunkMarks::new(self.chunk_size));
            of_chunk.attach_all(here, (place.node, start), &mut self.books.marks);
        }
    }

    /// Takes the marks of `len` elements of one chunk along while `relocate` moves those elements.
    /// It returns where the first of them went, as does this.
    #[inline]
    pub fn carry_marks(
        &mut self,
        first: Place,
        len: usize,
        relocate: impl FnOnce(&mut Self) -> Place,
    ) -> Place {
        let mut marks = mem::take(&mut self.scratch);
        self.detach_marks(Span { first, len }, &mut marks);
        let landed = relocate(self);
        self.attach_marks(landed, &marks);
        if marks.capacity() <= MAX_SCRATCH {
            marks.clear();
            self.scratch = marks;
        }
        landed
    }

    /// Issues a mark here for each on a span of `donor`, and gives their old and new names. They
    /// must be attached once its elements have arrived, unless this ring is dropped.
    pub fn rename_marks(&mut self, donor: &Self, span: Span) -> (Vec<[MarkId; 2]>, Vec<Detached>) {
        let mut walk = MarkWalk::new(donor, span);
        let rename = |(old, offset)| {
            let (slot, new) = self.books.marks.issue(self.books.clock.tick());
            ([old, new], Detached { slot, offset })
        };
        iter::from_fn(|| walk.next(donor)).map(rename).unzip()
    }

    pub fn compact_marks(&mut self) {
        self.scratch = Vec::new();
        self.books.marks.compact(|Address { node, number }, slot| {
            self.nodes[node].marks.as_mut().expect(IS_MARKED).set_slot(number, slot);
        });
    }

    pub fn check_marks(&self) -> Result<(), String> {
        let mut attached = Vec::new();
        for (key, node) in &self.nodes {
            if let Some(marks) = &node.marks {
                marks.check((key, node.chunk.len()), &mut attached)?;
            }
        }
        expect_eq("marks left detached", 0, self.scratch.len())?;
        expect_within("the scratch buffer's room", 0..=MAX_SCRATCH, self.scratch.capacity())?;
        self.books.marks.check(attached)
    }
}
