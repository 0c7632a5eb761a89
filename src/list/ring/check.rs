//! The invariant checker that the tests and the fuzzer share. `docs/design.md` lists the same rules.

use alloc::{string::String, vec::Vec};

use slotmap::Key;

use super::buffer::MAX_IDLE_BYTES;
use super::marks::VACANT;
use super::{NodeKey, Ring};
use crate::invariant::{expect_eq, expect_within};

impl<T> Ring<T> {
    pub fn check(&self) -> Result<(), String> {
        self.check_links()?;
        self.check_chunks()?;
        self.check_marks()
    }

    fn check_links(&self) -> Result<(), String> {
        let mut lap = 0;
        let mut last = NodeKey::null();
        for (key, node) in self.nodes_in_order() {
            if lap > 0 && key == self.head {
                break;
            }
            let back_link = self.nodes.get(node.next).map(|next| next.prev);
            expect_eq("the next node's prev link", Some(key), back_link)?;
            lap += 1;
            last = key;
        }
        // With mutual links, a walk that meets every node once can only end at the head.
        expect_eq("nodes reachable from the head", self.nodes.len(), lap)?;
        expect_eq("the tail", last, self.tail)?;
        expect_eq("a null head", self.nodes.is_empty(), self.head.is_null())
    }

    fn check_chunks(&self) -> Result<(), String> {
        let mut total = 0;
        for node in self.nodes.values() {
            expect_within("a chunk's length", 1..=self.chunk_size, node.items.len())?;
            expect_within("a chunk's stamp", 1..=self.clock.0, node.stamp)?;
            total += node.items.len();
        }
        expect_eq("the list's length", total, self.len)?;
        expect_eq("elements in the spare buffer", 0, self.spare.len())?;
        let spare_bytes = self.spare.capacity() * size_of::<T>();
        expect_within("the spare buffer's bytes", 0..=MAX_IDLE_BYTES, spare_bytes)
    }

    fn check_marks(&self) -> Result<(), String> {
        let entries = &self.marks.entries;
        let mut pinned = Vec::new();
        for (key, node) in &self.nodes {
            let Some(marks) = &node.marks else { continue };
            expect_within("marks in a marked chunk", 1..=entries.len(), marks.pins.len())?;
            let mut earliest = 0;
            for pin in &marks.pins {
                let offset = marks.offset(pin.position);
                expect_within("a mark's offset", earliest..node.items.len(), offset)?;
                earliest = offset;
                let recorded = entries.get(pin.slot).map(|entry| (entry.node, entry.position));
                expect_eq("a mark's place in the table", Some((key, pin.position)), recorded)?;
                pinned.push(pin.slot);
            }
        }
        let (vacant, live) = (0..entries.len()).partition(|&slot| entries[slot].serial == VACANT);
        expect_eq("the pinned mark slots", live, sorted(pinned))?;
        expect_eq("the free mark slots", vacant, sorted(self.marks.free.clone()))?;
        expect_eq("marks left lifted", 0, self.marks.lifted.len())
    }
}

fn sorted(mut slots: Vec<usize>) -> Vec<usize> {
    slots.sort_unstable();
    slots
}

#[cfg(test)]
mod tests;
