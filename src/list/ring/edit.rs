//! Chunk rules 1 to 3: adding and removing one element at a time.

use alloc::collections::VecDeque;
use core::mem;

use super::{NodeKey, Place, Ring, buffer};

impl<T> Ring<T> {
    #[inline]
    pub fn push_back(&mut self, value: T) {
        match self.nodes.get_mut(self.tail) {
            Some(node) if buffer::has_room(&node.items, self.chunk_size) => {
                node.items.push_back(value);
                node.stamp = self.clock.tick();
                self.len += 1;
            }
            _ => self.push_back_making_room(value),
        }
    }

    #[cold]
    fn push_back_making_room(&mut self, value: T) {
        match self.nodes.get(self.tail) {
            Some(node) if node.items.len() < self.chunk_size => {
                self.insert(Place::new(self.tail, node.items.len()), value);
            }
            _ => self.start_tail_chunk(value),
        }
    }

    #[inline]
    pub fn push_front(&mut self, value: T) {
        match self.nodes.get_mut(self.head) {
            Some(node)
                if buffer::has_room(&node.items, self.chunk_size) && node.marks.is_none() =>
            {
                node.items.push_front(value);
                node.stamp = self.clock.tick();
                self.len += 1;
            }
            _ => self.push_front_making_room(value),
        }
    }

    #[cold]
    fn push_front_making_room(&mut self, value: T) {
        match self.nodes.get(self.head) {
            Some(node) if node.items.len() < self.chunk_size => {
                self.insert(self.first(), value);
            }
            _ => {
                // On a ring, after the tail is also before the head.
                self.start_tail_chunk(value);
                self.set_head(self.tail);
            }
        }
    }

    #[inline]
    fn start_tail_chunk(&mut self, value: T) {
        let items = mem::take(&mut self.spare);
        let key = self.link_after(self.tail, items);
        let items = &mut self.nodes[key].items;
        buffer::reserve_for_pushes(items, self.len, self.chunk_size);
        items.push_back(value);
        self.len += 1;
    }

    /// Pushes all of `values`, with one node lookup per buffer rather than per element.
    pub fn extend(&mut self, mut values: impl Iterator<Item = T>) {
        /// Counts the new elements even if the caller's iterator panics.
        struct Filling<'a, T> {
            items: &'a mut VecDeque<T>,
            ring_len: &'a mut usize,
        }
        impl<T> Drop for Filling<'_, T> {
            fn drop(&mut self) {
                *self.ring_len += self.items.len();
            }
        }

        while let Some(value) = values.next() {
            self.push_back(value);
            let items = &mut self.nodes[self.tail].items;
            let limit = items.capacity().min(self.chunk_size);
            // `take` also caps what a false `size_hint` could make the buffer reserve.
            let fitting = values.by_ref().take(limit - items.len());
            self.len -= items.len();
            let ring_len = &mut self.len;
            let tail = Filling { items, ring_len };
            tail.items.extend(fitting);
            if tail.items.len() < limit {
                return;
            }
        }
    }

    #[inline]
    pub fn pop_front(&mut self) -> Option<T> {
        self.pop_in_place(self.head, VecDeque::pop_front).or_else(|| self.pop_at(self.first()))
    }

    #[inline]
    pub fn pop_back(&mut self) -> Option<T> {
        self.pop_in_place(self.tail, VecDeque::pop_back).or_else(|| self.pop_at(self.last()))
    }

    /// The common case of a pop, in which no node or mark changes. Others get `None`.
    #[inline]
    fn pop_in_place(
        &mut self,
        key: NodeKey,
        pop: impl Fn(&mut VecDeque<T>) -> Option<T>,
    ) -> Option<T> {
        let node = self.nodes.get_mut(key)?;
        if node.items.len() <= 1 || node.marks.is_some() {
            return None;
        }
        let value = pop(&mut node.items);
        node.stamp = self.clock.tick();
        self.len -= 1;
        value
    }

    #[cold]
    fn pop_at(&mut self, place: Place) -> Option<T> {
        let node = self.nodes.get_mut(place.node)?;
        let value = if place.offset == 0 { node.items.pop_front() } else { node.items.pop_back() };
        node.stamp = self.clock.tick();
        self.len -= 1;
        self.settle_removal(place);
        value
    }

    /// Puts `value` at `place`, whose offset may be its chunk's length. Returns where it landed.
    #[inline]
    pub fn insert(&mut self, mut place: Place, value: T) -> Place {
        let Some(mut node) = self.nodes.get_mut(place.node) else {
            self.push_back(value);
            return self.last();
        };
        if !buffer::has_room(&node.items, self.chunk_size) {
            place = self.make_room(place);
            node = &mut self.nodes[place.node];
        }
        node.items.insert(place.offset, value);
        node.stamp = self.clock.tick();
        self.len += 1;
        if node.marks.is_some() {
            self.shift_marks_for_insert(place);
        }
        place
    }

    /// Splits a full chunk or grows a full buffer. Returns what `place` has become.
    #[cold]
    fn make_room(&mut self, mut place: Place) -> Place {
        if self.nodes[place.node].items.len() == self.chunk_size {
            // The left half's length once the newcomer is in, on whichever side that is.
            let left_len = self.chunk_size.div_ceil(2);
            if place.offset < left_len {
                self.split(Place::new(place.node, left_len - 1));
            } else {
                let right = self.split(Place::new(place.node, left_len));
                place = Place::new(right, place.offset - left_len);
            }
        }
        buffer::reserve(&mut self.nodes[place.node].items, 1, self.chunk_size);
        place
    }

    /// Moves the elements from `place` on into a new node after their own, and returns its key.
    pub(super) fn split(&mut self, place: Place) -> NodeKey {
        let left = &mut self.nodes[place.node];
        left.stamp = self.clock.tick();
        let moved = left.items.split_off(place.offset);
        self.len -= moved.len();
        self.lift_marks(place, moved.len());
        let right = self.link_after(place.node, moved);
        self.pin_lifted_marks(Place::new(right, 0));
        right
    }

    /// Removes an element. Also returns the place of the next one round the ring, if any is left.
    #[inline]
    pub fn remove(&mut self, place: Place) -> (T, Place) {
        let node = &mut self.nodes[place.node];
        let value = node.items.remove(place.offset).expect("the place exists");
        node.stamp = self.clock.tick();
        self.len -= 1;
        let next = if place.offset < node.items.len() {
            place
        } else if self.len > 0 {
            Place::new(node.next, 0)
        } else {
            Place::end()
        };
        if !node.items.is_empty() {
            buffer::trim(&mut node.items);
        }
        if node.items.is_empty() || node.marks.is_some() {
            self.settle_removal(place);
        }
        (value, next)
    }

    /// Releases the marks of the element that was at `place`, and its node if that is now empty.
    #[inline]
    fn settle_removal(&mut self, place: Place) {
        let node = &self.nodes[place.node];
        let emptied = node.items.is_empty();
        if node.marks.is_some() {
            self.release_marks(place, 1);
        }
        if emptied {
            let items = self.unlink(place.node);
            self.recycle(items);
        }
    }

    /// Moves the element at `from`, with its marks, to just before `to`. Returns where it landed.
    pub fn move_before(&mut self, from: Place, mut to: Place) -> Place {
        if to == from || to == self.next_or_end(from) {
            return from;
        }
        let marks = self.carry_marks(from);
        let (value, _) = self.remove(from);
        if to.node == from.node && to.offset > from.offset {
            to.offset -= 1;
        }
        let landed = self.insert(to, value);
        self.set_down_marks(marks, landed);
        landed
    }
}
