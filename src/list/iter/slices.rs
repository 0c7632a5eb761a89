//! [`Slices`], the walk that finds a span of the ring's slices.

use core::{fmt, iter::FusedIterator};

use super::flat::Skip;
use crate::list::ring::{NodeKey, Place, Ring, Span};

/// An iterator over contiguous runs of elements, in order. None is empty.
///
/// From [`ChunkList::slices`](crate::ChunkList::slices) and [`Chunk::slices`](super::Chunk::slices).
#[must_use = "iterators are lazy"]
pub struct Slices<'a, T> {
    ring: Option<&'a Ring<T>>,
    rest: Span,
    /// The last element of `rest`, or the end until it is needed.
    last: Place,
    /// If not empty, every node in order, of which all but the last are full. It then finds an
    /// index in place of the counts, and `end` is the index after `rest`.
    directory: &'a [NodeKey],
    end: usize,
}

impl<'a, T> Slices<'a, T> {
    #[inline]
    pub(in crate::list) fn new(ring: &'a Ring<T>, span: Span) -> Self {
        let last = if span.len == ring.len() { ring.prev(span.first) } else { Place::end() };
        Self { ring: Some(ring), rest: span, last, directory: &[], end: span.len }
    }

    pub(in crate::list) fn by_directory(ring: &'a Ring<T>, directory: &'a [NodeKey]) -> Self {
        Self { directory, ..Self::new(ring, ring.whole()) }
    }

    /// The place with this index, if there is a directory.
    #[inline]
    fn look_up(&self, ring: &Ring<T>, index: usize) -> Option<Place> {
        if self.directory.is_empty() {
            return None;
        }
        let size = ring.chunk_size();
        Some(Place::new(self.directory[index / size], index % size))
    }

    pub(super) fn elements(&self) -> usize {
        self.rest.len
    }

    /// The ring, while any element is left.
    #[inline]
    fn unfinished(&self) -> Option<&'a Ring<T>> {
        if self.rest.len > 0 { self.ring } else { None }
    }

    #[inline(always)]
    fn last_in(&self, ring: &Ring<T>) -> Place {
        if self.last.is_end() { ring.last_of(self.rest) } else { self.last }
    }
}

/// The last element to be reached is never skipped, so that there is one to stand on.
impl<T> Skip for Slices<'_, T> {
    #[inline(always)]
    fn skip_front(&mut self, most: usize) -> usize {
        let Some(ring) = self.unfinished() else { return 0 };
        let passed = most.min(self.rest.len - 1);
        self.rest.len -= passed;
        let listed = self.look_up(ring, self.end - self.rest.len);
        self.rest.first = listed.unwrap_or_else(|| ring.ahead_of(self.rest.first, passed));
        passed
    }

    #[inline(always)]
    fn skip_back(&mut self, most: usize) -> usize {
        let Some(ring) = self.unfinished() else { return 0 };
        let passed = most.min(self.rest.len - 1);
        let last = self.last_in(ring);
        self.rest.len -= passed;
        self.end -= passed;
        let listed = self.look_up(ring, self.end - 1);
        self.last = listed.unwrap_or_else(|| ring.behind(last, passed));
        passed
    }
}

impl<'a, T> Iterator for Slices<'a, T> {
    type Item = &'a [T];

    #[inline(always)]
    fn next(&mut self) -> Option<&'a [T]> {
        let ring = self.unfinished()?;
        let (slice, start) = ring.slice_at(self.rest.first);
        let len = self.rest.len.min(slice.len() - start);
        self.rest.len -= len;
        if self.rest.len > 0 {
            self.rest.first.offset += len - 1;
            self.rest.first = ring.next(self.rest.first);
        }
        Some(&slice[start..start + len])
    }
}

impl<'a, T> DoubleEndedIterator for Slices<'a, T> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<&'a [T]> {
        let ring = self.unfinished()?;
        self.last = self.last_in(ring);
        let (slice, last) = ring.slice_at(self.last);
        let len = self.rest.len.min(last + 1);
        self.rest.len -= len;
        self.end -= len;
        self.last.offset -= len - 1;
        self.last = ring.prev(self.last);
        Some(&slice[last + 1 - len..=last])
    }
}

impl<T> FusedIterator for Slices<'_, T> {}

impl<T> Clone for Slices<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T> Default for Slices<'_, T> {
    fn default() -> Self {
        Self { ring: None, rest: Span::default(), last: Place::end(), directory: &[], end: 0 }
    }
}

impl<T: fmt::Debug> fmt::Debug for Slices<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
