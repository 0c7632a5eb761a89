//! What a ring holds on the heap, and how a copy or another list gets no more than it needs.

use slotmap::SlotMap;

use super::{Node, Ring, Serials};

/// This many marks take more memory than four nodes.
const MARKS_A_NODE: usize = 16;

impl<T> Ring<T> {
    /// What the ring has asked of the allocator, and not given back.
    pub fn heap_bytes(&self) -> usize {
        // A slotmap has one slot more than its capacity, and a version in each.
        let mut bytes = (self.nodes.capacity() + 1) * size_of::<(Node<T>, u32)>();
        for node in self.nodes.values() {
            bytes += node.chunk.heap_bytes();
            bytes += node.marks.as_ref().map_or(0, |marks| marks.heap_bytes());
        }
        bytes += self.books.marks.heap_bytes();
        bytes += self.books.recycled_room.heap_bytes();
        bytes += self.books.counts.as_ref().map_or(0, |counts| counts.heap_bytes());
        bytes
    }

    /// A new table would give each mark a new address, so its empty slots must outweigh the marks too.
    fn is_node_table_mostly_empty(&self) -> bool {
        self.chunk_count + self.books.marks.len() / MARKS_A_NODE < self.nodes.capacity().div_ceil(4)
    }

    /// Frees the room that removals have left, before the ring goes to a list that never needed it.
    /// Those removals pay for the work, since only what is mostly empty is rebuilt.
    pub(super) fn shed_empty_room(&mut self) {
        if self.is_node_table_mostly_empty() {
            self.pack_counts_after(Self::rebuild_node_table);
        }
        if self.books.marks.is_mostly_empty() {
            self.compact_marks();
        }
        for end in [self.head, self.tail] {
            self.nodes[end].trim(true);
        }
        self.drop_idle_room();
    }
}

/// The copy has the same chunks and the same marks.
impl<T: Clone> Clone for Ring<T> {
    fn clone(&self) -> Self {
        let has_had_marks = self.books.marks.slots() > 0;
        let has_full_tables =
            !self.books.marks.is_mostly_empty() && !self.is_node_table_mostly_empty();
        if has_had_marks && has_full_tables {
            let nodes = self.nodes.clone();
            let books = self.books.clone();
            return Self { nodes, books, serials: Serials::default(), ..*self };
        }
        let mut copy = self.sibling();
        copy.nodes = SlotMap::with_capacity_and_key(self.chunk_count);
        copy.link_all(self.keys().map(|key| self.nodes[key].chunk.clone()));
        if has_had_marks {
            copy.copy_marks(self);
        }
        copy
    }
}
