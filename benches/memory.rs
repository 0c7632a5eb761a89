//! Heap bytes per element, as asked of the allocator.
//!
//! This is a program of its own because the counting allocator would distort the timings.

#[expect(dead_code, reason = "the speed benchmark uses the rest")]
mod common;

use std::collections::{LinkedList, VecDeque};

use array_list::ArrayList;
use btreelist::BTreeList;
use chunk_list::{ChunkList, Measure, MeasuredList};
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::contenders::{Contender, Indexed};
use crate::common::elements::Record64;
use crate::common::handles::Handled;
use crate::common::leaf_tree::{Count, LeafTree};
use crate::common::{MILLION, Random, Weighed, page};

fn bytes_held<C>(build: impl FnOnce() -> C) -> (f64, C) {
    let mut built = None;
    let bytes = allocation_counter::measure(|| built = Some(build())).bytes_current;
    (bytes as f64, built.unwrap())
}

fn bytes_each<C: Contender>(build: impl FnOnce() -> C) -> String {
    let (bytes, list) = bytes_held(build);
    format!("{:.2}", bytes / list.values().count() as f64)
}

fn pushed<C: Contender>() -> String {
    format!("{} {}", C::name(), bytes_each(|| C::pushed(MILLION)))
}

fn filled<C: Indexed>() -> String {
    format!("{} {}", C::filled_name(), bytes_each(|| C::filled(MILLION)))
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

/// The handles themselves are the caller's, and are not counted.
fn with_handles<L: Handled>() -> String {
    format!("{:.2}", bytes_held(|| L::holding(0..MILLION).0).0 / MILLION as f64)
}

/// Every mark was made in another list, which is gone.
fn with_adopted_marks() -> ChunkList<u64> {
    ChunkList::holding(0..MILLION).0.split_range(0, MILLION as usize).unwrap()
}

/// Each page is what stays after a `split_off`.
fn pages() -> String {
    let (bytes, _) = bytes_held(|| {
        let (mut rest, mut pages) = (ChunkList::holding(0..MILLION).0, Vec::new());
        while !rest.is_empty() {
            let later = rest.split_off(500).unwrap();
            pages.push(std::mem::replace(&mut rest, later));
        }
        pages
    });
    format!("{:.2}", bytes / MILLION as f64)
}

/// A million marked elements in groups of 20: in one list with sums, where a fence starts each
/// group, and in a list for each.
fn groups() -> [String; 2] {
    const GROUPS: u64 = MILLION / 20;
    let fenced = || MeasuredList::<_, Weighed>::from(ChunkList::holding(0..21 * GROUPS).0);
    let apart = || Vec::from_iter((0..GROUPS).map(|_| ChunkList::holding(0..20).0));
    [bytes_held(fenced).0, bytes_held(apart).0]
        .map(|bytes| format!("{:.2}", bytes / MILLION as f64))
}

/// What the sums add to a list whose elements went in at the indices that `place` picks.
fn sums<T: From<u64>>(mut place: impl FnMut(usize) -> usize) -> String
where
    Weighed: Measure<T>,
{
    let (bytes, list) = bytes_held(|| {
        let mut list = MeasuredList::<T, Weighed>::new();
        (0..MILLION).for_each(|value| list.insert_at(place(list.len()), value.into()));
        list
    });
    format!("{:.2}", (bytes - list.heap_bytes() as f64) / MILLION as f64)
}

/// A million letters of ASCII text.
fn text<R>(build: impl Fn(&str) -> R) -> String {
    let text = "a line of text, 25 bytes\n".repeat(MILLION as usize / 25);
    format!("{:.2}", bytes_held(|| build(&text)).0 / text.len() as f64)
}

/// The struct is counted too.
fn one_element<C>(build: impl FnOnce() -> C) -> String {
    format!("{}", bytes_held(build).0 + size_of::<C>() as f64)
}

fn main() {
    let pushed_peers = [
        pushed::<Vec<u64>>(),
        pushed::<ArrayList<u64, 512>>(),
        pushed::<imbl::Vector<u64>>(),
        filled::<BTreeList<u64, 32>>(),
        pushed::<LinkedList<u64>>(),
        pushed::<IndexList<u64>>(),
        pushed::<VecList<u64>>(),
    ];
    let scattered_peers = [scattered::<ArrayList<u64, 2048>>(), scattered::<BTreeList<u64, 32>>()];
    let marked_peers = [format!("{} {}", LeafTree::NAME, with_handles::<LeafTree<Count>>())];
    let ropes = [
        format!("crop {}", text(|text| crop::Rope::from(text))),
        format!("ropey {}", text(ropey::Rope::from_str)),
    ];
    let deque = [format!("VecDeque {}", one_element(|| VecDeque::from([1_u64])))];
    let lone_order = || MeasuredList::<_, Weighed>::from(ChunkList::holding(1..2).0);
    let [fenced, apart] = groups();
    let apart = [format!("a list for each group {apart}")];
    let mut random = Random::new();
    let mut anywhere = |len| random.below(len + 1);
    let rows = [
        ("Pushed", "none", bytes_each(|| ChunkList::pushed(MILLION)), &pushed_peers[..]),
        (
            "Built by random inserts",
            "none",
            bytes_each(|| ChunkList::new().scatter(MILLION)),
            &scattered_peers,
        ),
        ("Pushed", "all", with_handles::<ChunkList<u64>>(), &marked_peers),
        ("Pushed in another list, and moved here", "all", bytes_each(with_adopted_marks), &[]),
        ("Cut into pages of 500 by `split_off`", "all", pages(), &[]),
        ("Groups of 20, in one list with a heading for each", "all", fenced, &apart),
        ("Erased down to one element in each chunk", "none", bytes_each(one_left_per_chunk), &[]),
        ("The same, after `compact`", "none", bytes_each(|| compacted(one_left_per_chunk())), &[]),
        ("What sums add, pushed", "none", sums::<u64>(|len| len), &[]),
        ("What sums add, built by random inserts", "none", sums::<u64>(&mut anywhere), &[]),
        ("What sums add to records, pushed", "none", sums::<Record64>(|len| len), &[]),
        ("The same, built by random inserts", "none", sums::<Record64>(&mut anywhere), &[]),
        ("Text, as `char`s", "none", text(|text| ChunkList::from_iter(text.chars())), &ropes),
        (
            "A `MeasuredList` of one element, with its struct",
            "all",
            one_element(lone_order),
            &deque,
        ),
    ];
    let mut table = String::from("| List | Marked | Ours | Peers |\n| --- | --- | --: | --- |\n");
    for (case, marked, ours, peers) in rows {
        table += &format!("| {case} | {marked} | {ours} | {} |\n", peers.join(", "));
    }
    page::show("memory", &table);
}
