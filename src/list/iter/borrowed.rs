//! [`Iter`] and [`IterMut`].

use alloc::vec;
use core::{fmt, slice};

use super::Slices;
use super::flat::{Flat, debug_remaining, delegate_to_flat};
use crate::{ChunkList, Cursor, Error};

/// An iterator over borrowed elements, from [`ChunkList::iter`] and its like. O(1) a step.
#[must_use = "iterators are lazy"]
pub struct Iter<'a, T> {
    flat: Flat<Slices<'a, T>, slice::Iter<'a, T>>,
}

/// An iterator over elements to change in place, from [`ChunkList::iter_mut`]. O(1) a step.
#[must_use = "iterators are lazy"]
pub struct IterMut<'a, T> {
    flat: Flat<vec::IntoIter<&'a mut [T]>, slice::IterMut<'a, T>>,
}

delegate_to_flat!(Iter<'a, T> => &'a T);
delegate_to_flat!(IterMut<'a, T> => &'a mut T);
debug_remaining!(IterMut<'_, T>);

impl<'a, T> Iter<'a, T> {
    pub(super) fn new(runs: Slices<'a, T>) -> Self {
        let len = runs.elements();
        let flat = Flat::new(runs, len);
        Self { flat }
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

impl<T> ChunkList<T> {
    /// Iterates from front to back. O(1) to start.
    pub fn iter(&self) -> Iter<'_, T> {
        let ring = &self.ring;
        Iter::new(Slices::new(ring, ring.first(), ring.last(), ring.len()))
    }

    /// Iterates once round the circle from `cursor`, or from the front for `end()`. O(1) to start.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let seats = ChunkList::from(['N', 'E', 'S', 'W']);
    /// let dealer = seats.find(|&seat| seat == 'S').unwrap();
    /// assert_eq!(seats.iter_from(dealer)?.collect::<String>(), "SWNE");
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn iter_from(&self, cursor: Cursor) -> Result<Iter<'_, T>, Error> {
        let (ring, first) = (&self.ring, self.place(cursor)?);
        if first.is_end() {
            return Ok(self.iter());
        }
        Ok(Iter::new(Slices::new(ring, first, ring.prev(first), ring.len())))
    }

    /// Iterates from front to back, to change elements in place. Makes nothing stale.
    ///
    /// Starting takes O(the peak *k*) time and memory, since safe code has to borrow every node
    /// first. To change a few elements, use [`get_mut`](Self::get_mut) or a
    /// [`CursorMut`](crate::CursorMut).
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        let len = self.len();
        let flat = Flat::new(self.ring.runs_mut().into_iter(), len);
        IterMut { flat }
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
