//! The iterators, and the methods that start them. Most walk one slice after another, so their inner
//! loop is a slice's.

mod borrowed;
mod chunks;
mod extract_if;
mod flat;
mod handles;
mod lent;
mod owned;
mod slices;

use core::ops::RangeBounds;

pub use self::borrowed::{Iter, IterMut};
pub use self::chunks::{Chunk, Chunks};
pub use self::extract_if::ExtractIf;
pub use self::handles::{Cursors, Marks};
pub use self::owned::{Drain, IntoIter};
pub use self::slices::Slices;
use super::ring::Span;
use super::{ChunkList, Error, Position};

/// # Iterating
impl<T> ChunkList<T> {
    /// Iterates from front to back. O(1) to start.
    #[inline]
    pub fn iter(&self) -> Iter<'_, T> {
        Iter::new(Slices::new(&self.ring, self.ring.whole()))
    }

    /// Iterates from front to back, to change elements in place. Makes nothing stale.
    ///
    /// Safe code has to borrow all the nodes first. For up to 16 chunks that is O(1). For more it
    /// takes O(the peak *k*) time and memory, which [`compact`](Self::compact) brings down to
    /// O(*k*). To change a few elements, use [`range_mut`](Self::range_mut) or a
    /// [`CursorMut`](crate::CursorMut).
    #[inline]
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.range_mut(..)
    }

    /// Iterates over a range of indices. O(log *k*) to start, from each end.
    ///
    /// To start or end at a mark, turn it into an index with [`index_of`](Self::index_of).
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[inline(always)]
    #[track_caller]
    pub fn range(&self, range: impl RangeBounds<usize>) -> Iter<'_, T> {
        Iter::new(self.slices(range))
    }

    /// Iterates over a range of indices as contiguous slices, in order. None is empty.
    ///
    /// It is like `VecDeque::as_slices`, for bulk work such as copying, hashing or writing to a
    /// file. O(log *k*) to start, from each end, and O(1) for each slice. Where one slice ends and
    /// the next begins is unspecified.
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let text = ChunkList::from(*b"chunk list");
    /// let mut bytes = Vec::new();
    /// for slice in text.slices(6..) {
    ///     bytes.extend_from_slice(slice);
    /// }
    /// assert_eq!(bytes, b"list");
    /// ```
    #[inline(always)]
    #[track_caller]
    #[doc(alias = "as_slices")]
    pub fn slices(&self, range: impl RangeBounds<usize>) -> Slices<'_, T> {
        Slices::new(&self.ring, self.ring.span_at(self.indices(range)))
    }

    /// Iterates over a range of indices, to change elements in place. Makes nothing stale.
    ///
    /// O(log *k*) to start if the range lies in at most 16 chunks, and otherwise as for
    /// [`iter_mut`](Self::iter_mut).
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[inline(always)]
    #[track_caller]
    pub fn range_mut(&mut self, range: impl RangeBounds<usize>) -> IterMut<'_, T> {
        let span = self.ring.span_at(self.indices(range));
        if self.ring.is_in_one_chunk(span) {
            IterMut::new(self.ring.chunk_slices_mut(span), span.len)
        } else {
            IterMut::across_chunks(&mut self.ring, span)
        }
    }

    /// Iterates once around the circle from `position`, or from the front for `end()`. O(1) to start.
    ///
    /// **Reversed, it starts with the element before `position`**, and ends with the one at it. To
    /// go backwards from an element, use `iter_from(next(position)?)?.rev()`.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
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
    pub fn iter_from(&self, position: impl Position) -> Result<Iter<'_, T>, Error> {
        let lap = Span { first: self.lap_start(position)?, len: self.len() };
        Ok(Iter::new(Slices::new(&self.ring, lap)))
    }

    /// Like [`iter_from`](Self::iter_from), with a cursor for each element. O(1) to start.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    pub fn cursors_from(&self, position: impl Position) -> Result<Cursors<'_, T>, Error> {
        Ok(Cursors::new(self, self.lap_start(position)?))
    }

    /// Iterates over the chunks, from front to back. O(1) to start.
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list = ChunkList::with_chunk_size(4)?;
    /// list.extend(0..10);
    /// assert!(list.chunks().map(|chunk| chunk.len()).eq([4, 4, 2]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn chunks(&self) -> Chunks<'_, T> {
        Chunks::new(&self.ring)
    }
}
