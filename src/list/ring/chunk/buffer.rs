//! Chunk rule 4: a buffer follows what it holds, not the chunk size.

use super::Chunk;

/// The most that is kept as a spare, or set aside for a chunk before its elements arrive.
pub const MAX_IDLE_BYTES: usize = 64 * 1024;

/// A buffer this small is not worth shrinking, nor worth growing to in steps.
const SMALL_BYTES: usize = 32;

/// How many elements fit in `bytes`.
fn fitting<T>(bytes: usize) -> usize {
    bytes.checked_div(size_of::<T>()).unwrap_or(usize::MAX)
}

impl<T> Chunk<T> {
    /// How many more elements can go in without a split or an allocation.
    #[inline]
    pub fn room(&self, chunk_size: usize) -> usize {
        self.items.capacity().min(chunk_size) - self.len()
    }

    #[inline]
    pub fn has_room(&self, chunk_size: usize) -> bool {
        self.len() < self.items.capacity() && self.len() < chunk_size
    }

    /// Makes room for `extra` more elements. Capacity doubles, but stops at `chunk_size`.
    #[inline]
    pub fn reserve(&mut self, extra: usize, chunk_size: usize) {
        let needed = self.len() + extra;
        debug_assert!(needed <= chunk_size);
        if needed > self.items.capacity() {
            let roomy = (self.len() * 2).max(fitting::<T>(SMALL_BYTES));
            self.items.reserve_exact(roomy.clamp(needed, chunk_size) - self.len());
        }
    }

    /// Makes room for the pushes that are expected, up to a limit in case they do not come.
    #[inline]
    pub fn reserve_for_pushes(&mut self, expected: usize, chunk_size: usize) {
        let extra = expected.min(fitting::<T>(MAX_IDLE_BYTES)).max(1);
        self.reserve(extra.min(chunk_size - self.len()), chunk_size);
    }

    #[inline]
    pub fn is_mostly_empty(&self) -> bool {
        let capacity = self.items.capacity();
        self.len() <= capacity / 4 && capacity > fitting::<T>(SMALL_BYTES)
    }

    /// Shrinks a buffer that is at most a quarter full, leaving it half full.
    /// An empty one is about to be the spare, and stays as it is.
    #[inline]
    pub fn trim(&mut self) {
        if self.is_mostly_empty() && self.len() > 0 {
            self.items.shrink_to(self.len() * 2);
        }
    }

    pub fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
    }

    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    pub fn heap_bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>()
    }
}

#[cfg(test)]
mod tests {
    use super::Chunk;

    #[test]
    fn a_trimmed_buffer_has_room_to_double() {
        let mut chunk = Chunk { items: (0..100_u64).collect(), ..Chunk::default() };
        chunk.discard_part(10, 90);
        chunk.trim();
        assert!((20..40).contains(&chunk.capacity()), "{}", chunk.capacity());
    }
}
