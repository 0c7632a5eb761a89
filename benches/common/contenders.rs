//! One face for the operations that the collections have in common.

use std::collections::{LinkedList, VecDeque};

use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

/// The chunk size that `ChunkList<u64>` has by default.
pub const CHUNK_SIZE: usize = 512;

pub type ArrayList = array_list::ArrayList<u64, CHUNK_SIZE>;

pub trait Contender: Sized {
    const NAME: &str;
    /// Empty, with room set aside if the type can do that.
    fn with_room(len: usize) -> Self;
    fn add_back(&mut self, value: u64);
    fn values(&self) -> impl Iterator<Item = &u64>;

    fn pushed(len: u64) -> Self {
        let mut list = Self::with_room(len as usize);
        for value in 0..len {
            list.add_back(value);
        }
        list
    }

    fn checksum(&self) -> u64 {
        let mut checksum = 0;
        for &value in self.values() {
            checksum = super::mix(checksum, value);
        }
        checksum
    }
}

macro_rules! contender {
    ($type:ty, $name:literal, $with_room:expr, $add_back:ident) => {
        impl Contender for $type {
            const NAME: &str = $name;

            fn with_room(len: usize) -> Self {
                $with_room(len)
            }

            #[inline]
            fn add_back(&mut self, value: u64) {
                self.$add_back(value);
            }

            fn values(&self) -> impl Iterator<Item = &u64> {
                self.iter()
            }
        }
    };
}

contender!(ChunkList<u64>, "ChunkList", |_| Self::new(), push_back);
contender!(Vec<u64>, "Vec", Self::with_capacity, push);
contender!(VecDeque<u64>, "VecDeque", Self::with_capacity, push_back);
contender!(LinkedList<u64>, "LinkedList", |_| Self::new(), push_back);
contender!(VecList<u64>, "dlv-list", Self::with_capacity, push_back);
contender!(IndexList<u64>, "index_list", Self::with_capacity, insert_last);
contender!(ArrayList, "array_list", |_| Self::new(), push_back);
