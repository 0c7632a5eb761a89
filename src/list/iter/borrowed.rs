//! [`Iter`] and [`IterMut`].

use core::{fmt, ops::RangeBounds, slice};

use super::Slices;
use super::flat::{Flat, delegate_to_flat};
use super::lent::Lent;
use crate::list::ring::Span;
use crate::{ChunkList, Cursor, Error};

/// An iterator over borrowed elements, from [`ChunkList::iter`] and its like. O(1) a step.
///
/// `nth` and `nth_back`, and so `skip` and `step_by`, cost what [`ChunkList::advance`] does, as does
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

impl<T> ChunkList<T> {
    /// Iterates from front to back. O(1) to start.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter::new(Slices::new(&self.ring, self.ring.whole()))
    }

    /// Iterates once round the circle from `cursor`, or from the front for `end()`. O(1) to start.
    ///
    /// **Reversed, it starts with the element before `cursor`**, and ends with the one at it. To go
    /// backwards from an element, use `iter_from(next(cursor)?)?.rev()`.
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
    /// assert_eq!(seats.iter_from(dealer)?.rev().collect::<String>(), "ENWS");
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn iter_from(&self, cursor: Cursor) -> Result<Iter<'_, T>, Error> {
        Ok(Iter::new(Slices::new(
            &self.ring,
            Span { first: self.lap_start(cursor)?, len: self.len() },
        )))
    }

    /// Iterates over a range of indices. O(log *k*) to start, from each end.
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[inline]
    #[track_caller]
    pub fn range(&self, range: impl RangeBounds<usize>) -> Iter<'_, T> {
        Iter::new(Slices::new(&self.ring, self.ring.span_at(self.indices(range))))
    }

    /// Iterates from front to back, to change elements in place. Makes nothing stale.
    ///
    /// Safe code has to borrow all the nodes first. For up to 16 chunks that is O(1). For more it
    /// takes O(the peak *k*) time and memory, which [`compact`](Self::compact) brings down to
    /// O(*k*). To change a few elements, use [`range_mut`](Self::range_mut) or a
    /// [`CursorMut`](crate::CursorMut).
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.range_mut(..)
    }

    /// Iterates over a range of indices, to change elements in place. Makes nothing stale.
    ///
    /// O(log *k*) to start if the range lies in at most 16 chunks, and otherwise as for
    /// [`iter_mut`](Self::iter_mut).
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[track_caller]
    pub fn range_mut(&mut self, range: impl RangeBounds<usize>) -> IterMut<'_, T> {
        let span = self.ring.span_at(self.indices(range));
        IterMut { flat: Flat::new(Lent::new(self.ring.slices_mut(span)), span.len) }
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
