//! What a ring holds on the heap, and a copy that holds no more than it needs.

use slotmap::SlotMap;

use super::{Node, Ring};

impl<T> Ring<T> {
    /// What the ring has asked of the allocator, and not given back.
    pub fn heap_bytes(&self) -> usize {
        let of_node = |node: &Node<T>| {
            node.chunk.heap_bytes() + node.marks.as_ref().map_or(0, |marks| marks.heap_bytes())
        };
        // A slotmap has one slot more than its capacity, and a version in each.
        (self.nodes.capacity() + 1) * size_of::<(Node<T>, u32)>()
            + self.nodes.values().map(of_node).sum::<usize>()
            + self.spare.capacity() * size_of::<T>()
            + self.books.marks.heap_bytes()
            + self.books.spare_marks.heap_bytes()
            + self.books.counts.as_ref().map_or(0, |counts| counts.heap_bytes())
    }

    /// Whether the tables of nodes and of marks are both well filled.
    fn tables_are_worth_copying(&self) -> bool {
        let marks: usize = self.marks_by_chunk().map(|marks| marks.len()).sum();
        marks > self.books.marks.slots() / 3 && self.nodes.len() > self.nodes.capacity() / 4
    }
}

/// The copy has the same chunks and the same marks.
impl<T: Clone> Clone for Ring<T> {
    fn clone(&self) -> Self {
        let has_had_marks = self.books.marks.slots() > 0;
        if has_had_marks && self.tables_are_worth_copying() {
            let (nodes, books) = (self.nodes.clone(), self.books.clone());
            return Self { nodes, books, head: self.head, tail: self.tail, ..self.sibling() };
        }
        let mut copy = self.sibling();
        copy.nodes = SlotMap::with_capacity_and_key(self.nodes.len());
        copy.link_all(self.keys().map(|key| self.nodes[key].chunk.clone()));
        if has_had_marks {
            copy.copy_marks(self);
        }
        copy
    }
}
