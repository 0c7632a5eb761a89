//! Listing the marks of a span, in their elements' order.

use alloc::vec::{self, Vec};

use super::table::{MarkId, Slot};
use crate::list::ring::{Ring, Span};

#[derive(Clone, Default)]
pub struct MarkWalk {
    /// The marks that are left of the chunk being read, and how far into the span each stands.
    front: vec::IntoIter<(Slot, usize)>,
    /// The elements in later chunks, and how many come before them.
    rest: Span,
    passed: usize,
}

impl MarkWalk {
    pub fn new(span: Span) -> Self {
        Self { rest: span, ..Self::default() }
    }

    /// The next mark, and how far into the span its element stands.
    pub fn next<T>(&mut self, ring: &Ring<T>) -> Option<(MarkId, usize)> {
        while self.front.len() == 0 {
            let part = ring.next_part(&mut self.rest)?;
            self.front = sorted_marks(ring, part, self.passed);
            self.passed += part.len;
        }
        self.front.next().map(|(slot, offset)| (ring.books.marks.id(slot), offset))
    }
}

/// The marks on `part`, which lies in one chunk, with offsets that count its first as `start`.
fn sorted_marks<T>(ring: &Ring<T>, part: Span, start: usize) -> vec::IntoIter<(Slot, usize)> {
    let Span { first, len } = part;
    let marks = ring.nodes[first.node].marks.iter();
    let marks = marks.flat_map(|marks| marks.in_range(first.offset..first.offset + len));
    let mut marks: Vec<_> = marks.map(|(slot, at)| (slot, at - first.offset + start)).collect();
    marks.sort_unstable_by_key(|&(slot, offset)| (offset, slot));
    marks.into_iter()
}
