//! Chunk rule 2: pushes and pops.
//!
//! Nearly all of them meet a chunk whose deque is in order, and neither fill nor empty it, nor
//! move a mark. That case is inlined, and the rest is kept out of line.

use alloc::collections::VecDeque;
use core::mem;

use super::{Chunk, NodeKey, Place, Ring, TreePos};

impl<T> Ring<T> {
    #[inline(always)]
    pub fn push_back(&mut self, value: T) {
        if let Err(value) = self.push_within_tail(value) {
            self.push_slowly(value, Self::after_last, Self::link_after);
        }
    }

    #[inline(always)]
    pub fn push_within_tail(&mut self, value: T) -> Result<(), T> {
        self.push_within(self.tail, value, VecDeque::push_back)
    }

    #[inline(always)]
    pub fn push_front(&mut self, value: T) {
        let is_marked = self.nodes.get(self.head).is_some_and(|node| node.marks.is_some());
        let pushed = if is_marked {
            Err(value)
        } else {
            self.push_within(self.head, value, VecDeque::push_front)
        };
        if let Err(value) = pushed {
            self.push_slowly(value, Self::first, Self::link_before);
        }
    }

    /// The common case of a push that moves no mark. Any other hands the value back.
    #[inline(always)]
    fn push_within(
        &mut self,
        end: NodeKey,
        value: T,
        push: fn(&mut VecDeque<T>, T),
    ) -> Result<(), T> {
        let has_room = self.has_room_for(1);
        let Some(node) = self.nodes.get_mut(end).filter(|_| has_room) else { return Err(value) };
        debug_assert!(node.tree_pos == TreePos::NONE);
        match (node.chunk.has_room(self.chunk_size), node.chunk.deque_if_in_order()) {
            (true, Some(items)) => push(items, value),
            _ => return Err(value),
        }
        self.books.record_growth(node, 1);
        Ok(())
    }

    /// Inserts at `end`. If that chunk is full, `link` puts a new one beside it.
    #[cold]
    #[inline(never)]
    fn push_slowly(
        &mut self,
        value: T,
        end: fn(&Self) -> Place,
        link: fn(&mut Self, NodeKey, Chunk<T>) -> NodeKey,
    ) {
        self.assert_room_for(1);
        let place = end(self);
        if self.chunk_is(place.node, |chunk| chunk.len() < self.chunk_size) {
            self.nodes[place.node].chunk.reserve(1, self.chunk_size);
            self.edit(place, |chunk| match place.offset {
                0 => chunk.deque_in_order().push_front(value),
                _ => chunk.deque_in_order().push_back(value),
            });
        } else {
            let chunk = self.start_chunk(value, self.len());
            link(self, place.node, chunk);
        }
    }

    pub(super) fn start_chunk(&mut self, value: T, expected_len: usize) -> Chunk<T> {
        let mut chunk = Chunk::from(mem::take(&mut self.spare));
        chunk.reserve_for_pushes(expected_len, self.chunk_size);
        chunk.deque_in_order().push_back(value);
        chunk
    }

    #[inline(always)]
    pub fn pop_front(&mut self) -> Option<T> {
        let pop = VecDeque::pop_front;
        self.pop_within(self.head, pop).or_else(|| self.pop_slowly(Self::first, pop))
    }

    #[inline(always)]
    pub fn pop_back(&mut self) -> Option<T> {
        let pop = VecDeque::pop_back;
        self.pop_within(self.tail, pop).or_else(|| self.pop_slowly(Self::last, pop))
    }

    /// The common case of a pop, in which `pop` takes one element. Any other gives `None`.
    #[inline(always)]
    pub fn pop_within(
        &mut self,
        end: NodeKey,
        pop: impl FnOnce(&mut VecDeque<T>) -> Option<T>,
    ) -> Option<T> {
        let node = self.nodes.get_mut(end).filter(|node| node.marks.is_none())?;
        debug_assert!(node.tree_pos == TreePos::NONE);
        let value = pop(node.chunk.deque_if_in_order().filter(|items| items.len() > 1)?)?;
        self.books.record_growth(node, -1);
        Some(value)
    }

    #[cold]
    #[inline(never)]
    fn pop_slowly(
        &mut self,
        end: impl FnOnce(&Self) -> Place,
        pop: impl FnOnce(&mut VecDeque<T>) -> Option<T>,
    ) -> Option<T> {
        let place = end(self);
        let empties = self.nodes.get(place.node)?.chunk.len() == 1;
        let value = self.edit(place, |chunk| pop(chunk.deque_in_order()));
        if empties {
            self.retire(place.node);
        }
        value
    }
}
