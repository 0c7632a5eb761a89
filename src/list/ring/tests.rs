//! Lists as long as a length can be. Only a chunk made by hand gets there in reasonable time.

extern crate std;

use alloc::vec;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Chunk, Ring};
use crate::ChunkList;

type List = ChunkList<()>;

/// A list of `usize::MAX - room` elements in this many chunks.
fn longest(chunks: usize, room: usize) -> List {
    let mut ring = Ring::new(usize::MAX);
    for left in (1..=chunks).rev() {
        let mut chunk = Chunk::default();
        *chunk.deque_in_order() = vec![(); (usize::MAX - room - ring.len()) / left].into();
        ring.append_chunk(chunk);
    }
    List::around(ring)
}

#[track_caller]
fn assert_overflows(work: impl FnOnce()) {
    let panic = catch_unwind(AssertUnwindSafe(work)).unwrap_err();
    assert!(panic.downcast::<&str>().unwrap().starts_with("length overflow"));
}

#[test]
fn every_way_of_growing_panics_at_the_longest_length_and_changes_nothing() {
    let ways: [fn(&mut List, &mut List); 14] = [
        |list, _| list.push_back(()),
        |list, _| list.push_front(()),
        |list, _| list.insert_at(5, ()),
        |list, _| _ = list.insert(list.end(), ()),
        |list, _| _ = list.insert_after(list.begin(), ()),
        |list, _| _ = list.insert_many(list.begin(), [()]),
        |list, _| list.extend([()]),
        |list, _| list.replace_range(1..2, [(); 2]),
        |list, _| list.cursor_mut(list.begin()).unwrap().insert_before(()),
        |list, _| list.cursor_mut(list.begin()).unwrap().insert_after(()),
        |list, other| list.append(other),
        |list, other| _ = other.move_to(0, list, 0),
        |list, other| _ = other.move_range_to(0, 1, list, 0),
        |list, other| _ = list.splice_before(list.begin(), other),
    ];
    for (chunks, grow) in [1, 2, 20].into_iter().flat_map(|chunks| ways.map(|way| (chunks, way))) {
        let mut list = longest(chunks, 0);
        let mut other = List::with_chunk_size(usize::MAX).unwrap();
        other.push_back(());
        other.mark(other.begin()).unwrap();
        assert_overflows(|| grow(&mut list, &mut other));
        assert_eq!((list.len(), other.len(), list.check_invariants()), (usize::MAX, 1, Ok(())));
    }
}

#[test]
fn extending_stops_at_the_longest_length() {
    let mut list = longest(2, 3);
    let mut taken = 0;
    let items = core::iter::repeat_with(|| taken += 1);
    assert_overflows(|| list.extend(items));
    assert_eq!((list.len(), taken), (usize::MAX, 4));
}

#[test]
fn indices_and_steps_are_exact_in_the_longest_list() {
    for chunks in [1, 20] {
        let mut list = longest(chunks, 0);
        assert_eq!(list.index_of(list.advance(list.begin(), -2).unwrap()), Ok(usize::MAX - 2));
        list.ring.set_head(list.ring.node_at(chunks * 3 / 4), &[]);
        for index in [0, 1, 2, 3].map(|quarters| usize::MAX / 4 * quarters + 9) {
            assert_eq!(list.index_of(list.cursor_at(index).unwrap()), Ok(index));
        }
    }
}
