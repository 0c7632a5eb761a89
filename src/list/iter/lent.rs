//! [`Lent`], the slices that an `IterMut` has borrowed.

use alloc::vec::{self, Vec};

use super::flat::Skip;
use crate::work::tally;

pub(super) struct Lent<'a, T>(
    /// Each slice, after the number of elements before it.
    vec::IntoIter<(usize, &'a mut [T])>,
);

impl<'a, T> Lent<'a, T> {
    pub fn new(slices: impl Iterator<Item = &'a mut [T]>) -> Self {
        let mut numbered = Vec::with_capacity(16);
        slices.fold(0, |start, slice| {
            let end = start + slice.len();
            numbered.push((start, slice));
            end
        });
        Self(numbered.into_iter())
    }

    pub fn elements(&self) -> impl Iterator<Item = &T> {
        self.0.as_slice().iter().flat_map(|(_, slice)| slice.iter())
    }
}

/// Only whole slices are skipped.
impl<T> Skip for Lent<'_, T> {
    fn skip_front(&mut self, most: usize) -> usize {
        let [(first, _), later @ ..] = self.0.as_slice() else { return 0 };
        let skipped = later.partition_point(|(start, _)| start - first <= most);
        let Some(last) = skipped.checked_sub(1) else { return 0 };
        let passed = later[last].0 - first;
        self.0.nth(last);
        passed
    }

    fn skip_back(&mut self, most: usize) -> usize {
        let all @ [.., (start, slice)] = self.0.as_slice() else { return 0 };
        let end = start + slice.len();
        let kept = all.partition_point(|(start, _)| end - start > most);
        let Some(passed) = all.get(kept).map(|(start, _)| end - start) else { return 0 };
        self.0.nth_back(all.len() - kept - 1);
        passed
    }
}

impl<'a, T> Iterator for Lent<'a, T> {
    type Item = &'a mut [T];

    #[inline]
    fn next(&mut self) -> Option<&'a mut [T]> {
        tally(1);
        self.0.next().map(|(_, slice)| slice)
    }
}

impl<'a, T> DoubleEndedIterator for Lent<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a mut [T]> {
        tally(1);
        self.0.next_back().map(|(_, slice)| slice)
    }
}

impl<T> Default for Lent<'_, T> {
    fn default() -> Self {
        Self(vec::IntoIter::default())
    }
}
