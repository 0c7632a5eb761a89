//! Every operation on a `MeasuredList`, as data.

use arbitrary::Arbitrary;

use crate::model::op::{ChunkSize, Fuse, Span};

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum At {
    Index(u16),
    /// Where the last edit ended, as when typing.
    Caret,
    BeforeCaret,
    End,
    /// A cursor from an earlier operation, which may be stale or foreign.
    Kept,
    /// The newest mark, which this list may not have.
    Marked,
    Beyond,
}

/// The end of a range.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum To {
    Plain(At),
    Around(At),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum SumOp {
    PushFront,
    PushBack,
    PopFront,
    PopBack,
    PopIf {
        at_back: bool,
        is_accepted: bool,
    },
    Insert(At),
    InsertAfter(At),
    InsertMarked(At),
    InsertMany(At, u8),
    InsertAt(At),
    Erase(At),
    RemoveAt(At),
    Update(At),
    UpdateAt(At),
    UpdateRange(Span),
    Replace(Span, u8),
    /// Replaces up to 3 elements before a place by up to 3.
    Retype(At, u8),
    Extend(u8),
    Truncate(u16),
    Resize(u16),
    EraseRange(At, To),
    Drain(At, To),
    /// Keeps the elements whose index, modulo 16, is a set bit.
    Retain(u16),
    Clear,
    Compact,
    MoveBefore(At, At),
    Swap(At, At),
    MoveRange(At, To, At),
    ReverseRange(At, To),
    RotateTo(At),
    RotateLeft(u16),
    RotateRight(u16),
    Reverse,
    /// By the method that this number chooses.
    Sort(u8),
    RotateInEdit(u16),
    Clone,
    UnwrapAndWrap,
    Mark(At),
    Unmark,
    ClearMarks,
    MoveMark(At),
    MoveMarks(At, To, At),

    /// The rest involve a second list.
    SwapLists,
    SplitOff(At),
    SplitTo(At),
    SplitRange(At, To),
    Append,
    Splice(At),
    /// The last position of these two is in the other list.
    MoveTo(At, At),
    MoveRangeTo(At, To, At),
    /// The other list becomes a clone, with the same marks and numbers of its own.
    CloneToOther,
    /// Rebuilds the other list through `From`, which gives it the default chunk size.
    ConvertOther,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Step {
    pub op: SumOp,
    pub fuse: Fuse,
    /// What to ask afterwards.
    pub query: Span,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum SumKind {
    Summary,
    Tight,
    Pixels,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Shape {
    pub kind: SumKind,
    pub is_cached: bool,
    pub chunk_size: ChunkSize,
    /// From 1 to 8 elements in a block, and from 3 to 16 entries in a node.
    pub block: u8,
    pub node: u8,
}
