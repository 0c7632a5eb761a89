//! Every public operation on a list, as data.

use arbitrary::Arbitrary;
use chunk_list::ChunkList;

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

/// Where an operation's cursor comes from.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum At {
    /// `cursor_at` of this, modulo `len + 1`.
    Index(u16),
    /// The same, counting back from `end()`. Small numbers stay near the seam.
    FromEnd(u8),
    Begin,
    /// One from the pool, which may be stale or foreign.
    Kept(u8),
    /// The newest in the pool, which is often the last operation's result.
    Latest,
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
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Walk {
    pub steps: u8,
    pub ends: u8,
    pub finish: Finish,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Finish {
    Fold,
    FoldBack,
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

/// How a `CursorMut` or a `Drain` ends.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Ending {
    Drop,
    /// `into_cursor`, or a walk over the drain.
    Consume,
    /// `mem::forget`, if the world allows leaks.
    Forget,
}

#[derive(Arbitrary, Clone, Debug)]
pub enum Op {
    PushFront,
    PushBack,
    PopFront,
    PopBack,
    Extend(u8),
    Insert(At),
    Erase(At),
    MoveBefore(At, At),
    InsertMany(At, u8),
    EraseRange(At, At),
    Drain(At, At, Walk, Ending),
    /// Keeps the elements whose index, modulo 16, is a set bit.
    Retain(u16),
    RotateTo(At),
    Compact,
    Clear,
    Session(At, Vec<Edit>, Ending),

    Mark(At),
    Locate(u8),
    Unmark(u8),

    Next(At),
    Prev(At),
    Advance(At, Steps),
    Change(At),
    ChangeEnds,
    Find(u16),
    Iter(Walk),
    IterFrom(At, Walk),
    IterMut(Walk),
    Chunks(Walk),
    /// Equality, order, hashing and `Debug`.
    Compare,

    /// The rest involve a second list.
    SwapLists,
    SplitOff(At),
    Append,
    CloneToOther,
    CloneFromOther,
    /// Consumes the other list with `into_iter`, and starts a new one.
    ReplaceOther(ChunkSize, Walk),
    /// Rebuilds the other list through `From`, `FromIterator` or serde.
    ConvertOther(u8),
}
