//! Where the measures are cached: exactly how often each query and each edit calls `of`.

use chunk_list::{Around, End, Measure, MeasuredList};

use super::{CALLS, count_call};
use crate::support::{list_of, panic_message, seeded};

/// It is larger than its measure, so it is cached by default.
type Record = (usize, u8);

enum Weight {}

impl Measure<Record> for Weight {
    type Sum = usize;

    fn of(record: &Record) -> usize {
        count_call(0);
        record.0
    }
}

type List = MeasuredList<Record, Weight>;

const NEW: Record = (7, 0);
const LEN: usize = 2000;

fn records(len: usize) -> impl Iterator<Item = Record> {
    (0..len).map(|index| (index % 40, 0))
}

fn calls_of(work: impl FnOnce()) -> usize {
    CALLS.set([0; 2]);
    work();
    CALLS.get()[0]
}

/// A call on a list and a second one of 100, given an index from 100 to 1,000.
type Call = fn(&mut List, &mut List, usize);

/// Makes each call at many indices, and so with blocks that split and merge in every way.
#[track_caller]
fn assert_each_measures(most: usize, calls: &[Call]) {
    let mut below = seeded(1);
    for chunk_size in [3, 64, usize::MAX] {
        let mut list = List::from(list_of(chunk_size, records(LEN)));
        for (nth, call) in calls.iter().enumerate().cycle().take(40 * calls.len()) {
            let mut other = List::from(list_of(chunk_size, records(100)));
            let found = calls_of(|| call(&mut list, &mut other, 100 + below(900)));
            assert!(found <= most, "call {nth} measured {found} elements");
            assert!(list.check_sums().unwrap() > 0 && other.check_sums().unwrap() > 0);
            list.resize(LEN, NEW);
        }
    }
}

#[test]
fn the_default_caches_what_is_wider_than_its_sum_or_has_a_destructor() {
    enum One {}
    impl<T> Measure<T> for One {
        type Sum = u64;

        fn of(_: &T) -> u64 {
            1
        }
    }
    fn is_cached<T>() -> bool {
        <One as Measure<T>>::CACHED
    }
    assert_eq!([is_cached::<char>(), is_cached::<u64>(), is_cached::<()>()], [false; 3]);
    assert_eq!([is_cached::<[u8; 9]>(), is_cached::<String>(), is_cached::<Box<u8>>()], [true; 3]);
}

#[test]
fn no_query_measures() {
    assert_each_measures(
        0,
        &[
            |list, _, _| _ = list.total(),
            |list, _, at| _ = list.sum(at..2 * at),
            |list, _, at| _ = list.sum(..at),
            |list, _, at| _ = list.sum_before(at).unwrap(),
            |list, _, at| _ = list.seek(|&sum| sum > at).unwrap(),
            // A test that changes its mind makes `seek` search again, as rounding does.
            |list, _, at| _ = list.seek(|&sum| sum == list.total() || sum % at < 50),
            |list, _, at| _ = list.seek_in(at.., |&sum| sum > at).unwrap(),
            |list, _, at| _ = list.rseek_in(..at, |&sum| sum > at).unwrap(),
        ],
    );
}

#[test]
fn no_removal_measures_and_no_call_on_marks() {
    assert_each_measures(
        0,
        &[
            |list, _, _| _ = list.pop_front().unwrap(),
            |list, _, _| _ = list.pop_back().unwrap(),
            |list, _, _| _ = list.pop_front_if(|_| true).unwrap(),
            |list, _, _| _ = list.pop_back_if(|_| true).unwrap(),
            |list, _, at| _ = list.erase(at).unwrap(),
            |list, _, at| (0..60).for_each(|_| _ = list.remove_at(at).unwrap()),
            |list, _, at| _ = list.erase_range(at, 2 * at).unwrap(),
            |list, _, at| _ = list.erase_range(LEN - at, Around(at / 2)).unwrap(),
            |list, _, at| _ = list.drain(at, at + 30).unwrap(),
            |list, _, at| _ = list.drain(LEN - 9, Around(at)).unwrap(),
            |list, _, at| list.replace_range(at..at + 70, []),
            |list, _, at| list.truncate(LEN - at),
            |list, _, at| list.resize(LEN - at, NEW),
            |list, _, at| list.resize_with(LEN - at, || NEW),
            |_, other, _| other.clear(),
            |list, _, _| list.compact(),
            |list, _, at| list.swap(at, at).unwrap(),
            |list, _, at| _ = list.move_before(at, at).unwrap(),
            |list, _, at| {
                let mark = list.mark(at).unwrap();
                list.move_mark(mark, 0).and(list.move_marks(0, 9, at)).unwrap();
                list.unmark(mark).unwrap();
                list.clear_marks();
            },
        ],
    );
}

#[test]
fn an_edit_of_one_element_measures_that_one() {
    assert_each_measures(
        1,
        &[
            |list, _, _| list.push_front(NEW),
            |list, _, _| list.push_back(NEW),
            |list, _, _| assert!(list.pop_front_if(|_| false).is_none()),
            |list, _, _| assert!(list.pop_back_if(|_| false).is_none()),
            |list, _, at| _ = list.insert(at, NEW).unwrap(),
            |list, _, at| _ = list.insert_after(at, NEW).unwrap(),
            |list, _, at| _ = list.insert_marked(at, NEW).unwrap(),
            |list, _, at| list.insert_at(at, NEW),
            |list, _, at| list.update(at, |record| record.0 += 1).unwrap(),
            |list, _, at| list.update_at(at, |record| record.0 += 1),
            |list, _, at| _ = list.move_before(at, End).unwrap(),
            |list, _, at| _ = list.move_before(2 * at - 1, at).unwrap(),
            |list, other, at| _ = list.move_to(at, other, 50).unwrap(),
        ],
    );
    assert_each_measures(2, &[|list, _, at| list.swap(at, 2 * at - 1).unwrap()]);
}

#[test]
fn an_edit_of_a_hundred_elements_measures_each_once() {
    assert_each_measures(
        100,
        &[
            |list, _, at| _ = list.insert_many(at, records(100)).unwrap(),
            |list, _, at| list.replace_range(at..2 * at, records(100)),
            |list, _, _| list.extend(records(100)),
            |list, _, _| list.resize(LEN + 100, NEW),
            |list, _, _| list.resize_with(LEN + 100, || NEW),
            |list, _, at| list.update_range(at..at + 100, |record| record.0 += 1),
            |list, _, at| _ = list.move_range(at, at + 100, End).unwrap(),
            |list, _, at| _ = list.move_range(at, LEN, at - 100).unwrap(),
            |list, _, _| _ = list.rotate_to(100).unwrap(),
            |list, _, _| list.rotate_left(100),
            |list, _, _| list.rotate_right(100),
            |list, _, at| list.reverse_range(at, at + 100).unwrap(),
            |list, _, _| list.reverse_range(LEN - 30, Around(70)).unwrap(),
            |list, other, at| _ = list.move_range_to(at, at + 100, other, 50).unwrap(),
            |list, other, _| _ = list.move_range_to(LEN - 30, Around(70), other, 0).unwrap(),
            |list, other, _| *other = list.split_to(100).unwrap(),
            |list, other, _| *other = list.split_off(LEN - 100).unwrap(),
            |list, _, _| *list = list.split_off(100).unwrap(),
            |list, _, _| *list = list.split_to(LEN - 100).unwrap(),
            |list, other, at| *other = list.split_range(at, at + 100).unwrap(),
            |list, other, _| *other = list.split_range(LEN - 30, Around(70)).unwrap(),
            |list, other, _| list.append(other),
            |list, other, _| other.append(list),
            |list, other, at| _ = list.splice_before(at, other).unwrap(),
            |list, other, _| _ = other.splice_before(50, list).unwrap(),
        ],
    );
    assert_each_measures(200, &[|list, _, at| _ = list.move_range(LEN - 1, Around(99), at)]);
}

#[test]
fn an_edit_of_the_whole_list_measures_each_element_once() {
    assert_each_measures(
        LEN,
        &[
            |list, _, _| list.edit(|list| list.iter_mut().for_each(|record| record.0 += 1)),
            |list, _, _| list.sort(),
            |list, _, _| list.sort_by(|a, b| b.cmp(a)),
            |list, _, _| list.sort_by_key(|record| record.0 % 7),
            |list, _, at| list.retain(|record| record.0 != at % 40),
            |list, _, _| list.retain_mut(|record| record.0 != 3),
            |list, _, _| list.reverse(),
            |list, other, _| *other = list.clone(),
            |_, other, _| *other = List::from_iter(records(LEN)),
        ],
    );
}

#[test]
fn the_first_edit_after_a_panic_measures_each_element_once_and_the_next_no_other() {
    let edits: [fn(&mut List); 6] = [
        |list| list.update_at(5, |record| *record = NEW),
        |list| _ = list.pop_back(),
        |list| _ = list.drain(LEN - 500, Around(500)).unwrap(),
        |list| _ = list.split_off(500).unwrap(),
        |list| _ = list.split_to(500).unwrap(),
        |list| _ = list.move_range_to(500, 1500, &mut List::new(), End).unwrap(),
    ];
    for edit in edits {
        let mut list = List::from_iter(records(LEN));
        panic_message(|| list.update_at(0, |_| panic!("on purpose")));
        assert!(calls_of(|| edit(&mut list)) <= LEN);
        assert_eq!(calls_of(|| list.insert_at(50, NEW)), 1);
        assert_eq!(list.total(), list.iter().map(|record| record.0).sum::<usize>());
    }
}
