//! Splits and joins in which the short side stays, against the mirror call, in which it moves.

use std::collections::{LinkedList, VecDeque};
use std::mem;
use std::time::Duration;

use chunk_list::{ChunkList, MeasuredList};

use crate::common::contenders::Contender;
use crate::common::handles::Handled;
use crate::common::{Random, Weighed, mix};
use crate::race::{self, Finish, Lap, clocked};

const SHORT: usize = 100;
const LONG: usize = 200_000;
const CALLS: u64 = 20;

/// The ways to cut a list into its front and its back, and to join those again.
type Split<L> = fn(L, usize) -> [L; 2];
type Join<L> = fn([L; 2]) -> L;

/// Each call cuts the list at `index` and joins it again. One of the two is on the clock.
fn cutting<L: Default>(
    (mut list, get): (L, fn(&L, usize) -> u64),
    index: usize,
    (split, join): (Split<L>, Join<L>),
    times_split: bool,
) -> impl FnMut() -> Lap {
    move || {
        let mut time = Duration::ZERO;
        for _ in 0..CALLS {
            let whole = mem::take(&mut list);
            let (splitting, halves) = clocked(|| split(whole, index));
            let joining;
            (joining, list) = clocked(|| join(halves));
            time += if times_split { splitting } else { joining };
        }
        (time, mix(get(&list, index - 1), get(&list, index)))
    }
}

/// The four rows for one type of list.
macro_rules! rows {
    ($suffix:literal, $type:ty) => {{
        let split_off: Split<$type> = |mut list, index| {
            let back = list.split_off(index).unwrap();
            [list, back]
        };
        let split_to: Split<$type> = |mut list, index| [list.split_to(index).unwrap(), list];
        let append: Join<$type> = |[mut front, mut back]| (front.append(&mut back), front).1;
        let prepend: Join<$type> = |[mut front, mut back]| {
            back.splice_before(0, &mut front).unwrap();
            back
        };
        let (front_stays, back_stays) = ((split_off, append), (split_to, prepend));
        [
            ("`split_off` all but 100", "`split_to` 100", SHORT, true),
            ("`split_to` all but 100", "`split_off` 100", LONG, true),
            ("`append` 200k to 100", "`splice_before` 100", SHORT, false),
            ("`splice_before` 200k to 100", "`append` 100", LONG, false),
        ]
        .map(|(name, mirror, index, times_split)| {
            let ways =
                if index == SHORT { [front_stays, back_stays] } else { [back_stays, front_stays] };
            race::run(&format!("{name}{}", $suffix), CALLS, |race| {
                for (contender, way) in ["ours", mirror].into_iter().zip(ways) {
                    let list: $type = ChunkList::holding(0..(LONG + SHORT) as u64).0.into();
                    race.enter(
                        contender,
                        cutting((list, |list, at| list[at]), index, way, times_split),
                    );
                }
            })
        })
    }};
}

const LISTS: u64 = 10_000;
const EACH: u64 = 10;

/// Each lap builds the lists off the clock. Then a random one is appended to a random other, until
/// one is left.
fn merging<C: Contender>(build: fn(u64) -> C, append: fn(&mut C, C)) -> impl FnMut() -> Lap {
    move || {
        let mut lists = Vec::from_iter((0..LISTS).map(|nth| build(nth * EACH)));
        let mut random = Random::new();
        let merge_all = || {
            while lists.len() > 1 {
                let back = lists.swap_remove(random.below(lists.len()));
                let front = random.below(lists.len());
                append(&mut lists[front], back);
            }
        };
        (clocked(merge_all).0, lists[0].checksum())
    }
}

fn merge_in_random_order() -> Option<Finish> {
    race::run("Merge 10k lists of 10 in random order", LISTS - 1, |race| {
        let marked = |start| ChunkList::holding(start..start + EACH).0;
        race.enter("ChunkList", merging(marked, |front, mut back| front.append(&mut back)));
        let by_hand = |front: &mut ChunkList<u64>, mut back: ChunkList<u64>| {
            if front.len() < back.len() {
                mem::swap(front, &mut back);
                front.splice_before(0, &mut back).unwrap();
            } else {
                front.append(&mut back);
            }
        };
        race.enter("the shorter into the longer by hand", merging(marked, by_hand));
        let by_hand = |front: &mut VecDeque<u64>, mut back: VecDeque<u64>| {
            if front.len() < back.len() {
                mem::swap(front, &mut back);
                back.into_iter().rev().for_each(|value| front.push_front(value));
            } else {
                front.append(&mut back);
            }
        };
        race.enter("VecDeque", merging(|start| (start..start + EACH).collect(), by_hand));
        let relink = |front: &mut LinkedList<u64>, mut back| front.append(&mut back);
        race.enter("LinkedList", merging(|start| (start..start + EACH).collect(), relink));
    })
}

pub fn races() -> Vec<Finish> {
    let both = [rows!("", ChunkList<u64>), rows!(", with sums", MeasuredList<u64, Weighed>)];
    let finishes = both.into_iter().flatten().chain([merge_in_random_order()]);
    finishes.flatten().map(Finish::all_marked).collect()
}
