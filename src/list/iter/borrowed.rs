//! [`Iter`] and [`IterMut`].

use core::{fmt, slice};

use super::Slices;
use super::flat::{Flat, delegate_to_flat};
use super::lent::Lent;
use crate::ChunkList;
use crate::list::ring::{Ring, Span};

/// An iterator over borrowed elements, from [`ChunkList::iter`] and its like. O(1) a step.
///
/// `nth` and `nth_back`, and so `skip` and `step_by`, take as long as [`ChunkList::advance`], as does
/// `last`. `count` is O(1).
#[must_use = "iterators are lazy"]
pub struct Iter<'a, T> {
    flat: Flat<Slices<'a, T>, slice::Iter<'a, T>>,
}

/// An iterator over elements to change in place, from [`ChunkList::iter_mut`]. O(1) a step.
///
/// `nth` and `nth_back` are O(log *k*), and `count` and `last` O(1).
#[must_use = "iterators are lazy"]
pub struct IterMut<'a, T> {
    flat: Flat<Lent<'a, T>, slice::IterMut<'a, T>>,
}

delegate_to_flat!(Iter<'a, T> => &'a T);
delegate_to_flat!(IterMut<'a, T> => &'a mut T);

impl<'a, T> Iter<'a, T> {
    #[inline]
    pub(in crate::list) fn new(slices: Slices<'a, T>) -> Self {
        let len = slices.elements();
        let flat = Flat::new(slices, len);
        Self { flat }
    }
}

impl<'a, T> IterMut<'a, T> {
    /// The first and last slices are held apart, so that up to two need no allocation.
    #[inline(always)]
    pub(super) fn new(
        mut slices: impl DoubleEndedIterator<Item = &'a mut [T]>,
        len: usize,
    ) -> Self {
        let front = slices.next().unwrap_or_default();
        let back = slices.next_back().unwrap_or_default();
        let between = len - front.len() - back.len();
        let lent = if between == 0 { Lent::default() } else { Lent::new(slices) };
        Self {
            flat: Flat { front: front.iter_mut(), slices: lent, back: back.iter_mut(), between },
        }
    }

    #[inline(never)]
    pub(super) fn across_chunks(ring: &'a mut Ring<T>, span: Span) -> Self {
        Self::new(ring.slices_mut(span), span.len)
    }
}

impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        let flat = self.flat.clone();
        Self { flat }
    }
}

impl<T: fmt::Debug> fmt::Debug for Iter<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<T: fmt::Debug> fmt::Debug for IterMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.flat.debug(self.flat.slices.elements(), f)
    }
}

impl<'a, T> IntoIterator for &'a ChunkList<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut ChunkList<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> IterMut<'a, T> {
        self.iter_mut()
    }
}
