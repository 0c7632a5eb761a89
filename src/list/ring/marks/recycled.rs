//! The room that one chunk's marks have left, kept for the next end chunk that gets a mark.
//!
//! With this and the spare node, a marked list that empties and fills again allocates nothing.

use alloc::boxed::Box;

use super::chunk_marks::ChunkMarks;
use crate::list::ring::chunk::MAX_IDLE_BYTES;

#[derive(Default)]
pub struct RecycledRoom {
    room: Option<Box<ChunkMarks>>,
}

/// A clone holds only what it needs.
impl Clone for RecycledRoom {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl RecycledRoom {
    /// Takes a chunk's marks away from it, if none is left.
    #[inline]
    pub fn take_if_empty(&mut self, marks: &mut Option<Box<ChunkMarks>>) {
        if let Some(emptied) = marks.take_if(|marks| marks.len() == 0) {
            self.keep(emptied);
        }
    }

    #[cold]
    fn keep(&mut self, emptied: Box<ChunkMarks>) {
        if emptied.heap_bytes() <= MAX_IDLE_BYTES {
            self.room = Some(emptied);
        }
    }

    /// Room for a chunk's first mark. Only an end chunk may have much more than it needs.
    #[cold]
    pub fn for_chunk(&mut self, is_end: bool, chunk_size: usize) -> Box<ChunkMarks> {
        if is_end {
            if let Some(room) = self.room.take() {
                return room;
            }
        }
        ChunkMarks::new(chunk_size)
    }

    pub fn heap_bytes(&self) -> usize {
        self.room.as_ref().map_or(0, |marks| marks.heap_bytes())
    }
}
