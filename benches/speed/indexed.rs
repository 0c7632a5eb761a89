//! Work at random places: walking a list that was built that way, and editing by index.

use std::cell::LazyCell;
use std::collections::{LinkedList, VecDeque};

use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::contenders::{ArrayList, Contender};
use crate::common::scatter::{Insertion, scattered};
use crate::common::{MILLION, Random, mix};
use crate::race::{Lap, Race, Track, timed};

const EDIT_PAIRS: u64 = 2000;

trait Indexed: Contender {
    fn insert_at(&mut self, index: usize, value: u64);
    fn remove_at(&mut self, index: usize) -> Option<u64>;
}

impl Indexed for ChunkList<u64> {
    fn insert_at(&mut self, index: usize, value: u64) {
        self.insert(self.cursor_at(index).unwrap(), value).unwrap();
    }

    fn remove_at(&mut self, index: usize) -> Option<u64> {
        Some(self.erase(self.cursor_at(index)?).ok()?.0)
    }
}

macro_rules! indexed {
    ($($type:ty),+) => {$(
        impl Indexed for $type {
            fn insert_at(&mut self, index: usize, value: u64) {
                self.insert(index, value);
            }

            fn remove_at(&mut self, index: usize) -> Option<u64> {
                Option::from(self.remove(index))
            }
        }
    )+};
}

indexed!(Vec<u64>, VecDeque<u64>, ArrayList);

fn edit_by_index(list: &mut impl Indexed, len: u64, pairs: u64, random: &mut Random) -> Lap {
    let edit = |checksum, value| {
        list.insert_at(random.below(len as usize + 1), value);
        mix(checksum, list.remove_at(random.below(len as usize + 1)).unwrap())
    };
    timed(|| (0..pairs).fold(0, edit), u64::from)
}

pub fn index_race_on_pushed(track: &mut Track, len: u64) {
    fn enter<C: Indexed>(race: &mut Race, len: u64, pairs: u64) {
        race.enter(C::NAME, || edit_by_index(&mut C::pushed(len), len, pairs, &mut Random::new()));
    }
    let pairs = EDIT_PAIRS * MILLION / len;
    let race = &mut track.race(format!("random index, pushed list, {len}"), 2 * pairs);
    enter::<ChunkList<u64>>(race, len, pairs);
    enter::<Vec<u64>>(race, len, pairs);
    enter::<VecDeque<u64>>(race, len, pairs);
    enter::<ArrayList>(race, len, pairs);
}

pub fn races(track: &mut Track) {
    let built = LazyCell::new(|| {
        let mut plan = Vec::new();
        let list = scattered(MILLION, |insertion| plan.push(insertion));
        (plan, Vec::from_iter(list))
    });
    let (plan, order) = (|| &built.0[..], || built.1.clone());

    let race = &mut track.race("for loop, scattered list", MILLION);
    walk(race, || by_index::<ChunkList<u64>>(plan()));
    walk(race, order);
    walk(race, || by_index::<ArrayList>(plan()));
    walk(race, || by_handle(plan(), VecList::push_back, VecList::insert_before));
    walk(race, || by_handle(plan(), IndexList::insert_last, IndexList::insert_before));
    walk(race, || linked_in(&order()));

    let race = &mut track.race("random index, scattered list", 2 * EDIT_PAIRS);
    keep_editing(race, || by_index::<ChunkList<u64>>(plan()));
    keep_editing(race, order);
    keep_editing(race, || by_index::<ArrayList>(plan()));
}

fn walk<C: Contender>(race: &mut Race, build: impl Fn() -> C) {
    let list = LazyCell::new(build);
    race.enter(C::NAME, || {
        let list = &*list;
        timed(|| list.checksum(), u64::from)
    });
}

fn keep_editing<C: Indexed>(race: &mut Race, build: impl Fn() -> C) {
    let (mut list, mut random) = (None, Random::new());
    race.enter(C::NAME, || {
        edit_by_index(list.get_or_insert_with(&build), MILLION, EDIT_PAIRS, &mut random)
    });
}

fn by_index<C: Indexed>(plan: &[Insertion]) -> C {
    let mut list = C::with_room(plan.len());
    (0..).zip(plan).for_each(|(value, step)| list.insert_at(step.index, value));
    list
}

fn by_handle<C: Contender, H: Copy>(
    plan: &[Insertion],
    push_back: fn(&mut C, u64) -> H,
    insert_before: fn(&mut C, H, u64) -> H,
) -> C {
    let (mut list, mut handles) = (C::with_room(plan.len()), Vec::new());
    for (value, step) in (0..).zip(plan) {
        handles.push(match step.before {
            Some(next) => insert_before(&mut list, handles[next as usize], value),
            None => push_back(&mut list, value),
        });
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
