//! [`Circle`], and the cursor that walks it. Both use only the list's public API.

use core::num::NonZeroUsize;

use crate::{ChunkList, CursorMut};

pub struct Circle<T> {
    items: ChunkList<T>,
}

/// A place in a [`Circle`]. Reading or removing an item panics if the circle is empty.
pub struct Walker<'a, T>(CursorMut<'a, T>);

impl<T> Circle<T> {
    pub fn new(chunk_size: NonZeroUsize) -> Self {
        Self { items: ChunkList::with_chunk_size(chunk_size.get()).expect("the size is not 0") }
    }

    /// Replaces the contents.
    pub fn refill(&mut self, items: impl IntoIterator<Item = T>) {
        self.items.replace_range(.., items);
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn cursor_at_first(&mut self) -> Walker<'_, T> {
        Walker(self.items.cursor_mut(0).expect("every list has an index 0"))
    }

    /// The items, from the first.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.items.iter()
    }

    pub fn chunk_size(&self) -> usize {
        self.items.chunk_size()
    }

    /// The items of each chunk, from the head.
    pub fn chunks(&self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &T>> {
        self.items.chunks().map(|chunk| chunk.iter())
    }
}

const NOT_EMPTY: &str = "the circle has an item";

impl<T: Copy> Walker<'_, T> {
    pub fn circle_len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn current(&mut self) -> T {
        *self.0.current().expect(NOT_EMPTY)
    }

    /// The item after the current one. After the last comes the first.
    #[inline]
    pub fn next(&mut self) -> T {
        *self.0.peek_next().expect(NOT_EMPTY)
    }

    #[inline]
    pub fn step(&mut self) {
        self.0.move_next();
    }

    /// Removes the current item. The next becomes current.
    #[inline]
    pub fn remove(&mut self) -> T {
        self.0.remove_current().expect(NOT_EMPTY)
    }
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use super::Circle;

    #[test]
    fn a_cursor_walks_and_removes_round_the_seam() {
        let mut circle = Circle::new(2.try_into().unwrap());
        circle.refill([9]);
        circle.refill([1, 2, 3, 4, 5]);
        let mut cursor = circle.cursor_at_first();
        for _ in 0..4 {
            cursor.step();
        }
        assert_eq!((cursor.current(), cursor.next(), cursor.circle_len()), (5, 1, 5));
        assert_eq!([cursor.remove(), cursor.remove(), cursor.current()], [5, 1, 2]);

        let chunks: Vec<Vec<_>> = circle.chunks().map(Iterator::collect).collect();
        assert_eq!(chunks, [vec![&2], vec![&3, &4]]);
        assert!(circle.iter().eq(&[2, 3, 4]));
        assert_eq!((circle.len(), circle.chunk_size()), (3, 2));
    }
}
