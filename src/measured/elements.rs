//! Measuring the list's elements for the tree. Except in an `update`, every call of `of` is here.

use core::{marker::PhantomData, ops::Range};

use super::Measure;
use super::tree::{Measures, Source};
use crate::ChunkList;

/// A list, as the tree reads it.
pub struct Elements<'a, T, M>(&'a ChunkList<T>, PhantomData<M>);

impl<'a, T, M: Measure<T>> Elements<'a, T, M> {
    #[inline]
    pub fn of(list: &'a ChunkList<T>) -> Self {
        Self(list, PhantomData)
    }

    #[inline(never)]
    fn add(list: &ChunkList<T>, sum: M::Sum, range: Range<usize>) -> M::Sum {
        match range.len() {
            1 => sum + M::of(&list[range.start]),
            _ => list.range(range).fold(sum, |sum, element| sum + M::of(element)),
        }
    }
}

impl<T, M: Measure<T>> Source<M::Sum> for Elements<'_, T, M> {
    #[inline]
    fn is_cached(&self) -> bool {
        M::CACHED
    }

    #[inline]
    fn fold(&self, sum: M::Sum, indices: Range<usize>) -> M::Sum {
        if indices.is_empty() { sum } else { Self::add(self.0, sum, indices) }
    }

    #[inline]
    fn measure(&self, start: usize, measures: &mut [M::Sum]) {
        match measures {
            [] => {}
            [only] => *only = M::of(&self.0[start]),
            _ => {
                let (end, mut rest) = (start + measures.len(), measures.iter_mut());
                for slice in self.0.slices(start..end) {
                    slice.iter().zip(&mut rest).for_each(|(it, measure)| *measure = M::of(it));
                }
            }
        }
    }
}

impl<T, M: Measure<T>> Measures<M::Sum> for Elements<'_, T, M> {
    #[inline]
    fn scan(&self, indices: Range<usize>, mut stops: impl FnMut(M::Sum) -> bool) -> Option<usize> {
        self.0.range(indices).position(|element| stops(M::of(element)))
    }

    fn scan_back(&self, indices: Range<usize>, stops: impl FnMut(M::Sum) -> bool) -> Option<usize> {
        self.0.range(indices).rev().map(M::of).position(stops)
    }
}
