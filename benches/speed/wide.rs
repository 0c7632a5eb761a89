//! `MeasuredList` with records and with lines of text, against generic-btree.

use std::hint::black_box;
use std::mem;

use chunk_list::{End, Measure, MeasuredList};

use crate::common::elements::{Element, Record64, Record256};
use crate::common::leaf_tree::{LeafTree, Weight};
use crate::common::{Random, Weighed, mix};
use crate::race::{self, Finish, Lap, STEPS, stepping};
use crate::report::short;

#[derive(Clone, Copy, PartialEq)]
enum Work {
    Find,
    Read,
    Replace,
    Offset,
    Requeue,
}

const ROWS: [(Work, &str); 5] = [
    (Work::Find, "Find by offset"),
    (Work::Read, "Find and read"),
    (Work::Replace, "Find and replace"),
    (Work::Offset, "A handle's offset"),
    (Work::Requeue, "Order book"),
];

/// The elements, and one more. It replaces one, which then replaces the next, and so on.
fn elements<E: Element>(len: u64) -> (E, impl Iterator<Item = E>) {
    let mut random = Random::new();
    (E::random(&mut random), (0..len).map(move |_| E::random(&mut random)))
}

type Laps = Box<dyn FnMut() -> Lap>;

fn ours<E: Element>(work: Work, len: u64) -> Laps
where
    Weighed: Measure<E, Sum = usize>,
{
    let (spare, elements) = elements::<E>(len);
    let mut list = MeasuredList::<E, Weighed>::from_iter(elements);
    let find = |list: &MeasuredList<E, Weighed>, random: &mut Random| {
        let offset = random.below(list.total());
        list.seek(|&end| end > offset).unwrap()
    };
    let marked = if matches!(work, Work::Offset | Work::Requeue) { list.len() } else { 0 };
    let marks = Vec::from_iter((0..marked).map(|index| list.mark(index).unwrap()));
    match work {
        Work::Find => {
            Box::new(stepping(list, move |list, random| black_box(find(list, random)).1 as u64))
        }
        Work::Read => Box::new(stepping(list, move |list, random| {
            let (index, start) = find(list, random);
            mix(list[index].tag(), start as u64)
        })),
        Work::Replace => Box::new(stepping((list, spare), move |(list, spare), random| {
            let (index, start) = find(list, random);
            list.update_at(index, |element| mem::swap(element, spare));
            mix(spare.tag(), start as u64)
        })),
        Work::Offset => Box::new(stepping(list, move |list, random| {
            list.sum_before(marks[random.below(marks.len())]).unwrap() as u64
        })),
        Work::Requeue => Box::new(stepping((list, marks), |(list, marks), random| {
            let nth = random.below(marks.len());
            let ahead = list.sum_before(marks[nth]).unwrap();
            let (order, _) = list.erase(marks[nth]).unwrap();
            marks[nth] = list.insert_marked(End, order).unwrap();
            ahead as u64
        })),
    }
}

fn theirs<E: Element>(work: Work, len: u64) -> Laps {
    let (spare, elements) = elements::<E>(len);
    let (tree, leaves) = LeafTree::collected(elements.map(E::into_leaf));
    let find = |tree: &LeafTree<Weight, E::Leaf>, random: &mut Random| {
        tree.seek(random.below(tree.total().0 as usize) as u64)
    };
    match work {
        Work::Find => {
            Box::new(stepping(tree, move |tree, random| black_box(find(tree, random)).1.0))
        }
        Work::Read => Box::new(stepping(tree, move |tree, random| {
            let (leaf, Weight(start)) = find(tree, random);
            mix(E::in_leaf(tree.get(leaf)).tag(), start)
        })),
        Work::Replace => Box::new(stepping((tree, spare), move |(tree, spare), random| {
            let (leaf, Weight(start)) = find(tree, random);
            tree.update(leaf, |leaf| E::swap_into(leaf, spare));
            mix(spare.tag(), start)
        })),
        Work::Offset => Box::new(stepping(tree, move |tree, random| {
            tree.sum_before(leaves[random.below(leaves.len())]).0
        })),
        Work::Requeue => Box::new(stepping((tree, leaves), |(tree, leaves), random| {
            let nth = random.below(leaves.len());
            let Weight(ahead) = tree.sum_before(leaves[nth]);
            let order = tree.remove(leaves[nth]);
            leaves[nth] = tree.push(order);
            ahead
        })),
    }
}

fn rows<E: Element>((work, name): (Work, &str)) -> [Option<Finish>; 2]
where
    Weighed: Measure<E, Sum = usize>,
{
    [10_000, 300_000].map(|len| {
        let finish = race::run(&format!("{name}, {}, {}", E::name(), short(len)), STEPS, |race| {
            race.enter("MeasuredList", ours::<E>(work, len));
            race.enter("generic-btree", theirs::<E>(work, len));
        });
        if matches!(work, Work::Offset | Work::Requeue) {
            finish.map(Finish::all_marked)
        } else {
            finish
        }
    })
}

pub fn races() -> Vec<Finish> {
    let each_element =
        |row| [rows::<Record64>, rows::<Record256>, rows::<String>].map(|of| of(row));
    ROWS.into_iter().flat_map(each_element).flatten().flatten().collect()
}
