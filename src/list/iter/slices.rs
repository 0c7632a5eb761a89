//! [`Slices`], the walk that finds a span of the ring's slices.

use core::{fmt, iter::FusedIterator};

use super::flat::Skip;
use crate::list::ring::{Place, Ring};

/// The slices of a chunk, in order. None is empty. From [`Chunk::slices`](super::Chunk::slices).
#[must_use = "iterators are lazy"]
pub struct Slices<'a, T> {
    ring: Option<&'a Ring<T>>,
    /// The first and last elements that are left, if `elements` is not 0.
    first: Place,
    last: Place,
    elements: usize,
}

impl<'a, T> Slices<'a, T> {
    pub(super) fn new(ring: &'a Ring<T>, first: Place, last: Place, elements: usize) -> Self {
        Self { ring: Some(ring), first, last, elements }
    }

    pub(super) fn elements(&self) -> usize {
        self.elements
    }

    /// The ring, while any element is left.
    #[inline]
    fn unfinished(&self) -> Option<&'a Ring<T>> {
        self.ring.filter(|_| self.elements > 0)
    }
}

impl<T> Skip for Slices<'_, T> {
    fn skip_front(&mut self, most: usize) -> usize {
        let Some(ring) = self.unfinished() else { return 0 };
        let passed = most.min(self.elements);
        (self.first, self.elements) = (ring.ahead_of(self.first, passed), self.elements - passed);
        passed
    }

    fn skip_back(&mut self, most: usize) -> usize {
        let Some(ring) = self.unfinished() else { return 0 };
        let passed = most.min(self.elements);
        (self.last, self.elements) = (ring.behind(self.last, passed), self.elements - passed);
        passed
    }
}

impl<'a, T> Iterator for Slices<'a, T> {
    type Item = &'a [T];

    #[inline]
    fn next(&mut self) -> Option<&'a [T]> {
        let ring = self.unfinished()?;
        let (slice, start) = ring.slice_at(self.first);
        let len = self.elements.min(slice.len() - start);
        self.elements -= len;
        self.first.offset += len - 1;
        self.first = ring.next(self.first);
        Some(&slice[start..start + len])
    }
}

impl<'a, T> DoubleEndedIterator for Slices<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a [T]> {
        let ring = self.unfinished()?;
        let (slice, last) = ring.slice_at(self.last);
        let len = self.elements.min(last + 1);
        self.elements -= len;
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
        Self { ring: None, first: Place::end(), last: Place::end(), elements: 0 }
    }
}

impl<T: fmt::Debug> fmt::Debug for Slices<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
