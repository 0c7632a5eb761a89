//! Sorting, reversing and moving ranges, against a `Vec`.

use chunk_list::{ChunkList, Cursor};

use crate::common::contenders::{Contender, push_marked};
use crate::common::{MILLION, Random, mix};
use crate::race::{self, Finish, Lap, timed};

const LEN: usize = MILLION as usize;

pub fn sort(all_marked: bool) -> Option<Finish> {
    let name = if all_marked { "`sort`, every element marked" } else { "`sort`" };
    let shuffled = || {
        let mut random = Random::new();
        (0..LEN).map(move |_| random.below(usize::MAX) as u64)
    };
    race::run(name, MILLION, |race| {
        race.enter("ChunkList", move || {
            let mut list = ChunkList::new();
            if all_marked {
                push_marked(&mut list, shuffled());
            } else {
                list.extend(shuffled());
            }
            let (time, _) = timed(|| list.sort(), |()| 0);
            (time, list.checksum())
        });
        race.enter("Vec", move || {
            let mut values = Vec::from_iter(shuffled());
            let (time, _) = timed(|| values.sort(), |()| 0);
            (time, values.checksum())
        });
    })
}

/// Each lap gives `edit` the bounds of a random half of the list, and a later index.
fn on_halves<C: std::ops::Index<usize, Output = u64>>(
    mut list: C,
    len: usize,
    edit: impl Fn(&mut C, [usize; 3]),
) -> impl FnMut() -> Lap {
    let mut random = Random::new();
    move || {
        let start = random.below(len / 4);
        let bounds = [start, start + len / 2, len - 1 - random.below(len / 8)];
        let (time, _) = timed(|| edit(&mut list, bounds), |()| 0);
        (time, bounds.iter().fold(0, |checksum, &index| mix(checksum, list[index])))
    }
}

fn cursors(list: &ChunkList<u64>, indices: [usize; 3]) -> [Cursor; 3] {
    indices.map(|index| list.cursor_at(index).unwrap())
}

pub fn reversing(len: u64) -> impl FnMut() -> Lap {
    on_halves(ChunkList::pushed(len), len as usize, |list, bounds| {
        let [from, to, _] = cursors(list, bounds);
        list.reverse_range(from, to).unwrap();
    })
}

pub fn moving(len: u64) -> impl FnMut() -> Lap {
    on_halves(ChunkList::pushed(len), len as usize, |list, bounds| {
        let [from, to, before] = cursors(list, bounds);
        list.move_range(from, to, before).unwrap();
    })
}

pub fn reverse_range() -> Option<Finish> {
    race::run("`reverse_range` of half", MILLION / 2, |race| {
        race.enter("ChunkList", reversing(MILLION));
        let reverse = |values: &mut Vec<u64>, [from, to, _]: [usize; 3]| values[from..to].reverse();
        race.enter("Vec", on_halves(Vec::pushed(MILLION), LEN, reverse));
    })
}

pub fn move_range() -> Option<Finish> {
    race::run("`move_range` of half, for the whole move", 1, |race| {
        race.enter("ChunkList", moving(MILLION));
        let rotate = |values: &mut Vec<u64>, [from, to, before]: [usize; 3]| {
            values[from..before].rotate_left(to - from);
        };
        race.enter("Vec", on_halves(Vec::pushed(MILLION), LEN, rotate));
    })
}
