//! [`Circle`]: a ring with one current place.

use core::num::NonZeroUsize;

use crate::{ChunkList, Cursor};

pub struct Circle<T> {
    items: ChunkList<T>,
    /// Renewed by every edit, so the only errors it can give mean that the circle is empty.
    current: Cursor,
}

impl<T> Circle<T> {
    pub fn new(chunk_size: NonZeroUsize) -> Self {
        let items = ChunkList::with_chunk_size(chunk_size.get()).expect("the size is not 0");
        Self { current: items.end(), items }
    }

    /// Replaces the contents, and goes to the first.
    pub fn refill(&mut self, items: impl IntoIterator<Item = T>) {
        self.items.clear();
        self.items.extend(items);
        self.go_to_first();
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn go_to_first(&mut self) {
        self.current = self.items.begin();
    }

    #[inline]
    pub fn go_to_next(&mut self) {
        self.current = self.items.next(self.current).unwrap_or(self.current);
    }

    /// The current item and the one after it, unless the circle is empty.
    #[inline]
    pub fn current_and_next(&self) -> Option<(&T, &T)> {
        let next = self.items.next(self.current).ok()?;
        Some((self.items.get(self.current).ok()?, self.items.get(next).ok()?))
    }

    /// Removes the current item, if any. The next one becomes current.
    #[inline]
    pub fn remove_current(&mut self) -> Option<T> {
        let (item, next) = self.items.erase(self.current).ok()?;
        self.current = next;
        Some(item)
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
