//! The working part of `CursorMut`: runs of nearby edits at O(1) each.
//!
//! The editor holds the current chunk's buffer, which saves a node lookup per call. It also turns
//! that buffer so that the deque's two ends meet where the last edit was made, like the gap in a
//! gap buffer. The next edit there is a push or a pop.
//!
//! ```text
//! chunk   a b c | d e       gap = 3
//! buffer  d e a b c
//! ```
//!
//! While a buffer is held the ring breaks its invariants. So the editor owns the ring, and leaves
//! an empty one at home: if it is leaked, nobody sees the broken one.

use alloc::collections::VecDeque;
use core::mem;

use super::{MarkId, Place, Ring, buffer};

/// Up to this distance, moving the gap an element at a time beats a call to `memmove`.
const SHORT_GAP_MOVE: usize = 4;

pub(in crate::list) struct Editor<'a, T> {
    home: &'a mut Ring<T>,
    /// Its `len` leaves out the held elements.
    ring: Ring<T>,
    /// The current element, or the end if there is none.
    place: Place,
    /// The buffer of `place.node`, turned so that the element at offset `gap` comes first.
    held: VecDeque<T>,
    gap: usize,
    /// Whether the held chunk is owed a new stamp.
    edited: bool,
    /// False only if the held chunk has no marks.
    marked: bool,
}

impl<'a, T> Editor<'a, T> {
    pub fn new(home: &'a mut Ring<T>, place: Place) -> Self {
        let mut editor = Self {
            ring: home.take(),
            home,
            place,
            held: VecDeque::new(),
            gap: 0,
            edited: false,
            marked: false,
        };
        editor.hold(place);
        editor
    }

    fn hold(&mut self, place: Place) {
        self.place = place;
        if let Some(node) = self.ring.nodes.get_mut(place.node) {
            mem::swap(&mut self.held, &mut node.items);
            self.ring.len -= self.held.len();
            self.marked = node.marks.is_some();
        }
    }

    /// Makes the ring whole again, and returns the place that was current.
    fn put_back(&mut self) -> Place {
        self.move_gap_far(0);
        let place = mem::take(&mut self.place);
        if let Some(node) = self.ring.nodes.get_mut(place.node) {
            self.ring.len += self.held.len();
            mem::swap(&mut self.held, &mut node.items);
            if mem::take(&mut self.edited) {
                node.stamp = self.ring.clock.tick();
            }
        }
        place
    }

    /// The slow path of every operation: runs `step` on the whole ring, and moves where it says.
    #[cold]
    fn on_whole_ring<R>(&mut self, step: impl FnOnce(&mut Ring<T>, Place) -> (R, Place)) -> R {
        let place = self.put_back();
        let (result, place) = step(&mut self.ring, place);
        self.hold(place);
        result
    }

    /// Ends the editing, and reads from the whole ring and the final place.
    pub fn finish<R>(mut self, read: impl FnOnce(&Ring<T>, Place) -> R) -> R {
        let place = self.put_back();
        read(&self.ring, place)
    }

    #[inline]
    fn move_gap(&mut self, to: usize) {
        if to.wrapping_sub(self.gap) > SHORT_GAP_MOVE {
            return self.move_gap_far(to);
        }
        for _ in self.gap..to {
            if let Some(passed) = self.held.pop_front() {
                self.held.push_back(passed);
            }
        }
        self.gap = to;
    }

    fn move_gap_far(&mut self, to: usize) {
        match to.checked_sub(self.gap) {
            Some(forward) => self.held.rotate_left(forward),
            None => self.held.rotate_right(self.gap - to),
        }
        self.gap = to;
    }

    #[inline]
    fn held_element(&mut self, offset: usize) -> Option<&mut T> {
        let index = match offset.checked_sub(self.gap) {
            Some(index) => index,
            None => self.held.len() - (self.gap - offset),
        };
        self.held.get_mut(index)
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.ring.len + self.held.len()
    }

    #[inline]
    pub fn is_front(&self) -> bool {
        !self.held.is_empty() && self.place == self.ring.first()
    }

    #[inline]
    pub fn is_back(&self) -> bool {
        self.place.offset + 1 == self.held.len() && self.place.node == self.ring.tail
    }

    #[inline]
    pub fn current(&mut self) -> Option<&mut T> {
        self.held_element(self.place.offset)
    }

    #[inline]
    pub fn peek_next(&mut self) -> Option<&mut T> {
        if self.place.offset + 1 < self.held.len() {
            return self.held_element(self.place.offset + 1);
        }
        match self.ring.node(self.place.node)?.next {
            next if next == self.place.node => self.held_element(0),
            next => self.ring.nodes[next].items.front_mut(),
        }
    }

    #[inline]
    pub fn peek_prev(&mut self) -> Option<&mut T> {
        if self.place.offset > 0 {
            return self.held_element(self.place.offset - 1);
        }
        match self.ring.node(self.place.node)?.prev {
            prev if prev == self.place.node => self.held_element(self.held.len() - 1),
            prev => self.ring.nodes[prev].items.back_mut(),
        }
    }

    #[inline]
    pub fn move_by(&mut self, steps: isize) {
        match self.place.offset.wrapping_add_signed(steps) {
            offset if offset < self.held.len() => self.place.offset = offset,
            _ if self.held.is_empty() => {}
            _ => self.on_whole_ring(move |ring, place| ((), ring.advance(place, steps))),
        }
    }

    #[inline(always)]
    pub fn insert_before(&mut self, value: T) {
        if self.can_insert_in_place() {
            self.insert_in_place(self.place.offset, value);
            self.place.offset += 1;
        } else {
            self.on_whole_ring(|ring, place| {
                let landed = ring.insert(place, value);
                ((), ring.next(landed))
            });
        }
    }

    #[inline(always)]
    pub fn insert_after(&mut self, value: T) {
        if self.can_insert_in_place() {
            self.insert_in_place(self.place.offset + 1, value);
        } else {
            self.on_whole_ring(|ring, place| {
                let after = if place == ring.last() {
                    Place::end()
                } else {
                    Place::new(place.node, place.offset + 1)
                };
                let landed = ring.insert(after, value);
                ((), ring.prev(landed))
            });
        }
    }

    #[inline]
    fn can_insert_in_place(&self) -> bool {
        // Even an unallocated buffer has room for zero-sized elements.
        !self.held.is_empty() && buffer::has_room(&self.held, self.ring.chunk_size)
    }

    #[inline]
    fn insert_in_place(&mut self, offset: usize, value: T) {
        self.move_gap(offset);
        self.held.push_back(value);
        self.gap += 1;
        self.edited = true;
        if self.marked {
            self.ring.shift_marks_for_insert(Place::new(self.place.node, offset));
        }
    }

    #[inline]
    pub fn remove_current(&mut self) -> Option<T> {
        if self.held.len() == 1 {
            return Some(self.on_whole_ring(Ring::remove));
        }
        self.move_gap(self.place.offset);
        let value = self.held.pop_front()?;
        self.edited = true;
        buffer::trim(&mut self.held);
        if self.marked {
            self.ring.release_marks(self.place, 1);
        }
        if self.place.offset == self.held.len() {
            self.on_whole_ring(|ring, place| ((), ring.next(place)));
        }
        Some(value)
    }

    pub fn mark(&mut self) -> Option<MarkId> {
        if self.held.is_empty() {
            return None;
        }
        let id = self.ring.mark(self.place);
        self.marked = true;
        // The mark outlives a leaked editor, so the ring at home must not reuse its serial.
        self.home.clock = self.ring.clock;
        Some(id)
    }
}

impl<T> Drop for Editor<'_, T> {
    fn drop(&mut self) {
        self.put_back();
        mem::swap(self.home, &mut self.ring);
    }
}
