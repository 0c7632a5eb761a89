//! Marks that change lists, with one on every element, against the same work within one list.

use chunk_list::{ChunkList, Mark};

use crate::common::MILLION;
use crate::common::contenders::Contender;
use crate::common::handles::Handled;
use crate::race::{self, Finish, Lap, STEPS, stepping, timed};
use crate::report::short;

type Marked = (ChunkList<u64>, Vec<Mark>);

fn finding(marked: Marked) -> impl FnMut() -> Lap {
    stepping(marked, |(list, marks), random| list.index(marks[random.below(marks.len())]) as u64)
}

fn index_of_adopted(len: u64) -> Option<Finish> {
    race::run(&format!("`index_of` an adopted mark, {}", short(len)), STEPS, |race| {
        let (mut maker, marks) = ChunkList::scattered(len);
        race.enter("ChunkList", finding((maker.split_range(0, maker.len()).unwrap(), marks)));
        race.enter("a native mark", finding(ChunkList::scattered(len)));
    })
}

/// Each lap builds two lists off the clock, and moves the first half of one to the other's back.
fn halving(len: u64, transfer: fn(&mut Marked, &mut ChunkList<u64>)) -> impl FnMut() -> Lap {
    move || {
        let (mut from, (mut to, _)) = (ChunkList::holding(0..len), ChunkList::holding(0..len));
        let (time, _) = timed(|| transfer(&mut from, &mut to), |()| 0);
        (time, to.checksum() ^ to.index(from.1[777]) as u64)
    }
}

fn split_and_append(len: u64) -> Option<Finish> {
    race::run(&format!("Split off half and append it, {}", short(len)), len / 2, |race| {
        let whole = halving(len, |(from, _), to| {
            to.append(&mut from.split_to(from.len() / 2).unwrap());
        });
        race.enter("ChunkList", whole);
        let one_by_one = halving(len, |(from, marks), to| {
            for mark in &mut marks[..from.len() / 2] {
                *mark = to.push(from.pop_front().unwrap());
            }
        });
        race.enter("popping, pushing and marking anew", one_by_one);
    })
}

pub fn races() -> Vec<Finish> {
    let finishes = [index_of_adopted, split_and_append].map(|row| [10_000, MILLION].map(row));
    finishes.into_iter().flatten().flatten().map(Finish::all_marked).collect()
}
