//! Where elements are: one by its [`Place`], and several neighbours by their [`Span`].

use core::ops::Range;

use slotmap::{Key, new_key_type};

new_key_type! {
    /// The link to a node. The default key is null and finds none.
    pub struct NodeKey;
}

/// An element's node and its offset in that node's chunk, or the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub node: NodeKey,
    pub offset: usize,
}

impl Place {
    #[inline]
    pub fn new(node: NodeKey, offset: usize) -> Self {
        Self { node, offset }
    }

    /// The *seam*, between the last element and the first. Its node is null.
    #[inline]
    pub fn end() -> Self {
        Self { node: NodeKey::null(), offset: 0 }
    }

    #[inline]
    pub fn is_end(self) -> bool {
        self.node.is_null()
    }
}

/// A range of elements, as its first and its length. It is at most a lap, and may cross the seam.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// An element, unless `len` is 0.
    pub first: Place,
    pub len: usize,
}

impl Span {
    /// The offsets of its elements, if they are all in one chunk.
    #[inline]
    pub fn offsets(self) -> Range<usize> {
        self.first.offset..self.first.offset + self.len
    }
}

/// A place together with its index in the list, so that the counts are asked only once.
#[derive(Clone, Copy)]
pub struct IndexedPlace {
    pub place: Place,
    pub index: usize,
}

/// A span together with the index at which it starts.
#[derive(Clone, Copy)]
pub struct IndexedSpan {
    pub span: Span,
    pub start: usize,
}
