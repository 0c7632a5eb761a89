//! How each operation's time grows with the list.

use chunk_list::{ChunkList, GrabBag};

use crate::common::contenders::Contender;
use crate::common::{MILLION, SEED};
use crate::race::{self, Lap, STEPS, stepping, timed};
use crate::report::{figure, short};
use crate::{LENGTHS, ends, indexed, marked, reorder};

/// Each lap calls `step` with random indices below `len`.
fn at_random<C>(state: C, len: u64, step: impl Fn(&mut C, usize) -> u64) -> impl FnMut() -> Lap {
    stepping(state, move |state, random| step(state, random.below(len as usize)))
}

/// A thousand marks, spread evenly.
fn finding_marks(len: u64) -> impl FnMut() -> Lap {
    let mut list = ChunkList::pushed(len);
    let mark = |nth| list.mark(list.cursor_at((nth * len / 1000) as usize).unwrap()).unwrap();
    let marks: Vec<_> = (0..1000).map(mark).collect();
    at_random(list, 1000, move |list, nth| {
        list.index_of(list.locate(marks[nth]).unwrap()).unwrap() as u64
    })
}

fn on_list(len: u64, step: impl Fn(&mut ChunkList<u64>, usize) -> u64) -> impl FnMut() -> Lap {
    at_random(ChunkList::pushed(len), len, step)
}

fn grabbing(len: u64) -> impl FnMut() -> Lap {
    let mut bag = GrabBag::with_seed(SEED);
    bag.extend(0..len);
    at_random(bag, len, |bag, index| {
        bag.insert(index as u64);
        bag.grab().unwrap()
    })
}

/// At the lengths `raced_at`, the work is in another table, and is not timed a second time.
fn row<L: FnMut() -> Lap>(
    (work, marked, cost): (&str, &str, &str),
    raced_at: &[u64],
    operations: fn(u64) -> u64,
    laps: impl Fn(u64) -> L,
) -> Option<String> {
    let time = |len| {
        if raced_at.contains(&len) {
            return Some("above".into());
        }
        let name = format!("Growth: {work}, {}", short(len));
        Some(figure(race::run(&name, operations(len), |race| race.enter("", laps(len)))?.ours))
    };
    let times: Vec<_> = LENGTHS.into_iter().map(time).collect::<Option<_>>()?;
    Some(format!("| {work} | {marked} | {cost} | {} |\n", times.join(" | ")))
}

pub fn table() -> String {
    const LOG: &str = "log *k*";
    let pushed = ChunkList::pushed;
    let advance = |list: &mut ChunkList<u64>, count| {
        list[list.advance(list.begin(), count as isize).unwrap()]
    };
    let rotate = |list: &mut ChunkList<u64>, count| {
        list.rotate_left(count);
        list[0]
    };
    let cut_and_append = |list: &mut ChunkList<u64>, _| {
        let mut front = list.split_to(list.cursor_at(1000).unwrap()).unwrap();
        list.append(&mut front);
        list[0]
    };
    let halve_and_append = |list: &mut ChunkList<u64>| {
        let mut front = list.split_to(list.cursor_at(list.len() / 2).unwrap()).unwrap();
        list.append(&mut front);
        list[0]
    };
    let halving = |len| {
        let mut list = pushed(len);
        move || timed(|| halve_and_append(&mut list), u64::from)
    };
    let rows = [
        row(("Queue", "none", "1"), &[MILLION], |len| len, |len| ends::queueing(pushed(len), len)),
        row(
            ("`sum`, each element", "none", "1"),
            &[MILLION],
            |len| len,
            |len| ends::summing(pushed(len)),
        ),
        row(("Bag of a steady size: insert and grab", "none", "1"), &[], |_| STEPS, grabbing),
        row(
            ("Random read", "none", LOG),
            &[MILLION],
            |_| indexed::READS,
            |len| indexed::reading(pushed(len), len),
        ),
        row(("A mark's index", "1,000", LOG), &[], |_| STEPS, finding_marks),
        row(("Far `advance`", "none", LOG), &[], |_| STEPS, |len| on_list(len, advance)),
        row(
            ("`iter().nth`", "none", LOG),
            &[],
            |_| STEPS,
            |len| on_list(len, |list, index| *list.iter().nth(index).unwrap()),
        ),
        row(("`rotate_left`", "none", LOG), &[], |_| STEPS, |len| on_list(len, rotate)),
        row(
            ("`split_to` 1,000 and `append`", "none", LOG),
            &[],
            |_| STEPS,
            |len| on_list(len, cut_and_append),
        ),
        row(
            ("LRU: move to the back", "all", LOG),
            &[10_000, MILLION],
            |_| marked::MOVES,
            |len| marked::moving_marks(ChunkList::new(), len),
        ),
        row(
            ("`reverse_range`, each element", "none", "1"),
            &[MILLION],
            |len| len / 2,
            |len| reorder::reversing(len, false),
        ),
        row(
            ("`move_range` of half", "none", "*k*"),
            &[MILLION],
            |_| 1,
            |len| reorder::moving(len, false),
        ),
        row(("`split_to` half and `append`", "none", "*k* log *k*"), &[], |_| 1, halving),
    ];
    let lengths = LENGTHS.map(short).join(" | ");
    let header = format!(
        "| Work | Marked | Grows as | {lengths} |\n| --- | --- | --- | --: | --: | --: | --: |\n"
    );
    rows.into_iter().flatten().fold(header, |table, row| table + &row)
}
