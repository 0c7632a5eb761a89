//! A list of random `usize` that is kept in order, against `VecDeque` and indexset.

use std::collections::VecDeque;

use chunk_list::ChunkList;
use indexset::BTreeSet;

use crate::common::{MILLION, Random};
use crate::race::{self, Finish, Lap, STEPS, stepping};
use crate::report::short;

trait Sorted {
    fn add(&mut self, value: usize);
    fn take_out(&mut self, value: usize);
    fn median(&self) -> usize;
}

impl Sorted for ChunkList<usize> {
    fn add(&mut self, value: usize) {
        self.insert_at(self.partition_point(|&other| other < value), value);
    }

    fn take_out(&mut self, value: usize) {
        self.remove_at(self.binary_search(&value).unwrap());
    }

    fn median(&self) -> usize {
        self[self.len() / 2]
    }
}

impl Sorted for BTreeSet<usize> {
    fn add(&mut self, value: usize) {
        assert!(self.insert(value), "a set cannot hold a value twice");
    }

    fn take_out(&mut self, value: usize) {
        self.remove(&value);
    }

    fn median(&self) -> usize {
        *self.get_index(self.len() / 2).unwrap()
    }
}

/// Also returns the values from the oldest, and the generator that drew them.
fn by_sorted_inserts<S: Sorted>(mut sorted: S, len: u64) -> (S, VecDeque<usize>, Random) {
    let mut random = Random::new();
    let by_age = VecDeque::from_iter((0..len).map(|_| random.below(usize::MAX)));
    by_age.iter().for_each(|&value| sorted.add(value));
    (sorted, by_age, random)
}

fn searches(len: u64) -> Option<Finish> {
    race::run(&format!("`partition_point`, {}", short(len)), STEPS, |race| {
        let (list, ..) = by_sorted_inserts(ChunkList::new(), len);
        let deque = VecDeque::from_iter(list.iter().copied());
        macro_rules! searching {
            ($sorted:ident) => {
                stepping($sorted, |sorted, random| {
                    let wanted = random.below(usize::MAX);
                    sorted.partition_point(|&value| value < wanted) as u64
                })
            };
        }
        race.enter("ChunkList", searching!(list));
        race.enter("VecDeque", searching!(deque));
    })
}

fn sliding(empty: impl Sorted, len: u64) -> impl FnMut() -> Lap {
    stepping(by_sorted_inserts(empty, len), |(sorted, by_age, random), _| {
        sorted.take_out(by_age.pop_front().unwrap());
        let new = random.below(usize::MAX);
        sorted.add(new);
        by_age.push_back(new);
        sorted.median() as u64
    })
}

fn medians(len: u64) -> Option<Finish> {
    race::run(&format!("Sliding median, {}", short(len)), STEPS, |race| {
        race.enter("ChunkList", sliding(ChunkList::new(), len));
        race.enter("indexset at its default", sliding(BTreeSet::new(), len));
        for size in [64, 256, 4096] {
            let set = BTreeSet::with_maximum_node_size(size);
            race.enter(format!("indexset ({size})"), sliding(set, len));
        }
    })
}

pub fn races() -> Vec<Finish> {
    let lengths = [1000, 100_000, MILLION];
    [lengths.map(searches), lengths.map(medians)].into_iter().flatten().flatten().collect()
}
