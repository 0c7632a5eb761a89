//! Shortcuts for the facade's `GrabBag`, which uses its list as a stack.
//!
//! That list never hands out a cursor or a mark, so these skip the stamps and the marks. They
//! cover only what leaves the nodes as they are, and so cannot outdate the bag's directory.

use alloc::collections::VecDeque;

use super::{Ring, buffer};

impl<T> Ring<T> {
    /// Pushes `values` while the tail's buffer has room. Returns the first that does not fit.
    #[inline]
    pub fn fill_tail(&mut self, values: &mut impl Iterator<Item = T>) -> Option<T> {
        let Some(node) = self.nodes.get_mut(self.tail) else {
            return values.next();
        };
        for value in values {
            if !buffer::has_room(&node.items, self.chunk_size) {
                return Some(value);
            }
            node.items.push_back(value);
            self.len += 1;
        }
        None
    }

    /// Removes an element of the tail chunk with `remove`, unless that chunk has only one.
    #[inline]
    pub fn remove_within_tail(
        &mut self,
        remove: impl FnOnce(&mut VecDeque<T>) -> Option<T>,
    ) -> Option<T> {
        let node = self.nodes.get_mut(self.tail).filter(|node| node.items.len() > 1)?;
        let removed = remove(&mut node.items)?;
        self.len -= 1;
        Some(removed)
    }
}
