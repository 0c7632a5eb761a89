//! The costs of marks within one list.

use alloc::vec::Vec;

use super::{List, assert_steps_within, at, mark_each, numbers, steps_of, within};
use crate::Mark;

/// One chunk, with a mark on every element.
fn marked_chunk(len: usize) -> (List, Vec<Mark>) {
    let mut list = numbers(2 * len, len);
    let marks = mark_each(&mut list);
    (list, marks)
}

fn pile(list: &mut List, index: usize, count: usize) -> Vec<Mark> {
    let cursor = at(list, index);
    let mut marks = Vec::new();
    for _ in 0..count {
        marks.push(list.mark(cursor).unwrap());
    }
    marks
}

/// Lengths of chunks with short offsets and with long ones.
const MARKED_LENS: [usize; 2] = [4000, 70_000];

#[test]
fn a_mark_is_made_found_moved_and_released_in_a_few_steps_each() {
    for (mut list, marks) in MARKED_LENS.map(marked_chunk) {
        let middle = list.len() / 2;
        let piled = within(5001, || pile(&mut list, middle, 5000));
        let middle = list.locate(piled[4999]).unwrap();
        for mark in marks.into_iter().step_by(999) {
            // Exactly one look at the table, so a search that counts no steps fails too.
            assert_eq!(steps_of(|| assert!(list.locate(mark).is_ok())), 1);
            assert_steps_within(4, || list.move_mark(mark, middle).unwrap());
            assert_eq!(list.locate(mark), Ok(middle));
            assert_steps_within(2, || list.unmark(mark).unwrap());
            assert_eq!(steps_of(|| assert!(list.locate(mark).is_err())), 1);
        }
    }
}

#[test]
fn a_push_does_not_pass_over_the_marks() {
    for (mut list, marks) in MARKED_LENS.map(marked_chunk) {
        assert_steps_within(0, || {
            for n in 0..100 {
                list.push_front(n);
                list.push_back(n);
            }
        });
        assert_eq!((list.index_of(marks[0]), list.len()), (Ok(100), marks.len() + 200));
    }
}

#[test]
fn an_edit_passes_over_a_chunks_marks_once_and_a_range_edit_a_few_times() {
    for len in MARKED_LENS {
        let (mut list, marks) = marked_chunk(len);
        let half = len / 2;
        assert_eq!(within(len + 50, || list.pop_front()), Some(0));
        assert_eq!(within(len + 50, || list.pop_back()), Some(len - 1));
        list.insert_at(half, 0);
        list.insert_at(half, 0);
        assert_steps_within(len + 50, || list.insert_at(half, 0));
        within(5 * len, || list.insert_many(half + 3, 0..100)).unwrap();
        // Only short offsets are searched and shifted in one pass.
        let removal = if len == MARKED_LENS[0] { len + 300 } else { 2 * len + 300 };
        assert_eq!(within(removal, || list.remove_at(half + 103)), Some(half + 1));
        assert_steps_within(2 * len + 2000, || list.replace_range(half..half + 500, []));
        assert_eq!(list.index_of(marks[len - 2]), Ok(len - 401));

        // The elements between the gap and there move too.
        within(removal + len / 2, || list.move_before(half, list.end())).unwrap();
        assert_eq!(list.index_of(marks[half + 399]), Ok(list.len() - 1));
    }
}

#[test]
fn listing_marks_is_one_pass_over_the_chunks_that_it_reaches() {
    for len in MARKED_LENS {
        let (list, _) = marked_chunk(len);
        assert_eq!(within(len + 250, || list.marks_in(100, 300).unwrap().count()), 200);
    }
    let mut list = numbers(8, 8000);
    let marks = mark_each(&mut list);
    assert_eq!(within(40, || list.marks_in(0, 8000).unwrap().next()), Some(marks[0]));
    assert_eq!(within(50, || list.marks_in(0, 7000).unwrap().last()), Some(marks[6999]));
    assert_eq!(within(20, || list.marks_at(9).unwrap().count()), 1);
}

#[test]
fn the_marks_of_one_element_are_listed_without_a_sort() {
    let mut list = numbers(8, 8);
    let marks = pile(&mut list, 3, 10_000);
    for nth in 0..10_000 {
        list.move_mark(marks[nth * 7919 % 10_000], 3).unwrap();
    }
    assert_eq!(within(50, || list.marks_at(3).unwrap().count()), 10_000);
}

#[test]
fn a_short_rotation_leaves_the_other_marks_of_its_chunks_where_they_are() {
    let mut list = numbers(64, 6400);
    let marks = mark_each(&mut list);
    assert_steps_within(6400 * 40, || {
        for _ in 0..6400 {
            list.rotate_right(1);
        }
    });
    assert!(marks.iter().map(|&mark| list.index_of(mark).unwrap()).eq(0..6400));
}

/// As an editor saves its anchors when half of the text is typed over, and then the rest deleted.
#[test]
fn moving_the_marks_of_a_range_is_linear_however_many_gather_on_one_element() {
    const LEN: usize = 80_000;
    let mut list = numbers(1024, LEN + 1);
    for index in 0..LEN {
        list.mark(index).unwrap();
    }
    assert_steps_within(6 * LEN, || {
        for expected in [LEN / 2, LEN] {
            let from = list.begin();
            let to = at(&list, LEN / 2);
            assert_eq!(list.move_marks(from, to, to), Ok(expected));
            list.replace_range(..LEN / 2, []);
        }
    });
}

#[test]
fn marks_cost_other_chunks_nothing() {
    let mut list = numbers(64, 100);
    pile(&mut list, 0, 5000);
    assert_steps_within(100, || {
        list.insert_at(80, 0);
        assert_eq!([list.remove_at(70), list.pop_back()], [Some(70), Some(99)]);
    });
}

#[test]
fn whole_list_work_takes_a_few_steps_for_each_mark_at_any_chunk_size() {
    const LEN: usize = 20_001;
    // With the index at which each leaves the element 4.
    let works: [(fn(&mut List), _); 6] = [
        (List::reverse, LEN - 5),
        (|list| list.sort_by_key(|n| n % 2), 2),
        (|list| list.retain(|n| n % 2 == 0), 2),
        (|list| list.retain_mut(|n| *n % 1000 > 0), 3),
        (|list| list.replace_range(5.., []), 4),
        (|list| *list = list.clone(), 4),
    ];
    for (size, (work, index)) in [64, usize::MAX].into_iter().flat_map(|n| works.map(|w| (n, w))) {
        let mut list = numbers(size, LEN);
        let four = list.mark(4).unwrap();
        for nth in 0..LEN {
            list.mark(nth * 7919 % LEN).unwrap();
        }
        assert_steps_within(LEN * 8, || work(&mut list));
        assert_steps_within(LEN * 8, || list.compact());
        assert_eq!(list.index_of(four), Ok(index));
        assert_eq!(list.chunks().len(), list.len().div_ceil(size));
    }
}

#[test]
fn moving_an_element_is_linear_in_its_marks() {
    const MARKS: usize = 100_000;
    for (from, to) in [(1, 3), (3, 1), (1, 5), (5, 1)] {
        let mut list = numbers(4, 8);
        let moving = pile(&mut list, from, MARKS)[0];
        pile(&mut list, to, MARKS);
        within(10 * MARKS, || list.move_before(from, to)).unwrap();
        assert_eq!(list.index_of(moving), Ok(to - usize::from(from < to)));
    }
}

#[test]
fn releasing_marks_in_any_order_is_not_quadratic() {
    const MARKS: usize = 10_000;
    for (elements, stride) in [(1, 1), (1, 7), (MARKS, 1), (MARKS, 7), (MARKS, MARKS - 1)] {
        let mut list = numbers(usize::MAX, elements);
        let marks: Vec<_> = (0..MARKS).map(|nth| list.mark(nth % elements).unwrap()).collect();
        assert_steps_within(2 * MARKS, || {
            for nth in 0..MARKS {
                list.unmark(marks[nth * stride % MARKS]).unwrap();
            }
        });
    }
}

#[test]
fn marks_that_compact_moved_are_found_in_a_few_steps() {
    for stride in [1, 2, 16, 34] {
        let mut list = numbers(64, 2000 * stride);
        let marks = mark_each(&mut list);
        list.retain(|&n| n >= 1000 * stride && n % stride == 0);
        list.compact();
        let find_all = || assert_eq!(marks.iter().flat_map(|&m| list.locate(m)).count(), 1000);
        assert_steps_within(4 * marks.len(), find_all);
    }
}
