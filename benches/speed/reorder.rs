//! Sorting, reversing and moving ranges, against a `Vec`.

use chunk_list::{ChunkList, Cursor};

use crate::common::contenders::Contender;
use crate::common::handles::Handled;
use crate::common::{MILLION, Random, mix};
use crate::race::{self, Finish, Lap, Race, timed};

const LEN: usize = MILLION as usize;

pub fn list_of(values: impl Iterator<Item = u64>, all_marked: bool) -> ChunkList<u64> {
    if all_marked { ChunkList::holding(values).0 } else { values.collect() }
}

fn run(
    name: &str,
    all_marked: bool,
    operations: u64,
    line_up: impl FnOnce(&mut Race),
) -> Option<Finish> {
    race::run(name, operations, line_up)
        .map(|finish| if all_marked { finish.all_marked() } else { finish })
}

pub fn sort(all_marked: bool) -> Option<Finish> {
    let shuffled = || {
        let mut random = Random::new();
        (0..LEN).map(move |_| random.below(usize::MAX) as u64)
    };
    run("`sort`", all_marked, MILLION, |race| {
        race.enter("ChunkList", move || {
            let mut list = list_of(shuffled(), all_marked);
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

pub fn reversing(len: u64, all_marked: bool) -> impl FnMut() -> Lap {
    on_halves(list_of(0..len, all_marked), len as usize, |list, bounds| {
        let [from, to, _] = cursors(list, bounds);
        list.reverse_range(from, to).unwrap();
    })
}

pub fn moving(len: u64, all_marked: bool) -> impl FnMut() -> Lap {
    on_halves(list_of(0..len, all_marked), len as usize, |list, bounds| {
        let [from, to, before] = cursors(list, bounds);
        list.move_range(from, to, before).unwrap();
    })
}

pub fn reverse_range(all_marked: bool) -> Option<Finish> {
    run("`reverse_range` of half", all_marked, MILLION / 2, |race| {
        race.enter("ChunkList", reversing(MILLION, all_marked));
        let reverse = |values: &mut Vec<u64>, [from, to, _]: [usize; 3]| values[from..to].reverse();
        race.enter("Vec", on_halves(Vec::pushed(MILLION), LEN, reverse));
        if all_marked {
            race.enter("the list with no marks", reversing(MILLION, false));
        }
    })
}

pub fn move_range(all_marked: bool) -> Option<Finish> {
    run("`move_range` of half, for the whole move", all_marked, 1, |race| {
        race.enter("ChunkList", moving(MILLION, all_marked));
        let rotate = |values: &mut Vec<u64>, [from, to, before]: [usize; 3]| {
            values[from..before].rotate_left(to - from);
        };
        race.enter("Vec", on_halves(Vec::pushed(MILLION), LEN, rotate));
    })
}
