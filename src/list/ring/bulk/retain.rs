//! Removing the elements that a predicate rejects, a chunk at a time.

use alloc::vec::Vec;
use core::mem;

use crate::list::ring::{NodeKey, Ring};
use crate::work::tally;

impl<T> Ring<T> {
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        let since = self.latest_stamp();
        let mut kept_before = Vec::new();
        let mut next = self.head;
        for _ in 0..self.chunk_count {
            let key = next;
            let node = &mut self.nodes[key];
            next = node.next;
            let is_marked = node.marks.is_some();
            let items = mem::take(&mut node.chunk).into_vec();
            let old_len = items.len();
            tally(old_len);
            let mut sweep =
                Sweep { ring: self, key, items, old_len, since, kept_before: &mut kept_before };
            if is_marked {
                let mut kept = 0;
                sweep.kept_before.push(kept);
                sweep.items.retain_mut(|element| {
                    let stays = keep(element);
                    kept += usize::from(stays);
                    sweep.kept_before.push(kept);
                    stays
                });
            } else {
                sweep.items.retain_mut(&mut keep);
            }
        }
    }
}

/// A chunk's elements, while they are out of their node. Dropping this puts them back, even if the
/// predicate or a destructor has panicked. The `Vec` then still has all that were not rejected.
struct Sweep<'a, T> {
    ring: &'a mut Ring<T>,
    key: NodeKey,
    items: Vec<T>,
    old_len: usize,
    /// A chunk with a later stamp has lost elements to this `retain`.
    since: u64,
    /// In a chunk with marks, how many elements were kept before each offset that has been reached.
    kept_before: &'a mut Vec<usize>,
}

impl<T> Drop for Sweep<'_, T> {
    fn drop(&mut self) {
        let len = self.items.len();
        self.ring.nodes[self.key].chunk = mem::take(&mut self.items).into();
        if len < self.old_len {
            self.record_losses(len);
            if len == 0 {
                self.ring.retire(self.key);
            } else if self.should_merge(len) {
                self.ring.merge_into_prev(self.key);
            }
        }
        self.kept_before.clear();
    }
}

impl<T> Sweep<'_, T> {
    /// The chunk now has `len` elements.
    fn record_losses(&mut self, len: usize) {
        let is_inner = self.ring.is_inner(self.key);
        let node = &mut self.ring.nodes[self.key];
        let books = &mut self.ring.books;
        if let Some(marks) = &mut node.marks {
            let new_offset = |offset: usize| match self.kept_before.get(offset..offset + 2) {
                Some(&[before, with]) => (before < with).then_some(before),
                // A panic came first, so this element stays, after all that went.
                _ => Some(offset - (self.old_len - len)),
            };
            marks.renumber(new_offset, &mut books.marks);
        }
        // The marks are settled, and it is as if the chunk had lost its last elements.
        books.record(node, len, self.old_len);
        node.trim(is_inner);
    }

    /// Whether the chunk before has lost elements too, and the two fit in half a chunk. With that
    /// limit, keeping a random half merges nothing.
    fn should_merge(&self, len: usize) -> bool {
        if self.key == self.ring.head {
            return false;
        }
        let prev = &self.ring.nodes[self.ring.nodes[self.key].prev];
        prev.stamp > self.since && prev.chunk.len() + len <= self.ring.chunk_size / 2
    }
}
