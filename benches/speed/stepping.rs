//! Stepping from an element's handle to the next one's, against plain linked lists.

use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::handles::Handled;
use crate::common::{Random, mix};
use crate::race::{self, Finish, Lap, STEPS, timed};
use crate::report::short;

/// Builds a list by inserting before random handles, and then walks round and round it. Each step
/// gives the next element's handle, and reads that element.
fn walking<L: Default, H: Copy>(
    len: u64,
    push: fn(&mut L, u64) -> H,
    insert_before: fn(&mut L, H, u64) -> H,
    next: impl Fn(&L, H) -> H,
    read: impl Fn(&L, H) -> u64,
) -> impl FnMut() -> Lap {
    let mut list = L::default();
    let mut handles = vec![push(&mut list, 0)];
    let mut random = Random::new();
    for value in 1..len {
        let later = handles[random.below(handles.len())];
        handles.push(insert_before(&mut list, later, value));
    }
    let mut last_reached = handles[0];
    move || {
        let walk = || {
            let mut handle = last_reached;
            let mut checksum = 0;
            for _ in 0..STEPS {
                handle = next(&list, handle);
                checksum = mix(checksum, read(&list, handle));
            }
            last_reached = handle;
            checksum
        };
        timed(walk, u64::from)
    }
}

fn mark_to_mark(len: u64) -> Option<Finish> {
    race::run(&format!("Step from mark to mark, {}", short(len)), STEPS, |race| {
        let lap = walking(
            len,
            ChunkList::push,
            ChunkList::insert_before,
            |list, mark| list.mark_at(list.next(mark).unwrap()).unwrap().unwrap(),
            |list, mark| list[mark],
        );
        race.enter("ChunkList", lap);
        let lap = walking(
            len,
            VecList::push_back,
            VecList::insert_before,
            |list, index| list.get_next_index(index).or_else(|| list.front_index()).unwrap(),
            |list, index| list[index],
        );
        race.enter("dlv-list", lap);
        let lap = walking(
            len,
            IndexList::insert_last,
            IndexList::insert_before,
            |list, index| match list.next_index(index) {
                next if next.is_some() => next,
                _ => list.first_index(),
            },
            |list, index| *list.get(index).unwrap(),
        );
        race.enter("index_list", lap);
    })
}

pub fn races() -> Vec<Finish> {
    [14, 3000].into_iter().filter_map(mark_to_mark).map(Finish::all_marked).collect()
}
