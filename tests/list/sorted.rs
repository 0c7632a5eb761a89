//! Searching a sorted list, in each state that its chunks and its counts can be in.

use crate::model;
use crate::model::op::{At, ChunkSize, Op, To};
use crate::support::{CHUNK_SIZES, list_of, seeded};

/// The model searches by index, so any edit leaves its list sorted.
#[test]
fn the_model_finds_every_place_after_each_kind_of_edit() {
    let at = At::Index;
    let edits: [&[Op]; 6] = [
        &[],
        // The counts start elsewhere in the ring.
        &[Op::RotateLeft(50)],
        // An edit is pending in the counts, on either side of that start, and its chunk has a gap.
        &[Op::RotateLeft(50), Op::RemoveAt(20), Op::RemoveAt(19)],
        &[Op::RotateLeft(51), Op::RemoveAt(99), Op::InsertAt(99), Op::InsertAt(100)],
        // Nodes of the counts lose their first chunks, and all of them.
        &[Op::EraseRange(at(1), To::Plain(at(30))), Op::RotateRight(2)],
        &[Op::MoveRange(at(12), To::Plain(at(16)), at(90)), Op::InsertAt(70), Op::PushFront],
    ];
    let mut heights = Vec::new();
    for size in [ChunkSize::Tiny(0), ChunkSize::Tiny(3), ChunkSize::Small(6), ChunkSize::Unlimited]
    {
        for edit in crate::sampling::sample(3, edits) {
            let searches = Vec::from_iter((0..=2 * 122).map(Op::Search));
            let setup = [&[Op::Grow(60)], edit].concat();
            heights.extend(model::run(size, &setup, &searches).pop());
        }
    }
    assert!(heights.contains(&0) && heights.contains(&2), "{heights:?}");
}

#[test]
fn a_sliding_window_with_many_equal_values_agrees_with_a_slice() {
    let mut below = seeded(1);
    for (size, values) in CHUNK_SIZES.into_iter().flat_map(|size| [(size, 3), (size, 500)]) {
        let (mut list, mut slice) = (list_of(size, []), Vec::new());
        for step in 0..3000 {
            let value = below(values);
            let index = slice.partition_point(|&other| other <= value);
            assert_eq!(list.partition_point(|&other| other <= value), index);
            list.insert_at(index, value);
            slice.insert(index, value);

            let value = below(values + 1);
            let first = slice.partition_point(|&other| other < value);
            let found = list.binary_search(&value);
            assert_eq!(found, slice.binary_search(&value).map(|_| first));
            if step > 1000 && found.is_ok() {
                assert_eq!(list.remove_at(first), Some(slice.remove(first)));
            }
        }
    }
}

#[test]
fn a_predicate_that_does_not_partition_the_list_gives_an_index_within_it() {
    let mut below = seeded(2);
    for (size, len) in CHUNK_SIZES.into_iter().flat_map(|size| [0, 1, 30, 5000].map(|n| (size, n)))
    {
        let mut list = list_of(size, 0..len);
        list.rotate_left(len / 3);
        for odds in (0..=10).cycle().take(300) {
            assert!(list.partition_point(|_| below(10) < odds) <= len);
        }
    }
}

#[test]
fn the_longest_list_there_can_be_is_searched() {
    let mut list = list_of(usize::MAX, [()]);
    (1..usize::BITS).for_each(|_| list.append(&mut list.clone()));
    list.append(&mut list.clone().split_off(1).unwrap());
    assert_eq!([true, false].map(|all| list.partition_point(|()| all)), [usize::MAX, 0]);
}
