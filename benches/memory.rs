//! Heap bytes per element, as asked of the allocator.
//!
//! This is a program of its own because the counting allocator would distort the timings.

#[expect(dead_code, reason = "the speed benchmark uses the rest")]
mod common;

use std::collections::{LinkedList, VecDeque};

use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::MILLION;
use crate::common::contenders::{ArrayList, Contender};
use crate::common::scatter::scattered;

fn report<C: Contender>(case: &str, build: impl FnOnce() -> C) {
    let mut built = None;
    let bytes = allocation_counter::measure(|| built = Some(build())).bytes_current;
    let len = built.unwrap().values().count();
    println!("| {case} | {} | {len} | {:.2} |", C::NAME, bytes as f64 / len as f64);
}

fn one_left_per_chunk(len: u64) -> ChunkList<u64> {
    let mut list = ChunkList::pushed(len);
    let mut cursor = list.begin();
    for value in 0..len {
        cursor = match value % list.chunk_size() as u64 {
            0 => list.next(cursor).unwrap(),
            _ => list.erase(cursor).unwrap().1,
        };
    }
    list
}

fn all_marked(len: u64) -> ChunkList<u64> {
    let mut list = ChunkList::with_chunk_size(64).unwrap();
    for value in 0..len {
        let cursor = list.insert(list.end(), value).unwrap();
        list.mark(cursor).unwrap();
    }
    list
}

fn main() {
    println!("| Built by | Collection | Elements | Bytes each |\n| --- | --- | --: | --: |");
    report("pushing", || Vec::pushed(MILLION));
    report("pushing", || VecDeque::pushed(MILLION));
    report("pushing", || LinkedList::pushed(MILLION));
    report("pushing", || VecList::pushed(MILLION));
    report("pushing", || IndexList::pushed(MILLION));
    report("pushing", || ArrayList::pushed(MILLION));
    for len in [MILLION, 10 * MILLION] {
        report("pushing", || ChunkList::pushed(len));
        report("erasing all but one in each chunk", || one_left_per_chunk(len));
        report("the same, then compact", || {
            let mut list = one_left_per_chunk(len);
            list.compact();
            list
        });
        report("pushing and marking each, chunk size 64", || all_marked(len));
    }
    // Each insert walks to its index, so ten million would take most of an hour.
    for len in [MILLION / 10, MILLION] {
        report("random inserts", || scattered(len, |_| {}));
    }
}
