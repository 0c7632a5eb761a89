//! Giving memory back.

use core::mem;

use slotmap::SlotMap;

use crate::list::ring::{Ring, Spare};

impl<T> Ring<T> {
    /// Fills every chunk but the last, and frees all memory that is not in use.
    pub fn compact(&mut self) {
        self.pack_counts_after(|ring| {
            ring.fill_chunks();
            ring.rebuild_node_table();
        });
        self.compact_marks();
        self.drop_spares();
    }

    pub fn drop_spares(&mut self) {
        self.nodes.remove(mem::take(&mut self.spare));
        self.books.spare_marks = Spare::default();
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
        let mut old_key = mem::take(&mut self.head);
        (self.tail, self.spare, self.chunk_count, self.books.len) = Default::default();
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
