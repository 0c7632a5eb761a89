//! Programs of many lists, with a handle on every element: dragging cards, and queues of tasks.

use std::collections::VecDeque;
use std::hint::black_box;

use chunk_list::{ChunkList, End};
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::handles::Handled;
use crate::common::leaf_tree::{Count, LeafTree};
use crate::common::{MILLION, Random, mix};
use crate::race::{self, Finish, Lap, STEPS, clocked, stepping};
use crate::report::short;

/// Two different lists of a slice.
#[clippy::msrv = "1.87"]
fn pair<L>(lists: &mut [L], a: usize, b: usize) -> [&mut L; 2] {
    lists.get_disjoint_mut([a, b]).unwrap()
}

/// A random number below `count`, other than `own`.
fn another(own: usize, count: usize, random: &mut Random) -> usize {
    let other = random.below(count - 1);
    other + usize::from(other >= own)
}

fn checksum<'a>(values: impl Iterator<Item = &'a u64>) -> u64 {
    values.take(20).copied().fold(0, mix)
}

/// Each step takes a random card to just before a random one in another list. `drag` gives the
/// card's handle there.
fn dragging<L: Default, H: Copy>(
    (count, len): (usize, u64),
    push: fn(&mut L, u64) -> H,
    drag: impl Fn([&mut L; 2], H, H) -> H,
    checksum: fn(&L) -> u64,
) -> impl FnMut() -> Lap {
    let mut lists = Vec::from_iter((0..count).map(|_| L::default()));
    // Each list's first card is never dragged, so that there is always one to drop before.
    let (mut cards, mut homes, mut random) = (vec![Vec::new(); count], Vec::new(), Random::new());
    for (value, home) in (0..len * count as u64).zip((0..count).cycle()) {
        homes.extend(cards[home].first().map(|_| home));
        cards[home].push(push(&mut lists[home], value));
    }
    move || {
        let step = |_| {
            let nth = random.below(homes.len());
            let (from, to) = (homes[nth], another(homes[nth], count, &mut random));
            let [leaving, staying] = pair(&mut cards, from, to);
            let card = leaving.swap_remove(1 + random.below(leaving.len() - 1));
            let next = staying[random.below(staying.len())];
            staying.push(drag(pair(&mut lists, from, to), card, next));
            homes[nth] = to;
        };
        (clocked(|| (0..STEPS).for_each(step)).0, lists.iter().map(checksum).fold(0, mix))
    }
}

fn drag(count: usize, len: u64) -> Option<Finish> {
    race::run(&format!("Drag among {count} lists of {}", short(len)), STEPS, |race| {
        let (shape, of_ours) = ((count, len), |list: &ChunkList<u64>| checksum(list.iter()));
        let lap = dragging(
            shape,
            ChunkList::push,
            |[from, to], card, next| from.move_to(card, to, next).map(|_| card).unwrap(),
            of_ours,
        );
        race.enter("ChunkList", lap);
        let lap = dragging(
            shape,
            ChunkList::push,
            |[from, to], card, next| to.insert_before(next, from.remove(card)),
            of_ours,
        );
        race.enter("erasing and marking anew", lap);
        let lap = dragging(
            shape,
            LeafTree::<Count>::push,
            |[from, to], card, next| to.insert_before(next, from.remove(card)),
            |tree| checksum(tree.values()),
        );
        race.enter("generic-btree", lap);
        let lap = dragging(
            shape,
            VecList::push_back,
            |[from, to], card, next| to.insert_before(next, from.remove(card).unwrap()),
            |list| checksum(list.iter()),
        );
        race.enter("dlv-list", lap);
        let lap = dragging(
            shape,
            IndexList::insert_last,
            |[from, to], card, next| to.insert_before(next, from.remove(card).unwrap()),
            |list| checksum(list.iter()),
        );
        race.enter("index_list", lap);
    })
}

const QUEUES: usize = 64;
const TASKS: u64 = 1000;

/// Each step gives a random queue its turn. It runs its first task, and a new one arrives at one of
/// the first `busy` queues. If it has none, it steals the back half of a random other.
fn scheduling<Q: Default>(
    busy: usize,
    push: impl Fn(&mut Q, u64),
    pop: impl Fn(&mut Q) -> Option<u64>,
    steal: impl Fn([&mut Q; 2]),
) -> impl FnMut() -> Lap {
    let mut queues = Vec::from_iter((0..QUEUES).map(|_| Q::default()));
    (0..TASKS).for_each(|task| push(&mut queues[task as usize % QUEUES], task));
    stepping(queues, move |queues, random| {
        let own = random.below(QUEUES);
        let task = pop(&mut queues[own]);
        match task {
            Some(task) => push(&mut queues[random.below(busy)], task + 1),
            None => steal(pair(queues, another(own, QUEUES, random), own)),
        }
        task.unwrap_or(0)
    })
}

fn work_stealing(arrivals: &str, busy: usize) -> Option<Finish> {
    race::run(&format!("Work stealing, new tasks at {arrivals}"), STEPS, |race| {
        let push = |queue: &mut ChunkList<u64>, task| _ = black_box(queue.push(task));
        let lap = scheduling(busy, push, ChunkList::pop_front, |[victim, thief]| {
            victim.move_range_to(victim.len().div_ceil(2), End, thief, End).unwrap();
        });
        race.enter("ChunkList", lap);
        let lap = scheduling(busy, VecDeque::push_back, VecDeque::pop_front, |[victim, thief]| {
            thief.extend(victim.drain(victim.len().div_ceil(2)..));
        });
        race.enter("VecDeque", lap);
    })
}

fn queueing<Q: Default, H>(
    len: u64,
    push: impl Fn(&mut Q, u64) -> H,
    pop: impl Fn(&mut Q) -> Option<u64>,
) -> impl FnMut() -> Lap {
    let mut queue = Q::default();
    (0..len).for_each(|task| _ = push(&mut queue, task));
    stepping(queue, move |queue, random| {
        black_box(push(queue, random.below(1000) as u64));
        pop(queue).unwrap()
    })
}

fn queue(len: u64) -> Option<Finish> {
    race::run(&format!("A push and a pop on a queue of {len}"), STEPS, |race| {
        race.enter("ChunkList", queueing(len, ChunkList::push, ChunkList::pop_front));
        race.enter("VecDeque", queueing(len, VecDeque::push_back, VecDeque::pop_front));
        race.enter("dlv-list", queueing(len, VecList::push_back, VecList::pop_front));
        race.enter("index_list", queueing(len, IndexList::insert_last, IndexList::remove_first));
    })
}

pub fn races() -> Vec<Finish> {
    let finishes = [
        drag(64, 20),
        drag(2, 10_000),
        drag(2, MILLION),
        work_stealing("one queue", 1),
        work_stealing("any queue", QUEUES),
        queue(0),
        queue(100),
    ];
    finishes.into_iter().flatten().map(Finish::all_marked).collect()
}
