//! Adding and removing many neighbouring elements at once. Nothing here merges chunks.

use alloc::{collections::VecDeque, vec::Vec};
use core::{iter, mem, ops::Range};

use crate::list::ring::marks::Detached;
use crate::list::ring::{Bookkeeping, Chunk, Node, Place, Ring, Span};
use crate::work::tally;

/// Whether the rest are quicker to add one by one. A false hint only costs time.
#[inline]
fn are_few(values: &impl Iterator) -> bool {
    values.size_hint().1.is_some_and(|most| most < 4)
}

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

    /// Removes a span a chunk at a time, and gives each part's elements in a buffer.
    #[inline]
    pub fn take_span(&mut self, mut span: Span) -> impl Iterator<Item = Vec<T>> {
        iter::from_fn(move || {
            self.next_part(&mut span).map(|part| self.take_part(part.first, part.len).into_vec())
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
            return drop((buffers.next(), Vec::from_iter(buffers)));
        }
        while let Some(Span { first, len }) = self.next_part(&mut span) {
            if len == self.chunk_len(first.node) {
                self.remove_node(first.node);
            } else {
                self.edit_and_trim(first, |chunk| chunk.discard_part(first.offset, len));
            }
        }
    }

    /// Acts as one `insert` before `place` for each value. Returns what `place` has become.
    #[inline]
    pub fn insert_many(&mut self, mut place: Place, mut values: impl Iterator<Item = T>) -> Place {
        if place.is_end() {
            self.extend(values);
            return place;
        }
        while let Some(value) = values.next() {
            // This makes room, so the values after it can go straight into the buffer.
            let landed = self.insert(place, value);
            place = self.next(landed);
            if !are_few(&values) {
                let (added, is_done) = self.fill(place, &mut values);
                place.offset += added;
                if is_done {
                    break;
                }
            }
        }
        place
    }

    /// Acts as one `push_back` for each value.
    #[inline]
    pub fn extend(&mut self, mut values: impl Iterator<Item = T>) {
        while let Some(value) = values.next() {
            if let Err(value) = self.push_within(self.tail, value, VecDeque::push_back) {
                self.push_back_expecting(value, values.size_hint().0);
            }
            if !are_few(&values) && self.fill(self.after_last(), &mut values).1 {
                break;
            }
        }
    }

    /// Like `push_back`, and it sets room aside for `more` values in the same allocation.
    #[inline(never)]
    fn push_back_expecting(&mut self, value: T, more: usize) {
        let count = more.saturating_add(1);
        match self.nodes.get_mut(self.tail) {
            Some(tail) => tail.chunk.reserve_for_pushes(count, self.chunk_size),
            None => {
                let key = self.start_chunk(value, count);
                return self.link_after(self.tail, key);
            }
        }
        self.push_back(value);
    }

    /// Like an `edit` that inserts as many `values` as the buffer has room for, but sound even if
    /// they panic. Returns how many came, and whether they have run out.
    #[inline(never)]
    fn fill(&mut self, place: Place, values: &mut impl Iterator<Item = T>) -> (usize, bool) {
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
        let room = node.chunk.room(self.chunk_size).min(usize::MAX - self.books.len);
        let filling = Filling { node, books: &mut self.books, place, old_len };
        filling.node.chunk.insert_many(place.offset, values.take(room));
        let added = filling.node.chunk.len() - old_len;
        (added, added < room)
    }
}
