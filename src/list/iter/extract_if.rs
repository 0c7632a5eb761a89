//! [`ExtractIf`].

use core::{fmt, iter::FusedIterator};

use crate::ChunkList;
use crate::list::ring::{Place, Ring};

/// An iterator that removes the elements it gives, from [`ChunkList::extract_if`].
#[must_use = "nothing is removed until the iterator is used; see `retain`"]
pub struct ExtractIf<'a, T, F> {
    ring: &'a mut Ring<T>,
    /// The next element to ask about, if `unasked` is not 0.
    place: Place,
    unasked: usize,
    predicate: F,
}

impl<T> ChunkList<T> {
    /// Iterates from front to back, removing and giving the elements that `predicate` accepts.
    ///
    /// It is lazy: dropping it, or a panic in `predicate`, keeps all that it has not given. Cursors
    /// go stale in the chunks that lose an element.
    ///
    /// O(1) for each element that it passes, and O(log *k*) for each chunk that loses one. **Each
    /// element that it gives also costs a pass over its chunk's marks.** With many marks,
    /// [`retain_mut`](Self::retain_mut) is far quicker, since it makes one pass a chunk.
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list: ChunkList<u32> = (1..=6).collect();
    /// assert!(list.extract_if(|n| *n % 2 == 0).take(2).eq([2, 4]));
    /// assert_eq!(list, ChunkList::from([1, 3, 5, 6]));
    /// ```
    pub fn extract_if<F: FnMut(&mut T) -> bool>(&mut self, predicate: F) -> ExtractIf<'_, T, F> {
        ExtractIf { place: self.ring.first(), unasked: self.len(), ring: &mut self.ring, predicate }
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
                let value;
                (value, self.place) = self.ring.remove(self.place);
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
