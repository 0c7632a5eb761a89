//! Filling a new ring a chunk at a time. If the caller's code panics, the ring is only dropped.

use alloc::vec::Vec;
use core::iter;

use crate::list::ring::{Chunk, NodeKey, Ring};

impl<T> Ring<T> {
    pub fn append_chunk(&mut self, chunk: Chunk<T>) -> NodeKey {
        let key = self.new_node(chunk);
        self.link_after(self.tail, key);
        key
    }

    /// Links these chunks, and then counts them all at once.
    pub fn link_all(&mut self, chunks: impl Iterator<Item = Chunk<T>>) {
        let may_count = self.pause_counts_for(usize::MAX);
        for chunk in chunks {
            self.assert_room_for(chunk.len());
            self.append_chunk(chunk);
        }
        self.resume_counts(may_count);
    }

    /// Makes the chunks that pushing these values would.
    pub fn collect(&mut self, values: impl Iterator<Item = T>) {
        let mut values = values.fuse();
        let chunk_size = self.chunk_size;
        let mut last_len = 0;
        self.link_all(iter::from_fn(|| {
            let first = values.next()?;
            let mut chunk = Chunk::default();
            let expected = values.size_hint().0.saturating_add(1).max(last_len);
            chunk.reserve_for_pushes(expected, chunk_size);
            let mut items: Vec<T> = chunk.into_vec();
            items.push(first);
            items.extend(values.by_ref().take(chunk_size - 1));
            items.shrink_to(chunk_size);
            last_len = items.len();
            Some(items.into())
        }));
    }
}
