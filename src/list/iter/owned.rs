//! [`IntoIter`] and [`Drain`], which own chunks that have already left the ring.

use alloc::vec::{self, Vec};
use core::{fmt, marker::PhantomData};

use super::flat::{Flat, delegate_to_flat};
use crate::ChunkList;

type OwnedSlices<T> = Flat<vec::IntoIter<Vec<T>>, vec::IntoIter<T>>;

/// The first buffer is held apart, so that one alone needs no list of buffers.
#[inline]
fn flatten<T>(mut buffers: impl Iterator<Item = Vec<T>>) -> OwnedSlices<T> {
    let front = buffers.next().unwrap_or_default().into_iter();
    let others = Vec::from_iter(buffers);
    let between = others.iter().map(Vec::len).sum();
    Flat { front, ..Flat::new(others.into_iter(), between) }
}

/// An iterator that owns the elements of a [`ChunkList`] or a [`GrabBag`](crate::GrabBag).
///
/// Up to O(*n*) to start, then O(1) a step. `count`, `last`, `nth` and `nth_back` only have to
/// drop the elements that they skip.
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct IntoIter<T> {
    flat: OwnedSlices<T>,
}

/// An iterator over the elements that [`ChunkList::drain`] removed. O(1) a step.
///
/// Dropping it drops those not yet taken. Leaking it leaks them, and leaves a valid list.
pub struct Drain<'a, T> {
    flat: OwnedSlices<T>,
    list: PhantomData<&'a ChunkList<()>>,
}

delegate_to_flat!(IntoIter<T> => T);
delegate_to_flat!(Drain<'a, T> => T, and list);

impl<T: fmt::Debug> fmt::Debug for IntoIter<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.flat.debug(self.flat.slices.as_slice().iter().flatten(), f)
    }
}

impl<T: fmt::Debug> fmt::Debug for Drain<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.flat.debug(self.flat.slices.as_slice().iter().flatten(), f)
    }
}

impl<T> Drain<'_, T> {
    #[inline]
    pub(in crate::list) fn new(buffers: impl Iterator<Item = Vec<T>>) -> Self {
        Self { flat: flatten(buffers), list: PhantomData }
    }
}

impl<T> IntoIterator for ChunkList<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(mut self) -> IntoIter<T> {
        IntoIter { flat: flatten(self.ring.take_all()) }
    }
}
