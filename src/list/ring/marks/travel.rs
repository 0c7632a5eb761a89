//! Marks that go along to other chunks. They are detached before their elements move, and attached
//! afterwards. If the elements change lists, the marks change tables in between.

use alloc::vec::Vec;

use super::chunk_marks::{ChunkMarks, Detached};
use super::names::Slot;
use crate::list::ring::{Node, Place, Ring, Span};

impl<T> Ring<T> {
    /// Detaches the marks of a span, with offsets from its first element.
    #[inline]
    pub fn detach_marks(&mut self, span: Span) -> Vec<Detached> {
        let mut marks = Vec::new();
        self.take_marks(span, &mut marks, |all, start, marks| marks.extend(all.all(start)));
        marks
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
            marks.extend(all.all(start));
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
        while let Some(part @ Span { first, len }) = self.next_part(&mut span) {
            let is_inner = self.is_inner(first.node);
            let Node { marks, chunk, .. } = &mut self.nodes[first.node];
            if let Some(all) = marks.take_if(|_| len == chunk.len()) {
                on_chunk(*all, passed, detached);
            } else if let Some(some) = marks {
                some.detach_range(&part.offsets(), &mut self.books.marks, |_, mark| {
                    detached.push(Detached { offset: passed + mark.offset, ..mark });
                });
                self.books.trim_marks(marks, is_inner);
            }
            passed += len;
        }
    }

    /// Runs `remove`, which takes out `part` of one chunk. The marks there do not end, but go to
    /// `keep`, with offsets from its first element.
    #[inline]
    pub fn keeping_marks<R>(
        &mut self,
        part @ Span { first, .. }: Span,
        mut keep: impl FnMut(Detached),
        remove: impl FnOnce(&mut Self) -> R,
    ) -> R {
        // The chunk's marks follow the edit first, and are away from their node while it is made.
        let (is_inner, node) = (self.is_inner(first.node), &mut self.nodes[first.node]);
        let (mut marks, removed) = (node.marks.take(), part.offsets());
        if let Some(some) = &mut marks {
            some.close_up(removed, node.chunk.len(), &mut self.books.marks, |_, mark| keep(mark));
            self.books.trim_marks(&mut marks, is_inner);
        }
        let result = remove(self);
        if marks.is_some() {
            self.nodes[first.node].marks = marks;
        }
        result
    }

    /// Like `attach_marks`, for marks that all go to the chunk of `first`.
    #[inline]
    pub fn attach_in_chunk(&mut self, first: Place, marks: &[Detached]) {
        if !marks.is_empty() {
            let (of_chunk, table) = self.marks_of(first.node);
            of_chunk.attach_all(marks, (first.node, first.offset.wrapping_neg()), table);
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
            let (len, start) = (self.chunk_len(place.node), offset.wrapping_sub(place.offset));
            let is_here = |mark: &&Detached| mark.offset.wrapping_sub(start) < len;
            let here;
            (here, marks) = marks.split_at(marks.iter().take_while(is_here).count());
            let (of_chunk, table) = self.marks_of(place.node);
            of_chunk.attach_all(here, (place.node, start), table);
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
            self.adopt_mark(donor, mark.slot).map(|slot| mark.slot = slot).is_some()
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
