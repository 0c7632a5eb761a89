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

/// Each step takes a random element to just before another. The two ways leave different lists, so
/// there is no checksum to agree on.
fn drag(len: u64) -> Option<Finish> {
    race::run(&format!("Drag one element to another list, {}", short(len)), STEPS, |race| {
        let lists = [(); 2].map(|()| Box::new(ChunkList::scattered(len)));
        let between = stepping(lists, |lists, random| {
            lists.reverse();
            let [(from, cards), (to, targets)] = lists.each_mut().map(|list| &mut **list);
            let card = cards.swap_remove(random.below(cards.len()));
            let mut dragged = from.split_range(card, from.after(card).unwrap()).unwrap();
            to.splice_before(targets[random.below(targets.len())], &mut dragged).unwrap();
            targets.push(card);
            0
        });
        race.enter("ChunkList", between);
        let within = stepping(ChunkList::scattered(len), |(list, cards), random| {
            let [card, target] = [(); 2].map(|()| cards[random.below(cards.len())]);
            list.move_before(card, target).unwrap();
            0
        });
        race.enter("`move_before` in one list", within);
    })
}

pub fn races() -> Vec<Finish> {
    let finishes = [index_of_adopted, split_and_append, drag].map(|row| [10_000, MILLION].map(row));
    finishes.into_iter().flatten().flatten().map(Finish::all_marked).collect()
}
