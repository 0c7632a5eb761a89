//! Chunk rule 4: a buffer's capacity follows the elements it holds, not the chunk size.

use alloc::collections::VecDeque;

use super::Ring;

/// The most that is kept as a spare, or set aside for a chunk before its elements arrive.
pub(super) const MAX_IDLE_BYTES: usize = 64 * 1024;

/// A buffer this small is not worth shrinking, nor worth growing to in steps.
const SMALL_BYTES: usize = 64;

/// How many elements fit in `bytes`.
const fn fitting<T>(bytes: usize) -> usize {
    match bytes.checked_div(size_of::<T>()) {
        Some(count) => count,
        None => usize::MAX,
    }
}

/// Whether one more element can go in without a split or an allocation.
#[inline]
pub(super) fn has_room<T>(items: &VecDeque<T>, chunk_size: usize) -> bool {
    items.len() < chunk_size && items.len() < items.capacity()
}

/// Makes room for `extra` more elements. Capacity doubles, but stops at `chunk_size`.
#[inline]
pub(super) fn reserve<T>(items: &mut VecDeque<T>, extra: usize, chunk_size: usize) {
    let needed = items.len() + extra;
    if needed > items.capacity() {
        let roomy = (items.len() * 2).max(fitting::<T>(SMALL_BYTES));
        items.reserve_exact(roomy.clamp(needed, chunk_size) - items.len());
    }
}

/// Shrinks a buffer that is at most a quarter full, leaving it half full.
#[inline]
pub(super) fn trim<T>(items: &mut VecDeque<T>) {
    if is_mostly_empty(items) {
        items.shrink_to(items.len() * 2);
    }
}

#[inline]
pub(super) fn is_mostly_empty<T>(items: &VecDeque<T>) -> bool {
    items.len() <= items.capacity() / 4 && items.capacity() > fitting::<T>(SMALL_BYTES)
}

/// Makes room in the empty buffer of a chunk that a push is starting.
#[inline]
pub(super) fn reserve_for_pushes<T>(items: &mut VecDeque<T>, list_len: usize, chunk_size: usize) {
    // A list that has filled one chunk will probably fill the next.
    let expected = list_len.min(fitting::<T>(MAX_IDLE_BYTES));
    reserve(items, expected.clamp(1, chunk_size), chunk_size);
}

impl<T> Ring<T> {
    /// Keeps an emptied buffer, so that going back and forth over a boundary allocates nothing.
    #[inline]
    pub(super) fn recycle(&mut self, items: VecDeque<T>) {
        if items.capacity() <= fitting::<T>(MAX_IDLE_BYTES) {
            self.spare = items;
        }
    }
}
