//! [`Slices`], the walk that finds a stretch of the ring's contiguous runs.

use core::{fmt, iter::FusedIterator};

use crate::list::ring::{Place, Ring};

/// The contiguous runs of a chunk, in order. None is empty. From [`Chunk::slices`](super::Chunk::slices).
#[must_use = "iterators are lazy"]
pub struct Slices<'a, T> {
    ring: &'a Ring<T>,
    /// The first and last elements that are left, if `elements` is not 0.
    first: Place,
    last: Place,
    elements: usize,
}

impl<'a, T> Slices<'a, T> {
    pub(super) fn new(ring: &'a Ring<T>, first: Place, last: Place, elements: usize) -> Self {
        Self { ring, first, last, elements }
    }

    pub(super) fn elements(&self) -> usize {
        self.elements
    }

    /// The run that holds `place`, and its index there. `None` once no element is left.
    #[inline]
    fn run_at(&self, place: Place) -> Option<(&'a [T], usize)> {
        let node = self.ring.node(place.node).filter(|_| self.elements > 0)?;
        let (front, back) = node.items.as_slices();
        Some(match place.offset.checked_sub(front.len()) {
            Some(index) => (back, index),
            None => (front, place.offset),
        })
    }
}

impl<'a, T> Iterator for Slices<'a, T> {
    type Item = &'a [T];

    #[inline]
    fn next(&mut self) -> Option<&'a [T]> {
        let (run, start) = self.run_at(self.first)?;
        let len = self.elements.min(run.len() - start);
        self.elements -= len;
        self.first.offset += len - 1;
        self.first = self.ring.next(self.first);
        Some(&run[start..start + len])
    }
}

impl<'a, T> DoubleEndedIterator for Slices<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a [T]> {
        let (run, last) = self.run_at(self.last)?;
        let len = self.elements.min(last + 1);
        self.elements -= len;
        self.last.offset -= len - 1;
        self.last = self.ring.prev(self.last);
        Some(&run[last + 1 - len..=last])
    }
}

impl<T> FusedIterator for Slices<'_, T> {}

impl<T> Clone for Slices<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T: fmt::Debug> fmt::Debug for Slices<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
