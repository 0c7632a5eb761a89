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
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum SumOp {
    PushFront,
    PushBack,
    PopFront,
    PopBack,
    Insert(At),
    InsertAfter(At),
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
    Clear,
    MoveBefore(At, At),
    Swap(At, At),
    MoveRange(At, At, At),
    ReverseRange(At, At),
    RotateTo(At),
    RotateInEdit(u16),
    Clone,
    UnwrapAndWrap,
    Mark(At),
    Unmark,
    MoveMark(At),
    MoveMarks(At, At, At),

    /// The rest involve a second list.
    SwapLists,
    SplitOff(At),
    SplitTo(At),
    SplitRange(At, At),
    Append,
    Splice(At),
    /// Rebuilds the other list through `From`.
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
    pub chunk_size: ChunkSize,
    /// From 1 to 8 elements in a block, and from 3 to 16 entries in a node.
    pub block: u8,
    pub node: u8,
}
