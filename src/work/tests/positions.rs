//! The costs of finding a place.

use super::{List, assert_steps_within, at, numbers, within};
use crate::GrabBag;

#[test]
fn positions_are_logarithmic_however_the_list_was_built() {
    const LEN: usize = 20_000;
    let mut scattered = numbers(2, 0);
    for n in 0..LEN {
        scattered.insert_at(n * 7919 % (n + 1) / 2, n);
    }
    let mut shrunk = numbers(2, 5 * LEN);
    shrunk.retain(|n| n / 100 % 5 == 0);
    // Each gives the element at the index.
    let calls: [fn(&mut List, usize) -> Option<usize>; 9] = [
        |list, index| list.get(list.index_of(at(list, index)).ok()?).ok().copied(),
        |list, index| Some(list[list.advance(77, (LEN + index - 77) as isize).ok()?]),
        |list, index| Some(list[list.advance(77, index as isize - 77 - LEN as isize).ok()?]),
        |list, index| Some(list[list.after(index - 1).ok()?]),
        |list, index| {
            let mut cursor = list.cursor_mut(0).ok()?;
            cursor.move_by(index as isize);
            cursor.current().copied()
        },
        |list, index| list.iter().nth(index).copied(),
        |list, index| list.range(1..).nth_back(LEN - 1 - index).copied(),
        |list, index| list.range_mut(index..index + 5).next().copied(),
        |list, index| {
            let value = list.remove_at(index)?;
            list.insert_at(index + 9, value);
            Some(value)
        },
    ];
    for mut list in [numbers(2, LEN), scattered, shrunk] {
        for (index, call) in (1..LEN - 10).step_by(997).flat_map(|i| calls.map(|call| (i, call))) {
            let expected = list[index];
            assert_eq!(within(100, || call(&mut list, index)), Some(expected));
        }
    }
}

#[test]
fn a_sorted_search_is_logarithmic_in_its_comparisons_and_its_steps() {
    let sizes = [1, 2, 7, 512, usize::MAX];
    for (size, len) in super::sampling::sample(
        3,
        sizes.into_iter().flat_map(|size| [1, 15, 100, 3000, 30_011].map(|n| (size, n))),
    ) {
        let mut scattered = numbers(size, 0);
        for value in (0..len).map(|n| n * 7919 % len) {
            scattered.insert_at(scattered.partition_point(|&other| other < value), value);
        }
        // Its counts start in the middle of the ring.
        let mut rotated = numbers(size, 0);
        rotated.extend((len / 3..len).chain(0..len / 3));
        rotated.rotate_right(len / 3);
        let mut shrunk = numbers(size, 5 * len);
        shrunk.truncate(len);
        let log = (len as f64).log2();
        for list in [numbers(size, len), scattered, rotated, shrunk] {
            for wanted in (0..len).step_by(len / 300 + 1).chain([len - 1]) {
                let mut comparisons = 0.0;
                let compare = |value: &usize| {
                    comparisons += 1.0;
                    value.cmp(&wanted)
                };
                let found = within((2.0 * log) as usize + 12, || list.binary_search_by(compare));
                assert_eq!(found, Ok(wanted));
                assert!(comparisons <= 2.0 * log + 8.0, "{comparisons} among {len}");
            }
        }
    }
}

#[test]
fn the_ends_and_near_steps_do_not_ask_the_counts() {
    let mut list = numbers(8, 80_004);
    let middle = at(&list, 40_000);
    assert_steps_within(0, || {
        assert_eq!((list[7], list[80_000]), (7, 80_000));
        assert_eq!([list.index_of(at(&list, 80_003)), list.index_of(777)], [Ok(80_003), Ok(777)]);
        list.push_back(5);
        assert_eq!([list.pop_back(), list.pop_front()], [Some(5), Some(0)]);
        list.push_front(0);
    });
    let reached = within(4, || [9, -7].map(|steps| list[list.advance(middle, steps).unwrap()]));
    assert_eq!(reached, [40_009, 39_993]);
}

#[test]
fn a_list_without_counts_walks_from_its_nearer_end() {
    let list = numbers(4, 20);
    assert_eq!(within(4, || [list[5], list[14]]), [5, 14]);
}

#[test]
fn counts_come_at_six_chunks_and_go_below_four() {
    assert_eq!([5, 6].map(|len| numbers(1, len).counts_height()), [0, 1]);
    let mut list = numbers(1, 6);
    let height_at = |len| {
        list.truncate(len);
        list.counts_height()
    };
    assert_eq!([4, 3].map(height_at), [1, 0]);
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
    let middle = at(&list, 200_000);
    let height = list.counts_height();
    for steps in [100, 250, 799, 808, 5000, 100_001] {
        let most = if steps < 800 { steps / 100 + 1 } else { 2 * height };
        let reached = within(most, || list.advance(middle, steps as isize)).unwrap();
        assert_eq!(list[reached], 200_000 + steps);
    }
}

#[test]
fn a_list_that_was_long_is_as_quick_as_one_that_never_was() {
    let mut list = numbers(1, 50_000);
    list.truncate(10);
    assert_eq!(within(30, || list.iter_mut().next().copied()), Some(0));
    assert_eq!(within(10, || list[5]), 5);
}

#[test]
fn a_push_and_a_pop_beside_a_full_end_chunk_leave_the_counts_alone() {
    let mut list = numbers(8, 80_000);
    let mut push_and_pop = || {
        list.push_back(1);
        list.push_front(2);
        assert_eq!([list.pop_back(), list.pop_front()], [Some(1), Some(2)]);
    };
    push_and_pop();
    assert_steps_within(0, || {
        for _ in 0..100 {
            push_and_pop();
        }
    });
    // The ends are counted now, and are still found and popped with no search.
    assert_eq!(within(0, || [list[7], list[79_992]]), [7, 79_992]);
    assert_eq!(within(0, || list.index_of(list.locate(79_999).unwrap())), Ok(79_999));
    list.pop_back();
    list.pop_front();
    assert_eq!(within(0, || [list.pop_back(), list.pop_front()]), [Some(79_998), Some(1)]);
}
