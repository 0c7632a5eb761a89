//! The inlined common case of a push or a pop, which changes nothing but the speed of `ends.rs`.
//!
//! In that case the chunk's deque is in order, the chunk is not counted, and no mark has to move. A
//! push finds room in the buffer, and a pop leaves at least one element.

use alloc::collections::VecDeque;

use super::{NodeKey, Ring, TreePos};

impl<T> Ring<T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn quick_push_back(&mut self, value: T) {
        if let Err(value) = self.push_within(self.tail, value, VecDeque::push_back) {
            self.push_back(value);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn quick_push_front(&mut self, value: T) {
        let has_marks = self.nodes.get(self.head).is_some_and(|node| node.marks.is_some());
        let pushed = if has_marks {
            Err(value)
        } else {
            self.push_within(self.head, value, VecDeque::push_front)
        };
        if let Err(value) = pushed {
            self.push_front(value);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn quick_pop_back(&mut self) -> Option<T> {
        match self.pop_within(self.tail, VecDeque::pop_back) {
            Some(value) => Some(value),
            None => self.pop_back(),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn quick_pop_front(&mut self) -> Option<T> {
        match self.pop_within(self.head, VecDeque::pop_front) {
            Some(value) => Some(value),
            None => self.pop_front(),
        }
    }

    /// The common case of a push that moves no mark. Any other hands the value back.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push_within(
        &mut self,
        end: NodeKey,
        value: T,
        push: fn(&mut VecDeque<T>, T),
    ) -> Result<(), T> {
        if !self.has_room_for(1) {
            return Err(value);
        }
        let Some(node) = self.nodes.get_mut(end) else { return Err(value) };
        if !node.chunk.has_room(self.chunk_size) || node.tree_pos != TreePos::NONE {
            return Err(value);
        }
        let Some(items) = node.chunk.deque_if_in_order() else { return Err(value) };
        push(items, value);
        self.books.record_growth(node, 1);
        Ok(())
    }

    /// The common case of a pop, in which `pop` takes one element. Any other gives `None`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pop_within(
        &mut self,
        end: NodeKey,
        pop: impl FnOnce(&mut VecDeque<T>) -> Option<T>,
    ) -> Option<T> {
        let node = self.nodes.get_mut(end)?;
        if node.marks.is_some() || node.tree_pos != TreePos::NONE {
            return None;
        }
        let items = node.chunk.deque_if_in_order()?;
        if items.len() <= 1 {
            return None;
        }
        let value = pop(items)?;
        self.books.record_growth(node, -1);
        Some(value)
    }
}
