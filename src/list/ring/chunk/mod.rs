//! A chunk's elements, as a gap buffer.
//!
//! The *gap* is the deque's free room, and the deque is kept rotated so that it lies at the last
//! edit. An edit there is a push or a pop, and one elsewhere moves only the elements in between.
//!
//! ```text
//! chunk   a b c | d e       after = 2
//! deque   d e a b c
//! ```
//!
//! The gap moves to a far part of the chunk only when a second edit comes there. A lone edit is
//! cheaper as a shift in place, which touches half as much memory.

mod buffer;

use alloc::{collections::VecDeque, string::String, vec::Vec};
use core::{cmp::Ordering, mem, ops::Range};

pub use self::buffer::MAX_IDLE_BYTES;
use crate::invariant::expect_within;
use crate::work::tally;

/// Up to this distance, moving the gap an element at a time beats a call to `memmove`.
const SHORT_MOVE: usize = 4;

/// Up to this distance from the last, an edit is near even in a short chunk.
const ALWAYS_NEAR: usize = 8;

/// Fewer new elements than this are quicker to push than to copy in bulk.
const LONG_RUN: usize = 16;

pub struct Chunk<T> {
    /// The elements after the gap, then those before it.
    items: VecDeque<T>,
    /// How many stand after the gap.
    after: usize,
    /// The offset of the last edit that was far from the gap. It affects only speed.
    last_far_edit: usize,
}

impl<T> Default for Chunk<T> {
    fn default() -> Self {
        Self { items: VecDeque::new(), after: 0, last_far_edit: 0 }
    }
}

/// By slices, which for plain data is a `memcpy`. The deque's own clone goes element by element.
impl<T: Clone> Clone for Chunk<T> {
    fn clone(&self) -> Self {
        let (front, back) = self.items.as_slices();
        Self { items: [front, back].concat().into(), ..*self }
    }
}

impl<T> From<Vec<T>> for Chunk<T> {
    fn from(items: Vec<T>) -> Self {
        Self { items: items.into(), after: 0, last_far_edit: 0 }
    }
}

/// The part of a slice that is `wanted`, unless that is empty. `wanted` then counts from the slice's end.
#[inline(always)]
fn clip<'a, T>(slice: &'a mut [T], wanted: &mut Range<usize>) -> Option<&'a mut [T]> {
    let start = wanted.start.min(slice.len());
    let end = wanted.end.min(slice.len());
    wanted.start -= start;
    wanted.end -= end;
    let part = &mut slice[start..end];
    if part.is_empty() { None } else { Some(part) }
}

/// Reading.
impl<T> Chunk<T> {
    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Where the deque keeps the element with this offset.
    #[inline]
    fn slot(&self, offset: usize) -> usize {
        debug_assert!(offset < self.len());
        let before = self.len() - self.after;
        if offset < before { offset + self.after } else { offset - before }
    }

    #[inline]
    pub fn get(&self, offset: usize) -> &T {
        &self.items[self.slot(offset)]
    }

    #[inline]
    pub fn get_mut(&mut self, offset: usize) -> &mut T {
        let slot = self.slot(offset);
        &mut self.items[slot]
    }

    pub fn pair_mut(&mut self, a: usize, b: usize) -> (&mut T, &mut T) {
        let slot_a = self.slot(a);
        let slot_b = self.slot(b);
        let mut between = self.items.range_mut(slot_a.min(slot_b)..=slot_a.max(slot_b));
        let low = between.next().expect("the offsets are within the chunk");
        let high = between.next_back().expect("the offsets differ");
        if slot_a < slot_b { (low, high) } else { (high, low) }
    }

    #[inline]
    pub fn swap(&mut self, a: usize, b: usize) {
        self.items.swap(self.slot(a), self.slot(b));
    }

    /// The slices that hold these offsets, in order. None is empty.
    #[inline(always)]
    pub fn slices_mut(
        &mut self,
        offsets: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = &mut [T]> {
        // The deque has two slices, and the gap may part either. Those after the gap come first in it.
        let (front, back) = self.items.as_mut_slices();
        let (third, first) = front.split_at_mut(self.after.min(front.len()));
        let (fourth, second) = back.split_at_mut(self.after - third.len());
        let mut wanted = offsets;
        let first = clip(first, &mut wanted);
        let second = clip(second, &mut wanted);
        let third = clip(third, &mut wanted);
        let fourth = clip(fourth, &mut wanted);
        first.into_iter().chain(second).chain(third).chain(fourth)
    }

    /// The slice that holds an element, and its index there.
    #[inline]
    pub fn slice_at(&self, offset: usize) -> (&[T], usize) {
        let slot = self.slot(offset);
        let (front, back) = self.items.as_slices();
        // The deque's slice that has the slot, the index there, and where the gap parts that slice.
        let (slice, index, gap) = match slot.checked_sub(front.len()) {
            None => (front, slot, self.after.min(front.len())),
            Some(index) => (back, index, self.after.saturating_sub(front.len())),
        };
        if index < gap { (&slice[..gap], index) } else { (&slice[gap..], index - gap) }
    }

    /// As a slice's. It passes each slice whose last element is accepted, and bisects the next.
    #[inline]
    pub fn partition_point<'a>(&'a self, mut accepts: impl FnMut(&'a T) -> bool) -> usize {
        let mut offset = 0;
        loop {
            let (slice, _) = self.slice_at(offset);
            if offset + slice.len() == self.len() || !accepts(&slice[slice.len() - 1]) {
                // The slice's own `partition_point` lends each element for too short a time.
                let order =
                    |element| if accepts(element) { Ordering::Less } else { Ordering::Greater };
                return offset + slice.binary_search_by(order).unwrap_or_else(|index| index);
            }
            offset += slice.len();
        }
    }

    pub fn into_vec(mut self) -> Vec<T> {
        mem::take(self.deque_in_order()).into()
    }

    pub fn check(&self) -> Result<(), String> {
        expect_within("the elements after a chunk's gap", 0..=self.len(), self.after)
    }
}

/// Editing. The caller makes room first.
impl<T> Chunk<T> {
    /// Puts the gap just before `offset`.
    #[inline(always)]
    fn move_gap(&mut self, offset: usize) {
        let has_moved = self.move_gap_if_just_ahead(offset);
        if !has_moved {
            self.rotate(self.len() - offset);
        }
    }

    #[inline(always)]
    fn move_gap_if_just_ahead(&mut self, offset: usize) -> bool {
        debug_assert!(offset <= self.len());
        let after = self.len() - offset;
        let forward = self.after.wrapping_sub(after);
        if forward > SHORT_MOVE {
            return false;
        }
        tally(forward);
        for _ in 0..forward {
            if let Some(passed) = self.items.pop_front() {
                self.items.push_back(passed);
            }
        }
        self.after = after;
        true
    }

    /// The deque shifts or rotates whichever is shorter: this many elements, or the rest.
    #[inline(always)]
    fn tally_shift(&self, count: usize) {
        tally(count.min(self.len() - count));
    }

    #[inline(never)]
    fn rotate(&mut self, after: usize) {
        let distance = self.after.abs_diff(after);
        self.tally_shift(distance);
        if after < self.after {
            self.items.rotate_left(distance);
        } else {
            self.items.rotate_right(distance);
        }
        self.after = after;
    }

    /// Moves the gap to `offset`, if that is near the last edit. A far one is a fixed share of the
    /// chunk away, so a shift in place, and a rotation later, cost only a multiple of its distance.
    #[inline]
    fn move_gap_if_near(&mut self, offset: usize) -> bool {
        let after = self.len() - offset;
        let reach = ALWAYS_NEAR.max(self.len() / 32);
        let mut is_near = self.after.abs_diff(after) <= reach;
        if !is_near {
            is_near = self.last_far_edit.abs_diff(offset) <= reach;
            self.last_far_edit = offset;
        }
        if is_near {
            self.rotate(after);
        }
        is_near
    }

    /// The deque, if it is in the elements' own order already.
    #[inline]
    pub fn deque_if_in_order(&mut self) -> Option<&mut VecDeque<T>> {
        if self.after == 0 { Some(&mut self.items) } else { None }
    }

    /// The deque in the elements' own order, for edits at either end.
    #[inline]
    pub fn deque_in_order(&mut self) -> &mut VecDeque<T> {
        if self.after != 0 {
            self.rotate(0);
        }
        &mut self.items
    }

    #[inline]
    pub fn push_back(&mut self, value: T) {
        self.deque_in_order().push_back(value);
    }

    #[inline]
    pub fn push_front(&mut self, value: T) {
        self.deque_in_order().push_front(value);
    }

    #[inline]
    pub fn pop_back(&mut self) -> Option<T> {
        self.deque_in_order().pop_back()
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        self.deque_in_order().pop_front()
    }

    #[inline(always)]
    pub fn insert(&mut self, offset: usize, value: T) {
        debug_assert!(self.len() < self.items.capacity());
        if self.move_gap_if_just_ahead(offset) {
            self.items.push_back(value);
        } else {
            self.insert_elsewhere(offset, value);
        }
    }

    #[inline(never)]
    fn insert_elsewhere(&mut self, offset: usize, value: T) {
        if self.move_gap_if_near(offset) {
            self.items.push_back(value);
            return;
        }
        let before = self.len() - self.after;
        let slot = if offset <= before { offset + self.after } else { offset - before };
        self.tally_shift(slot);
        if offset > before {
            self.after += 1;
        }
        self.items.insert(slot, value);
    }

    /// If `values` panics, those that it gave are in place. The deque's `extend` asks for a
    /// `size_hint` while it holds a value, so it is not used.
    #[inline]
    pub fn insert_many(&mut self, offset: usize, values: impl Iterator<Item = T>) {
        self.move_gap(offset);
        // Making a `Vec` of the deque may move every element, which only a long run pays for.
        if values.size_hint().0 >= LONG_RUN.max(self.len() / 8) {
            self.extend_as_vec(values);
        } else {
            for value in values {
                self.items.push_back(value);
            }
        }
    }

    /// A `Vec` copies in bulk where it can. While it has room, it asks for no hint after a value.
    fn extend_as_vec(&mut self, values: impl Iterator<Item = T>) {
        /// Dropping it gives the elements back to the deque, even after a panic.
        struct Lent<'a, T> {
            deque: &'a mut VecDeque<T>,
            vec: Vec<T>,
        }
        impl<T> Drop for Lent<'_, T> {
            fn drop(&mut self) {
                *self.deque = mem::take(&mut self.vec).into();
            }
        }

        let vec = mem::take(&mut self.items).into();
        let mut lent = Lent { deque: &mut self.items, vec };
        lent.vec.extend(values);
    }

    pub fn append(&mut self, mut other: Self) {
        tally(other.len());
        self.deque_in_order().append(other.deque_in_order());
    }

    #[inline(always)]
    pub fn remove(&mut self, offset: usize) -> T {
        if self.move_gap_if_just_ahead(offset) {
            self.remove_at_gap()
        } else {
            self.remove_elsewhere(offset)
        }
    }

    #[inline(always)]
    fn remove_at_gap(&mut self) -> T {
        self.after -= 1;
        self.items.pop_front().expect("the offset is within the chunk")
    }

    #[inline(never)]
    fn remove_elsewhere(&mut self, offset: usize) -> T {
        if self.move_gap_if_near(offset) {
            return self.remove_at_gap();
        }
        let slot = self.slot(offset);
        self.tally_shift(slot);
        if slot < self.after {
            self.after -= 1;
        }
        self.items.remove(slot).expect("the offset is within the chunk")
    }

    /// Moves `count` elements from `offset` on into a chunk that just holds them.
    pub fn take_part(&mut self, offset: usize, count: usize) -> Self {
        tally(count);
        self.move_gap(offset + count);
        let items = self.items.split_off(self.len() - count);
        Self { items, after: 0, last_far_edit: 0 }
    }

    /// Like `take_part`, but it needs no buffer, since these elements have no destructor.
    #[inline]
    pub fn discard_part(&mut self, offset: usize, count: usize) {
        debug_assert!(!mem::needs_drop::<T>());
        self.move_gap(offset + count);
        self.items.truncate(self.len() - count);
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::Chunk;

    #[test]
    fn an_edit_anywhere_suits_every_gap_whether_it_is_near_or_far() {
        const LEN: usize = 24;
        for (gap, offset) in (0..=LEN).flat_map(|gap| (0..=LEN).map(move |at| (gap, at))) {
            for last_far_edit in [offset, 1000] {
                let prepared = || {
                    let mut chunk = Chunk { items: (0..LEN).collect(), after: 0, last_far_edit };
                    chunk.reserve(1, usize::MAX);
                    chunk.move_gap(gap);
                    (chunk, Vec::from_iter(0..LEN))
                };
                let (mut chunk, mut model) = prepared();
                chunk.insert(offset, 99);
                model.insert(offset, 99);
                assert_eq!(chunk.into_vec(), model);

                let (mut chunk, mut model) = prepared();
                let offset = offset % LEN;
                assert_eq!(chunk.remove(offset), model.remove(offset));
                assert_eq!(chunk.into_vec(), model);
            }
        }
    }

    #[test]
    fn the_gap_follows_a_near_edit_at_once_and_a_far_one_only_when_another_comes() {
        let mut chunk = Chunk { items: (0..3200).collect(), ..Chunk::default() };
        chunk.move_gap(1000);
        let mut gap_after_removing = |offset| {
            chunk.remove(offset);
            chunk.len() - chunk.after
        };
        let gaps = [1090, 1010, 1200, 2000, 2090, 1000].map(&mut gap_after_removing);
        assert_eq!(gaps, [1090, 1010, 1010, 1010, 2090, 2089]);
    }

    #[test]
    fn the_checker_reports_a_gap_beyond_the_elements() {
        let chunk = Chunk { items: [1, 2].into(), after: 3, last_far_edit: 0 };
        let report = "the elements after a chunk's gap: expected 0..=2, found 3";
        assert_eq!(chunk.check().unwrap_err(), report);
    }
}
