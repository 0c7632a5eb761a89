//! Small helpers for the tests.

use std::panic::{AssertUnwindSafe, catch_unwind};

use chunk_list::{ChunkList, Cursor};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub const CHUNK_SIZES: [usize; 6] = [1, 2, 3, 10, 256, usize::MAX];

pub fn list_of<T>(chunk_size: usize, items: impl IntoIterator<Item = T>) -> ChunkList<T> {
    let mut list = ChunkList::with_chunk_size(chunk_size).unwrap();
    list.extend(items);
    list
}

pub fn at<T>(list: &ChunkList<T>, index: usize) -> Cursor {
    list.cursor_at(index).unwrap()
}

/// The chunks of a sound list, as in `"ab cde f"`.
#[track_caller]
pub fn layout(list: &ChunkList<char>) -> String {
    assert_eq!(list.check_invariants(), Ok(()));
    list.chunks().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Returns a function from `bound` to a random number below it.
pub fn seeded(seed: u64) -> impl FnMut(usize) -> usize {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    move |bound| (generator.next_u64() % bound as u64) as usize
}

/// The message with which `work` must panic.
#[track_caller]
pub fn panic_message(work: impl FnOnce()) -> String {
    let panic = catch_unwind(AssertUnwindSafe(work)).expect_err("there was no panic");
    let literal = panic.downcast_ref::<&str>().map(|&text| text.into());
    literal.unwrap_or_else(|| *panic.downcast().expect("the panic has a message"))
}
