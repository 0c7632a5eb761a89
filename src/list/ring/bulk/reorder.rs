//! Swapping and reversing elements. Their marks go along.

use core::mem;

use crate::list::ring::{Place, Ring, Span};

impl<T> Ring<T> {
    #[inline(always)]
    pub fn swap(&mut self, a: Place, b: Place) {
        let stamp = self.books.clock.tick();
        let has_marks = if a.node != b.node {
            let [of_a, of_b] = self.disjoint_nodes([a.node, b.node]);
            mem::swap(of_a.chunk.get_mut(a.offset), of_b.chunk.get_mut(b.offset));
            of_a.stamp = stamp;
            of_b.stamp = stamp;
            of_a.marks.is_some() || of_b.marks.is_some()
        } else {
            let node = &mut self.nodes[a.node];
            node.chunk.swap(a.offset, b.offset);
            if a.offset != b.offset {
                node.stamp = stamp;
            }
            node.marks.is_some()
        };
        if has_marks {
            self.swap_marks(a, b);
        }
    }

    #[inline(never)]
    fn swap_marks(&mut self, a: Place, b: Place) {
        if a == b {
            return;
        }
        let on_a = self.detach_marks(Span { first: a, len: 1 });
        let on_b = self.detach_marks(Span { first: b, len: 1 });
        self.attach_marks(b, &on_a);
        self.attach_marks(a, &on_b);
    }

    /// Every chunk keeps its length, so the links and the counts stay as they are.
    pub fn reverse(&mut self, span: Span) {
        if span.len < 2 {
            return;
        }
        self.mirror_marks(span);

        let mut front = span.first;
        let mut back = self.ahead_of(span.first, span.len - 1);
        let mut swaps = span.len / 2;
        while swaps > 0 {
            let swapped = self.swap_inwards(front, back, swaps);
            self.restamp(front.node);
            self.restamp(back.node);
            front = self.ahead_of(front, swapped);
            back = self.behind(back, swapped);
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
            for step in 0..count {
                chunk.swap(front.offset + step, back.offset - step);
            }
            return count;
        }
        let [early, late] = self.disjoint_nodes([front.node, back.node]);
        let early = early.chunk.slices_mut(front.offset..usize::MAX).next().unwrap_or_default();
        let late = late.chunk.slices_mut(0..back.offset + 1).next_back().unwrap_or_default();
        swap_mirrored(swaps, early, late)
    }
}

/// A function of its own, so that the compiler knows that the slices do not overlap.
#[inline(never)]
fn swap_mirrored<T>(most: usize, early: &mut [T], late: &mut [T]) -> usize {
    let count = most.min(early.len()).min(late.len());
    let early = &mut early[..count];
    let (_, late) = late.split_at_mut(late.len() - count);
    for step in 0..count {
        mem::swap(&mut early[step], &mut late[count - 1 - step]);
    }
    count
}
