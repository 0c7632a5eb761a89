//! Measuring the list's elements for the tree. Except in an `update`, every call of `of` is here.

use core::{marker::PhantomData, ops::Range};

use super::Measure;
use super::tree::{Measures, Source};
use crate::ChunkList;

/// A list, as the tree reads it.
pub struct Elements<'a, T, M> {
    list: &'a ChunkList<T>,
    measure: PhantomData<M>,
}

impl<'a, T, M: Measure<T>> Elements<'a, T, M> {
    #[inline]
    pub fn of(list: &'a ChunkList<T>) -> Self {
        Self { list, measure: PhantomData }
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
        if indices.is_empty() { sum } else { Self::add(self.list, sum, indices) }
    }

    #[inline]
    fn measure(&self, start: usize, measures: &mut [M::Sum]) {
        match measures {
            [] => {}
            [only] => *only = M::of(&self.list[start]),
            _ => {
                let indices = start..start + measures.len();
                let mut unfilled = measures.iter_mut();
                for slice in self.list.slices(indices) {
                    for (element, measure) in slice.iter().zip(&mut unfilled) {
                        *measure = M::of(element);
                    }
                }
            }
        }
    }
}

impl<T, M: Measure<T>> Measures<M::Sum> for Elements<'_, T, M> {
    #[inline]
    fn scan(&self, indices: Range<usize>, mut stops: impl FnMut(M::Sum) -> bool) -> Option<usize> {
        self.list.range(indices).position(|element| stops(M::of(element)))
    }

    fn scan_back(&self, indices: Range<usize>, stops: impl FnMut(M::Sum) -> bool) -> Option<usize> {
        self.list.range(indices).rev().map(M::of).position(stops)
    }
}
