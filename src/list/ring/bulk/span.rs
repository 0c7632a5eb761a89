//! Adding and removing many neighbouring elements at once. Nothing here merges chunks.

use alloc::vec::Vec;
use core::{mem, ops::Range};

use crate::list::ring::marks::Detached;
use crate::list::ring::{Bookkeeping, Chunk, Node, Place, Ring, Span};
use crate::work::tally;

impl<T> Ring<T> {
    #[inline]
    pub fn whole(&self) -> Span {
        Span { first: self.first(), len: self.len() }
    }

    #[inline]
    pub fn span_at(&self, indices: Range<usize>) -> Span {
        Span { first: self.place_at(indices.start), len: indices.len() }
    }

    /// The range that starts at `from` and has these ends. It crosses the seam if it ends first.
    #[inline]
    pub fn span_between(&self, from: Place, [start, end]: [usize; 2]) -> Span {
        let len = end.checked_sub(start).unwrap_or_else(|| self.len() - start + end);
        Span { first: if from.is_end() { self.first() } else { from }, len }
    }

    /// The last element of a span. For an empty one it is any place.
    #[inline]
    pub fn last_of(&self, Span { first, len }: Span) -> Place {
        if len > 1 { self.ahead_of(first, len - 1) } else { first }
    }

    /// Shortens `span` by the part that lies in its first chunk, and returns that part.
    #[inline]
    pub fn next_part(&self, span: &mut Span) -> Option<Span> {
        let Span { first, len } = *span;
        let node = self.nodes.get(first.node).filter(|_| len > 0)?;
        tally(1);
        let part = Span { first, len: len.min(node.chunk.len() - first.offset) };
        *span = Span { first: Place::new(node.next, 0), len: len - part.len };
        Some(part)
    }

    /// Removes `count` elements of one chunk, and its node with them if they are all it has.
    pub fn take_part(&mut self, start: Place, count: usize) -> Chunk<T> {
        if count == self.chunk_len(start.node) {
            return self.unlink(start.node);
        }
        self.edit_and_trim(start, |chunk| chunk.take_part(start.offset, count))
    }

    /// Like `take_part`, and also returns their marks, with offsets from the first of them.
    #[inline]
    pub fn lift_part(&mut self, first: Place, len: usize) -> (Chunk<T>, Vec<Detached>) {
        let Some(of_chunk) = &self.nodes[first.node].marks else {
            return (self.take_part(first, len), Vec::new());
        };
        let mut marks = Vec::with_capacity(of_chunk.len().min(len));
        let keep = |mark| marks.push(mark);
        (self.keeping_marks(Span { first, len }, keep, |ring| ring.take_part(first, len)), marks)
    }

    /// Like `lift_part`, for a span of any chunks that is not empty.
    pub fn lift(&mut self, mut span: Span) -> (Vec<T>, Vec<Detached>) {
        let part = self.next_part(&mut span).expect("the span is not empty");
        let (chunk, mut marks) = self.lift_part(part.first, part.len);
        let mut values = chunk.into_vec();
        values.reserve_exact(span.len);
        while let Some(part) = self.next_part(&mut span) {
            let ((chunk, more), passed) = (self.lift_part(part.first, part.len), values.len());
            marks
                .extend(more.iter().map(|&mark| Detached { offset: passed + mark.offset, ..mark }));
            values.append(&mut chunk.into_vec());
        }
        (values, marks)
    }

    /// Removes a span, and returns its elements, in a buffer for each chunk.
    pub fn take_span(&mut self, mut span: Span) -> Vec<Vec<T>> {
        let mut buffers = Vec::new();
        while let Some(part) = self.next_part(&mut span) {
            buffers.push(self.take_part(part.first, part.len).into_vec());
        }
        buffers
    }

    /// All the elements, in a buffer for each chunk.
    pub fn into_buffers(mut self) -> Vec<Vec<T>> {
        self.stop_counting();
        self.take_span(self.whole())
    }

    /// Removes a span, and drops its elements.
    pub fn discard(&mut self, mut span: Span) {
        if mem::needs_drop::<T>() {
            // A destructor may panic, so none runs until the ring is in order.
            return drop(self.take_span(span));
        }
        while let Some(Span { first, len }) = self.next_part(&mut span) {
            if len == self.chunk_len(first.node) {
                self.unlink(first.node);
            } else {
                self.edit_and_trim(first, |chunk| chunk.discard_part(first.offset, len));
            }
        }
    }

    /// Acts as one `insert` before `place` for each value. Returns what `place` has become.
    #[inline]
    pub fn insert_many(&mut self, mut place: Place, mut values: impl Iterator<Item = T>) -> Place {
        while let Some(value) = values.next() {
            // This makes room, so the values after it can go straight into the buffer.
            let landed = self.insert(place, value);
            if !place.is_end() {
                place = self.next(landed);
            }
            // A false hint only sends us round the loop again.
            if values.size_hint().1 == Some(0) {
                continue;
            }
            let target = if place.is_end() { self.after_last() } else { place };
            let room =
                self.nodes[target.node].chunk.room(self.chunk_size).min(usize::MAX - self.len());
            let added = self.fill(target, values.by_ref().take(room));
            if !place.is_end() {
                place.offset += added;
            }
            if added < room {
                break;
            }
        }
        place
    }

    /// Like an `edit` that inserts `values`, but sound even if they panic. Returns how many came.
    #[inline(never)]
    fn fill(&mut self, place: Place, values: impl Iterator<Item = T>) -> usize {
        struct Filling<'a, T> {
            node: &'a mut Node<T>,
            books: &'a mut Bookkeeping,
            place: Place,
            old_len: usize,
        }
        impl<T> Drop for Filling<'_, T> {
            fn drop(&mut self) {
                self.books.record(self.node, self.place.offset, self.old_len);
            }
        }

        let node = &mut self.nodes[place.node];
        let old_len = node.chunk.len();
        let filling = Filling { node, books: &mut self.books, place, old_len };
        filling.node.chunk.insert_many(place.offset, values);
        filling.node.chunk.len() - old_len
    }
}
