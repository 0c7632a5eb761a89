//! [`Cursor`], and the operations that take one element or one step at a time.

use super::identity::ListId;
use super::ring::Place;
use super::{ChunkList, Error, InsertError, Position};

/// A position in a [`ChunkList`] that borrows nothing, and is checked each time it is used.
///
/// A cursor reaches the element it was made for or gives an error. It never reaches another.
///
/// - Adding to or removing from a chunk invalidates its cursors, which are then [stale](Error::Stale).
///   Cursors into other chunks stay valid, unless a bulk edit, a split or a join says otherwise.
///   [`end()`](ChunkList::end) always does.
/// - Any other list, a clone included, refuses it as [foreign](Error::Foreign). Every list refuses
///   `Cursor::default()`.
/// - Two valid cursors are equal exactly when they name the same place.
///
/// Edits return a fresh cursor to go on with. For a stable handle, use a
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
#[doc(alias = "iterator")]
pub struct Cursor {
    list: ListId,
    place: Place,
    /// The chunk's stamp when the cursor was made, or 0 at the end. A node key is not enough: it
    /// outlives edits to its chunk, and its version wraps after 2³¹ reuses of the slot.
    stamp: u64,
}

/// # By position
///
/// A [`Position`] is an index, a [`Cursor`], a [`Mark`](crate::Mark) or [`End`](crate::End).
impl<T> ChunkList<T> {
    #[inline]
    pub(super) fn cursor(&self, place: Place) -> Cursor {
        let stamp = self.ring.stamp(place.node).unwrap_or(0);
        Cursor { list: self.id, place, stamp }
    }

    /// Like `cursor`, for the element that was just inserted. It saves a look at the node.
    #[inline]
    pub(super) fn cursor_after_insert(&self, place: Place) -> Cursor {
        let cursor = Cursor { list: self.id, place, stamp: self.ring.latest_stamp() };
        debug_assert_eq!(cursor, self.cursor(place));
        cursor
    }

    /// The place of a valid cursor that is on an element.
    #[inline]
    pub(super) fn check_cursor(&self, cursor: Cursor) -> Result<Place, Error> {
        if cursor.list != self.id {
            return Err(Error::Foreign);
        }
        match self.ring.stamp(cursor.place.node) {
            Some(stamp) if stamp == cursor.stamp => Ok(cursor.place),
            _ if cursor.place.is_end() => Err(Error::AtEnd),
            _ => Err(Error::Stale),
        }
    }

    /// Where a lap from a position starts.
    pub(super) fn lap_start(&self, position: impl Position) -> Result<Place, Error> {
        let place = self.place(position)?;
        if place.is_end() { Ok(self.ring.first()) } else { Ok(place) }
    }

    /// The place of a position that has somewhere to step to.
    #[inline]
    fn stepping_place(&self, position: impl Position) -> Result<Place, Error> {
        match self.element_place(position) {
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
    /// To loop up to it, step with [`after`](Self::after), and [not with `next`](Self::next).
    #[must_use]
    #[inline]
    pub fn end(&self) -> Cursor {
        self.cursor(Place::end())
    }

    /// A fresh cursor for any position, such as a mark. O(1).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn locate(&self, position: impl Position) -> Result<Cursor, Error> {
        let place = self.place(position)?;
        Ok(self.cursor(place))
    }

    /// The place just after the element at `position`, which is `end()` after the last. O(1).
    ///
    /// It is for a list seen as a line: the end of an inclusive range, a drop below a row, a loop
    /// up to `end()`. To wrap around, use [`next`](Self::next).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut rows = ChunkList::from(["dragged", "middle", "last"]);
    /// let last = rows.mark(2)?;
    /// rows.move_before(0, rows.after(last)?)?;
    /// assert_eq!(rows, ChunkList::from(["middle", "last", "dragged"]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[inline]
    pub fn after(&self, position: impl Position) -> Result<Cursor, Error> {
        let place = self.element_place(position)?;
        Ok(self.cursor(self.ring.next_or_end(place)))
    }

    /// The element just before `position`, or `None` if that is the first. O(1).
    ///
    /// It is the mirror of [`after`](Self::after), for a backward pass over a list seen as a line.
    /// Before `end()` comes the last element, or `None` in an empty list. To wrap around, use
    /// [`prev`](Self::prev).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors).
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let letters = ChunkList::from(['a', 'b', 'c']);
    /// let mut backwards = String::new();
    /// let mut cursor = letters.end();
    /// while let Some(earlier) = letters.before(cursor)? {
    ///     backwards.push(letters[earlier]);
    ///     cursor = earlier;
    /// }
    /// assert_eq!(backwards, "cba");
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[inline]
    pub fn before(&self, position: impl Position) -> Result<Option<Cursor>, Error> {
        let place = self.place(position)?;
        if place == self.ring.first() {
            return Ok(None);
        }
        Ok(Some(self.cursor(self.ring.prev(place))))
    }

    /// The element after `position`. After the last, and after `end()`, comes the first. O(1).
    ///
    /// It wraps around and never returns `end()`, so **a loop that calls it until `end()` never
    /// ends**. In such a loop, step with [`after`](Self::after), or use [`iter`](Self::iter).
    ///
    /// For that element's mark, pass the result to [`mark_at`](Self::mark_at). See
    /// [walking by handle](crate#walking-by-handle).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::Empty`] if the list is empty.
    #[inline]
    pub fn next(&self, position: impl Position) -> Result<Cursor, Error> {
        let place = self.stepping_place(position)?;
        Ok(self.cursor(self.ring.next(place)))
    }

    /// The element before `position`. Before the first, and before `end()`, comes the last. O(1).
    ///
    /// It wraps around. To stop at the first element, step with [`before`](Self::before). For the
    /// earlier element's mark, pass the result to [`mark_at`](Self::mark_at).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::Empty`] if the list is empty.
    #[inline]
    pub fn prev(&self, position: impl Position) -> Result<Cursor, Error> {
        let place = self.stepping_place(position)?;
        Ok(self.cursor(self.ring.prev(place)))
    }

    /// Where `steps` calls of [`next`](Self::next) lead, or of [`prev`](Self::prev) if negative.
    ///
    /// O(1) within a few chunks, else O(log *k*). A whole lap leads back to `position`, so the range
    /// from there to `advance(cursor, len)` is empty.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::Empty`] if the list is empty and `steps`
    /// is not 0.
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let hours: ChunkList<u32> = (0..24).collect();
    /// assert_eq!(hours.get(hours.advance(0, -50)?), Ok(&22));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn advance(&self, position: impl Position, steps: isize) -> Result<Cursor, Error> {
        if steps == 0 {
            return self.locate(position);
        }
        let place = self.stepping_place(position)?;
        Ok(self.cursor(self.ring.advance(place, steps)))
    }

    /// The element at `position`. O(1).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    #[inline]
    pub fn get(&self, position: impl Position) -> Result<&T, Error> {
        let place = self.element_place(position)?;
        Ok(self.ring.element(place))
    }

    /// The element at `position`, to change in place. O(1). Makes nothing stale.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    #[inline]
    pub fn get_mut(&mut self, position: impl Position) -> Result<&mut T, Error> {
        let place = self.element_place(position)?;
        Ok(self.ring.element_mut(place))
    }

    /// Two elements at once, to change in place. O(1). Makes nothing stale.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`] for either, and
    /// [`Error::SameElement`] if they are equal.
    #[doc(alias = "get_disjoint_mut")]
    pub fn get_pair_mut(
        &mut self,
        a: impl Position,
        b: impl Position,
    ) -> Result<(&mut T, &mut T), Error> {
        let a = self.element_place(a)?;
        let b = self.element_place(b)?;
        if a == b { Err(Error::SameElement) } else { Ok(self.ring.pair_mut(a, b)) }
    }

    /// Inserts `value` before `position`, and returns a cursor for it.
    ///
    /// O(log *k* + the distance from that chunk's last edit) amortized, which is at most
    /// O(log *k* + *C*). At `end()` this is [`push_back`](Self::push_back). Otherwise cursors into
    /// the chunk of `position` go stale.
    ///
    /// Before the first element it becomes the front. To add after an element, use
    /// [`insert_after`](Self::insert_after).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), in an [`InsertError`] that hands `value` back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert(&mut self, position: impl Position, value: T) -> Result<Cursor, InsertError<T>> {
        match self.place(position) {
            Ok(place) => {
                let landed = self.ring.insert(place, value);
                Ok(self.cursor_after_insert(landed))
            }
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// Inserts `value` after the element at `position`, and returns a cursor for it.
    ///
    /// After the last element this is [`push_back`](Self::push_back). Otherwise its cost and stale
    /// cursors are as for [`insert`](Self::insert).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`], in an [`InsertError`] that hands
    /// `value` back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert_after(
        &mut self,
        position: impl Position,
        value: T,
    ) -> Result<Cursor, InsertError<T>> {
        match self.element_place(position) {
            Ok(place) => {
                let landed = self.ring.insert_after(place, value);
                Ok(self.cursor_after_insert(landed))
            }
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// Removes the element at `position`, at the cost of an [`insert`](Self::insert).
    ///
    /// Returns it with a cursor for the next element around the circle, or `end()` if none is left.
    /// Cursors into its chunk go stale.
    ///
    /// **After the last element, that cursor is the front**, where
    /// [`erase_range`](Self::erase_range) would give `end()`. So inserting there makes a new front,
    /// and does not take the removed element's place.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    ///
    /// # Examples
    ///
    /// The C++ loop that erases some elements and steps over the others until `end()` would wrap
    /// around here, if it erased the last element. Write it with `erase_range` and `after`, as below.
    /// [`retain`](Self::retain) does the same in one call, and is quicker.
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut list = ChunkList::from([1, 2, 3, 4]);
    /// let mut cursor = list.begin();
    /// let mut visits = 0;
    /// while cursor != list.end() {
    ///     let next = list.after(cursor)?;
    ///     if list[cursor] % 2 == 0 {
    ///         cursor = list.erase_range(cursor, next)?;
    ///     } else {
    ///         cursor = next;
    ///     }
    ///     visits += 1;
    /// }
    /// assert_eq!((Vec::from(list), visits), (vec![1, 3], 4));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    ///
    /// The two calls give different cursors after the last element:
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut one = ChunkList::from([1, 2, 3]);
    /// let mut other = one.clone();
    /// let (_, front) = one.erase(2)?;
    /// one.insert(front, 9)?;
    /// let end = other.erase_range(2, 3)?;
    /// other.insert(end, 9)?;
    /// assert_eq!((Vec::from(one), Vec::from(other)), (vec![9, 1, 2], vec![1, 2, 9]));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[doc(alias = "remove", alias = "delete")]
    pub fn erase(&mut self, position: impl Position) -> Result<(T, Cursor), Error> {
        let place = self.element_place(position)?;
        let (value, next) = self.ring.remove(place);
        Ok((value, self.cursor(next)))
    }
}
