//! Reordering elements. Their marks are detached first, and attached where the elements went.

use alloc::vec::Vec;
use core::{cmp::Ordering, mem};

use crate::list::ring::{Detached, Place, Ring, Span};

impl<T> Ring<T> {
    pub fn swap(&mut self, a: Place, b: Place) {
        if a == b {
            return;
        }
        self.carry_marks(a, 1, |ring| {
            ring.carry_marks(b, 1, |ring| {
                let (at_a, at_b) = ring.pair_mut(a, b);
                mem::swap(at_a, at_b);
                a
            });
            b
        });
        self.restamp(a.node);
        self.restamp(b.node);
    }

    /// Every chunk keeps its length, so the links and the counts stay as they are.
    pub fn reverse(&mut self, span: Span) {
        if span.len < 2 {
            return;
        }
        let mut marks = Vec::new();
        self.detach_marks(span, &mut marks);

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

        marks.iter_mut().for_each(|mark| mark.offset = span.len - 1 - mark.offset);
        self.attach_marks(span.first, &marks);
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

    /// Sorts the elements in a `Vec`, and packs them into new chunks.
    pub fn sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() < 2 {
            return;
        }
        let mut marks = Vec::new();
        self.detach_marks(self.whole(), &mut marks);
        let (len, buffers) = (self.len(), self.take_span(self.whole()));
        if marks.is_empty() {
            let mut values = Vec::with_capacity(len);
            buffers.into_iter().for_each(|mut buffer| values.append(&mut buffer));
            return sort_then(values, compare, |values| {
                self.insert_many(Place::end(), values.into_iter());
            });
        }
        // Each element takes through the sort a linked list of its marks, by their numbers.
        let mut linked = Vec::with_capacity(len);
        for buffer in buffers {
            linked.extend(buffer.into_iter().map(|value| (value, usize::MAX)));
        }
        let link = |(number, mark): (usize, &Detached)| {
            (mark.slot, mem::replace(&mut linked[mark.offset].1, number))
        };
        let links: Vec<_> = marks.iter().enumerate().map(link).collect();
        let restore = |linked: Vec<(T, usize)>| {
            marks.clear();
            for (offset, &(_, mut number)) in linked.iter().enumerate() {
                while let Some(&(slot, next)) = links.get(number) {
                    marks.push(Detached { slot, offset });
                    number = next;
                }
            }
            self.insert_many(Place::end(), linked.into_iter().map(|(value, _)| value));
            self.attach_marks(self.first(), &marks);
        };
        sort_then(linked, |a, b| compare(&a.0, &b.0), restore);
    }
}

/// Sorts `items` and hands them to `restore`, in some order even if `compare` panics.
fn sort_then<E>(
    items: Vec<E>,
    compare: impl FnMut(&E, &E) -> Ordering,
    restore: impl FnMut(Vec<E>),
) {
    struct Sorting<E, F: FnMut(Vec<E>)>(Vec<E>, F);
    impl<E, F: FnMut(Vec<E>)> Drop for Sorting<E, F> {
        fn drop(&mut self) {
            self.1(mem::take(&mut self.0));
        }
    }
    Sorting(items, restore).0.sort_by(compare);
}
