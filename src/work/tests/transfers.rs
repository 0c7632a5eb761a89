//! The costs of splitting, joining and cloning, with marks and without.

use alloc::vec::Vec;

use super::sampling::sample;
use super::{List, assert_steps_within, mark_each, numbers, within};
use crate::Around;

#[test]
fn building_from_right_to_left_is_linear_by_splicing() {
    let mut list = numbers(8, 0);
    assert_steps_within(5000 * 100, || {
        for _ in 0..5000 {
            list.splice_before(0, &mut numbers(8, 11)).unwrap();
        }
    });
    assert_eq!(list.len(), 5000 * 11);
}

#[test]
fn cutting_into_batches_is_linear() {
    let cuts: [fn(&mut List) -> List; 3] = [
        |list| list.split_to(25).unwrap(),
        |list| list.split_off(list.len() - 25).unwrap(),
        |list| list.split_range(0, 25).unwrap(),
    ];
    for cut in cuts {
        let mut list = numbers(8, 50_000);
        let mut joined = numbers(8, 0);
        assert_steps_within(50_000 * 12, || {
            for _ in 0..2000 {
                let mut batch = cut(&mut list);
                joined.append(&mut batch);
            }
        });
        assert_eq!((list.len(), joined.len()), (0, 50_000));
    }
}

#[test]
fn a_split_or_a_join_costs_its_shorter_side_whichever_that_is() {
    const LEN: usize = 100_000;
    for count in sample(3, [0, 1, 7, 300, 20_000]) {
        let most = 20 * count + 1000;
        for index in [count, LEN - count] {
            for (keeps_front, appends) in
                [(true, true), (true, false), (false, true), (false, false)]
            {
                let mut list = numbers(32, LEN);
                let marks = mark_each(&mut list);
                let (mut front, mut back) = within(most, || {
                    if keeps_front {
                        let back = list.split_off(index).unwrap();
                        (list, back)
                    } else {
                        let front = list.split_to(index).unwrap();
                        (front, list)
                    }
                });
                assert_eq!((front.len(), back.len()), (index, LEN - index));
                let whole = within(most, || {
                    if appends {
                        front.append(&mut back);
                        front
                    } else {
                        back.splice_before(0, &mut front).unwrap();
                        back
                    }
                });
                assert!(
                    marks.iter().map(|&mark| whole[mark]).eq(0..LEN) && whole.iter().is_sorted()
                );
            }
        }
    }
}

/// Each round leaves the tables emptier, and hands them to a new list.
#[test]
fn the_removals_pay_for_the_tables_that_a_transfer_rebuilds() {
    let mut list = numbers(8, 50_000);
    let marks = mark_each(&mut list);
    assert_steps_within(50_000 * 25, || {
        while list.len() > 10 {
            list = list.split_off(5).unwrap();
            list.truncate(list.len() - 5);
        }
    });
    assert_eq!((list.len(), list.index_of(marks[25_000])), (10, Ok(5)));
}

#[test]
fn a_few_empty_nodes_do_not_make_a_transfer_visit_every_mark() {
    let mut list = numbers(4, 4);
    let marks = Vec::from_iter((0..100_000).map(|nth| list.mark(nth % 4).unwrap()));
    assert_steps_within(100 * 100, || {
        for _ in 0..100 {
            let mut other = numbers(4, 0);
            list.extend(0..40);
            list.truncate(4);
            other.append(&mut list);
            list = other;
        }
    });
    assert_eq!(list.index_of(marks[99_999]), Ok(3));
}

#[test]
fn wrapping_a_long_list_in_a_short_one_costs_the_short_one() {
    let mut short = numbers(32, 300);
    let mut long = numbers(32, 100_000);
    let in_short = mark_each(&mut short)[100];
    let in_long = mark_each(&mut long)[0];
    let after = within(300 * 20, || short.splice_before(100, &mut long)).unwrap();
    assert_eq!((short.locate(in_short), short.index_of(in_long)), (Ok(after), Ok(100)));
}

/// An element moves only into a list at least twice as long, so about 12 times at most.
#[test]
fn merging_lists_from_right_to_left_or_by_halves_is_not_quadratic() {
    let pickers: [fn(usize, usize) -> usize; 2] =
        [|_, len| len - 2, |nth, len| nth * 7919 % (len - 1)];
    for pick in pickers {
        let mut lists = Vec::from_iter((0..4000).map(|_| numbers(8, 5)));
        for list in &mut lists {
            mark_each(list);
        }
        assert_steps_within(20_000 * 12 * 10, || {
            for nth in 0..3999 {
                let left = pick(nth, lists.len());
                let mut right = lists.remove(left + 1);
                lists[left].append(&mut right);
            }
        });
        assert_eq!(lists[0].marks_in(0, 20_000).unwrap().count(), 20_000);
    }
}

#[test]
fn moving_much_of_a_list_costs_a_few_steps_a_chunk() {
    let mut list = numbers(2, 20_000);
    assert_steps_within(10_000 * 6, || {
        let mut back = list.split_off(10_001).unwrap();
        assert_eq!(back.len(), 9999);
        list.append(&mut back);
    });
    let mut other = list.clone();
    assert_eq!(within(4000 * 8, || other.split_to(8000)).unwrap().len(), 8000);
    let moved = within(10_000 * 2, || list.move_range(3, 9000, 19_000)).unwrap();
    assert_eq!((list[moved], list.index_of(moved), list.len()), (3, Ok(10_003), 20_000));
}

#[test]
fn a_cut_moves_the_smaller_part_of_its_chunk() {
    for index in [3, 3997] {
        let mut list = numbers(usize::MAX, 4000);
        assert_eq!(within(20, || list.split_to(index)).unwrap().len(), index);
    }
}

#[test]
fn a_transfer_costs_a_few_steps_for_each_mark_that_moves_and_none_for_those_that_stay() {
    const LEN: usize = 100_000;
    let splits: [fn(&mut List, usize) -> List; 4] = [
        |list, count| list.split_to(count).unwrap(),
        |list, count| list.split_off(LEN - count).unwrap(),
        |list, count| list.split_range(777, 777 + count).unwrap(),
        |list, count| list.split_range(LEN - count / 2, Around(count - count / 2)).unwrap(),
    ];
    let mut list = numbers(32, LEN);
    let marks = mark_each(&mut list);
    // After this, the table of adopted marks is large enough, and no transfer pays for its growth.
    list = list.split_range(0, LEN).unwrap();

    for (count, split) in [1, 7, 300, 30_000].into_iter().flat_map(|n| splits.map(|way| (n, way))) {
        for (way, chunk_size) in [32, 32, 5].into_iter().enumerate() {
            let most = 14 * count + 1000;
            let mut part = within(most, || split(&mut list, count));
            let mut other = numbers(chunk_size, 0);
            let first = part[0];
            assert_steps_within(most, || other.append(&mut part));
            assert_eq!((other.len(), other.index_of(marks[first])), (count, Ok(0)));
            let index = [list.len(), 555, 555][way];
            within(most * (1 + way / 2), || list.splice_before(index, &mut other)).unwrap();
            assert_eq!(list.index_of(marks[first]), Ok(index));
        }
    }
}

#[test]
fn a_move_to_another_list_costs_what_moves() {
    for (count, chunk_size) in
        sample(3, [1, 7, 300, 30_000].into_iter().flat_map(|n| [(n, 32), (n, 5)]))
    {
        let mut list = numbers(32, 100_000);
        let mut other = numbers(chunk_size, 100_000);
        let marks = mark_each(&mut list);
        mark_each(&mut other);
        within(20 * count + 1000, || list.move_range_to(777, 777 + count, &mut other, 55)).unwrap();
        within(200, || other.move_to(marks[777], &mut list, 99)).unwrap();
        assert_eq!((list.index_of(marks[777]), other.len()), (Ok(99), 100_000 + count - 1));
    }
}

/// Each mark has the same home slot, and a serial at the start of a batch.
#[test]
fn marks_from_many_lists_are_found_and_released_in_a_few_steps() {
    let mut list = numbers(64, 0);
    let adopt = |n| {
        let mut single = List::from([n]);
        let mark = single.mark(0).unwrap();
        list.append(&mut single);
        mark
    };
    let marks = within(10_000 * 15, || Vec::from_iter((0..10_000).map(adopt)));
    assert!(within(10_000 * 3, || marks.iter().map(|&mark| list[mark]).eq(0..10_000)));
    assert_steps_within(10_000 * 5, || {
        for &mark in &marks {
            list.unmark(mark).unwrap();
        }
    });
}

#[test]
fn a_clone_costs_what_the_list_holds_now() {
    let mut list = numbers(16, 100_000);
    let marks = mark_each(&mut list);
    // Full tables are copied whole, after a look at each chunk.
    assert_eq!(within(100_000 / 16, || list.clone())[marks[777]], 777);
    for (kept, most) in [(20_000, 20_000 * 8), (10, 100)] {
        list.truncate(kept);
        assert_eq!(within(most, || list.clone())[marks[kept - 1]], kept - 1);
    }
}
