//! The costs of edits in one list, with no marks.

use alloc::vec::Vec;

use super::{List, assert_steps_within, numbers, steps_of, within};
use crate::measured::Itself;
use crate::{Around, GrabBag, MeasuredList};

#[test]
fn an_edit_costs_its_distance_from_the_last() {
    let mut list = numbers(usize::MAX, 4000);
    assert!(steps_of(|| list.insert_at(2000, 0)) >= 2000, "a far edit shifts half of the chunk");
    assert_steps_within(500 * 20, || {
        for step in 0..500 {
            list.insert_at(2000 + step, 0);
            assert!(list.remove_at(1997 + step).is_some());
        }
    });
    assert_eq!(list.len(), 4001);
}

#[test]
fn edits_at_any_stride_cost_a_multiple_of_the_distance_covered() {
    for stride in [2, 9, 20, 300, 1300, 3000] {
        let mut list = numbers(usize::MAX, 40_000);
        let extracted = within(40_000 * 10, || list.extract_if(|n| *n % stride == 0).count());
        assert_eq!(extracted, 40_000_usize.div_ceil(stride));
    }
}

#[test]
fn edits_at_opposite_ends_of_a_chunk_are_close() {
    let mut list = numbers(usize::MAX, 4000);
    assert_steps_within(500 * 20, || {
        for step in 0..500 {
            assert_eq!(list.remove_at(3), Some(3 + step));
            assert_eq!(list.remove_at(list.len() - 4), Some(3996 - step));
        }
    });
}

#[test]
fn comparing_takes_a_step_for_each_slice() {
    let a = numbers(100, 10_000);
    let b = numbers(77, 10_000);
    assert_steps_within(300, || assert!(a == b));
    assert_steps_within(300, || assert!(a.cmp(&b).is_eq()));
}

#[test]
fn chunks_come_go_and_rotate_in_logarithmic_steps() {
    const ROUNDS: usize = 5000;
    // Each gives an index at which it has put another element.
    let rounds: [fn(&mut List, usize) -> Option<usize>; 6] = [
        |list, _| {
            let value = list.pop_front()?;
            list.push_back(value);
            Some(0)
        },
        |list, _| {
            let value = list.pop_back()?;
            list.push_front(value);
            Some(0)
        },
        |list, n| {
            list.insert(5000, 10_000 + n).ok()?;
            Some(5000)
        },
        |list, n| {
            list.rotate_to(n * 7919 % 9999 + 1).ok()?;
            Some(0)
        },
        |list, n| {
            list.move_range(n, n + 9, 9000 + n / 9).ok()?;
            Some(n)
        },
        |list, n| {
            list.move_range(3, 9000, 9001 + n % 9).ok()?;
            Some(3)
        },
    ];
    for round in rounds {
        let mut list = numbers(2, 10_000);
        assert_steps_within(ROUNDS * 500, || {
            for n in 0..ROUNDS {
                let before = [0, 3, 5000, n].map(|index| (index, list[index]));
                let index = round(&mut list, n).unwrap();
                assert!(!before.contains(&(index, list[index])));
            }
        });
    }
}

#[test]
fn a_few_elements_move_in_logarithmic_steps_whichever_way_they_go() {
    for (chunk_size, len) in [(1, 60_000), (8, 300_000), (64, 2_000_000)] {
        let moves = [
            [len / 9, len / 9 + 5, len / 2],
            [len / 2, len / 2 + 5, len / 9],
            [len - 5, len, 0],
            [len - 9, len - 4, 1],
            [0, 5, len - 1],
            [len - 3, 2, len / 2],
            // Here it is the few that are passed which move.
            [9, len - 9, 4],
            [9, len - 9, len - 4],
        ];
        let mut list = numbers(chunk_size, len);
        for [from, to, before] in moves {
            // Over many moves, since one may be the one that pays for new counts.
            assert_steps_within(200 * (600 + 4 * chunk_size), || {
                for _ in 0..200 {
                    let first = list[from];
                    let moved = list.move_range(from, Around(to), before).unwrap();
                    assert!(list[moved] == first && list.index_of(moved) != Ok(from));
                }
            });
        }
    }
}

#[test]
fn a_short_move_leaves_the_rest_of_its_chunks_in_place() {
    let mut list = numbers(4000, 40_000);
    list.retain(|n| n % 4000 < 3000);
    // The first move brings the gaps there.
    list.move_range(4000, 4020, 20_000).unwrap();
    let moved = within(200, || list.move_range(4000, 4020, 20_000)).unwrap();
    assert_eq!((list[moved], list.index_of(moved)), (5020, Ok(19_980)));
}

#[test]
fn going_back_and_forth_builds_no_counts() {
    for len in 1..200 {
        let mut list = numbers(1, len);
        list.push_back(0);
        assert_steps_within(len + 50 * 14, || {
            for n in 0..50 {
                assert_eq!(list.pop_back(), Some(n));
                list.push_back(n + 1);
            }
        });
    }
}

#[test]
fn updating_a_range_of_many_chunks_does_not_visit_the_others() {
    let mut list = MeasuredList::<_, Itself>::from(numbers(2, 100_000));
    assert_steps_within(500, || list.update_range(777..877, |number| *number += 1));
    assert_eq!(list.total(), 99_999 * 50_000 + 100);
}

#[test]
fn a_bag_takes_no_steps_that_grow() {
    let mut bag = GrabBag::with_seed_and_chunk_size(1, 3).unwrap();
    let mut grabbed = within(0, || {
        for item in 0..5000 {
            bag.insert(item);
        }
        bag.extend(5000..10_000);
        assert!(bag.choose().is_some());
        Vec::from_iter(core::iter::from_fn(|| bag.grab()))
    });
    grabbed.sort_unstable();
    assert!(grabbed.into_iter().eq(0..10_000));
}
