//! Passes over a whole list, against a `Vec`, and against the list itself.

use chunk_list::ChunkList;

use crate::common::contenders::Contender;
use crate::common::handles::Handled;
use crate::common::{MILLION, Random};
use crate::race::{self, Finish, Lap, timed};
use crate::reorder;

fn random_values(len: u64) -> impl Iterator<Item = u64> {
    let mut random = Random::new();
    (0..len).map(move |_| random.below(usize::MAX) as u64)
}

fn with_marks(mut list: ChunkList<u64>, len: u64) -> ChunkList<u64> {
    random_values(len).for_each(|value| _ = list.push(value));
    list
}

/// Each lap builds a collection off the clock, and edits it.
fn editing<C: Contender>(build: impl Fn() -> C, edit: impl Fn(&mut C)) -> impl FnMut() -> Lap {
    move || {
        let mut list = build();
        let (time, _) = timed(|| edit(&mut list), |()| 0);
        (time, list.checksum())
    }
}

fn retain(name: &str, all_marked: bool, keep: impl Fn(&u64) -> bool + Copy) -> Option<Finish> {
    let finish = race::run(name, MILLION, |race| {
        let build = move || reorder::list_of(random_values(MILLION), all_marked);
        race.enter("ChunkList", editing(build, move |list| list.retain(keep)));
        let build = || Vec::from_iter(random_values(MILLION));
        race.enter("Vec", editing(build, move |values| values.retain(keep)));
    });
    finish.map(|finish| if all_marked { finish.all_marked() } else { finish })
}

fn is_even(value: &u64) -> bool {
    value.is_multiple_of(2)
}

/// Linear work takes ten times as long, and quadratic a hundred.
fn retain_in_one_chunk() -> Option<Finish> {
    let finish = race::run("`retain` half of one chunk of 1M, for the whole call", 1, |race| {
        for (name, len) in [("ChunkList", MILLION), ("a chunk of 100k", MILLION / 10)] {
            let build = move || with_marks(ChunkList::with_chunk_size(usize::MAX).unwrap(), len);
            let mut lap = editing(build, |list| list.retain(is_even));
            // The lengths differ, so there is nothing to agree on.
            race.enter(name, move || (lap().0, 0));
        }
    });
    finish.map(Finish::all_marked)
}

fn loop_after_retain() -> Option<Finish> {
    race::run("A loop, after `retain` of one in 300", MILLION.div_ceil(300), |race| {
        for (name, compacts) in [("ChunkList", false), ("after `compact`", true)] {
            let mut list = ChunkList::pushed(MILLION);
            list.retain(|value| value % 300 == 0);
            if compacts {
                list.compact();
            }
            race.enter(name, move || timed(|| list.checksum(), u64::from));
        }
    })
}

fn clone_with_a_mark_on_each() -> Option<Finish> {
    let finish = race::run("`clone`", MILLION, |race| {
        let (list, values) = (ChunkList::holding(0..MILLION).0, Vec::pushed(MILLION));
        race.enter("ChunkList", move || timed(|| list.clone(), |copy| copy.checksum()));
        race.enter("Vec", move || timed(|| values.clone(), |copy| copy.checksum()));
    });
    finish.map(Finish::all_marked)
}

fn from_vec() -> Option<Finish> {
    race::run("`From<Vec>`", MILLION, |race| {
        race.enter("ChunkList", || {
            let values = Vec::pushed(MILLION);
            timed(|| ChunkList::from(values), |list| list.checksum())
        });
        race.enter("a copy of the Vec", || {
            let values = Vec::pushed(MILLION);
            timed(|| values.clone(), |copy| copy.checksum())
        });
    })
}

/// Races one piece of code on both types. It is given two equal collections, and its type as `C`.
macro_rules! on_both {
    ($name:literal, |$list:pat_param, $twin:pat_param| $work:expr, $checksum:expr) => {
        race::run($name, MILLION, |race| {
            on_both!(race, ChunkList<u64>, |$list, $twin| $work, $checksum);
            on_both!(race, Vec<u64>, |$list, $twin| $work, $checksum);
        })
    };
    ($race:ident, $type:ty, |$list:pat_param, $twin:pat_param| $work:expr, $checksum:expr) => {{
        type C = $type;
        let mut both = [(); 2].map(|()| C::pushed(MILLION));
        $race.enter(C::name(), move || {
            let [$list, $twin] = &mut both;
            timed(|| $work, $checksum)
        });
    }};
}

pub fn races() -> Vec<Finish> {
    const LAST: u64 = MILLION - 1;
    let finishes = [
        retain("`retain` a random half", false, is_even),
        retain("`retain` all but one in 1,000", false, |value| value % 1000 > 0),
        retain("`retain` a random half", true, is_even),
        retain_in_one_chunk(),
        loop_after_retain(),
        reorder::sort(false),
        reorder::sort(true),
        reorder::reverse_range(false),
        reorder::reverse_range(true),
        on_both!("`==`", |list, twin| list == twin, u64::from),
        on_both!("`cmp`", |list, twin| C::cmp(list, twin).is_eq(), u64::from),
        on_both!("`collect`", |_, _| C::from_iter(0..MILLION), |list| list.checksum()),
        from_vec(),
        on_both!("`clone`", |list, _| list.clone(), |copy| copy.checksum()),
        clone_with_a_mark_on_each(),
        on_both!(
            "`iter_mut`",
            |list, _| {
                list.iter_mut().for_each(|value| *value += 1);
                list[777]
            },
            u64::from
        ),
        on_both!("`contains`", |list, _| list.contains(&LAST), u64::from),
        on_both!("`position`", |list, _| list.iter().position(|&n| n == LAST).unwrap(), |n| n
            as u64),
        on_both!(
            "`reverse`",
            |list, _| {
                list.reverse();
                list[777]
            },
            u64::from
        ),
    ];
    finishes.into_iter().flatten().collect()
}
