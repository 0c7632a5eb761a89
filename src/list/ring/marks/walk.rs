//! Listing the marks of a span, in their elements' order.

use alloc::vec::{self, Vec};

use super::chunk_marks::Detached;
use super::names::MarkId;
use crate::list::ring::{Place, Ring, Span};
use crate::work::tally;

/// One chunk's marks, in order of their offsets.
type Sorted = vec::IntoIter<Detached>;

#[derive(Clone, Default)]
pub struct MarkWalk {
    /// What is left of the chunks that each end has reached.
    front: Sorted,
    back: Sorted,
    /// The elements between those chunks, and the last of them.
    rest: Span,
    last: Place,
}

impl MarkWalk {
    pub fn new<T>(ring: &Ring<T>, span: Span) -> Self {
        Self { rest: span, last: ring.last_of(span), ..Self::default() }
    }

    pub fn next<T>(&mut self, ring: &Ring<T>) -> Option<MarkId> {
        while self.front.len() == 0 {
            let Some(part) = ring.next_part(&mut self.rest) else { break };
            self.front = sorted_marks(ring, part);
        }
        let mark = self.front.next().or_else(|| self.back.next())?;
        Some(ring.books.marks.id(mark.slot))
    }

    pub fn next_back<T>(&mut self, ring: &Ring<T>) -> Option<MarkId> {
        while self.back.len() == 0 && self.rest.len > 0 {
            tally(1);
            let len = self.rest.len.min(self.last.offset + 1);
            let first = Place::new(self.last.node, self.last.offset + 1 - len);
            self.last = ring.prev(first);
            self.rest.len -= len;
            self.back = sorted_marks(ring, Span { first, len });
        }
        let mark = self.back.next_back().or_else(|| self.front.next_back())?;
        Some(ring.books.marks.id(mark.slot))
    }
}

/// The marks on `part`, which lies in one chunk.
fn sorted_marks<T>(ring: &Ring<T>, part: Span) -> Sorted {
    let Some(of_chunk) = &ring.nodes[part.first.node].marks else { return Sorted::default() };
    let mut marks = Vec::from_iter(of_chunk.in_range(part.offsets()));
    // The marks of one element come in no promised order.
    if part.len > 1 {
        marks.sort_unstable_by(|a, b| {
            tally(1);
            a.offset.cmp(&b.offset)
        });
    }
    marks.into_iter()
}
