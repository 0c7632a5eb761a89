//! [`IntoIter`] and [`Drain`], which own chunks that have already left the ring.

use alloc::vec::{self, Vec};
use core::{fmt, marker::PhantomData};

use super::flat::{Flat, delegate_to_flat};
use crate::ChunkList;

type OwnedSlices<T> = Flat<vec::IntoIter<Vec<T>>, vec::IntoIter<T>>;

fn flatten<T>(slices: Vec<Vec<T>>) -> OwnedSlices<T> {
    let len = slices.iter().map(Vec::len).sum();
    Flat::new(slices.into_iter(), len)
}

/// An iterator that owns the elements of a [`ChunkList`] or a [`GrabBag`](crate::GrabBag).
///
/// Up to O(*n*) to start, then O(1) a step. `count`, `last`, `nth` and `nth_back` cost only the
/// dropping of what they pass.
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
    pub(in crate::list) fn new(slices: Vec<Vec<T>>) -> Self {
        Self { flat: flatten(slices), list: PhantomData }
    }
}

impl<T> IntoIterator for ChunkList<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        let flat = flatten(self.ring.into_buffers());
        IntoIter { flat }
    }
}
