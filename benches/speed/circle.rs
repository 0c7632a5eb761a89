//! Two classic walks round a circle: the marble game and the Josephus problem.

use std::collections::VecDeque;

use array_list::ArrayList;
use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::contenders::{Contender, Indexed};
use crate::common::{MILLION, mix};
use crate::race::{self, Finish, Lap, Race, each_setting, timed};

const LAST_MARBLE: u64 = 7 * MILLION;
const PLAYERS: usize = 464;
const PEOPLE: u64 = 100_000;
const EVERY: usize = 1000;

/// A collection with a current marble.
trait Marbles {
    /// Puts a marble two steps clockwise, and makes it current.
    fn place(&mut self, marble: u64);
    /// Removes the marble seven steps counter-clockwise. The next becomes current.
    fn take(&mut self) -> u64;

    fn high_score(&mut self) -> u64 {
        let mut scores = [0; PLAYERS];
        for marble in 1..LAST_MARBLE + 1 {
            if marble % 23 == 0 {
                scores[marble as usize % PLAYERS] += marble + self.take();
            } else {
                self.place(marble);
            }
        }
        scores.into_iter().fold(0, u64::max)
    }
}

impl Marbles for chunk_list::CursorMut<'_, u64> {
    fn place(&mut self, marble: u64) {
        self.move_next();
        self.insert_after(marble);
        self.move_next();
    }

    fn take(&mut self) -> u64 {
        self.move_by(-7);
        self.remove_current().unwrap()
    }
}

impl Marbles for (&mut ChunkList<u64>, chunk_list::Cursor) {
    fn place(&mut self, marble: u64) {
        let (list, current) = self;
        *current = list.insert(list.advance(*current, 2).unwrap(), marble).unwrap();
    }

    fn take(&mut self) -> u64 {
        let (list, current) = self;
        let (marble, next) = list.erase(list.advance(*current, -7).unwrap()).unwrap();
        *current = next;
        marble
    }
}

/// The current marble is kept at the back.
impl Marbles for VecDeque<u64> {
    fn place(&mut self, marble: u64) {
        let passed = self.pop_front().unwrap();
        self.push_back(passed);
        self.push_back(marble);
    }

    fn take(&mut self) -> u64 {
        self.rotate_right(7);
        let marble = self.pop_back().unwrap();
        self.rotate_left(1);
        marble
    }
}

impl Marbles for (&mut VecList<u64>, dlv_list::Index<u64>) {
    fn place(&mut self, marble: u64) {
        let (list, current) = self;
        let next = list.get_next_index(*current).or_else(|| list.front_index());
        *current = list.insert_after(next.unwrap(), marble);
    }

    fn take(&mut self) -> u64 {
        let (list, current) = self;
        let prev = |at, _| list.get_previous_index(at).or_else(|| list.back_index()).unwrap();
        let taken = (0..7).fold(*current, prev);
        *current = list.get_next_index(taken).or_else(|| list.front_index()).unwrap();
        list.remove(taken).unwrap()
    }
}

impl Marbles for (&mut IndexList<u64>, index_list::ListIndex) {
    fn place(&mut self, marble: u64) {
        let (list, current) = self;
        let next = list.next_index(*current);
        *current =
            list.insert_after(if next.is_some() { next } else { list.first_index() }, marble);
    }

    fn take(&mut self) -> u64 {
        let (list, current) = self;
        let prev = |at, _| {
            Some(list.prev_index(at)).filter(|at| at.is_some()).unwrap_or_else(|| list.last_index())
        };
        let taken = (0..7).fold(*current, prev);
        let next = list.next_index(taken);
        *current = if next.is_some() { next } else { list.first_index() };
        list.remove(taken).unwrap()
    }
}

/// This cursor has a ghost position between the ends, which takes one more step.
impl<const N: usize> Marbles for array_list::CursorMut<'_, u64, N> {
    fn place(&mut self, marble: u64) {
        self.move_next();
        if self.index().is_none() {
            self.move_next();
        }
        self.insert_after(marble);
        self.move_next();
    }

    fn take(&mut self) -> u64 {
        for _ in 0..7 {
            self.move_prev();
            if self.index().is_none() {
                self.move_prev();
            }
        }
        let marble = self.remove_current().unwrap();
        if self.index().is_none() {
            self.move_next();
        }
        marble
    }
}

fn enter_game<C: Contender>(race: &mut Race, play: fn(&mut C) -> u64) {
    let game = move || {
        let mut list = C::with_room(LAST_MARBLE as usize);
        list.add_back(0);
        (play(&mut list), list)
    };
    race.enter(C::name(), move || timed(game, |(score, _)| score));
}

fn marbles(name: &str, ours: fn(&mut ChunkList<u64>) -> u64) -> Option<Finish> {
    fn on_array_list<const N: usize>(list: &mut ArrayList<u64, N>) -> u64 {
        list.cursor_front_mut().high_score()
    }
    race::run(name, LAST_MARBLE, |race| {
        enter_game(race, ours);
        enter_game(race, VecDeque::high_score);
        enter_game(race, |list: &mut VecList<u64>| {
            let first = list.front_index().unwrap();
            (list, first).high_score()
        });
        enter_game(race, |list: &mut IndexList<u64>| {
            let first = list.first_index();
            (list, first).high_score()
        });
        enter_game(race, on_array_list::<128>);
        enter_game(race, on_array_list::<256>);
        enter_game(race, on_array_list::<512>);
    })
}

pub fn marbles_by_cursor() -> Option<Finish> {
    marbles("Marble game, `Cursor`", |list| {
        let first = list.begin();
        (list, first).high_score()
    })
}

pub fn marbles_by_cursor_mut() -> Option<Finish> {
    marbles("Marble game, `CursorMut`", |list| list.cursor_mut(list.begin()).unwrap().high_score())
}

/// The node-per-element lists stay out: they would take a thousand steps for each removal.
pub fn josephus() -> Option<Finish> {
    fn laps<C>(build: fn(u64) -> C, count_out: fn(&mut C) -> u64) -> impl FnMut() -> Lap {
        move || {
            let mut people = build(PEOPLE);
            timed(|| count_out(&mut people), u64::from)
        }
    }
    fn enter<C: Contender>(race: &mut Race, count_out: fn(&mut C) -> u64) {
        race.enter(C::name(), laps(C::pushed, count_out));
    }
    fn by_index(people: &mut impl Indexed) -> u64 {
        let mut index = 0;
        (1..=PEOPLE as usize).rev().fold(0, |checksum, left| {
            index = (index + EVERY - 1) % left;
            mix(checksum, Indexed::take(people, index))
        })
    }
    fn pushed<C: Indexed>(race: &mut Race) {
        enter::<C>(race, by_index);
    }
    fn filled<C: Indexed>(race: &mut Race) {
        race.enter(C::filled_name(), laps(C::filled, by_index));
    }
    race::run("Josephus", PEOPLE, |race| {
        enter(race, |people: &mut ChunkList<u64>| {
            let mut current = people.begin();
            (0..PEOPLE).fold(0, |checksum, _| {
                let (out, next) =
                    people.erase(people.advance(current, EVERY as isize - 1).unwrap()).unwrap();
                current = next;
                mix(checksum, out)
            })
        });
        enter(race, |people: &mut VecDeque<u64>| {
            (0..PEOPLE).fold(0, |checksum, _| {
                people.rotate_left((EVERY - 1) % people.len());
                mix(checksum, people.pop_front().unwrap())
            })
        });
        each_setting!(array_list, pushed(race));
        each_setting!(btreelist, pushed(race));
        each_setting!(btreelist, filled(race));
    })
}
