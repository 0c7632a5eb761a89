//! Heap bytes per element, as asked of the allocator.
//!
//! This is a program of its own because the counting allocator would distort the timings.

#[expect(dead_code, reason = "the speed benchmark uses the rest")]
mod common;

use std::collections::LinkedList;

use array_list::ArrayList;
use btreelist::BTreeList;
use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::contenders::{Contender, Indexed, push_marked};
use crate::common::{MILLION, page};

fn bytes_each<C: Contender>(build: impl FnOnce() -> C) -> String {
    let mut built = None;
    let bytes = allocation_counter::measure(|| built = Some(build())).bytes_current;
    format!("{:.2}", bytes as f64 / built.unwrap().values().count() as f64)
}

fn pushed<C: Contender>() -> String {
    format!("{} {}", C::name(), bytes_each(|| C::pushed(MILLION)))
}

fn scattered<C: Indexed>() -> String {
    format!("{} {}", C::name(), bytes_each(|| C::with_room(0).scatter(MILLION)))
}

fn one_left_per_chunk() -> ChunkList<u64> {
    let mut list = ChunkList::pushed(MILLION);
    let chunk_size = list.chunk_size();
    for kept in 1..=list.chunks().len() {
        list.replace_range(kept..list.len().min(kept + chunk_size - 1), []);
    }
    list
}

fn compacted(mut list: ChunkList<u64>) -> ChunkList<u64> {
    list.compact();
    list
}

fn all_marked() -> ChunkList<u64> {
    let mut list = ChunkList::new();
    push_marked(&mut list, 0..MILLION);
    list
}

fn main() {
    let pushed_peers = [
        pushed::<Vec<u64>>(),
        pushed::<ArrayList<u64, 512>>(),
        pushed::<imbl::Vector<u64>>(),
        pushed::<BTreeList<u64, 32>>(),
        pushed::<LinkedList<u64>>(),
        pushed::<IndexList<u64>>(),
        pushed::<VecList<u64>>(),
    ];
    let scattered_peers = [scattered::<ArrayList<u64, 2048>>(), scattered::<BTreeList<u64, 32>>()];
    let rows = [
        ("Pushed", bytes_each(|| ChunkList::pushed(MILLION)), &pushed_peers[..]),
        (
            "Built by random inserts",
            bytes_each(|| ChunkList::new().scatter(MILLION)),
            &scattered_peers,
        ),
        ("Pushed, with every element marked", bytes_each(all_marked), &[]),
        ("Erased down to one element in each chunk", bytes_each(one_left_per_chunk), &[]),
        ("The same, after `compact`", bytes_each(|| compacted(one_left_per_chunk())), &[]),
    ];
    let mut table = String::from("| A million `u64` | Ours | Peers |\n| --- | --: | --- |\n");
    for (case, ours, peers) in rows {
        table += &format!("| {case} | {ours} | {} |\n", peers.join(", "));
    }
    page::show("memory", &table);
}
