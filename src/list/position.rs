//! The ways to name a place and a range. Every method checks its arguments here.

use core::cmp::Ordering;

use super::ring::{IndexedPlace, Place, Span};
use super::{ChunkList, Cursor, Error, Mark};

/// A place in a list: an index, a [`Cursor`], a [`Mark`] or [`End`]. No other type can implement it.
///
/// A method acts the same whichever kind it is given, and each argument may be of another. The
/// index `len()` is [`end()`](ChunkList::end). Finding an index adds O(log *k*) to the method's
/// cost, and checking a cursor or a mark O(1).
///
/// # Errors
///
/// A *bad position* changes nothing, and gives one of these:
///
/// - [`Error::OutOfBounds`] for an index beyond `len()`.
/// - [`Error::Stale`] for a cursor whose chunk was edited, or a mark that the list does not have.
/// - [`Error::Foreign`] for another list's cursor.
///
/// ```
/// use chunk_list::{ChunkList, End, Error};
///
/// let mut list = ChunkList::from(['a', 'b', 'c', 'd']);
/// let c = list.mark(2)?;
/// list.move_range(c, End, 0)?;
/// assert_eq!(list, ChunkList::from(['c', 'd', 'a', 'b']));
/// assert_eq!([list.get(4), list.get(5)], [Err(Error::AtEnd), Err(Error::OutOfBounds)]);
/// # Ok::<(), Error>(())
/// ```
///
/// How a position finds its place is private:
///
/// ```compile_fail,E0624
/// fn peek(position: impl chunk_list::Position, list: &chunk_list::ChunkList<u8>) {
///     let _ = position.element_in(list);
/// }
/// ```
#[expect(private_bounds, reason = "it seals the trait, and hides its methods")]
pub trait Position: Copy + Resolve {}

/// The [`end()`](ChunkList::end) of whichever list it is given to.
///
/// It borrows nothing, so it works where a call of `end()` would not compile: beside `&mut` of
/// that list, or in a call on `lists[0]`.
///
/// ```
/// use chunk_list::{ChunkList, End};
///
/// let mut lists = vec![ChunkList::from(["first"])];
/// let last = lists[0].insert_marked(End, "last")?;
/// assert_eq!(lists[0].index_of(last), Ok(1));
/// # Ok::<(), chunk_list::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct End;

/// The `to` of a [range](crate#ranges): a [`Position`], or one in [`Around`]. No other type can
/// implement it.
#[expect(private_bounds, reason = "it seals the trait")]
pub trait RangeEnd: Copy + Sealed {
    /// The index in `list` at which a range from the index `start` to here ends.
    ///
    /// # Errors
    ///
    /// A [bad range](crate#ranges).
    fn end_index<T>(self, start: usize, list: &ChunkList<T>) -> Result<usize, Error>;
}

/// Lets a [range](crate#ranges) cross the seam, if its end comes before its start.
///
/// ```
/// use chunk_list::{Around, ChunkList, Error};
///
/// let mut list: ChunkList<char> = "hello world".chars().collect();
/// assert_eq!(list.erase_range(7, 4), Err(Error::Backward));
/// list.erase_range(7, Around(4))?;
/// assert_eq!(String::from_iter(list), "o w");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Around<P>(pub P);

trait Sealed {}

pub(super) trait Resolve: Sized {
    /// The element's place, or `AtEnd`.
    fn element_in<T>(self, list: &ChunkList<T>) -> Result<Place, Error>;

    /// The index, if that takes no search. It may be out of bounds.
    #[inline(always)]
    fn as_index(&self) -> Option<usize> {
        None
    }
}

impl Position for usize {}
impl Position for Cursor {}
impl Position for Mark {}
impl Position for End {}
impl<P: Position> Sealed for P {}
impl<P: Position> Sealed for Around<P> {}

impl Resolve for usize {
    #[inline(always)]
    fn element_in<T>(self, list: &ChunkList<T>) -> Result<Place, Error> {
        match self.cmp(&list.len()) {
            Ordering::Less => Ok(list.ring.element_place_at(self)),
            Ordering::Equal => Err(Error::AtEnd),
            Ordering::Greater => Err(Error::OutOfBounds),
        }
    }

    #[inline(always)]
    fn as_index(&self) -> Option<usize> {
        Some(*self)
    }
}

impl Resolve for Cursor {
    #[inline]
    fn element_in<T>(self, list: &ChunkList<T>) -> Result<Place, Error> {
        list.check_cursor(self)
    }
}

impl Resolve for Mark {
    #[inline(always)]
    fn element_in<T>(self, list: &ChunkList<T>) -> Result<Place, Error> {
        list.ring.locate(self.0).ok_or(Error::Stale)
    }
}

impl Resolve for End {
    #[inline(always)]
    fn element_in<T>(self, _list: &ChunkList<T>) -> Result<Place, Error> {
        Err(Error::AtEnd)
    }
}

impl<P: Position> RangeEnd for P {
    #[inline]
    fn end_index<T>(self, start: usize, list: &ChunkList<T>) -> Result<usize, Error> {
        let end = list.index_of(self)?;
        if start <= end { Ok(end) } else { Err(Error::Backward) }
    }
}

impl<P: Position> RangeEnd for Around<P> {
    #[inline]
    fn end_index<T>(self, _start: usize, list: &ChunkList<T>) -> Result<usize, Error> {
        list.index_of(self.0)
    }
}

/// The elements of a range, and the indices of its two ends. Across the seam, `end` is the lower.
#[derive(Clone, Copy)]
pub(super) struct CheckedRange {
    pub span: Span,
    pub start: usize,
    pub end: usize,
}

impl<T> ChunkList<T> {
    /// The place of a position that is on an element.
    #[inline(always)]
    pub(super) fn element_place(&self, position: impl Position) -> Result<Place, Error> {
        position.element_in(self)
    }

    /// The place of a position, which may be the end.
    #[inline(always)]
    pub(super) fn place(&self, position: impl Position) -> Result<Place, Error> {
        match position.element_in(self) {
            Err(Error::AtEnd) => Ok(Place::end()),
            checked => checked,
        }
    }

    #[inline]
    pub(super) fn indexed_place(&self, position: impl Position) -> Result<IndexedPlace, Error> {
        let place = self.place(position)?;
        let index = position.as_index().unwrap_or_else(|| self.ring.index_of(place));
        Ok(IndexedPlace { place, index })
    }

    #[inline]
    pub(super) fn check_range(
        &self,
        from: impl Position,
        to: impl RangeEnd,
    ) -> Result<CheckedRange, Error> {
        let IndexedPlace { place: first, index: start } = self.indexed_place(from)?;
        let end = to.end_index(start, self)?;
        let span = self.ring.span_between(first, start, end);
        Ok(CheckedRange { span, start, end })
    }
}
