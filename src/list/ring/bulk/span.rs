//! Finding and removing many neighbouring elements at once. Nothing here merges chunks.

use alloc::vec::Vec;
use core::{iter, mem, ops::Range};

use crate::list::ring::marks::Detached;
use crate::list::ring::{Chunk, Place, Ring, Span};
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

    /// The range that starts at `from`, and lies between these indices. It crosses the seam if it ends first.
    #[inline]
    pub fn span_between(&self, from: Place, start: usize, end: usize) -> Span {
        let len = if start <= end { end - start } else { self.len() - start + end };
        let first = if from.is_end() { self.first() } else { from };
        Span { first, len }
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
        if len == 0 {
            return None;
        }
        let node = self.nodes.get(first.node)?;
        tally(1);
        let part = Span { first, len: len.min(node.chunk.len() - first.offset) };
        *span = Span { first: Place::new(node.next, 0), len: len - part.len };
        Some(part)
    }

    /// Removes `count` elements of one chunk, and its node with them if they are all it has.
    #[inline]
    pub fn take_part(&mut self, start: Place, count: usize) -> Chunk<T> {
        if count == self.chunk_len(start.node) {
            return self.remove_node(start.node);
        }
        self.edit_and_trim(start, |chunk| chunk.take_part(start.offset, count))
    }

    /// Like `take_part`, and also returns their marks, with offsets from the first of them.
    #[inline]
    pub fn lift_part(&mut self, first: Place, len: usize) -> (Chunk<T>, Vec<Detached>) {
        if self.nodes[first.node].marks.is_none() {
            return (self.take_part(first, len), Vec::new());
        }
        self.lift_marked_part(Span { first, len })
    }

    #[inline(never)]
    fn lift_marked_part(&mut self, part: Span) -> (Chunk<T>, Vec<Detached>) {
        let key = part.first.node;
        let is_inner = self.is_inner(key);
        let node = &mut self.nodes[key];
        // The chunk's marks follow the edit first, and are away from their node while it is made.
        let mut staying = node.marks.take();
        let lifted =
            self.books.lift_marks(&mut staying, part.offsets(), node.chunk.len(), is_inner);
        let chunk = self.take_part(part.first, part.len);
        if staying.is_some() {
            self.nodes[key].marks = staying;
        }
        (chunk, lifted)
    }

    /// Like `lift_part`, for a span of any chunks that is not empty.
    pub fn lift(&mut self, mut span: Span) -> (Vec<T>, Vec<Detached>) {
        let part = self.next_part(&mut span).expect("the span is not empty");
        let (chunk, mut marks) = self.lift_part(part.first, part.len);
        let mut values = chunk.into_vec();
        values.reserve_exact(span.len);
        while let Some(part) = self.next_part(&mut span) {
            let (chunk, more_marks) = self.lift_part(part.first, part.len);
            let passed = values.len();
            marks.extend(
                more_marks.iter().map(|&mark| Detached { offset: passed + mark.offset, ..mark }),
            );
            values.append(&mut chunk.into_vec());
        }
        (values, marks)
    }

    /// Removes a span a chunk at a time, and gives each part's elements in a buffer.
    #[inline]
    pub fn take_span(&mut self, mut span: Span) -> impl Iterator<Item = Vec<T>> {
        iter::from_fn(move || {
            let part = self.next_part(&mut span)?;
            let chunk = self.take_part(part.first, part.len);
            Some(chunk.into_vec())
        })
    }

    /// Like `take_span`, for all of a ring that is about to be dropped.
    pub fn take_all(&mut self) -> impl Iterator<Item = Vec<T>> {
        self.stop_counting();
        self.take_span(self.whole())
    }

    /// Removes a span, and drops its elements.
    pub fn discard(&mut self, mut span: Span) {
        if mem::needs_drop::<T>() {
            // A destructor may panic, so none runs until the ring is in order.
            let mut buffers = self.take_span(span);
            // The first is held apart, so that one alone needs no list of buffers.
            let first = buffers.next();
            let others = Vec::from_iter(buffers);
            drop(first);
            drop(others);
            return;
        }
        while let Some(Span { first, len }) = self.next_part(&mut span) {
            if len == self.chunk_len(first.node) {
                self.remove_node(first.node);
            } else {
                self.edit_and_trim(first, |chunk| chunk.discard_part(first.offset, len));
            }
        }
    }
}
