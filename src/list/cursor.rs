//! [`Cursor`], and the operations that take one element or one step at a time.

use super::identity::ListId;
use super::ring::{Place, Span};
use super::{ChunkList, Error, InsertError};

/// A position in a [`ChunkList`] that borrows nothing, and is checked each time it is used.
///
/// A cursor reaches the element it was made for or gives an error. It never reaches another.
///
/// - Adding to or removing from a chunk makes that chunk's cursors [stale](Error::Stale) for good.
///   Cursors into other chunks stay valid, and [`end()`](ChunkList::end) always does.
/// - Any other list, a clone included, refuses it as [foreign](Error::Foreign). Every list refuses
///   `Cursor::default()`.
/// - Two valid cursors are equal exactly when they name the same place.
///
/// Edits return a fresh cursor to go on with. For a position that outlasts edits, use a
/// [`Mark`](crate::Mark).
///
/// ```
/// use chunk_list::{ChunkList, Error};
///
/// let mut list = ChunkList::from(['a', 'b', 'c']);
/// let a = list.begin();
/// let (removed, b) = list.erase(a)?;
/// assert_eq!((removed, list.get(b)), ('a', Ok(&'b')));
/// assert_eq!(list.get(a), Err(Error::Stale));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cursor {
    list: ListId,
    place: Place,
    /// The chunk's stamp when the cursor was made, or 0 at the end. A node key is not enough: it
    /// outlives edits to its chunk, and its version wraps after 2³¹ reuses of the slot.
    stamp: u64,
}

/// # By cursor
///
/// A [`Cursor`] names a place until its chunk is edited.
impl<T> ChunkList<T> {
    #[inline]
    pub(super) fn cursor(&self, place: Place) -> Cursor {
        Cursor { list: self.id, place, stamp: self.ring.stamp(place.node).unwrap_or(0) }
    }

    /// The place of a valid cursor, which may be the end.
    #[inline]
    pub(super) fn place(&self, cursor: Cursor) -> Result<Place, Error> {
        match self.element_place(cursor) {
            Err(Error::AtEnd) => Ok(Place::end()),
            checked => checked,
        }
    }

    /// The place of a valid cursor that is on an element.
    #[inline]
    pub(super) fn element_place(&self, cursor: Cursor) -> Result<Place, Error> {
        if cursor.list != self.id {
            return Err(Error::Foreign);
        }
        match self.ring.stamp(cursor.place.node) {
            Some(stamp) if stamp == cursor.stamp => Ok(cursor.place),
            _ if cursor.place.is_end() => Err(Error::AtEnd),
            _ => Err(Error::Stale),
        }
    }

    /// The elements of the range `from..to`.
    pub(super) fn span(&self, from: Cursor, to: Cursor) -> Result<Span, Error> {
        Ok(self.ring.span_between(self.place(from)?, self.place(to)?))
    }

    /// Where a lap from a valid cursor starts.
    pub(super) fn lap_start(&self, cursor: Cursor) -> Result<Place, Error> {
        self.place(cursor).map(|place| if place.is_end() { self.ring.first() } else { place })
    }

    /// The place of a valid cursor that has somewhere to step to.
    #[inline]
    fn stepping_place(&self, cursor: Cursor) -> Result<Place, Error> {
        match self.element_place(cursor) {
            Err(Error::AtEnd) if self.is_empty() => Err(Error::Empty),
            Err(Error::AtEnd) => Ok(Place::end()),
            checked => checked,
        }
    }

    /// A cursor for the first element, or [`end()`](Self::end) if the list is empty. O(1).
    #[must_use]
    #[inline]
    pub fn begin(&self) -> Cursor {
        self.cursor(self.ring.first())
    }

    /// A cursor for the seam between the last element and the first. O(1). It never goes stale.
    ///
    /// Stepping never lands here, so **a loop that waits for `end()` never ends**. Count
    /// [`len()`](Self::len) steps, or use [`iter_from`](Self::iter_from).
    #[must_use]
    #[inline]
    pub fn end(&self) -> Cursor {
        self.cursor(Place::end())
    }

    /// The element after `cursor`. After the last, and after `end()`, comes the first. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`], or [`Error::Empty`] if the list is empty.
    #[inline]
    pub fn next(&self, cursor: Cursor) -> Result<Cursor, Error> {
        Ok(self.cursor(self.ring.next(self.stepping_place(cursor)?)))
    }

    /// The element before `cursor`. Before the first, and before `end()`, comes the last. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`], or [`Error::Empty`] if the list is empty.
    #[inline]
    pub fn prev(&self, cursor: Cursor) -> Result<Cursor, Error> {
        Ok(self.cursor(self.ring.prev(self.stepping_place(cursor)?)))
    }

    /// Where `steps` calls of [`next`](Self::next) lead, or of [`prev`](Self::prev) if negative.
    ///
    /// O(1) within a few chunks, else O(log *k*). A whole lap leads back to `cursor`, so the range
    /// from there to `advance(cursor, len)` is empty.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`], or [`Error::Empty`] if the list is empty and `steps`
    /// is not 0.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let hours: ChunkList<u32> = (0..24).collect();
    /// assert_eq!(hours.get(hours.advance(hours.begin(), -50)?), Ok(&22));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn advance(&self, cursor: Cursor, steps: isize) -> Result<Cursor, Error> {
        if steps == 0 {
            return self.place(cursor).map(|_| cursor);
        }
        Ok(self.cursor(self.ring.advance(self.stepping_place(cursor)?, steps)))
    }

    /// The element at `cursor`. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    #[inline]
    pub fn get(&self, cursor: Cursor) -> Result<&T, Error> {
        Ok(self.ring.element(self.element_place(cursor)?))
    }

    /// The element at `cursor`, to change in place. O(1). Makes nothing stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    #[inline]
    pub fn get_mut(&mut self, cursor: Cursor) -> Result<&mut T, Error> {
        Ok(self.ring.element_mut(self.element_place(cursor)?))
    }

    /// Two elements at once, to change in place. O(1). Makes nothing stale.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`] for either cursor, and
    /// [`Error::SameElement`] if they are equal.
    pub fn get_pair_mut(&mut self, a: Cursor, b: Cursor) -> Result<(&mut T, &mut T), Error> {
        let (a, b) = (self.element_place(a)?, self.element_place(b)?);
        if a == b { Err(Error::SameElement) } else { Ok(self.ring.pair_mut(a, b)) }
    }

    /// Inserts `value` before `cursor`, and returns a cursor for it.
    ///
    /// O(log *k* + the distance from that chunk's last edit) amortized, which is at most
    /// O(log *k* + *C*). At `end()` this is [`push_back`](Self::push_back). Otherwise cursors into
    /// the chunk of `cursor` go stale, `cursor` included.
    ///
    /// Before the first element it becomes the front. **`next` of the last element is the first**,
    /// so to add after an element, use [`insert_after`](Self::insert_after).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], in an [`InsertError`] that hands `value` back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert(&mut self, cursor: Cursor, value: T) -> Result<Cursor, InsertError<T>> {
        match self.place(cursor) {
            Ok(place) => {
                let landed = self.ring.insert(place, value);
                Ok(self.cursor(landed))
            }
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// Inserts `value` after the element at `cursor`, and returns a cursor for it.
    ///
    /// After the last element this is [`push_back`](Self::push_back). Otherwise its cost and stale
    /// cursors are as for [`insert`](Self::insert).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`], in an [`InsertError`] that hands
    /// `value` back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert_after(&mut self, cursor: Cursor, value: T) -> Result<Cursor, InsertError<T>> {
        match self.element_place(cursor) {
            Ok(place) => {
                let landed = self.ring.insert_after(place, value);
                Ok(self.cursor(landed))
            }
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// Removes the element at `cursor`, at the cost of an [`insert`](Self::insert).
    ///
    /// Returns it with a cursor for the next element round the circle, or `end()` if none is left.
    /// Cursors into its chunk go stale.
    ///
    /// **After the last element, that cursor is the front**, where
    /// [`erase_range`](Self::erase_range) would give `end()`. So inserting there makes a new front,
    /// and does not take the removed element's place.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let (mut one, mut other) = (ChunkList::from([1, 2, 3]), ChunkList::from([1, 2, 3]));
    /// let (_, front) = one.erase(one.prev(one.end())?)?;
    /// one.insert(front, 9)?;
    /// let end = other.erase_range(other.prev(other.end())?, other.end())?;
    /// other.insert(end, 9)?;
    /// assert_eq!((Vec::from(one), Vec::from(other)), (vec![9, 1, 2], vec![1, 2, 9]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn erase(&mut self, cursor: Cursor) -> Result<(T, Cursor), Error> {
        let (value, next) = self.ring.remove(self.element_place(cursor)?);
        Ok((value, self.cursor(next)))
    }
}
