//! Why a call was refused.

use core::fmt;

/// Why a [`ChunkList`](crate::ChunkList) refused a call. A call that fails changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// In a `Result`, a narrower error would share part of a cursor's field. The compiler would then
// copy cursors in pieces, which doubles the time of a step and an edit.
#[repr(u64)]
pub enum Error {
    /// The handle is invalidated: the cursor's chunk was edited, or this list does not have the mark.
    Stale,
    /// The cursor belongs to another list, or is `Cursor::default()`.
    Foreign,
    /// [`end()`](crate::ChunkList::end) was given where an element is needed.
    AtEnd,
    /// An empty list has no element to step to.
    Empty,
    /// A chunk size of 0 was asked for.
    ZeroChunkSize,
    /// Two positions name one element where two different ones are needed.
    SameElement,
    /// A range cannot be moved to a place inside itself.
    InsideRange,
    /// An index is beyond `len()`.
    OutOfBounds,
    /// A range's `to` comes before its `from`. To cross the seam, use [`Around`](crate::Around).
    Backward,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Stale => "the cursor's chunk was edited, or the mark is not in this list",
            Self::Foreign => "the cursor does not belong to this list",
            Self::AtEnd => "the position is the end, where there is no element",
            Self::Empty => "cannot step in an empty list",
            Self::ZeroChunkSize => "the chunk size must be at least 1",
            Self::SameElement => "both positions name the same element",
            Self::InsideRange => "cannot move a range to a place inside itself",
            Self::OutOfBounds => "the index is beyond the list's length",
            Self::Backward => "the range ends before it starts",
        })
    }
}

impl core::error::Error for Error {}

/// A refused [`insert`](crate::ChunkList::insert), which hands the element back.
///
/// `?` converts it into an [`Error`], and `unwrap` works even if `T` is not `Debug`.
///
/// ```
/// use chunk_list::{ChunkList, Cursor, Error};
///
/// let mut list = ChunkList::new();
/// let refused = list.insert(Cursor::default(), "kept").unwrap_err();
/// assert_eq!((refused.error, refused.value), (Error::Foreign, "kept"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct InsertError<T> {
    /// Why the position was refused.
    pub error: Error,
    /// The element that was not inserted.
    pub value: T,
}

impl<T> fmt::Debug for InsertError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("InsertError");
        fields.field("error", &self.error).finish_non_exhaustive()
    }
}

impl<T> fmt::Display for InsertError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot insert: {}", self.error)
    }
}

impl<T> core::error::Error for InsertError<T> {}

impl<T> From<InsertError<T>> for Error {
    fn from(refused: InsertError<T>) -> Self {
        refused.error
    }
}
