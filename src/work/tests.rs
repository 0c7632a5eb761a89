//! Documented costs, as bounds on the steps that `tally` counts. Other work is not seen.

extern crate std;

use alloc::vec::Vec;
use core::cell::Cell;

use crate::{ChunkList, Cursor, GrabBag, Mark, Measure, MeasuredList};

std::thread_local!(pub static STEPS: Cell<usize> = const { Cell::new(0) });

type List = ChunkList<usize>;

fn steps_of(work: impl FnOnce()) -> usize {
    let before = STEPS.get();
    work();
    STEPS.get() - before
}

#[track_caller]
fn assert_steps_within(limit: usize, work: impl FnOnce()) {
    let steps = steps_of(work);
    assert!(steps <= limit, "expected at most {limit} steps, counted {steps}");
}

fn numbers(chunk_size: usize, len: usize) -> List {
    let mut list = ChunkList::with_chunk_size(chunk_size).unwrap();
    list.extend(0..len);
    list
}

fn at(list: &List, index: usize) -> Cursor {
    list.cursor_at(index).unwrap()
}

fn mark(list: &mut List, index: usize) -> Mark {
    list.mark(at(list, index)).unwrap()
}

/// One chunk, with a mark on every element.
fn marked_chunk(len: usize) -> (List, Vec<Mark>) {
    let mut list = numbers(2 * len, len);
    let marks = (0..len).map(|index| mark(&mut list, index)).collect();
    (list, marks)
}

/// Lengths of chunks with short offsets and with long ones.
const MARKED_LENS: [usize; 2] = [4000, 70_000];

#[test]
#[should_panic = "expected at most 99 steps"]
fn steps_are_counted() {
    let list = numbers(1, 100);
    assert_steps_within(99, || _ = list.iter().sum::<usize>());
}

#[test]
fn an_edit_costs_its_distance_from_the_last() {
    let mut list = numbers(usize::MAX, 4000);
    list.insert_at(2000, 0);
    assert_steps_within(500 * 20, || {
        for step in 0..500 {
            list.insert_at(2000 + step, 0);
            list.remove_at(1997 + step);
        }
    });
}

#[test]
fn edits_at_any_stride_cost_a_multiple_of_the_distance_covered() {
    for stride in [2, 9, 20, 300, 1300, 3000] {
        let mut list = numbers(usize::MAX, 40_000);
        assert_steps_within(40_000 * 10, || list.extract_if(|n| *n % stride == 0).for_each(drop));
    }
}

#[test]
fn edits_at_opposite_ends_of_a_chunk_are_close() {
    let mut list = numbers(usize::MAX, 4000);
    assert_steps_within(500 * 20, || {
        for _ in 0..500 {
            list.remove_at(3);
            list.remove_at(list.len() - 4);
        }
    });
}

#[test]
fn a_mark_is_made_found_moved_and_released_in_a_few_steps_each() {
    for (mut list, marks) in MARKED_LENS.map(marked_chunk) {
        let middle = at(&list, list.len() / 2);
        assert_steps_within(5000, || (0..5000).for_each(|_| _ = list.mark(middle)));
        for mark in marks.into_iter().step_by(999) {
            // Exactly one look at the table, so a search that counts no steps fails too.
            assert_eq!(steps_of(|| assert!(list.locate(mark).is_ok())), 1);
            assert_steps_within(4, || list.move_mark(mark, middle).unwrap());
            assert_steps_within(2, || list.unmark(mark).unwrap());
            assert_eq!(steps_of(|| assert!(list.locate(mark).is_err())), 1);
        }
    }
}

#[test]
fn a_push_does_not_pass_over_the_marks() {
    for (mut list, _) in MARKED_LENS.map(marked_chunk) {
        assert_steps_within(0, || {
            (0..100).for_each(|n| _ = (list.push_front(n), list.push_back(n)))
        });
    }
}

#[test]
fn an_edit_searches_a_chunks_marks_once_at_most_and_shifts_them_once_at_most() {
    for len in MARKED_LENS {
        let (mut list, _) = marked_chunk(len);
        assert_steps_within(len + 50, || _ = list.pop_front());
        assert_steps_within(len + 50, || _ = list.pop_back());
        list.insert_at(len / 2, 0);
        list.insert_at(len / 2, 0);
        assert_steps_within(len + 50, || list.insert_at(len / 2, 0));
        assert_steps_within(5 * len, || _ = list.insert_many(at(&list, len / 2 + 3), 0..100));
        assert_steps_within(2 * len + 300, || _ = list.remove_at(len / 2 + 103));
        assert_steps_within(2 * len + 2000, || list.replace_range(len / 2..len / 2 + 500, []));
    }
}

#[test]
fn listing_marks_is_one_pass_over_the_chunks_that_it_reaches() {
    for len in MARKED_LENS {
        let (list, _) = marked_chunk(len);
        let (from, to) = (at(&list, 100), at(&list, 300));
        assert_steps_within(len + 50, || assert_eq!(list.marks_in(from, to).unwrap().count(), 200));
    }
    let mut list = numbers(8, 8000);
    (0..8000).for_each(|index| _ = mark(&mut list, index));
    assert_steps_within(20, || _ = list.marks_in(list.begin(), list.end()).unwrap().next());
    assert_steps_within(30, || _ = list.marks_in(list.begin(), at(&list, 7000)).unwrap().last());
    assert_steps_within(20, || assert_eq!(list.marks_at(at(&list, 9)).unwrap().count(), 1));
}

/// As an editor saves its anchors when half of the text is typed over, and then the rest deleted.
#[test]
fn moving_the_marks_of_a_range_is_linear_however_many_gather_on_one_element() {
    const LEN: usize = 80_000;
    let mut list = numbers(1024, LEN + 1);
    (0..LEN).for_each(|index| _ = mark(&mut list, index));
    assert_steps_within(6 * LEN, || {
        for expected in [LEN / 2, LEN] {
            let (from, to) = (list.begin(), at(&list, LEN / 2));
            assert_eq!(list.move_marks(from, to, to), Ok(expected));
            list.replace_range(..LEN / 2, []);
        }
    });
}

#[test]
fn marks_cost_other_chunks_nothing() {
    let mut list = numbers(64, 100);
    (0..5000).for_each(|_| _ = mark(&mut list, 0));
    assert_steps_within(100, || _ = (list.insert_at(80, 0), list.remove_at(70), list.pop_back()));
}

#[test]
fn whole_list_work_takes_a_few_steps_for_each_mark_at_any_chunk_size() {
    const LEN: usize = 20_001;
    let works: [fn(&mut List); 6] = [
        List::reverse,
        List::sort,
        |list| list.retain(|n| n % 2 == 0),
        |list| list.retain_mut(|n| *n % 1000 > 0),
        |list| list.truncate(5),
        |list| _ = list.clone(),
    ];
    for (chunk_size, work) in [64, usize::MAX].into_iter().flat_map(|n| works.map(|w| (n, w))) {
        let mut list = numbers(chunk_size, LEN);
        (0..LEN).for_each(|nth| _ = mark(&mut list, nth * 7919 % LEN));
        assert_steps_within(LEN * 8, || work(&mut list));
        assert_steps_within(LEN * 8, || list.compact());
    }
}

#[test]
fn comparing_takes_a_step_for_each_slice() {
    let (a, b) = (numbers(100, 10_000), numbers(77, 10_000));
    assert_steps_within(300, || assert!(a == b));
    assert_steps_within(300, || assert!(a.cmp(&b).is_eq()));
}

#[test]
fn moving_an_element_is_linear_in_its_marks() {
    const MARKS: usize = 100_000;
    for (from, to) in [(1, 3), (3, 1), (1, 5), (5, 1)] {
        let mut list = numbers(4, 8);
        for index in [from.min(to), from.max(to)] {
            (0..MARKS).for_each(|_| _ = mark(&mut list, index));
        }
        assert_steps_within(10 * MARKS, || _ = list.move_before(at(&list, from), at(&list, to)));
    }
}

#[test]
fn releasing_marks_in_any_order_is_not_quadratic() {
    const MARKS: usize = 10_000;
    for (elements, stride) in [(1, 1), (1, 7), (MARKS, 1), (MARKS, 7), (MARKS, MARKS - 1)] {
        let mut list = numbers(usize::MAX, elements);
        let marks: Vec<_> = (0..MARKS).map(|nth| mark(&mut list, nth % elements)).collect();
        assert_steps_within(2 * MARKS, || {
            (0..MARKS).for_each(|nth| list.unmark(marks[nth * stride % MARKS]).unwrap());
        });
    }
}

#[test]
fn marks_that_compact_moved_are_found_in_a_few_steps() {
    for stride in [1, 2, 16, 34] {
        let mut list = numbers(64, 2000 * stride);
        let marks: Vec<_> = (0..list.len()).map(|index| mark(&mut list, index)).collect();
        list.retain(|&n| n >= 1000 * stride && n % stride == 0);
        list.compact();
        let find_all = || assert_eq!(marks.iter().flat_map(|&m| list.locate(m)).count(), 1000);
        assert_steps_within(4 * marks.len(), find_all);
    }
}

#[test]
fn positions_are_logarithmic_however_the_list_was_built() {
    const LEN: usize = 20_000;
    let mut scattered = numbers(2, 0);
    (0..LEN).for_each(|n| scattered.insert_at(n * 7919 % (n + 1) / 2, n));
    let mut shrunk = numbers(2, 5 * LEN);
    shrunk.retain(|n| n / 100 % 5 == 0);
    let calls: [fn(&mut List, usize); 8] = [
        |list, index| _ = list.index_of(at(list, index)),
        |list, index| _ = list.advance(at(list, 77), index as isize),
        |list, index| _ = list.advance(at(list, 77), -(index as isize)),
        |list, index| list.cursor_mut(list.begin()).unwrap().move_by(index as isize),
        |list, index| _ = list.iter().nth(index),
        |list, index| _ = list.range(1..).nth_back(index),
        |list, index| _ = list.range_mut(index..index + 5),
        |list, index| _ = list.remove_at(index).map(|value| list.insert_at(index + 9, value)),
    ];
    for mut list in [numbers(2, LEN), scattered, shrunk] {
        for (index, call) in (0..LEN - 10).step_by(997).flat_map(|i| calls.map(|call| (i, call))) {
            assert_steps_within(100, || call(&mut list, index));
        }
    }
}

#[test]
fn the_ends_and_near_steps_do_not_ask_the_counts() {
    let mut list = numbers(8, 80_004);
    let middle = at(&list, 40_000);
    assert_steps_within(0, || {
        _ = (list[7], list[80_000], list.index_of(at(&list, 80_003)));
        _ = (list.push_back(0), list.pop_back(), list.pop_front(), list.push_front(0));
    });
    assert_steps_within(4, || _ = (list.advance(middle, 9), list.advance(middle, -7)));
}

#[test]
fn a_list_without_counts_walks_from_its_nearer_end() {
    let list = numbers(4, 60);
    assert_steps_within(2, || _ = (list[2], list[57]));
}

#[test]
fn counts_come_at_sixteen_chunks_and_go_below_eight() {
    assert_eq!([15, 16].map(|len| numbers(1, len).counts_height()), [0, 1]);
    let mut list = numbers(1, 16);
    let height_at = |len| {
        list.truncate(len);
        list.counts_height()
    };
    assert_eq!([8, 7].map(height_at), [1, 0]);
}

#[test]
fn chunks_come_go_and_rotate_in_logarithmic_steps() {
    const ROUNDS: usize = 5000;
    let rounds: [fn(&mut List, usize); 6] = [
        |list, _| _ = list.pop_front().map(|value| list.push_back(value)),
        |list, _| _ = list.pop_back().map(|value| list.push_front(value)),
        |list, n| list.insert_at(5000, n),
        |list, n| list.rotate_left(n * 7919),
        |list, n| _ = list.move_range(at(list, n), at(list, n + 9), at(list, 9000 + n / 9)),
        |list, n| _ = list.move_range(at(list, 3), at(list, 9000), at(list, 9001 + n % 9)),
    ];
    for round in rounds {
        let mut list = numbers(2, 10_000);
        assert_steps_within(ROUNDS * 500, || (0..ROUNDS).for_each(|n| round(&mut list, n)));
    }
}

/// Each call makes a few steps at most, beside those of making the iterator.
#[track_caller]
fn assert_skips<I: DoubleEndedIterator + ExactSizeIterator>(most: usize, mut iter: I, call: usize) {
    let len = iter.len();
    assert_steps_within(most, || match call {
        0 => assert_eq!(iter.count(), len),
        1 => assert!(iter.last().is_some()),
        2 => assert!(iter.nth(len / 2).is_some() && iter.next_back().is_some()),
        3 => assert!(iter.nth_back(len / 2).is_some() && iter.nth_back(len / 4).is_some()),
        4 => assert!(iter.nth(len / 3).is_some() && iter.nth(len / 3).is_some()),
        _ => assert!(iter.nth(len + 9).is_none() && iter.nth_back(9).is_none()),
    });
}

#[test]
fn no_iterator_that_knows_its_length_walks_to_count_or_skip() {
    let mut list = numbers(2, 20_000);
    list.rotate_left(7777);
    let mut bag = GrabBag::with_seed_and_chunk_size(1, 2).unwrap();
    bag.extend(0..20_000);
    for call in 0..6 {
        assert_skips(30, list.iter(), call);
        assert_skips(40, list.range(5..19_000), call);
        assert_skips(30, list.iter_from(at(&list, 99)).unwrap(), call);
        assert_skips(30, list.cursors_from(at(&list, 99)).unwrap(), call);
        assert_skips(30, list.chunks(), call);
        assert_skips(3, list.iter_mut(), call);
        assert_skips(3, bag.iter(), call);
        assert_skips(3, bag.iter_mut(), call);
    }
}

#[test]
fn a_stride_of_a_few_chunks_hops_and_a_longer_one_goes_straight_to_the_counts() {
    let list = numbers(100, 400_000);
    let (middle, height) = (at(&list, 200_000), list.counts_height());
    for steps in [100, 250, 799] {
        assert_steps_within(steps / 100 + 1, || _ = list.advance(middle, steps as isize));
    }
    for steps in [808, 5000, 100_001] {
        assert_steps_within(2 * height, || _ = list.advance(middle, steps));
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
        for indices in moves {
            // Over many moves, since one may be the one that pays for new counts.
            assert_steps_within(200 * (600 + 4 * chunk_size), || {
                for _ in 0..200 {
                    let [from, to, before] = indices.map(|index| at(&list, index));
                    list.move_range(from, to, before).unwrap();
                }
            });
        }
    }
}

#[test]
fn building_from_right_to_left_is_linear_by_splicing() {
    let mut list = numbers(8, 0);
    assert_steps_within(5000 * 100, || {
        (0..5000).for_each(|_| _ = list.splice_before(list.begin(), &mut numbers(8, 11)));
    });
}

#[test]
fn going_back_and_forth_builds_no_counts() {
    for len in 1..200 {
        let mut list = numbers(1, len);
        list.push_back(0);
        assert_steps_within(len + 50 * 14, || {
            (0..50).for_each(|_| _ = list.pop_back().map(|value| list.push_back(value)));
        });
    }
}

#[test]
fn cutting_into_batches_is_linear() {
    let cuts: [fn(&mut List) -> List; 2] = [
        |list| list.split_to(at(list, 25)).unwrap(),
        |list| list.split_off(at(list, list.len() - 25)).unwrap(),
    ];
    for cut in cuts {
        let (mut list, mut joined) = (numbers(8, 50_000), numbers(8, 0));
        assert_steps_within(50_000 * 12, || {
            (0..2000).for_each(|_| joined.append(&mut cut(&mut list)));
        });
    }
}

#[test]
fn moving_much_of_a_list_costs_a_few_steps_a_chunk() {
    let mut list = numbers(2, 20_000);
    assert_steps_within(10_000 * 6, || {
        let mut back = list.split_off(at(&list, 10_001)).unwrap();
        list.append(&mut back);
    });
    let mut other = list.clone();
    assert_steps_within(4000 * 8, || _ = other.split_to(at(&other, 8000)));
    let (from, to, before) = (at(&list, 3), at(&list, 9000), at(&list, 19_000));
    assert_steps_within(10_000 * 2, || _ = list.move_range(from, to, before));
}

#[test]
fn moving_little_of_a_list_leaves_the_rest_alone() {
    let mut list = numbers(2, 100_000);
    assert_steps_within(5000, || {
        let mut front = list.split_to(at(&list, 101)).unwrap();
        list.append(&mut front);
    });
}

#[test]
fn a_cut_moves_the_smaller_part_of_its_chunk() {
    for index in [3, 3997] {
        let mut list = numbers(usize::MAX, 4000);
        assert_steps_within(20, || _ = list.split_to(at(&list, index)));
    }
}

#[test]
fn a_list_that_was_long_is_as_quick_as_one_that_never_was() {
    let mut list = numbers(1, 50_000);
    list.truncate(10);
    assert_steps_within(30, || _ = list.iter_mut().next());
    assert_steps_within(10, || _ = list[5]);
}

#[test]
fn updating_a_range_of_many_chunks_does_not_visit_the_others() {
    enum Itself {}
    impl Measure<usize> for Itself {
        type Sum = usize;

        fn of(&number: &usize) -> usize {
            number
        }
    }
    let mut list = MeasuredList::<_, Itself>::from(numbers(2, 100_000));
    assert_steps_within(500, || list.update_range(777..877, |number| *number += 1));
}

#[test]
fn a_bag_takes_no_steps_that_grow() {
    let mut bag = GrabBag::with_seed_and_chunk_size(1, 3).unwrap();
    assert_steps_within(0, || {
        bag.extend(0..10_000);
        while bag.grab().is_some() {}
    });
}
