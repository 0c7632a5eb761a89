//! Summing, pushing and queueing.

use std::cell::LazyCell;
use std::collections::{LinkedList, VecDeque};

use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::MILLION;
use crate::common::contenders::{ArrayList, Contender};
use crate::common::mix;
use crate::race::{Race, Track, timed};

trait Deque: Contender {
    fn add_front(&mut self, value: u64);
    fn take_front(&mut self) -> Option<u64>;
}

macro_rules! deque {
    ($($type:ty),+ => $add_front:ident, $take_front:ident) => {$(
        impl Deque for $type {
            #[inline]
            fn add_front(&mut self, value: u64) {
                self.$add_front(value);
            }

            #[inline]
            fn take_front(&mut self) -> Option<u64> {
                self.$take_front()
            }
        }
    )+};
}

deque!(ChunkList<u64>, VecDeque<u64>, LinkedList<u64>, VecList<u64>, ArrayList => push_front, pop_front);
deque!(IndexList<u64> => insert_first, remove_first);

pub fn races(track: &mut Track, len: u64) {
    macro_rules! race {
        ($name:literal, $work:ident, $reference:ty) => {
            let race = &mut track.race(format!("{}, {len}", $name), len);
            $work::<ChunkList<u64>>(race, len);
            $work::<$reference>(race, len);
            // The larger size is there to show how our own costs grow.
            if len == MILLION {
                $work::<ArrayList>(race, len);
                $work::<VecList<u64>>(race, len);
                $work::<IndexList<u64>>(race, len);
                $work::<LinkedList<u64>>(race, len);
            }
        };
    }
    race!("sum", sum, Vec<u64>);
    race!("push_back", push_back, Vec<u64>);
    race!("push_front", push_front, VecDeque<u64>);
    race!("queue", queue, VecDeque<u64>);
}

fn sum<C: Contender>(race: &mut Race, len: u64) {
    let list = LazyCell::new(|| C::pushed(len));
    race.enter(C::NAME, || {
        let list = &*list;
        timed(|| list.values().sum::<u64>(), u64::from)
    });
}

fn push_back<C: Contender>(race: &mut Race, len: u64) {
    race.enter(C::NAME, || timed(|| C::pushed(len), |list| list.checksum()));
}

fn push_front<C: Deque>(race: &mut Race, len: u64) {
    let build = || {
        let mut list = C::with_room(len as usize);
        for value in 0..len {
            list.add_front(value);
        }
        list
    };
    race.enter(C::NAME, || timed(build, |list| list.checksum()));
}

/// One operation is a pop and a push, on a queue that stays `len` long.
fn queue<C: Deque>(race: &mut Race, len: u64) {
    let mut list = None;
    race.enter(C::NAME, || {
        let list = list.get_or_insert_with(|| C::pushed(len));
        let cycle = || {
            let mut checksum = 0;
            for value in 0..len {
                checksum = mix(checksum, list.take_front().unwrap());
                list.add_back(value);
            }
            checksum
        };
        timed(cycle, u64::from)
    });
}
