//! One pass that inserts after every 3rd element and removes every 5th.

use std::collections::LinkedList;

use array_list::ArrayList;
use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::MILLION;
use crate::common::contenders::Contender;
use crate::race::{self, Finish, Race, timed};

pub fn race() -> Option<Finish> {
    race::run("Edit pass", MILLION, |race| {
        enter(race, MILLION, with_cursor_mut);
        enter(race, MILLION, by_rebuilding::<Vec<u64>>);
        enter(race, MILLION, by_rebuilding::<LinkedList<u64>>);
        enter(race, MILLION, with_dlv_list);
        enter(race, MILLION, with_index_list);
        enter(race, MILLION, with_array_list::<32>);
        enter(race, MILLION, with_array_list::<128>);
        enter(race, MILLION, with_array_list::<512>);
    })
}

fn enter<C: Contender>(race: &mut Race, len: u64, pass: fn(C, u64) -> C) {
    race.enter(C::name(), move || {
        // Room for the inserts too, so that no peer has to grow on the clock.
        let mut list = C::with_room(final_room(len));
        (0..len).for_each(|value| list.add_back(value));
        timed(|| pass(list, len), |list| list.checksum())
    });
}

fn final_room(len: u64) -> usize {
    (len + len / 3) as usize
}

/// Both chunked lists have a cursor with these methods.
macro_rules! cursor_pass {
    ($cursor:expr, $len:expr) => {{
        let mut cursor = $cursor;
        for nth in 1..$len + 1 {
            if nth % 3 == 0 {
                cursor.insert_after(nth);
            }
            if nth % 5 == 0 {
                cursor.remove_current();
            } else {
                cursor.move_next();
            }
            if nth % 3 == 0 {
                cursor.move_next();
            }
        }
    }};
}

fn with_cursor_mut(mut list: ChunkList<u64>, len: u64) -> ChunkList<u64> {
    cursor_pass!(list.cursor_mut(list.begin()).unwrap(), len);
    list
}

fn with_array_list<const N: usize>(mut list: ArrayList<u64, N>, len: u64) -> ArrayList<u64, N> {
    cursor_pass!(list.cursor_front_mut(), len);
    list
}

fn with_dlv_list(mut list: VecList<u64>, len: u64) -> VecList<u64> {
    let mut next = list.front_index();
    for nth in 1..len + 1 {
        let current = next.unwrap();
        next = list.get_next_index(current);
        if nth % 3 == 0 {
            list.insert_after(current, nth);
        }
        if nth % 5 == 0 {
            list.remove(current);
        }
    }
    list
}

fn with_index_list(mut list: IndexList<u64>, len: u64) -> IndexList<u64> {
    let mut next = list.first_index();
    for nth in 1..len + 1 {
        let current = next;
        next = list.next_index(current);
        if nth % 3 == 0 {
            list.insert_after(current, nth);
        }
        if nth % 5 == 0 {
            list.remove(current);
        }
    }
    list
}

/// The best that a type with no stable cursor can do.
fn by_rebuilding<C: Contender + IntoIterator<Item = u64>>(list: C, len: u64) -> C {
    let mut rebuilt = C::with_room(final_room(len));
    for (nth, value) in (1..).zip(list) {
        if nth % 5 != 0 {
            rebuilt.add_back(value);
        }
        if nth % 3 == 0 {
            rebuilt.add_back(nth);
        }
    }
    rebuilt
}
