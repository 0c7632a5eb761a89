//! Giving memory back.

use core::mem;

use slotmap::{Key, SlotMap};

use crate::list::ring::{NodeKey, RecycledRoom, Ring};

impl<T> Ring<T> {
    /// Fills every chunk but the last, and frees all memory that is not in use.
    pub fn compact(&mut self) {
        self.pack_counts_after(|ring| {
            ring.fill_chunks();
            ring.rebuild_node_table();
        });
        self.compact_marks();
        self.drop_idle_room();
    }

    /// Frees the spare node, and the recycled room for marks.
    pub fn drop_idle_room(&mut self) {
        self.nodes.remove(self.spare);
        self.spare = NodeKey::null();
        self.books.recycled_room = RecycledRoom::default();
    }

    fn fill_chunks(&mut self) {
        let mut key = self.head;
        while key != self.tail {
            if self.chunk_len(key) < self.chunk_size {
                self.refill(key);
            } else {
                key = self.nodes[key].next;
            }
        }
    }

    /// A slotmap never shrinks, so the nodes move to a new one, in order.
    pub fn rebuild_node_table(&mut self) {
        let table = SlotMap::with_capacity_and_key(self.chunk_count);
        let mut old_table = mem::replace(&mut self.nodes, table);
        let mut old_key = self.head;
        self.head = NodeKey::null();
        self.tail = NodeKey::null();
        self.spare = NodeKey::null();
        self.chunk_count = 0;
        self.books.len = 0;
        while let Some(mut node) = old_table.remove(old_key) {
            old_key = node.next;
            node.chunk.shrink_to_fit();
            let key = self.append_chunk(node.chunk);
            if let Some(marks) = &mut node.marks {
                marks.shrink_to(0);
                marks.readdress(key, &mut self.books.marks);
            }
            self.nodes[key].marks = node.marks;
        }
    }
}
