//! One face for the operations that the collections have in common.

use std::collections::{LinkedList, VecDeque};

use array_list::ArrayList;
use btreelist::BTreeList;
use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use super::Random;

pub trait Contender: Sized + 'static {
    /// The crate or type, then any setting in brackets.
    fn name() -> String;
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
    ($(<$setting:ident>)? $type:path, $name:literal, $with_room:expr, $add_back:ident) => {
        impl$(<const $setting: usize>)? Contender for $type {
            fn name() -> String {
                String::from($name) $(+ &format!(" ({})", $setting))?
            }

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
contender!(imbl::Vector<u64>, "imbl", |_| Self::new(), push_back);
contender!(<N> ArrayList<u64, N>, "array_list", |_| Self::new(), push_back);
contender!(<B> BTreeList<u64, B>, "btreelist", |_| Self::new(), push_back);

pub trait Indexed: Contender {
    fn put(&mut self, index: usize, value: u64);
    fn take(&mut self, index: usize) -> u64;
    fn read(&self, index: usize) -> u64;

    /// The elements of `pushed`, with the odd ones inserted last. Pushing leaves a B-tree's nodes
    /// half full, and this fills them.
    fn filled(len: u64) -> Self {
        let mut list = Self::with_room(len as usize);
        (0..len).step_by(2).for_each(|value| list.add_back(value));
        (1..len).step_by(2).for_each(|value| list.put(value as usize, value));
        list
    }

    fn filled_name() -> String {
        Self::name().replace(')', ", filled)")
    }

    /// Inserts 0, 1, 2 and so on, at the same random places for every contender.
    fn scatter(mut self, len: u64) -> Self {
        let mut random = Random::new();
        (0..len).for_each(|value| self.put(random.below(value as usize + 1), value));
        self
    }
}

macro_rules! indexed {
    ($(<$setting:ident>)? $type:path, $insert:ident, $remove:ident, $get:ident) => {
        impl$(<const $setting: usize>)? Indexed for $type {
            #[inline]
            fn put(&mut self, index: usize, value: u64) {
                let _ = self.$insert(index, value);
            }

            #[inline]
            fn take(&mut self, index: usize) -> u64 {
                Option::from(self.$remove(index)).unwrap()
            }

            #[inline]
            fn read(&self, index: usize) -> u64 {
                *self.$get(index).unwrap()
            }
        }
    };
}

indexed!(ChunkList<u64>, insert_at, remove_at, get_at);
indexed!(Vec<u64>, insert, remove, get);
indexed!(VecDeque<u64>, insert, remove, get);
indexed!(imbl::Vector<u64>, insert, remove, get);
indexed!(<N> ArrayList<u64, N>, insert, remove, get);
indexed!(<B> BTreeList<u64, B>, insert, remove, get);
