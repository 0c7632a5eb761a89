//! Keeping a chunk's marks in step with its elements, and taking their room away once none is left.

use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

use super::chunk_marks::{ChunkMarks, Detached};
use crate::list::ring::Bookkeeping;

impl Bookkeeping {
    /// Keeps a chunk's marks on their elements after an edit at `offset`, which left the chunk with
    /// `new_len` elements. The marks of the elements that it removed are released.
    #[inline(never)]
    pub fn follow_edit(
        &mut self,
        marks: &mut Option<Box<ChunkMarks>>,
        offset: usize,
        old_len: usize,
        new_len: usize,
    ) {
        let Some(of_chunk) = marks else { return };
        if new_len < old_len {
            let removed = offset..offset + (old_len - new_len);
            of_chunk.close_up(removed, old_len, &mut self.marks, |table, mark| {
                table.release(mark.slot)
            });
            self.recycled_room.take_if_empty(marks);
        } else if offset < old_len {
            of_chunk.open_up(offset, new_len - old_len);
        }
    }

    /// Like `follow_edit`, for a removal whose marks do not end. They are returned, with offsets from
    /// the first element removed.
    #[inline(never)]
    pub fn lift_marks(
        &mut self,
        marks: &mut Option<Box<ChunkMarks>>,
        removed: Range<usize>,
        old_len: usize,
        is_inner: bool,
    ) -> Vec<Detached> {
        let Some(of_chunk) = marks else { return Vec::new() };
        let mut lifted = Vec::with_capacity(of_chunk.len().min(removed.len()));
        of_chunk.close_up(removed, old_len, &mut self.marks, |_, mark| lifted.push(mark));
        self.trim_marks(marks, is_inner);
        lifted
    }

    /// Retires a chunk's marks if none is left, and shrinks them if they are mostly empty.
    #[inline]
    pub fn trim_marks(&mut self, marks: &mut Option<Box<ChunkMarks>>, is_inner: bool) {
        self.recycled_room.take_if_empty(marks);
        if let Some(of_chunk) = marks {
            of_chunk.trim(is_inner);
        }
    }
}
