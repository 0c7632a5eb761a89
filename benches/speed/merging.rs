//! Joining many short lists into one.

use std::collections::{LinkedList, VecDeque};
use std::mem;

use chunk_list::ChunkList;

use crate::common::Random;
use crate::common::contenders::Contender;
use crate::common::handles::Handled;
use crate::race::{self, Finish, Lap, clocked};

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

pub fn race() -> Option<Finish> {
    race::run("Merge 10k lists of 10 in random order", LISTS - 1, |race| {
        let marked = |start| ChunkList::holding(start..start + EACH).0;
        race.enter("ChunkList", merging(marked, |front, mut back| front.append(&mut back)));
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
    .map(Finish::all_marked)
}
