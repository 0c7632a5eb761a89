//! [`Lent`], the slices that an `IterMut` has borrowed.

use alloc::vec::{self, Vec};

use super::flat::Skip;
use crate::work::tally;

pub(super) struct Lent<'a, T> {
    parts: vec::IntoIter<Part<'a, T>>,
}

struct Part<'a, T> {
    /// The number of elements in the parts before it.
    start: usize,
    slice: &'a mut [T],
}

impl<'a, T> Lent<'a, T> {
    pub fn new(slices: impl Iterator<Item = &'a mut [T]>) -> Self {
        let mut parts = Vec::with_capacity(16);
        let mut start = 0;
        for slice in slices {
            let len = slice.len();
            parts.push(Part { start, slice });
            start += len;
        }
        Self { parts: parts.into_iter() }
    }

    pub fn elements(&self) -> impl Iterator<Item = &T> {
        self.parts.as_slice().iter().flat_map(|part| part.slice.iter())
    }
}

/// Only whole slices are skipped.
impl<T> Skip for Lent<'_, T> {
    fn skip_front(&mut self, most: usize) -> usize {
        let [first, later @ ..] = self.parts.as_slice() else { return 0 };
        let skipped = later.partition_point(|part| part.start - first.start <= most);
        if skipped == 0 {
            return 0;
        }
        let passed = later[skipped - 1].start - first.start;
        self.parts.nth(skipped - 1);
        passed
    }

    fn skip_back(&mut self, most: usize) -> usize {
        let parts = self.parts.as_slice();
        let Some(last) = parts.last() else { return 0 };
        let end = last.start + last.slice.len();
        let kept = parts.partition_point(|part| end - part.start > most);
        let skipped = parts.len() - kept;
        if skipped == 0 {
            return 0;
        }
        let passed = end - parts[kept].start;
        self.parts.nth_back(skipped - 1);
        passed
    }
}

impl<'a, T> Iterator for Lent<'a, T> {
    type Item = &'a mut [T];

    #[inline]
    fn next(&mut self) -> Option<&'a mut [T]> {
        tally(1);
        self.parts.next().map(|part| part.slice)
    }
}

impl<'a, T> DoubleEndedIterator for Lent<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a mut [T]> {
        tally(1);
        self.parts.next_back().map(|part| part.slice)
    }
}

impl<T> Default for Lent<'_, T> {
    fn default() -> Self {
        Self { parts: vec::IntoIter::default() }
    }
}
