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
        let Some(some) = marks else { return };
        let Some(growth) = new_len.checked_sub(old_len) else {
            let removed = offset..offset + (old_len - new_len);
            some.close_up(removed, old_len, &mut self.marks, |table, mark| {
                table.release(mark.slot)
            });
            return self.spare_marks.take_if_empty(marks);
        };
        if offset < old_len {
            some.open_up(offset, growth);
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
        self.spare_marks.take_if_empty(marks);
        if let Some(some) = marks {
            some.trim(is_inner);
        }
    }
}
