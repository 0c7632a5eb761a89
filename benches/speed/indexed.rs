//! Work at random indices, and walking a list that was built that way.

use std::collections::{LinkedList, VecDeque};

use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::contenders::{Contender, Indexed};
use crate::common::{MILLION, Random, mix};
use crate::race::{self, Finish, Lap, Race, each_setting, timed};
use crate::report::short;

/// Few enough that a `Vec` of ten million gets through a lap.
pub const EDITS: u64 = 100;
pub const READS: u64 = 10_000;

/// Races the laps that `$laps` makes of each list that has indices, holding `0..$len`.
macro_rules! all_indexed {
    ($race:expr, $len:expr, $laps:ident) => {{
        fn pushed<C: Indexed>(race: &mut Race, len: u64) {
            race.enter(C::name(), $laps(C::pushed(len), len));
        }
        fn filled<C: Indexed>(race: &mut Race, len: u64) {
            race.enter(C::filled_name(), $laps(C::filled(len), len));
        }
        pushed::<ChunkList<u64>>($race, $len);
        pushed::<Vec<u64>>($race, $len);
        pushed::<VecDeque<u64>>($race, $len);
        pushed::<imbl::Vector<u64>>($race, $len);
        each_setting!(array_list, pushed($race, $len));
        each_setting!(btreelist, pushed($race, $len));
        each_setting!(btreelist, filled($race, $len));
    }};
}

/// Each lap inserts and erases in turn, and goes on where the last one stopped.
pub fn editing(mut list: impl Indexed, len: u64) -> impl FnMut() -> Lap {
    let mut random = Random::new();
    move || {
        let edit = |checksum, value| {
            list.put(random.below(len as usize + 1), value);
            mix(checksum, list.take(random.below(len as usize + 1)))
        };
        timed(|| (0..EDITS / 2).fold(0, edit), u64::from)
    }
}

pub fn reading(list: impl Indexed, len: u64) -> impl FnMut() -> Lap {
    let mut random = Random::new();
    move || {
        let read = |checksum, _| mix(checksum, list.read(random.below(len as usize)));
        timed(|| (0..READS).fold(0, read), u64::from)
    }
}

pub fn random_edits(len: u64) -> Option<Finish> {
    let name = format!("Random insert or erase, {}", short(len));
    race::run(&name, EDITS, |race| all_indexed!(race, len, editing))
}

pub fn random_reads() -> Option<Finish> {
    race::run("Random read", READS, |race| all_indexed!(race, MILLION, reading))
}

/// Chunks of uneven lengths give no peer an index by division.
pub fn scattered_reads() -> Option<Finish> {
    fn enter<C: Indexed>(race: &mut Race) {
        race.enter(C::name(), reading(C::with_room(0).scatter(MILLION), MILLION));
    }
    race::run("Random read, after random inserts", READS, |race| {
        enter::<ChunkList<u64>>(race);
        each_setting!(btreelist, enter(race));
        each_setting!(array_list::ArrayList: 512 2048 8192, enter(race));
    })
}

/// Unlike `random_edits`, this pays for every split. The others would take many seconds a lap.
pub fn building() -> Option<Finish> {
    fn enter<C: Indexed>(race: &mut Race) {
        let build = || C::with_room(0).scatter(MILLION);
        race.enter(C::name(), move || timed(build, |list| list.checksum()));
    }
    race::run("Build by random inserts", MILLION, |race| {
        enter::<ChunkList<u64>>(race);
        each_setting!(btreelist, enter(race));
        each_setting!(array_list::ArrayList: 1024 2048 4096, enter(race));
    })
}

pub fn walk_scattered() -> Option<Finish> {
    fn enter<C: Contender>(race: &mut Race, list: C) {
        race.enter(C::name(), move || timed(|| list.checksum(), u64::from));
    }
    fn enter_indexed<C: Indexed>(race: &mut Race) {
        enter(race, C::with_room(0).scatter(MILLION));
    }
    race::run("`for` loop, after random inserts", MILLION, |race| {
        let order = Vec::from(ChunkList::new().scatter(MILLION));
        enter_indexed::<ChunkList<u64>>(race);
        each_setting!(array_list::ArrayList: 512 2048 8192, enter_indexed(race));
        each_setting!(btreelist, enter_indexed(race));
        enter(race, by_handle(VecList::push_back, VecList::insert_before));
        enter(race, by_handle(IndexList::insert_last, IndexList::insert_before));
        enter(race, linked_in(&order));
        enter(race, order);
    })
}

/// Makes the inserts of `scatter` in a list that has no indices.
fn by_handle<C: Contender, H: Copy>(
    push_back: fn(&mut C, u64) -> H,
    insert_before: fn(&mut C, H, u64) -> H,
) -> C {
    let (mut list, mut handles) = (C::with_room(MILLION as usize), ChunkList::new());
    let mut random = Random::new();
    for value in 0..MILLION {
        let index = random.below(value as usize + 1);
        let handle = match handles.get_at(index) {
            Some(&next) => insert_before(&mut list, next, value),
            None => push_back(&mut list, value),
        };
        handles.insert_at(index, handle);
    }
    list
}

/// Allocates the nodes in the order of insertion, and links them in the final order.
fn linked_in(order: &[u64]) -> LinkedList<u64> {
    let mut nodes: Vec<_> =
        (0..order.len() as u64).map(|value| LinkedList::from([value])).collect();
    let mut list = LinkedList::new();
    order.iter().for_each(|&value| list.append(&mut nodes[value as usize]));
    list
}
