//! [`ExtractIf`].

use core::{fmt, iter::FusedIterator};

use crate::list::ring::{Place, Ring};

/// An iterator that removes the elements it gives, from [`extract_if`](crate::ChunkList::extract_if).
#[must_use = "nothing is removed until the iterator is used; see `retain`"]
pub struct ExtractIf<'a, T, F> {
    ring: &'a mut Ring<T>,
    /// The next element to ask about, if `unasked` is not 0.
    place: Place,
    unasked: usize,
    predicate: F,
}

impl<'a, T, F> ExtractIf<'a, T, F> {
    pub(in crate::list) fn new(ring: &'a mut Ring<T>, predicate: F) -> Self {
        Self { place: ring.first(), unasked: ring.len(), ring, predicate }
    }
}

impl<T, F: FnMut(&mut T) -> bool> Iterator for ExtractIf<'_, T, F> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        while self.unasked > 0 {
            let is_wanted = (self.predicate)(self.ring.element_mut(self.place));
            self.unasked -= 1;
            if is_wanted {
                let (value, next) = self.ring.remove(self.place);
                self.place = next;
                return Some(value);
            }
            self.place = self.ring.next(self.place);
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.unasked))
    }
}

impl<T, F: FnMut(&mut T) -> bool> FusedIterator for ExtractIf<'_, T, F> {}

impl<T, F> fmt::Debug for ExtractIf<'_, T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExtractIf").field("unasked", &self.unasked).finish_non_exhaustive()
    }
}
