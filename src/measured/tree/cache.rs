//! The measures of one block's elements, which the tree keeps where `Measure::CACHED` holds.

use alloc::vec::Vec;
use core::ops::Range;

use super::search::Measures;
use super::{Source, Sum};

/// Like `Vec::splice`, with room for `added` measures in place of `range`. Returns that room.
///
/// The capacity doubles up to `most`, and halves once it is a quarter used.
#[inline]
pub fn make_room<S: Sum>(
    measures: &mut Vec<S>,
    range: Range<usize>,
    added: usize,
    most: usize,
) -> &mut [S] {
    let (old_len, len) = (measures.len(), measures.len() - range.len() + added);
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

pub fn measured<S: Sum>(indices: Range<usize>, source: &dyn Source<S>) -> Vec<S> {
    let mut measures = alloc::vec![S::default(); indices.len()];
    source.measure(indices.start, &mut measures);
    measures
}

/// A block's measures, and the index of its first element.
#[derive(Clone, Copy)]
pub struct Cache<'a, S>(pub &'a [S], pub usize);

impl<S: Sum> Cache<'_, S> {
    #[inline]
    fn of(&self, indices: Range<usize>) -> impl DoubleEndedIterator<Item = S> {
        self.0[indices.start - self.1..indices.end - self.1].iter().copied()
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
