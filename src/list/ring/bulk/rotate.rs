//! Rotating the ring. A few elements are popped and pushed, and more move by a cut at the new seam.

use alloc::collections::VecDeque;

use crate::list::ring::{Node, NodeKey, Ring};
use crate::work::tally;

/// Up to this many pops and pushes are quicker than cutting a chunk and merging its pieces.
const MOST_STEPS: usize = 16;

impl<T> Ring<T> {
    /// Makes the element with this index the first. For the length, nothing changes.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn rotate_to(&mut self, index: usize) {
        let from_back = self.len() - index;
        if index == 0 || from_back == 0 {
            return;
        }
        let head = &mut self.nodes[self.head];
        if self.chunk_count == 1 && head.marks.is_none() {
            tally(index.min(from_back));
            head.chunk.deque_in_order().rotate_left(index);
            self.books.record_growth(head, 0);
        } else if index <= from_back && self.is_few_steps(index, self.head, |head| head.next) {
            for _ in 0..index {
                self.front_to_back();
            }
        } else if self.is_few_steps(from_back, self.tail, |tail| tail.prev) {
            for _ in 0..from_back {
                self.back_to_front();
            }
        } else {
            self.cut_and_rotate(index);
        }
    }

    /// Steps may reach an end chunk's neighbour, but no further: other cursors must stay valid.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn is_few_steps(&self, steps: usize, end: NodeKey, neighbour: fn(&Node<T>) -> NodeKey) -> bool {
        if steps > MOST_STEPS.min(self.chunk_size / 4) {
            return false;
        }
        // Each of the two chunks has at least one element.
        if steps <= 2 {
            return true;
        }
        let end = &self.nodes[end];
        steps <= end.chunk.len().saturating_add(self.chunk_len(neighbour(end)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn front_to_back(&mut self) {
        match self.pop_within(self.head, VecDeque::pop_front) {
            Some(value) => self.quick_push_back(value),
            None => self.front_to_back_with_marks(),
        }
    }

    #[inline(never)]
    fn front_to_back_with_marks(&mut self) {
        let (value, marks) = self.lift_one(self.first(), Self::pop_front);
        self.quick_push_back(value.expect("there is a front"));
        self.put_marks_on(self.last(), marks);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn back_to_front(&mut self) {
        match self.pop_within(self.tail, VecDeque::pop_back) {
            Some(value) => self.quick_push_front(value),
            None => self.back_to_front_with_marks(),
        }
    }

    #[inline(never)]
    fn back_to_front_with_marks(&mut self) {
        let (value, marks) = self.lift_one(self.last(), Self::pop_back);
        self.quick_push_front(value.expect("there is a back"));
        self.put_marks_on(self.first(), marks);
    }

    /// Like `rotate_to`, for an index that is neither 0 nor the length.
    #[inline(never)]
    pub(super) fn cut_and_rotate(&mut self, index: usize) {
        let place = self.place_at(index);
        let new_head = self.cut(place);
        // Steps may have left an old end so short that it fits with its other neighbour too.
        let old_boundaries = [self.head, self.tail, self.nodes[self.head].next];
        self.set_head(new_head, &[]);
        let boundaries_of_pieces = [self.tail, self.nodes[self.head].next];
        self.merge_at_each(&old_boundaries);
        if place.offset > 0 {
            self.merge_at_each(&boundaries_of_pieces);
        }
    }
}
