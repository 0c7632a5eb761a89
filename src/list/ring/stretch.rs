//! Adding and removing many neighbouring elements at once. Nothing here merges chunks.

use alloc::vec::Vec;
use core::{mem, ops::Range};

use super::work::tally;
use super::{Chunk, Ledger, Node, Place, Ring};

/// Up to a lap of neighbouring elements, which may cross the seam.
#[derive(Clone, Copy, Default)]
pub struct Stretch {
    /// An element, unless `len` is 0.
    pub first: Place,
    pub len: usize,
}

impl<T> Ring<T> {
    #[inline]
    pub fn whole(&self) -> Stretch {
        Stretch { first: self.first(), len: self.len() }
    }

    #[inline]
    pub fn stretch_at(&self, indices: Range<usize>) -> Stretch {
        Stretch { first: self.place_at(indices.start), len: indices.len() }
    }

    /// The range `from..to`, which crosses the seam if `to` stands first.
    pub fn stretch_between(&self, from: Place, to: Place) -> Stretch {
        let (start, end) = (self.index_of(from), self.index_of(to));
        let len = end.checked_sub(start).unwrap_or_else(|| self.len() - start + end);
        Stretch { first: if from.is_end() { self.first() } else { from }, len }
    }

    /// Shortens `stretch` by the part that lies in its first chunk, and returns that part.
    #[inline]
    pub(super) fn next_span(&self, stretch: &mut Stretch) -> Option<Stretch> {
        let Stretch { first, len } = *stretch;
        let node = self.nodes.get(first.node).filter(|_| len > 0)?;
        tally(1);
        let span = Stretch { first, len: len.min(node.chunk.len() - first.offset) };
        *stretch = Stretch { first: Place::new(node.next, 0), len: len - span.len };
        Some(span)
    }

    /// Removes `count` elements of one chunk, and its node with them if they are all it has.
    pub(super) fn take_run(&mut self, start: Place, count: usize) -> Chunk<T> {
        if count == self.chunk_len(start.node) {
            return self.unlink(start.node);
        }
        self.edit(start, |chunk| {
            let run = chunk.take_run(start.offset, count);
            chunk.trim();
            run
        })
    }

    /// Removes a stretch, and returns its elements in runs.
    pub fn take_stretch(&mut self, mut stretch: Stretch) -> Vec<Vec<T>> {
        let mut runs = Vec::new();
        while let Some(span) = self.next_span(&mut stretch) {
            runs.push(self.take_run(span.first, span.len).into_vec());
        }
        runs
    }

    /// All the elements, in runs.
    pub fn into_runs(mut self) -> Vec<Vec<T>> {
        self.stop_counting();
        self.take_stretch(self.whole())
    }

    /// Removes a stretch, and drops its elements.
    pub fn discard(&mut self, mut stretch: Stretch) {
        if mem::needs_drop::<T>() {
            // A destructor may panic, so none runs until the ring is in order.
            return drop(self.take_stretch(stretch));
        }
        while let Some(Stretch { first, len }) = self.next_span(&mut stretch) {
            if len == self.chunk_len(first.node) {
                self.unlink(first.node);
            } else {
                self.edit(first, |chunk| {
                    chunk.discard_run(first.offset, len);
                    chunk.trim();
                });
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
            let room = self.nodes[target.node].chunk.room(self.chunk_size);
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
            ledger: &'a mut Ledger,
            place: Place,
            old_len: usize,
        }
        impl<T> Drop for Filling<'_, T> {
            fn drop(&mut self) {
                self.ledger.record(self.node, self.place.offset, self.old_len);
            }
        }

        let node = &mut self.nodes[place.node];
        let old_len = node.chunk.len();
        let filling = Filling { node, ledger: &mut self.ledger, place, old_len };
        filling.node.chunk.insert_many(place.offset, values);
        filling.node.chunk.len() - old_len
    }
}
