//! Reordering elements. Their marks are lifted first, and land where the elements went.

use alloc::vec::Vec;
use core::{cmp::Ordering, mem};

use super::pins::Pin;
use super::{Place, Ring, Stretch};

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
    pub fn reverse(&mut self, stretch: Stretch) {
        if stretch.len < 2 {
            return;
        }
        let mut marks = Vec::new();
        self.lift_marks(stretch, &mut marks);

        let (mut front, mut back) = (stretch.first, self.ahead_of(stretch.first, stretch.len - 1));
        let mut swaps = stretch.len / 2;
        while swaps > 0 {
            let swapped = self.swap_inwards(front, back, swaps);
            (front, back) = (self.ahead_of(front, swapped), self.behind(back, swapped));
            swaps -= swapped;
        }
        let mut rest = stretch;
        while let Some(span) = self.next_span(&mut rest) {
            self.restamp(span.first.node);
        }

        marks.reverse();
        marks.iter_mut().for_each(|pin| pin.offset = stretch.len - 1 - pin.offset);
        self.land_marks(stretch.first, &marks);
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
        let (early, first) = early.chunk.run_at_mut(front.offset);
        let (late, last) = late.chunk.run_at_mut(back.offset);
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
        self.lift_marks(self.whole(), &mut marks);
        let (len, runs) = (self.len(), self.take_stretch(self.whole()));
        if marks.is_empty() {
            let mut values = Vec::with_capacity(len);
            runs.into_iter().for_each(|mut run| values.append(&mut run));
            return sort_then(values, compare, |values| {
                self.insert_many(Place::end(), values.into_iter());
            });
        }
        let mut tagged = Vec::with_capacity(len);
        for run in runs {
            tagged.extend(run.into_iter().map(|value| (value, Tag::UNMARKED)));
        }
        for (index, pin) in marks.iter().enumerate().rev() {
            let tag = &mut tagged[pin.offset].1;
            *tag = if *tag == Tag::UNMARKED { Tag::sole(pin.slot) } else { Tag::several(index) };
        }
        sort_then(tagged, |a, b| compare(&a.0, &b.0), |tagged| self.push_tagged(tagged, &marks));
    }

    fn push_tagged(&mut self, tagged: Vec<(T, Tag)>, marks: &[Pin]) {
        let mut sorted_marks = Vec::with_capacity(marks.len());
        for (offset, (_, tag)) in tagged.iter().enumerate() {
            tag.for_each_slot(marks, |slot| sorted_marks.push(Pin { slot, offset }));
        }
        self.insert_many(Place::end(), tagged.into_iter().map(|(value, _)| value));
        self.land_marks(self.first(), &sorted_marks);
    }
}

/// An element's marks, in the one word that it takes through a sort. A sole mark is held whole,
/// since looking it up afterwards would miss the cache.
#[derive(Clone, Copy, PartialEq)]
struct Tag(usize);

impl Tag {
    const UNMARKED: Self = Self(usize::MAX);

    fn sole(slot: usize) -> Self {
        Self(slot * 2)
    }

    /// From the index of the first among the lifted marks.
    fn several(index: usize) -> Self {
        Self(index * 2 + 1)
    }

    #[inline]
    fn for_each_slot(self, lifted: &[Pin], mut visit: impl FnMut(usize)) {
        if self.0 % 2 == 0 {
            visit(self.0 / 2);
        } else if let Some(from_first) = lifted.get(self.0 / 2..) {
            let own = from_first.iter().take_while(|pin| pin.offset == from_first[0].offset);
            own.for_each(|pin| visit(pin.slot));
        }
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
