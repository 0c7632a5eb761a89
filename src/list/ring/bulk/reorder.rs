//! Swapping and reversing elements. Their marks go along.

use core::mem;

use crate::list::ring::{Place, Ring, Span};

impl<T> Ring<T> {
    pub fn swap(&mut self, a: Place, b: Place) {
        if a == b {
            return;
        }
        let [on_a, on_b] = [a, b].map(|first| self.detach_marks(Span { first, len: 1 }));
        let (at_a, at_b) = self.pair_mut(a, b);
        mem::swap(at_a, at_b);
        self.attach_marks(b, &on_a);
        self.attach_marks(a, &on_b);
        self.restamp(a.node);
        self.restamp(b.node);
    }

    /// Every chunk keeps its length, so the links and the counts stay as they are.
    pub fn reverse(&mut self, span: Span) {
        if span.len < 2 {
            return;
        }
        self.mirror_marks(span);

        let (mut front, mut back) = (span.first, self.ahead_of(span.first, span.len - 1));
        let mut swaps = span.len / 2;
        while swaps > 0 {
            let swapped = self.swap_inwards(front, back, swaps);
            self.restamp(front.node);
            self.restamp(back.node);
            (front, back) = (self.ahead_of(front, swapped), self.behind(back, swapped));
            swaps -= swapped;
        }
        // The middle element stays, and may have a chunk to itself.
        self.restamp(front.node);
    }

    /// Swaps elements from `front` on with those from `back` backwards, up to `swaps` times and
    /// within their chunks. Returns how many swaps it made.
    fn swap_inwards(&mut self, front: Place, back: Place, swaps: usize) -> usize {
        if front.node == back.node {
            let chunk = &mut self.nodes[front.node].chunk;
            let count = swaps.min(chunk.len() - front.offset).min(back.offset + 1);
            (0..count).for_each(|step| chunk.swap(front.offset + step, back.offset - step));
            return count;
        }
        let [early, late] = self.disjoint_nodes([front.node, back.node]);
        let (early, first) = early.chunk.slice_at_mut(front.offset);
        let (late, last) = late.chunk.slice_at_mut(back.offset);
        let count = swaps.min(early.len() - first).min(last + 1);
        let mirrored = late[last + 1 - count..=last].iter_mut().rev();
        early[first..first + count].iter_mut().zip(mirrored).for_each(|(a, b)| mem::swap(a, b));
        count
    }
}
