//! The promises about memory, checked by counting allocations. Each is a bound, not a capacity.

mod buffers;
mod cliffs;
#[path = "../list/history.rs"]
mod history;
#[path = "../list/lru.rs"]
mod lru;
mod many_lists;
mod sums;
#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "../list/support.rs"]
mod support;
mod transfers;

use allocation_counter::measure;
use chunk_list::ChunkList;

/// The heap bytes that `build`'s result holds.
fn bytes_held<R>(build: impl FnOnce() -> R) -> usize {
    let mut built = None;
    measure(|| built = Some(build())).bytes_current as usize
}

fn allocations(work: impl FnOnce()) -> u64 {
    measure(work).count_total
}

fn numbers(chunk_size: usize, len: u64) -> ChunkList<u64> {
    support::list_of(chunk_size, 0..len)
}

#[track_caller]
fn assert_at_most<N: PartialOrd + std::fmt::Debug>(found: N, limit: N) {
    assert!(found <= limit, "expected at most {limit:?}, found {found:?}");
}
