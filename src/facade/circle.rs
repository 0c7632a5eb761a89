//! [`Circle`]: a ring with one current place.

use core::num::NonZeroUsize;

use crate::{ChunkList, Cursor};

pub struct Circle<T> {
    items: ChunkList<T>,
    /// Renewed by every edit, so the only errors it can give mean that the circle is empty.
    current: Cursor,
}

impl<T: Copy> Circle<T> {
    pub fn new(chunk_size: NonZeroUsize) -> Self {
        let items = ChunkList::with_chunk_size(chunk_size.get()).expect("the size is not 0");
        Self { current: items.end(), items }
    }

    /// Replaces the contents, and goes to the first.
    pub fn refill(&mut self, items: &[T]) {
        self.items.overwrite(items);
        self.go_to_first();
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn go_to_first(&mut self) {
        self.current = self.items.begin();
    }

    /// Steps forward until `is_pair` accepts the current item and the next, trying at most `limit`
    /// items. Returns how many it passed, or `None` and stays put if it found no pair.
    #[inline]
    pub fn go_to_pair(&mut self, limit: usize, is_pair: impl Fn(T, T) -> bool) -> Option<usize> {
        let (found, passed) = self.items.find_pair(self.current, limit, is_pair)?;
        self.current = found;
        Some(passed)
    }

    /// Removes the current item and the next, if there are two. The one after them becomes current.
    #[inline]
    pub fn remove_pair(&mut self) -> Option<[T; 2]> {
        let (pair, next) = self.items.erase_pair(self.current)?;
        self.current = next;
        Some(pair)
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

#[cfg(test)]
mod tests {
    use super::Circle;

    #[test]
    fn pairs_are_found_and_removed_round_the_seam() {
        let mut circle = Circle::new(2.try_into().unwrap());
        circle.refill(&[1, 2, 2, 3, 4, 1]);
        assert_eq!(circle.go_to_pair(1, |a, b| a == b), None);
        assert_eq!(circle.go_to_pair(6, |a, b| a == b), Some(1));
        assert_eq!(circle.remove_pair(), Some([2, 2]));
        assert_eq!(circle.go_to_pair(3, |a, b| a == b), Some(2));
        circle.go_to_first();
        assert_eq!(circle.go_to_pair(4, |a, b| a == b), Some(3));
        assert_eq!(circle.remove_pair(), Some([1, 1]));

        let chunks: Vec<Vec<_>> = circle.chunks().map(Iterator::collect).collect();
        assert_eq!(chunks, [[&3], [&4]]);
        assert!(circle.iter().eq(&[3, 4]));
        assert_eq!((circle.len(), circle.chunk_size()), (2, 2));
    }
}
