//! Every public operation on a list, as data.

use arbitrary::Arbitrary;
use chunk_list::ChunkList;

pub use super::fuse::Fuse;

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum ChunkSize {
    /// 1 to 5.
    Tiny(u8),
    /// 1 to 40.
    Small(u8),
    Default,
    Unlimited,
}

impl ChunkSize {
    pub fn get<T>(self) -> usize {
        match self {
            Self::Tiny(n) => usize::from(n % 5) + 1,
            Self::Small(n) => usize::from(n % 40) + 1,
            Self::Default => ChunkList::<T>::new().chunk_size(),
            Self::Unlimited => usize::MAX,
        }
    }
}

/// Where an operation's position comes from.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum At {
    /// This modulo `len + 1`, named by an index, a cursor, a mark or `End` at random.
    Index(u16),
    /// The same, counting back from `end()`. Small numbers stay near the seam.
    FromEnd(u8),
    Begin,
    /// A cursor from the pool, which may be stale or foreign.
    Kept(u8),
    /// The newest in the pool, which is often the last operation's result.
    Latest,
    /// One of the latest marks, which this list may not have.
    Marked(u8),
    /// An index just beyond the length, or the greatest.
    Beyond(bool),
}

/// The end of a range.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum To {
    Plain(At),
    Around(At),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Steps {
    Few(i8),
    Any(isize),
    Min,
    Max,
}

impl Steps {
    pub fn get(self) -> isize {
        match self {
            Self::Few(steps) => steps.into(),
            Self::Any(steps) => steps,
            Self::Min => isize::MIN,
            Self::Max => isize::MAX,
        }
    }
}

/// How to use up an iterator: `steps` calls from the ends that `ends` picks, then `finish`.
/// Every other call is `nth` or `nth_back` of `stride`, unless that is odd.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Walk {
    pub steps: u8,
    pub ends: u8,
    pub stride: u8,
    pub finish: Finish,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Finish {
    Fold,
    FoldBack,
    Position(u8),
    /// By `find`, `find_map`, `any`, `all` or `rfind`, as the second number says.
    Search(u8, u8),
    Count,
    Last,
    Drop,
}

/// A call on a `CursorMut`.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Edit {
    Next,
    Prev,
    MoveBy(Steps),
    InsertBefore,
    InsertAfter,
    Remove,
    Mark,
    ChangeCurrentAndNeighbours,
}

/// A range of indices, as a start and a length that are both brought within the list.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Span(pub u16, pub u16);

impl Span {
    pub fn within(self, len: usize) -> std::ops::Range<usize> {
        let start = usize::from(self.0) % (len + 1);
        // Half of all spans are short.
        let count = usize::from(if self.1 % 2 == 0 { self.1 / 2 % 8 } else { self.1 / 2 });
        start..start + count % (len - start + 1)
    }
}

/// How a `CursorMut` or a `Drain` ends.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Ending {
    Drop,
    /// `into_cursor`, or a walk over the drain.
    Consume,
    /// `mem::forget`. A drain is forgotten only if the world allows leaks.
    Forget,
}

#[derive(Arbitrary, Clone, Debug)]
pub enum Op {
    PushFront,
    PushBack,
    PopFront,
    PopBack,
    PopIf {
        at_back: bool,
        is_accepted: bool,
    },
    /// To between 0 and 31 more than the length.
    Resize(u16, Fuse),
    Extend(u8),
    /// Extends by enough to give a list of tiny chunks three levels of counts.
    Grow(u8),
    Insert(At),
    InsertAfter(At),
    InsertMarked(At),
    InsertAt(u16),
    Erase(At),
    RemoveAt(u16),
    InsertMany(At, u8, Fuse),
    EraseRange(At, To),
    Drain(At, To, Walk, Ending),
    ReplaceRange(Span, u8, Fuse),
    Truncate(u16),
    /// Keeps the elements whose index, modulo 16, is a set bit.
    Retain(u16, Fuse),
    /// The same pattern, stopping after so many elements are extracted.
    ExtractIf(u16, u8, Fuse),
    Compact,
    Clear,
    Session(At, Vec<Edit>, Ending),

    MoveBefore(At, At),
    MoveRange(At, To, At),
    RotateTo(At),
    RotateLeft(u16),
    RotateRight(u16),
    /// A run of short rotations, each to the left if it is positive.
    Turn([i8; 4]),
    Swap(At, At),
    Reverse,
    ReverseRange(At, To),
    /// By a key with ties, which this number chooses along with the method.
    Sort(u8, Fuse),

    Mark(At),
    MarkEach(Span),
    Locate(At),
    Unmark(u8),
    ClearMarks,
    MoveMark(u8, At),
    MoveMarks(At, To, At),
    /// Each bit picks the end from which a mark is taken.
    MarksIn(At, To, u8),
    MarksAt(At),
    MarkAt(At),

    Next(At),
    Prev(At),
    After(At),
    Before(At),
    Advance(At, Steps),
    Change(At),
    ChangeAt(u16),
    ChangeEnds,
    ChangePair(At, At),
    Find(u16),
    Search(u16),
    Iter(Walk),
    IterFrom(At, Walk),
    CursorsFrom(At, Walk),
    Range(Span, Walk),
    IterMut(Walk),
    RangeMut(Span, Walk),
    /// Each bit picks the end from which a slice is taken.
    Slices(Span, u8),
    Chunks(Walk),
    /// Equality, order, hashing and `Debug`.
    Compare,

    /// The rest involve a second list.
    SwapLists,
    /// A split or a clone becomes the other list, and the old one is put aside as a relative.
    SplitOff(At),
    SplitTo(At),
    SplitRange(At, To),
    CloneToOther(Fuse),
    Append,
    Splice(At),
    /// The last position of these two is in the other list.
    MoveTo(At, At),
    MoveRangeTo(At, To, At),
    CloneFromOther,
    SwapWithRelative(u8),
    /// Consumes the other list with `into_iter`, and starts a new one.
    ReplaceOther(ChunkSize, Walk),
    /// Rebuilds the other list through `From`, `FromIterator` or serde.
    ConvertOther(u8),
}
