//! A chunk's elements, and chunk rule 4: its buffer follows what it holds, not the chunk size.
//!
//! The deque stays *turned* so that its two ends meet at the last edit. An edit at the turn is a
//! push or a pop, and one elsewhere moves only the elements in between.
//!
//! ```text
//! chunk   a b c | d e       after = 2
//! deque   d e a b c
//! ```
//!
//! The turn does not follow a *jump* to a distant part of the chunk, until a second edit comes
//! there. A lone edit is cheaper as a shift in place, which touches half as much memory.

use alloc::{collections::VecDeque, string::String, vec::Vec};
use core::mem;

use super::work::tally;
use crate::invariant::expect_within;

/// The most that is kept as a spare, or set aside for a chunk before its elements arrive.
pub const MAX_IDLE_BYTES: usize = 64 * 1024;

/// A buffer this small is not worth shrinking, nor worth growing to in steps.
const SMALL_BYTES: usize = 32;

/// Up to this distance, turning an element at a time beats a call to `memmove`.
const SHORT_TURN: usize = 4;

/// Up to this distance from the last, an edit is no jump even in a short chunk.
const SHORT_JUMP: usize = 8;

/// How many elements fit in `bytes`.
const fn fitting<T>(bytes: usize) -> usize {
    match bytes.checked_div(size_of::<T>()) {
        Some(count) => count,
        None => usize::MAX,
    }
}

#[derive(Clone)]
pub struct Chunk<T> {
    /// The elements after the turn, then those before it.
    items: VecDeque<T>,
    /// How many stand after the turn.
    after: usize,
    /// The offset of the last edit that was far from the turn. It affects only speed.
    last_jump: usize,
}

impl<T> Default for Chunk<T> {
    fn default() -> Self {
        Self { items: VecDeque::new(), after: 0, last_jump: 0 }
    }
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
        let (a, b) = (self.slot(a), self.slot(b));
        let mut between = self.items.range_mut(a.min(b)..=a.max(b));
        let (low, high) = between.next().zip(between.next_back()).expect("the offsets differ");
        if a < b { (low, high) } else { (high, low) }
    }

    #[inline]
    pub fn swap(&mut self, a: usize, b: usize) {
        self.items.swap(self.slot(a), self.slot(b));
    }

    /// The contiguous runs, in the elements' order. Some are empty.
    pub fn runs_mut(&mut self) -> [&mut [T]; 4] {
        let (front, back) = self.items.as_mut_slices();
        let (third, first) = front.split_at_mut(self.after.min(front.len()));
        let (fourth, second) = back.split_at_mut(self.after - third.len());
        [first, second, third, fourth]
    }

    /// The contiguous run that holds an element, and its index there.
    #[inline]
    pub fn run_at(&self, offset: usize) -> (&[T], usize) {
        let (slot, (front, back)) = (self.slot(offset), self.items.as_slices());
        let (slice, index, turn) = match slot.checked_sub(front.len()) {
            None => (front, slot, self.after.min(front.len())),
            Some(index) => (back, index, self.after.saturating_sub(front.len())),
        };
        if index < turn { (&slice[..turn], index) } else { (&slice[turn..], index - turn) }
    }

    pub fn run_at_mut(&mut self, mut offset: usize) -> (&mut [T], usize) {
        for run in self.runs_mut() {
            if offset < run.len() {
                return (run, offset);
            }
            offset -= run.len();
        }
        unreachable!("the offset is within the chunk")
    }

    pub fn into_vec(mut self) -> Vec<T> {
        mem::take(self.straight()).into()
    }

    pub fn check(&self) -> Result<(), String> {
        expect_within("the elements after a chunk's turn", 0..=self.len(), self.after)
    }
}

/// Editing. The caller makes room first.
impl<T> Chunk<T> {
    /// Puts the turn just before `offset`.
    #[inline(always)]
    fn turn_to(&mut self, offset: usize) {
        if !self.turn_if_just_ahead(offset) {
            self.turn_far(self.len() - offset);
        }
    }

    #[inline(always)]
    fn turn_if_just_ahead(&mut self, offset: usize) -> bool {
        debug_assert!(offset <= self.len());
        let after = self.len() - offset;
        let forward = self.after.wrapping_sub(after);
        if forward > SHORT_TURN {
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

    /// The deque rotates by the shorter way round.
    #[inline(never)]
    fn turn_far(&mut self, after: usize) {
        let distance = self.after.abs_diff(after);
        tally(distance.min(self.len() - distance));
        if after < self.after {
            self.items.rotate_left(distance);
        } else {
            self.items.rotate_right(distance);
        }
        self.after = after;
    }

    /// Turns to `offset`, unless that is a jump. One spans a fixed share of the chunk, so a shift in
    /// place, and a turn after it, still cost only a multiple of its distance.
    #[inline]
    fn turn_unless_jumping(&mut self, offset: usize) -> bool {
        let (after, reach) = (self.len() - offset, SHORT_JUMP.max(self.len() / 32));
        let is_near = self.after.abs_diff(after) <= reach
            || mem::replace(&mut self.last_jump, offset).abs_diff(offset) <= reach;
        if is_near {
            self.turn_far(after);
        }
        is_near
    }

    /// The deque, if it is in the elements' own order already.
    #[inline]
    pub fn if_straight(&mut self) -> Option<&mut VecDeque<T>> {
        (self.after == 0).then_some(&mut self.items)
    }

    /// The deque in the elements' own order, for edits at either end.
    #[inline]
    pub fn straight(&mut self) -> &mut VecDeque<T> {
        if self.after != 0 {
            self.turn_far(0);
        }
        &mut self.items
    }

    #[inline(always)]
    pub fn insert(&mut self, offset: usize, value: T) {
        debug_assert!(self.len() < self.items.capacity());
        if self.turn_if_just_ahead(offset) {
            self.items.push_back(value);
        } else {
            self.insert_elsewhere(offset, value);
        }
    }

    #[inline(never)]
    fn insert_elsewhere(&mut self, offset: usize, value: T) {
        if self.turn_unless_jumping(offset) {
            return self.items.push_back(value);
        }
        let before = self.len() - self.after;
        let slot = if offset <= before { offset + self.after } else { offset - before };
        tally(slot.min(self.len() - slot));
        self.after += usize::from(offset > before);
        self.items.insert(slot, value);
    }

    /// If `values` panics, those that it gave are in place.
    #[inline]
    pub fn insert_many(&mut self, offset: usize, values: impl Iterator<Item = T>) {
        self.turn_to(offset);
        self.items.extend(values);
    }

    pub fn append(&mut self, mut other: Self) {
        tally(other.len());
        self.straight().append(other.straight());
    }

    #[inline(always)]
    pub fn remove(&mut self, offset: usize) -> T {
        if self.turn_if_just_ahead(offset) {
            self.remove_at_turn()
        } else {
            self.remove_elsewhere(offset)
        }
    }

    #[inline(always)]
    fn remove_at_turn(&mut self) -> T {
        self.after -= 1;
        self.items.pop_front().expect("the offset is within the chunk")
    }

    #[inline(never)]
    fn remove_elsewhere(&mut self, offset: usize) -> T {
        if self.turn_unless_jumping(offset) {
            return self.remove_at_turn();
        }
        let slot = self.slot(offset);
        tally(slot.min(self.len() - slot));
        self.after -= usize::from(slot < self.after);
        self.items.remove(slot).expect("the offset is within the chunk")
    }

    /// Moves `count` elements from `offset` on into a chunk that just holds them.
    pub fn take_run(&mut self, offset: usize, count: usize) -> Self {
        tally(count);
        self.turn_to(offset + count);
        Self { items: self.items.split_off(self.len() - count), after: 0, last_jump: 0 }
    }

    /// Like `take_run`, but it needs no buffer, since these elements have no destructor.
    #[inline]
    pub fn discard_run(&mut self, offset: usize, count: usize) {
        debug_assert!(!mem::needs_drop::<T>());
        self.turn_to(offset + count);
        self.items.truncate(self.len() - count);
    }
}

/// The buffer.
impl<T> Chunk<T> {
    /// How many more elements can go in without a split or an allocation.
    #[inline]
    pub fn room(&self, chunk_size: usize) -> usize {
        self.items.capacity().min(chunk_size) - self.len()
    }

    #[inline]
    pub fn has_room(&self, chunk_size: usize) -> bool {
        self.len() < self.items.capacity() && self.len() < chunk_size
    }

    /// Makes room for `extra` more elements. Capacity doubles, but stops at `chunk_size`.
    pub fn reserve(&mut self, extra: usize, chunk_size: usize) {
        let needed = self.len() + extra;
        debug_assert!(needed <= chunk_size);
        if needed > self.items.capacity() {
            let roomy = (self.len() * 2).max(fitting::<T>(SMALL_BYTES));
            self.items.reserve_exact(roomy.clamp(needed, chunk_size) - self.len());
        }
    }

    /// Makes room in the empty chunk that a push is starting.
    pub fn reserve_for_pushes(&mut self, list_len: usize, chunk_size: usize) {
        // A list that has filled one chunk will probably fill the next.
        let expected = list_len.min(fitting::<T>(MAX_IDLE_BYTES));
        self.reserve(expected.clamp(1, chunk_size), chunk_size);
    }

    #[inline]
    pub fn is_mostly_empty(&self) -> bool {
        let capacity = self.items.capacity();
        self.len() <= capacity / 4 && capacity > fitting::<T>(SMALL_BYTES)
    }

    /// Shrinks a buffer that is at most a quarter full, leaving it half full.
    /// An empty one is about to be the spare, and stays as it is.
    #[inline]
    pub fn trim(&mut self) {
        if self.is_mostly_empty() && self.len() > 0 {
            self.items.shrink_to(self.len() * 2);
        }
    }

    pub fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
    }

    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    pub fn heap_bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>()
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::Chunk;

    #[test]
    fn an_edit_anywhere_suits_every_turn_with_or_without_a_jump() {
        const LEN: usize = 24;
        for (turn, offset) in (0..=LEN).flat_map(|turn| (0..=LEN).map(move |at| (turn, at))) {
            for last_jump in [offset, 1000] {
                let turned = || {
                    let mut chunk = Chunk { items: (0..LEN).collect(), after: 0, last_jump };
                    chunk.reserve(1, usize::MAX);
                    chunk.turn_to(turn);
                    (chunk, Vec::from_iter(0..LEN))
                };
                let (mut chunk, mut model) = turned();
                chunk.insert(offset, 99);
                model.insert(offset, 99);
                assert_eq!(chunk.into_vec(), model);

                let ((mut chunk, mut model), offset) = (turned(), offset % LEN);
                assert_eq!(chunk.remove(offset), model.remove(offset));
                assert_eq!(chunk.into_vec(), model);
            }
        }
    }

    #[test]
    fn a_trimmed_buffer_has_room_to_double() {
        let mut chunk = Chunk { items: (0..100_u64).collect(), after: 0, last_jump: 0 };
        chunk.discard_run(10, 90);
        chunk.trim();
        assert!((20..40).contains(&chunk.capacity()), "{}", chunk.capacity());
    }

    #[test]
    fn the_checker_reports_a_turn_beyond_the_elements() {
        let chunk = Chunk { items: [1, 2].into(), after: 3, last_jump: 0 };
        let report = "the elements after a chunk's turn: expected 0..=2, found 3";
        assert_eq!(chunk.check().unwrap_err(), report);
    }
}
