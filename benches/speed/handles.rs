//! Edits and indices by handle, with one on every element, against generic-btree.

use std::array;
use std::collections::VecDeque;

use chunk_list::ChunkList;

use crate::common::handles::Handled;
use crate::common::leaf_tree::{Count, LeafTree};
use crate::common::{MILLION, mix};
use crate::race::{self, Finish, Lap, STEPS, stepping};
use crate::report::short;

const KEYSTROKES: usize = 20;

fn queue<L: Handled>(len: u64) -> impl FnMut() -> Lap {
    let (list, handles) = L::holding(0..len);
    stepping((list, VecDeque::from(handles)), |(list, handles), random| {
        handles.push_back(list.push(random.below(1000) as u64));
        list.remove(handles.pop_front().unwrap())
    })
}

fn churn<L: Handled>(len: u64) -> impl FnMut() -> Lap {
    stepping(L::scattered(len), |(list, handles), random| {
        let [next, leaving] = [(); 2].map(|()| random.below(handles.len()));
        let newcomer = list.insert_before(handles[next], next as u64);
        list.remove(std::mem::replace(&mut handles[leaving], newcomer))
    })
}

fn index<L: Handled>(len: u64) -> impl FnMut() -> Lap {
    stepping(L::scattered(len), |(list, handles), random| {
        list.index(handles[random.below(handles.len())]) as u64
    })
}

fn reuse_distance<L: Handled>(len: u64) -> impl FnMut() -> Lap {
    stepping(L::scattered(len), |(list, handles), random| {
        let used = random.below(handles.len());
        let index = list.index(handles[used]);
        handles[used] = list.move_to_back(handles[used]);
        index as u64
    })
}

fn typing<L: Handled>(len: u64) -> impl FnMut() -> Lap {
    stepping(L::scattered(len), |(list, handles), random| {
        let caret = handles[random.below(handles.len())];
        let typed: [_; KEYSTROKES] = array::from_fn(|nth| list.insert_before(caret, nth as u64));
        let index = list.index(caret) as u64;
        typed.into_iter().rev().fold(index, |checksum, handle| mix(checksum, list.remove(handle)))
    })
}

pub fn races() -> Vec<Finish> {
    macro_rules! at_both_lengths {
        ($name:literal, $laps:ident) => {
            [10_000, MILLION].map(|len| {
                race::run(&format!("{}, {}", $name, short(len)), STEPS, |race| {
                    race.enter(ChunkList::NAME, $laps::<ChunkList<u64>>(len));
                    race.enter(LeafTree::NAME, $laps::<LeafTree<Count>>(len));
                })
            })
        };
    }
    let finishes = [
        at_both_lengths!("Queue by handle", queue),
        at_both_lengths!("Churn by handle", churn),
        at_both_lengths!("Index by handle", index),
        at_both_lengths!("Reuse distance by handle", reuse_distance),
        at_both_lengths!("Typing by handle", typing),
    ];
    finishes.into_iter().flatten().flatten().map(Finish::all_marked).collect()
}
