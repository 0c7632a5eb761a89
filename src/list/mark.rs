//! [`Mark`], and the operations on marks.

use super::ring::{MarkId, Span};
use super::{ChunkList, Error, InsertError, Marks, Position, RangeEnd};

/// A stable handle to one element of a [`ChunkList`]. No edit to other elements invalidates it.
///
/// A mark is wherever its element is. [Moves](ChunkList#from-list-to-list), splits and joins take
/// it along, and `clone` copies it. It is invalidated when you [release](ChunkList::unmark) it, or
/// when its element is dropped or returned to you, as by `erase`, a pop, `drain` or `into_iter`.
/// Dropping a `Mark` releases nothing.
///
/// - A list that does not have the mark gives [`Error::Stale`], never another element. If the
///   element comes back with its mark, as in an undo, the mark works there again.
/// - After a clone, the mark reaches each list's own copy of the element, and what happens to it
///   in one list does not affect the other.
/// - A list has a mark at most once. If arriving elements bring one that it has already, as when a
///   copy is pasted into its original, the mark stays where it is and the copy arrives without it.
/// - No two calls of [`mark`](ChunkList::mark) in a process give equal marks.
///
/// The default is a mark that no list has, for a field whose element is not marked yet.
/// A `Mark` takes at most 16 bytes, as does an `Option<Mark>`.
///
/// Marks are `Ord`, so they can be the keys of a `BTreeMap` or break ties in a `BinaryHeap`. The
/// order is arbitrary, and **is not the order of their elements**. For that, compare their
/// [indices](ChunkList::index_of).
///
/// # Cost
///
/// Making, finding, moving and releasing a mark are O(1) amortized, wherever it was made and
/// however many marks its element or its chunk has. Only edits to a chunk that has marks pay for
/// them: a push adds O(1), and any other edit adds a pass over that chunk's marks. The pass is quick
/// but grows with the chunk, so **with a mark on most elements, keep the chunk size at the default
/// or below**.
///
/// A list has 2³² − 1 slots for marks, which its own and those from other lists share, and panics
/// if it needs more. Serial numbers are never reused, so marking also panics once a process has
/// used them all. That is after about 2⁶⁴ marks, or marks in 2⁵⁶ lists (2³² on a target without
/// 64-bit atomics).
///
/// ```
/// use chunk_list::{ChunkList, Error};
///
/// let mut todo = ChunkList::from(["plan", "build"]);
/// let plan = todo.mark(0)?;
/// todo.push_front("ask");
/// let snapshot = todo.clone();
///
/// let done = todo.split_to(todo.after(plan)?)?;
/// assert_eq!((done[plan], snapshot[plan]), ("plan", "plan"));
/// assert_eq!(todo.get(plan), Err(Error::Stale));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "handle", alias = "anchor", alias = "bookmark")]
pub struct Mark(pub(super) MarkId);

/// # Marks
///
/// A [`Mark`] follows its element through every edit.
impl<T> ChunkList<T> {
    /// Marks the element at `position`. Each call makes an independent mark.
    ///
    /// O(1) amortized. Makes nothing stale. For a mark that the element already has, use
    /// [`mark_at`](Self::mark_at).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    #[inline]
    pub fn mark(&mut self, position: impl Position) -> Result<Mark, Error> {
        let place = self.element_place(position)?;
        Ok(Mark(self.ring.mark(place)))
    }

    /// Inserts `value` before `position`, as [`insert`](Self::insert) does, and marks it.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), in an [`InsertError`] that hands `value` back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert_marked(
        &mut self,
        position: impl Position,
        value: T,
    ) -> Result<Mark, InsertError<T>> {
        match self.place(position) {
            Ok(place) => {
                let landed = self.ring.insert(place, value);
                Ok(Mark(self.ring.mark(landed)))
            }
            Err(error) => Err(InsertError { error, value }),
        }
    }

    /// Releases a mark, and leaves its element. O(1) amortized.
    ///
    /// Only this mark goes stale, and only in this list.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`].
    pub fn unmark(&mut self, mark: Mark) -> Result<(), Error> {
        self.ring.unmark(mark.0).ok_or(Error::Stale)
    }

    /// Releases every mark, and frees the memory that marks took. O(*k*). Makes no cursor stale.
    ///
    /// ```
    /// # use chunk_list::{ChunkList, Error};
    /// let mut column = ChunkList::from(["plan", "build"]);
    /// let card = column.mark(0)?;
    /// let mut duplicate = column.clone();
    /// duplicate.clear_marks();
    /// assert_eq!((column[card], duplicate.get(card)), ("plan", Err(Error::Stale)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn clear_marks(&mut self) {
        self.ring.clear_marks();
    }

    /// Iterates over the live marks in the [range](crate#ranges) `from..to`, in their elements'
    /// order. Marks on one element come in no particular order.
    ///
    /// O(log *k*) to start, from either end. In each chunk that it reaches, it scans the marks and
    /// sorts those in the range. So the nearest mark before a place is as cheap as the one after.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    pub fn marks_in(&self, from: impl Position, to: impl RangeEnd) -> Result<Marks<'_, T>, Error> {
        let range = self.check_range(from, to)?;
        Ok(Marks::new(self, range.span))
    }

    /// A mark that the element at `position` already has, if any. Of several, it gives any one.
    ///
    /// Unlike [`mark`](Self::mark), it adds none. It allocates nothing, and takes at most one pass
    /// over the chunk's marks. See [walking by handle](crate#walking-by-handle).
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use chunk_list::{ChunkList, End};
    /// let mut code = ChunkList::from(["nop"]);
    /// let load = code.insert_marked(End, "load")?;
    /// let store = code.insert_marked(End, "store")?;
    /// assert_eq!(code.mark_at(code.next(load)?)?, Some(store));
    /// assert_eq!(code.mark_at(0)?, None);
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    #[inline]
    pub fn mark_at(&self, position: impl Position) -> Result<Option<Mark>, Error> {
        let place = self.element_place(position)?;
        Ok(self.ring.mark_at(place).map(Mark))
    }

    /// Iterates over the live marks on the element at `position`, in no particular order.
    ///
    /// Takes one pass over its chunk's marks, and allocates if there are any. If one mark will do,
    /// [`mark_at`](Self::mark_at) is quicker.
    ///
    /// # Errors
    ///
    /// A [bad position](Position#errors), or [`Error::AtEnd`].
    pub fn marks_at(&self, position: impl Position) -> Result<Marks<'_, T>, Error> {
        let element = Span { first: self.element_place(position)?, len: 1 };
        Ok(Marks::new(self, element))
    }

    /// Puts a mark on the element at `position` instead of its own. O(1) amortized.
    ///
    /// Makes nothing stale. To move all the marks in a range, use [`move_marks`](Self::move_marks).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] for the mark, a [bad position](Position#errors), or [`Error::AtEnd`].
    pub fn move_mark(&mut self, mark: Mark, position: impl Position) -> Result<(), Error> {
        // A stale mark is reported before a bad position.
        self.place(mark)?;
        let place = self.element_place(position)?;
        self.ring.move_mark(mark.0, place).ok_or(Error::Stale)
    }

    /// Puts every mark in the [range](crate#ranges) `from..to` on the element at `onto`, which may
    /// be inside it. Returns how many marks the range had.
    ///
    /// O(log *k*), plus O(1) for each of the range's chunks and a pass over their marks. Makes
    /// nothing stale.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges) or [position](Position#errors), and [`Error::AtEnd`] for `onto`.
    ///
    /// # Examples
    ///
    /// An editor saves its anchors before it deletes the text under them:
    ///
    /// ```
    /// # use chunk_list::ChunkList;
    /// let mut text: ChunkList<char> = "a red door".chars().collect();
    /// let anchor = text.mark(2)?;
    /// assert_eq!(text.move_marks(2, 6, 6), Ok(1));
    /// text.erase_range(2, 6)?;
    /// assert_eq!((text[anchor], text.index_of(anchor)?), ('d', 2));
    /// # Ok::<(), chunk_list::Error>(())
    /// ```
    pub fn move_marks(
        &mut self,
        from: impl Position,
        to: impl RangeEnd,
        onto: impl Position,
    ) -> Result<usize, Error> {
        let range = self.check_range(from, to)?;
        let onto = self.element_place(onto)?;
        Ok(self.ring.move_marks(range.span, onto))
    }
}
