//! Listing the marks of a span, in their elements' order.

use alloc::vec::{self, Vec};

use super::table::{MarkId, Slot};
use crate::list::ring::{Place, Ring, Span};
use crate::work::tally;

/// Marks of one chunk, and how far into the span each one's element stands.
type Sorted = vec::IntoIter<(Slot, usize)>;

#[derive(Clone, Default)]
pub struct MarkWalk {
    /// What is left of the chunks that each end has reached.
    front: Sorted,
    back: Sorted,
    /// The elements between those chunks, the last of them, and how many come before them.
    rest: Span,
    last: Place,
    passed: usize,
}

impl MarkWalk {
    pub fn new<T>(ring: &Ring<T>, span: Span) -> Self {
        Self { rest: span, last: ring.last_of(span), ..Self::default() }
    }

    /// The next mark, and how far into the span its element stands.
    pub fn next<T>(&mut self, ring: &Ring<T>) -> Option<(MarkId, usize)> {
        while self.front.len() == 0 {
            let Some(part) = ring.next_part(&mut self.rest) else { break };
            self.front = sorted_marks(ring, part, self.passed);
            self.passed += part.len;
        }
        let (slot, offset) = self.front.next().or_else(|| self.back.next())?;
        Some((ring.books.marks.id(slot), offset))
    }

    pub fn next_back<T>(&mut self, ring: &Ring<T>) -> Option<MarkId> {
        while self.back.len() == 0 && self.rest.len > 0 {
            tally(1);
            let len = self.rest.len.min(self.last.offset + 1);
            let first = Place::new(self.last.node, self.last.offset + 1 - len);
            (self.last, self.rest.len) = (ring.prev(first), self.rest.len - len);
            self.back = sorted_marks(ring, Span { first, len }, self.passed + self.rest.len);
        }
        let (slot, _) = self.back.next_back().or_else(|| self.front.next_back())?;
        Some(ring.books.marks.id(slot))
    }
}

/// The marks on `part`, which lies in one chunk, with offsets that count its first as `start`.
fn sorted_marks<T>(ring: &Ring<T>, part: Span, start: usize) -> Sorted {
    let Span { first, len } = part;
    let marks = ring.nodes[first.node].marks.iter();
    let marks = marks.flat_map(|marks| marks.in_range(first.offset..first.offset + len));
    let mut marks: Vec<_> = marks.map(|(slot, at)| (slot, at - first.offset + start)).collect();
    marks.sort_unstable_by_key(|&(slot, offset)| (offset, slot));
    marks.into_iter()
}
