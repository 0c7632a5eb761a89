//! Summing, pushing and queueing.

use std::collections::{LinkedList, VecDeque};

use array_list::ArrayList;
use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::contenders::Contender;
use crate::common::{MILLION, mix};
use crate::race::{self, Finish, Lap, Race, each_setting, timed};

pub trait Deque: Contender {
    fn add_front(&mut self, value: u64);
    fn take_front(&mut self) -> Option<u64>;
}

macro_rules! deque {
    ($(<$setting:ident>)? $type:path, $add_front:ident, $take_front:ident) => {
        impl$(<const $setting: usize>)? Deque for $type {
            #[inline]
            fn add_front(&mut self, value: u64) {
                self.$add_front(value);
            }

            #[inline]
            fn take_front(&mut self) -> Option<u64> {
                self.$take_front()
            }
        }
    };
}

deque!(ChunkList<u64>, push_front, pop_front);
deque!(VecDeque<u64>, push_front, pop_front);
deque!(LinkedList<u64>, push_front, pop_front);
deque!(VecList<u64>, push_front, pop_front);
deque!(IndexList<u64>, insert_first, remove_first);
deque!(imbl::Vector<u64>, push_front, pop_front);
deque!(<N> ArrayList<u64, N>, push_front, pop_front);

/// Races us, the standard type that is best at the work, and the other deques.
macro_rules! race {
    ($name:literal, $enter:ident, $standard:ty) => {
        race::run($name, MILLION, |race| {
            $enter::<ChunkList<u64>>(race);
            $enter::<$standard>(race);
            $enter::<imbl::Vector<u64>>(race);
            $enter::<VecList<u64>>(race);
            $enter::<IndexList<u64>>(race);
            $enter::<LinkedList<u64>>(race);
            each_setting!(array_list, $enter(race));
        })
    };
}

pub fn summing(list: impl Contender) -> impl FnMut() -> Lap {
    move || timed(|| list.values().sum::<u64>(), u64::from)
}

pub fn sum() -> Option<Finish> {
    fn enter<C: Contender>(race: &mut Race) {
        race.enter(C::name(), summing(C::pushed(MILLION)));
    }
    race!("`sum`", enter, Vec<u64>)
}

pub fn push_back() -> Option<Finish> {
    fn enter<C: Contender>(race: &mut Race) {
        race.enter(C::name(), || timed(|| C::pushed(MILLION), |list| list.checksum()));
    }
    race!("`push_back`", enter, Vec<u64>)
}

pub fn push_front() -> Option<Finish> {
    fn enter<C: Deque>(race: &mut Race) {
        let build = || {
            let mut list = C::with_room(MILLION as usize);
            for value in 0..MILLION {
                list.add_front(value);
            }
            list
        };
        race.enter(C::name(), move || timed(build, |list| list.checksum()));
    }
    race!("`push_front`", enter, VecDeque<u64>)
}

/// One operation is a pop and a push, on a queue that stays `len` long.
pub fn queueing(mut list: impl Deque, len: u64) -> impl FnMut() -> Lap {
    move || {
        let cycle = || {
            let mut checksum = 0;
            for value in 0..len {
                checksum = mix(checksum, list.take_front().unwrap());
                list.add_back(value);
            }
            checksum
        };
        timed(cycle, u64::from)
    }
}

pub fn queue() -> Option<Finish> {
    fn enter<C: Deque>(race: &mut Race) {
        race.enter(C::name(), queueing(C::pushed(MILLION), MILLION));
    }
    race!("Queue: a pop and a push", enter, VecDeque<u64>)
}
