//! The measures of one block's elements, which the tree keeps where `Measure::CACHED` holds.

use alloc::vec::Vec;
use core::ops::Range;

use super::source::{Found, Measures, Source, Sum};

/// Like `Vec::splice`, with room for `added` measures in place of `range`. Returns that room.
///
/// The capacity doubles up to `most`, and halves once it is a quarter used.
#[inline(always)]
pub fn make_room<S: Sum>(
    measures: &mut Vec<S>,
    range: Range<usize>,
    added: usize,
    most: usize,
) -> &mut [S] {
    let old_len = measures.len();
    let len = old_len - range.len() + added;
    if len > old_len {
        if len > measures.capacity() {
            measures.reserve_exact(most.min(2 * len).max(len) - old_len);
        }
        measures.resize(len, S::default());
        measures.copy_within(range.end..old_len, range.start + added);
    } else if len < old_len {
        measures.drain(range.start + added..range.end);
        if len <= measures.capacity() / 4 {
            measures.shrink_to(2 * len);
        }
    }
    &mut measures[range.start..][..added]
}

#[inline]
pub fn total<S: Sum>(measures: &[S]) -> S {
    measures.iter().copied().fold(S::default(), S::add)
}

/// The measures of these neighbouring blocks together.
pub fn joined<S: Sum>(mut caches: impl Iterator<Item = Vec<S>>) -> Vec<S> {
    let mut all = caches.next().unwrap_or_default();
    for more in caches {
        all.reserve_exact(more.len());
        all.extend(more);
    }
    all
}

/// The measures of neighbouring blocks, once `range` of them has become the elements `added`.
pub fn edited<S: Sum>(
    caches: impl Iterator<Item = Vec<S>>,
    range: Range<usize>,
    added: Range<usize>,
    source: &dyn Source<S>,
) -> Vec<S> {
    let mut all = joined(caches);
    let room = make_room(&mut all, range, added.len(), 0);
    source.measure(added.start, room);
    all
}

pub fn measured<S: Sum>(indices: Range<usize>, source: &dyn Source<S>) -> Vec<S> {
    let mut measures = alloc::vec![S::default(); indices.len()];
    source.measure(indices.start, &mut measures);
    measures
}

/// A block's measures, and the index of its first element.
#[derive(Clone, Copy)]
pub struct Cache<'a, S> {
    pub measures: &'a [S],
    pub start: usize,
}

impl<S: Sum> Cache<'_, S> {
    #[inline]
    fn of(&self, indices: Range<usize>) -> impl DoubleEndedIterator<Item = S> {
        self.measures[indices.start - self.start..indices.end - self.start].iter().copied()
    }

    /// As `search::first_passing`, over the whole block. It passes four at a time,
    /// and then chooses among four with no branch to mispredict.
    #[inline]
    pub fn first_passing(&self, mut passes: impl FnMut(S) -> bool) -> Found<S> {
        let mut rest = self.measures;
        let mut before = S::default();
        while let [a, b, c, d, _, ..] = *rest {
            let with = before + a + b + c + d;
            if passes(with) {
                break;
            }
            rest = &rest[4..];
            before = with;
        }
        // The running sum before each of the next four elements, and after the last of them.
        let mut sums = [before; 5];
        for nth in 0..4 {
            sums[nth + 1] = sums[nth] + rest.get(nth).copied().unwrap_or_default();
        }
        let failed = sums[1..4].iter().filter(|&&sum| !passes(sum)).count().min(rest.len() - 1);
        let skipped = self.measures.len() - rest.len();
        Found { index: self.start + skipped + failed, before: sums[failed], with: sums[failed + 1] }
    }

    /// As [`Source::fold`].
    #[inline]
    pub fn fold(&self, sum: S, indices: Range<usize>) -> S {
        self.of(indices).fold(sum, S::add)
    }
}

impl<S: Sum> Measures<S> for Cache<'_, S> {
    #[inline]
    fn scan(&self, indices: Range<usize>, stops: impl FnMut(S) -> bool) -> Option<usize> {
        self.of(indices).position(stops)
    }

    fn scan_back(&self, indices: Range<usize>, stops: impl FnMut(S) -> bool) -> Option<usize> {
        self.of(indices).rev().position(stops)
    }
}
