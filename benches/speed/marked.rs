//! Moving a random element to the back by its handle, as an LRU cache does on each hit.

use chunk_list::ChunkList;
use dlv_list::VecList;
use index_list::IndexList;

use crate::common::contenders::Contender;
use crate::common::handles::Handled;
use crate::common::{Random, mix};
use crate::race::{self, Finish, Lap, timed};
use crate::report::short;

pub const MOVES: u64 = 10_000;

/// `ends` gives the first and last elements, which must agree after each lap.
fn moving<C, H: Copy>(
    (mut list, handles): (C, Vec<H>),
    to_back: impl Fn(&mut C, H),
    ends: impl Fn(&C) -> [Option<&u64>; 2],
) -> impl FnMut() -> Lap {
    let mut random = Random::new();
    move || {
        let moves =
            || (0..MOVES).for_each(|_| to_back(&mut list, handles[random.below(handles.len())]));
        let (time, _) = timed(moves, |()| 0);
        (time, ends(&list).into_iter().flatten().copied().fold(0, mix))
    }
}

pub fn moving_marks(mut list: ChunkList<u64>, len: u64) -> impl FnMut() -> Lap {
    let marks = (0..len).map(|value| list.push(value)).collect();
    let to_back = |list: &mut ChunkList<u64>, mark| _ = list.move_to_back(mark);
    moving((list, marks), to_back, |list| [list.front(), list.back()])
}

fn with_handles<C: Contender, H>(len: u64, push: fn(&mut C, u64) -> H) -> (C, Vec<H>) {
    let mut list = C::with_room(len as usize);
    let handles = (0..len).map(|value| push(&mut list, value)).collect();
    (list, handles)
}

pub fn move_to_back(len: u64, chunk_size: Option<usize>) -> Option<Finish> {
    let setting = chunk_size.map(|size| format!(", chunk size {size}")).unwrap_or_default();
    let name = format!("LRU: move to the back{setting}, {}", short(len));
    race::run(&name, MOVES, |race| {
        let list = chunk_size.map(|size| ChunkList::with_chunk_size(size).unwrap());
        race.enter("ChunkList", moving_marks(list.unwrap_or_default(), len));

        let to_back = |list: &mut VecList<u64>, index| {
            if let Some(newest) = list.back_index().filter(|&newest| newest != index) {
                list.move_after(index, newest);
            }
        };
        let list = with_handles(len, VecList::push_back);
        race.enter("dlv-list", moving(list, to_back, |list| [list.front(), list.back()]));

        let to_back = |list: &mut IndexList<u64>, index| {
            list.shift_index_to_back(index);
        };
        let list = with_handles(len, IndexList::insert_last);
        race.enter("index_list", moving(list, to_back, |list| [list.get_first(), list.get_last()]));
    })
    .map(Finish::all_marked)
}
