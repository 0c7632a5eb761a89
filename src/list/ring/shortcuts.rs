//! The inlined common case of a push or a pop, which changes nothing but the speed of `ends.rs`.
//!
//! It meets a deque that is in order and not counted, neither fills nor empties it, and moves no mark.

use alloc::collections::VecDeque;

use super::{NodeKey, Ring, TreePos};

impl<T> Ring<T> {
    #[inline(always)]
    pub fn quick_push_back(&mut self, value: T) {
        let pushed = self.push_within(self.tail, value, VecDeque::push_back);
        pushed.unwrap_or_else(|value| self.push_back(value));
    }

    #[inline(always)]
    pub fn quick_push_front(&mut self, value: T) {
        let pushed = match self.nodes.get(self.head).is_some_and(|node| node.marks.is_some()) {
            true => Err(value),
            false => self.push_within(self.head, value, VecDeque::push_front),
        };
        pushed.unwrap_or_else(|value| self.push_front(value));
    }

    #[inline(always)]
    pub fn quick_pop_back(&mut self) -> Option<T> {
        self.pop_within(self.tail, VecDeque::pop_back).or_else(|| self.pop_back())
    }

    #[inline(always)]
    pub fn quick_pop_front(&mut self) -> Option<T> {
        self.pop_within(self.head, VecDeque::pop_front).or_else(|| self.pop_front())
    }

    /// The common case of a push that moves no mark. Any other hands the value back.
    #[inline(always)]
    pub fn push_within(
        &mut self,
        end: NodeKey,
        value: T,
        push: fn(&mut VecDeque<T>, T),
    ) -> Result<(), T> {
        let has_room = self.has_room_for(1);
        let Some(node) = self.nodes.get_mut(end).filter(|_| has_room) else { return Err(value) };
        let is_ready = node.chunk.has_room(self.chunk_size) && node.tree_pos == TreePos::NONE;
        match (is_ready, node.chunk.deque_if_in_order()) {
            (true, Some(items)) => push(items, value),
            _ => return Err(value),
        }
        self.books.record_growth(node, 1);
        Ok(())
    }

    /// The common case of a pop, in which `pop` takes one element. Any other gives `None`.
    #[inline(always)]
    pub fn pop_within(
        &mut self,
        end: NodeKey,
        pop: impl FnOnce(&mut VecDeque<T>) -> Option<T>,
    ) -> Option<T> {
        let node = self
            .nodes
            .get_mut(end)
            .filter(|node| node.marks.is_none() && node.tree_pos == TreePos::NONE)?;
        let value = pop(node.chunk.deque_if_in_order().filter(|items| items.len() > 1)?)?;
        self.books.record_growth(node, -1);
        Some(value)
    }
}
