//! The invariant checker that the tests and the fuzzer share. `docs/design.md` lists the same rules.

use alloc::string::String;

use slotmap::Key;

use super::chunk::MAX_IDLE_BYTES;
use super::{Node, NodeKey, Ring, TreePos};
use crate::invariant::{expect_eq, expect_within};

impl<T> Ring<T> {
    pub fn check(&self) -> Result<(), String> {
        self.check_links()?;
        self.check_chunks()?;
        self.check_counts()?;
        self.check_marks()
    }

    fn check_links(&self) -> Result<(), String> {
        expect_eq("a null head", self.chunk_count == 0, self.head.is_null())?;
        let mut lap = 0;
        let mut last = NodeKey::null();
        for key in self.keys() {
            if lap > 0 && key == self.head {
                break;
            }
            let next = self.nodes.get(key).and_then(|node| self.nodes.get(node.next));
            expect_eq("the next node's prev link", Some(key), next.map(|next| next.prev))?;
            lap += 1;
            last = key;
        }
        // With mutual links, a walk that meets every node once can only end at the head.
        expect_eq("nodes reachable from the head", self.chunk_count, lap)?;
        let spares = usize::from(!self.spare.is_null());
        expect_eq("the nodes in the table", lap + spares, self.nodes.len())?;
        expect_eq("the tail", last, self.tail)
    }

    fn check_chunks(&self) -> Result<(), String> {
        let mut total = 0;
        for key in self.keys() {
            let Node { chunk, stamp, .. } = &self.nodes[key];
            expect_within("a chunk's length", 1..=self.chunk_size, chunk.len())?;
            expect_within("a chunk's stamp", 1..=self.books.clock.now, *stamp)?;
            chunk.check()?;
            let is_wasteful = self.is_inner(key) && chunk.is_mostly_empty();
            expect_eq("a mostly empty buffer in an inner chunk", false, is_wasteful)?;
            total += chunk.len();
        }
        expect_eq("the list's length", total, self.len())?;
        let Some(spare) = self.nodes.get(self.spare) else { return Ok(()) };
        let is_bare =
            spare.chunk.len() == 0 && spare.marks.is_none() && spare.tree_pos == TreePos::NONE;
        expect_eq("a spare with no elements, marks or count", true, is_bare)?;
        expect_within("the spare's bytes", 0..=MAX_IDLE_BYTES, spare.chunk.heap_bytes())
    }
}

#[cfg(test)]
mod tests;
