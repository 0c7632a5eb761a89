//! One face for the two lists that keep a handle to every element and can give its index.

use chunk_list::{ChunkList, End, Mark};
use generic_btree::LeafIndex;

use super::Random;
use super::leaf_tree::{Count, LeafTree};

pub trait Handled: Default + 'static {
    const NAME: &str;
    type Handle: Copy;
    fn push(&mut self, value: u64) -> Self::Handle;
    fn insert_before(&mut self, next: Self::Handle, value: u64) -> Self::Handle;
    fn remove(&mut self, handle: Self::Handle) -> u64;
    fn index(&self, handle: Self::Handle) -> usize;
    /// Returns the element's handle, which may be a new one.
    fn move_to_back(&mut self, handle: Self::Handle) -> Self::Handle;

    fn holding(values: impl Iterator<Item = u64>) -> (Self, Vec<Self::Handle>) {
        let mut list = Self::default();
        let handles = values.map(|value| list.push(value)).collect();
        (list, handles)
    }

    /// Inserts each element before a random earlier one.
    fn scattered(len: u64) -> (Self, Vec<Self::Handle>) {
        let ((mut list, mut handles), mut random) = (Self::holding(0..1), Random::new());
        for value in 1..len {
            handles.push(list.insert_before(handles[random.below(handles.len())], value));
        }
        (list, handles)
    }
}

impl Handled for ChunkList<u64> {
    const NAME: &str = "ChunkList";
    type Handle = Mark;

    #[inline]
    fn push(&mut self, value: u64) -> Mark {
        self.insert_marked(End, value).unwrap()
    }

    #[inline]
    fn insert_before(&mut self, next: Mark, value: u64) -> Mark {
        self.insert_marked(next, value).unwrap()
    }

    #[inline]
    fn remove(&mut self, mark: Mark) -> u64 {
        self.erase(mark).unwrap().0
    }

    #[inline]
    fn index(&self, mark: Mark) -> usize {
        self.index_of(mark).unwrap()
    }

    #[inline]
    fn move_to_back(&mut self, mark: Mark) -> Mark {
        self.move_before(mark, End).unwrap();
        mark
    }
}

impl Handled for LeafTree<Count> {
    const NAME: &str = "generic-btree";
    type Handle = LeafIndex;

    fn holding(values: impl Iterator<Item = u64>) -> (Self, Vec<LeafIndex>) {
        Self::collected(values)
    }

    #[inline]
    fn push(&mut self, value: u64) -> LeafIndex {
        self.push(value)
    }

    #[inline]
    fn insert_before(&mut self, next: LeafIndex, value: u64) -> LeafIndex {
        self.insert_before(next, value)
    }

    #[inline]
    fn remove(&mut self, leaf: LeafIndex) -> u64 {
        self.remove(leaf)
    }

    #[inline]
    fn index(&self, leaf: LeafIndex) -> usize {
        self.sum_before(leaf).0 as usize
    }

    #[inline]
    fn move_to_back(&mut self, leaf: LeafIndex) -> LeafIndex {
        let value = self.remove(leaf);
        self.push(value)
    }
}
