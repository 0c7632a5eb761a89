//! Moving ranges within a list. Their marks go along.
//!
//! A long range is cut out and relinked as whole chunks. A short one is removed and inserted.

use alloc::vec::Vec;
use core::ops::Range;

use slotmap::Key;

use crate::list::ring::marks::Detached;
use crate::list::ring::{NodeKey, Place, Ring, Span};

/// The most that counts as short, however large the chunks. Inserting takes a step for each element,
/// even one of no size, of which a chunk may hold billions.
const LONGEST_SHORT: usize = 1024;

impl<T> Ring<T> {
    /// Whether inserting this many elements is quicker than cutting, linking and merging.
    pub(super) fn is_short(&self, len: usize) -> bool {
        len <= LONGEST_SHORT.min(self.chunk_size / 4)
    }

    /// Inserts lifted elements before `place`, with their marks. Returns the boundaries on either
    /// side of the chunk that took them, and may have split.
    pub(super) fn land(
        &mut self,
        place: Place,
        values: Vec<T>,
        marks: &[Detached],
    ) -> [NodeKey; 2] {
        let (len, links) = (values.len(), self.nodes.get(place.node).map(|at| (at.prev, at.next)));
        let next = self.insert_many(place, values.into_iter());
        if !marks.is_empty() {
            self.attach_marks(self.behind(self.prev(next), len - 1), marks);
        }
        links.map_or([NodeKey::null(); 2], |(prev, next)| [self.nodes[prev].next, next])
    }

    /// Moves the elements with these indices, from `first` on, to just before the one with index
    /// `before`, which is neither among nor next to them. Returns the new index of the first.
    pub fn move_range(&mut self, first: Place, range: Range<usize>, before: usize) -> usize {
        debug_assert!(!range.is_empty() && !(range.start..=range.end).contains(&before));
        // Either way, two neighbouring spans change places.
        let ([start, middle, end], landing) = match before < range.start {
            true => ([before, range.start, range.end], before),
            false => ([range.start, range.end, before], before - range.len()),
        };
        if self.is_short(range.len()) {
            let (values, marks) = self.lift(Span { first, len: range.len() });
            let landed = self.land(self.place_at(landing), values, &marks);
            let left = self.boundaries_around(if before < range.start { end } else { start });
            self.merge_at_each(&left);
            self.merge_at_each(&landed);
        } else if end - start == self.len() {
            self.cut_and_rotate(middle);
        } else {
            self.swap_spans([start, middle, end]);
            self.merge_around([start, start + (end - middle), end]);
        }
        landing
    }

    /// Like `move_range`, for the elements from index `from` round the seam to index `to`.
    pub fn move_range_across_seam(&mut self, from: usize, to: usize, before: usize) -> usize {
        debug_assert!(to < before && before < from);
        // Nothing merges until the end. A merged chunk would put its neighbours in reach of the next.
        let new_head = self.cut(self.place_at(to));
        self.set_head(new_head, &[]);
        let (len, landing) = (self.len(), before - to);
        self.swap_spans([landing, from - to, len]);
        let old_seam = landing + (len - from);
        self.merge_around([0, landing, old_seam, old_seam + to, len]);
        landing
    }

    /// Makes the elements `start..middle` and `middle..end` change places, and merges nothing.
    fn swap_spans(&mut self, cuts: [usize; 3]) {
        // A cut may give a new key to the chunk on its left, so the keys are read afterwards.
        let cuts = cuts.map(|index| index % self.len());
        for index in cuts {
            self.cut(self.place_at(index));
        }
        self.swap_arcs(cuts.map(|index| self.place_at(index).node));
    }

    /// Makes the nodes `first..second` and the nodes `second..end` change places.
    /// Neither arc crosses the seam, so an `end` after the tail is the head.
    fn swap_arcs(&mut self, [first, second, end]: [NodeKey; 3]) {
        debug_assert!(first != second && second != end && end != first);
        let moved = self.remove_arc_from_tree([first, second, end]);
        let [before, first_last, second_last] =
            [first, second, end].map(|key| self.nodes[key].prev);
        self.join(before, second);
        self.join(second_last, first);
        self.join(first_last, end);
        self.set_head(if first == self.head { second } else { self.head }, &moved);
    }

    /// Makes the element at `place` the first of a chunk, and returns that chunk's key.
    pub(super) fn cut(&mut self, Place { node, offset }: Place) -> NodeKey {
        if offset == 0 {
            return node;
        }
        // The smaller part moves out.
        let rest = self.chunk_len(node) - offset;
        if rest < offset {
            return self.split_off_back(node, rest);
        }
        self.split_off_front(node, offset);
        node
    }
}
