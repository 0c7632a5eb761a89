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

/// The elements with the indices `start..middle` are to change places with those of `middle..end`.
struct Swap {
    start: usize,
    middle: usize,
    end: usize,
}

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
        let len = values.len();
        let (prev_node, next_node) = match self.nodes.get(place.node) {
            Some(node) => (node.prev, node.next),
            None => (NodeKey::null(), NodeKey::null()),
        };
        let after = self.insert_many(place, values.into_iter());
        if !marks.is_empty() {
            let first = self.behind(self.prev(after), len - 1);
            self.attach_marks(first, marks);
        }
        if place.is_end() { [NodeKey::null(); 2] } else { [self.nodes[prev_node].next, next_node] }
    }

    /// Moves the elements with these indices, from `first` on, to just before the one with index
    /// `before`, which is neither among nor next to them. Returns the new index of the first.
    pub fn move_range(&mut self, first: Place, range: Range<usize>, before: usize) -> usize {
        debug_assert!(!range.is_empty() && !(range.start..=range.end).contains(&before));
        // Either way, two neighbouring spans change places.
        let goes_back = before < range.start;
        let Swap { start, middle, end } = if goes_back {
            Swap { start: before, middle: range.start, end: range.end }
        } else {
            Swap { start: range.start, middle: range.end, end: before }
        };
        let landing = if goes_back { before } else { before - range.len() };
        if self.is_short(range.len()) {
            let (values, marks) = self.lift(Span { first, len: range.len() });
            let where_it_landed = self.land(self.place_at(landing), values, &marks);
            let where_it_left = self.boundaries_around(if goes_back { end } else { start });
            self.merge_at_each(&where_it_left);
            self.merge_at_each(&where_it_landed);
        } else if end - start == self.len() {
            self.cut_and_rotate(middle);
        } else {
            self.swap_spans(Swap { start, middle, end });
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
        let len = self.len();
        let landing = before - to;
        self.swap_spans(Swap { start: landing, middle: from - to, end: len });
        let old_seam = landing + (len - from);
        self.merge_around([0, landing, old_seam, old_seam + to, len]);
        landing
    }

    /// It merges nothing.
    fn swap_spans(&mut self, swap: Swap) {
        // A cut may give a new key to the chunk on its left, so the keys are read afterwards.
        let cuts = [swap.start, swap.middle, swap.end].map(|index| index % self.len());
        for index in cuts {
            self.cut(self.place_at(index));
        }
        let [first, second, end] = cuts.map(|index| self.place_at(index).node);
        self.swap_arcs(first, second, end);
    }

    /// Makes the nodes `first..second` and the nodes `second..end` change places.
    /// Neither arc crosses the seam, so an `end` after the tail is the head.
    fn swap_arcs(&mut self, first: NodeKey, second: NodeKey, end: NodeKey) {
        debug_assert!(first != second && second != end && end != first);
        let moved = self.remove_arc_from_tree(first, second, end);
        let before = self.nodes[first].prev;
        let last_of_first = self.nodes[second].prev;
        let last_of_second = self.nodes[end].prev;
        self.join(before, second);
        self.join(last_of_second, first);
        self.join(last_of_first, end);
        let head = if first == self.head { second } else { self.head };
        self.set_head(head, &moved);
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
