//! `MeasuredList` with `u64` weights, against generic-btree and the plain list.

use std::collections::VecDeque;

use chunk_list::{ChunkList, Mark, MeasuredList};

use crate::common::handles::Handled;
use crate::common::leaf_tree::{CountAndWeight, LeafTree, Weight};
use crate::common::{MILLION, Random, Weighed, mix};
use crate::race::{self, Finish, Lap, STEPS, stepping};
use crate::report::short;

type Ours = MeasuredList<u64, Weighed>;

fn weight(random: &mut Random) -> u64 {
    10 + random.below(90) as u64
}

fn weights(len: u64) -> impl Iterator<Item = u64> {
    let mut random = Random::new();
    (0..len).map(move |_| weight(&mut random))
}

/// Finds the row at a random pixel, as its index and its top. Then perhaps changes its height.
fn our_rows(len: u64, resizes: bool) -> impl FnMut() -> Lap {
    stepping(Ours::from_iter(weights(len)), move |rows, random| {
        let pixel = random.below(rows.total() as usize) as u64;
        let (index, top) = rows.seek(|&bottom| bottom > pixel).unwrap();
        if resizes {
            rows.update_at(index, |row| *row = weight(random));
        }
        mix(index as u64, top)
    })
}

fn their_rows(len: u64, resizes: bool) -> impl FnMut() -> Lap {
    let (rows, _) = LeafTree::collected(weights(len));
    stepping(rows, move |rows: &mut LeafTree<CountAndWeight>, random| {
        let pixel = random.below(rows.total().1 as usize) as u64;
        let (row, CountAndWeight(index, top)) = rows.seek(pixel);
        if resizes {
            rows.update(row, |row| *row = weight(random));
        }
        mix(index, top)
    })
}

/// Each price level has its orders' handles. `cancel` gives the quantity ahead of an order, and
/// removes that order.
fn order_book<L, H: Copy>(
    levels: Vec<(L, Vec<H>)>,
    queue: impl Fn(&mut L, u64) -> H,
    cancel: impl Fn(&mut L, H) -> u64,
) -> impl FnMut() -> Lap {
    stepping(levels, move |levels, random| {
        let price = random.below(levels.len());
        let (level, orders) = &mut levels[price];
        let nth = random.below(orders.len());
        let ahead = cancel(level, orders[nth]);
        orders[nth] = queue(level, weight(random));
        ahead
    })
}

fn our_book(levels: usize, len: u64) -> impl FnMut() -> Lap {
    let queue = |level: &mut Ours, quantity| level.insert_marked(level.end(), quantity).unwrap();
    let cancel = |level: &mut Ours, order: Mark| {
        let ahead = level.sum_before(order).unwrap();
        level.erase(order).unwrap();
        ahead
    };
    let levels = (0..levels).map(|_| ChunkList::holding(weights(len)));
    order_book(levels.map(|(list, orders)| (list.into(), orders)).collect(), queue, cancel)
}

fn rows(name: &str, len: u64, resizes: bool) -> Option<Finish> {
    race::run(&format!("{name}, {}", short(len)), STEPS, |race| {
        race.enter("MeasuredList", our_rows(len, resizes));
        race.enter("generic-btree", their_rows(len, resizes));
    })
}

fn orders(len: u64) -> Option<Finish> {
    let finish = race::run(&format!("Order book, {}", short(len)), STEPS, |race| {
        race.enter("MeasuredList", our_book(1, len));

        let cancel = |book: &mut LeafTree<Weight>, order| {
            let Weight(ahead) = book.sum_before(order);
            book.remove(order);
            ahead
        };
        let book = vec![LeafTree::collected(weights(len))];
        race.enter("generic-btree", order_book(book, LeafTree::push, cancel));
    });
    finish.map(Finish::all_marked)
}

/// Each level is a deque of order numbers and quantities. A cancel bisects it, sums and shifts.
fn many_levels(len: u64) -> Option<Finish> {
    const LEVELS: usize = 100;
    type Level = (VecDeque<(u64, u64)>, u64);
    let name = format!("Order book, {LEVELS} levels, {}", short(len));
    let finish = race::run(&name, STEPS, |race| {
        race.enter("MeasuredList", our_book(LEVELS, len));

        let queue = |(orders, issued): &mut Level, quantity| {
            *issued += 1;
            orders.push_back((*issued, quantity));
            *issued
        };
        let cancel = |(orders, _): &mut Level, number| {
            let index = orders.partition_point(|order| order.0 < number);
            orders.remove(index);
            orders.range(..index).map(|order| order.1).sum()
        };
        let level = (((1..).zip(weights(len)).collect(), len), (1..=len).collect());
        race.enter("VecDeque", order_book(vec![level; LEVELS], queue, cancel));
    });
    finish.map(Finish::all_marked)
}

/// Each step gives `relocate` the start of 20 elements, and a place half the list away.
fn moving_far<L: FromIterator<u64>>(
    len: u64,
    relocate: impl Fn(&mut L, usize, usize) -> u64,
) -> impl FnMut() -> Lap {
    stepping(L::from_iter(weights(len)), move |list, random| {
        let half = len as usize / 2;
        let start = random.below(half - 20);
        let [start, before] = [[start, start + half], [start + half, start]][random.below(2)];
        relocate(list, start, before)
    })
}

macro_rules! by_move_range {
    ($type:ty, $len:expr) => {
        moving_far($len, |list: &mut $type, start, before| {
            let moved = list.move_range(start, start + 20, before).unwrap();
            list[moved]
        })
    };
}

fn far_moves(len: u64) -> Option<Finish> {
    race::run(&format!("`move_range` of 20, far, {}", short(len)), STEPS, |race| {
        race.enter("MeasuredList", by_move_range!(Ours, len));
        race.enter("ChunkList", by_move_range!(ChunkList<u64>, len));
    })
}

fn far_moves_without_sums(len: u64) -> Option<Finish> {
    race::run(&format!("The same move with no sums, {}", short(len)), STEPS, |race| {
        race.enter("ChunkList", by_move_range!(ChunkList<u64>, len));
        let by_copying = moving_far(len, |list: &mut ChunkList<u64>, start, before| {
            let moved: Vec<u64> = list.range(start..start + 20).copied().collect();
            let (first, landing) = (moved[0], if start < before { before - 20 } else { before });
            list.replace_range(start..start + 20, []);
            list.replace_range(landing..landing, moved);
            first
        });
        race.enter("copying out and two `replace_range`s", by_copying);
    })
}

pub fn races() -> Vec<Finish> {
    let lengths = [10_000, MILLION];
    let finishes = [
        lengths.map(|len| rows("Row at a pixel", len, false)),
        lengths.map(|len| rows("Row at a pixel, then a new height", len, true)),
        lengths.map(orders),
        lengths.map(far_moves),
        lengths.map(far_moves_without_sums),
    ];
    let levels = [100, 1000, 2000, 5000].map(many_levels);
    finishes.into_iter().flatten().chain(levels).flatten().collect()
}
