//! `MeasuredList`: its costs, in calls of the measure, and what its model leaves out.

use std::cell::Cell;
use std::ops::Add;
use std::ops::Bound::{Excluded, Included, Unbounded};

use chunk_list::{ChunkList, Measure, MeasuredList};

use crate::support::{at, list_of, panic_message, seeded};

thread_local!(static CALLS: Cell<[usize; 2]> = const { Cell::new([0; 2]) });

fn count_call(kind: usize) {
    let mut calls = CALLS.get();
    calls[kind] += 1;
    CALLS.set(calls);
}

/// A sum that counts the calls of `of` and of `+`. As a measure it has no traits but that one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Counted(usize);
struct Counting(#[expect(dead_code, reason = "it makes the type neither Send nor Sync")] *const ());

impl Add for Counted {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        count_call(1);
        Self(self.0 + right.0)
    }
}

impl Measure<usize> for Counting {
    type Sum = Counted;

    fn of(&weight: &usize) -> Counted {
        count_call(0);
        Counted(weight)
    }
}

type List = MeasuredList<usize, Counting>;

#[track_caller]
fn assert_calls_within(most_of: usize, most_adds: usize, work: impl FnOnce()) {
    CALLS.set([0; 2]);
    work();
    let [of, adds] = CALLS.get();
    assert!(of <= most_of && adds <= most_adds, "{of} calls of `of`, and {adds} of `+`");
}

#[test]
fn a_query_or_an_edit_of_one_element_makes_few_calls_at_any_chunk_size() {
    const LEN: usize = 100_000;
    let calls: [fn(&mut List, usize, usize); 12] = [
        |list, a, b| _ = list.sum(a.min(b)..a.max(b)),
        |list, a, _| _ = list.sum_before(at(list, a)),
        |list, a, _| _ = list.seek(|sum| sum.0 > a),
        |list, a, _| _ = list.update(at(list, a), |weight| *weight = 1),
        |list, a, _| list.insert_at(a, 1),
        |list, a, _| _ = list.erase(at(list, a)),
        |list, a, b| _ = list.move_before(at(list, a), at(list, b)),
        |list, a, b| _ = list.swap(at(list, a), at(list, b)),
        |list, _, _| list.push_front(1),
        |list, _, _| list.push_back(1),
        |list, _, _| _ = list.pop_front(),
        |list, _, _| _ = list.pop_back(),
    ];
    for chunk_size in [3, 512, usize::MAX] {
        let (mut list, mut below) = (List::from(list_of(chunk_size, vec![1; LEN])), seeded(1));
        for call in calls.iter().cycle().take(6000) {
            assert_calls_within(100, 400, || call(&mut list, below(LEN - 9), below(LEN - 9)));
        }
        assert_calls_within(0, 0, || assert_eq!(list.total(), Counted(LEN)));
    }
}

#[test]
fn a_range_edit_makes_a_few_calls_for_each_element_that_comes_and_none_for_those_that_go() {
    let mut list = List::from_iter(vec![1; 100_000]);
    for count in [10, 1000, 50_000] {
        assert_calls_within(count + 100, count * 5 / 4 + 400, || {
            list.replace_range(777..777, vec![1; count]);
        });
        assert_calls_within(100, 600, || list.replace_range(333..333 + count, []));
    }
    assert_eq!(list.total(), Counted(100_000));
}

#[test]
fn pushing_and_typing_measure_little_but_the_new_elements() {
    let mut list = List::new();
    assert_calls_within(10_000, 10_000 * 40, || (0..10_000).for_each(|_| list.push_back(1)));
    assert_calls_within(1000 * 6, 1000 * 50, || {
        for index in 5000..6000 {
            list.insert_at(index, 1);
            assert_eq!(list.sum(..=index), Counted(index + 1));
        }
    });
}

#[test]
fn the_next_edit_after_a_panic_makes_queries_cheap_again() {
    let mut list = List::from_iter(vec![1; 1000]);
    let message = panic_message(|| _ = list.update(list.begin(), |_| panic!("{}", "on purpose")));
    assert_eq!((&*message, list.total()), ("on purpose", Counted(1000)));
    list.pop_back();
    assert_calls_within(0, 0, || assert_eq!(list.total(), Counted(999)));
}

#[test]
fn every_form_of_range_is_summed_or_refused_as_the_list_would() {
    let mut list = List::from_iter([1, 10, 100]);
    let bounds =
        [0, 1, 2, 3, 4, usize::MAX].map(|n| [Included(n), Excluded(n), Unbounded]).concat();
    for range in bounds.iter().flat_map(|&start| bounds.iter().map(move |&end| (start, end))) {
        if let Some(weights) = [1, 10, 100].get(range) {
            assert_eq!(list.sum(range), Counted(weights.iter().sum()));
        } else {
            let expected = panic_message(|| _ = list.range(range));
            assert_eq!(panic_message(|| _ = list.sum(range)), expected);
            assert_eq!(panic_message(|| list.replace_range(range, [5])), expected);
        }
    }
    let expected = "index 4 is out of bounds: the list's length is 3";
    assert_eq!(panic_message(|| list.insert_at(4, 5)), expected);
    assert_calls_within(0, 0, || assert_eq!(list.total(), Counted(111)));
}

enum Floats {}

impl Measure<f64> for Floats {
    type Sum = f64;

    fn of(&value: &f64) -> f64 {
        value
    }
}

#[test]
fn a_float_sum_does_not_drift_and_seeking_it_stays_in_the_list() {
    let mut list = MeasuredList::<f64, Floats>::from_iter(vec![0.25; 5000]);
    for index in (0..5000).step_by(7) {
        list.insert_at(index, 1e30);
        list.remove_at(index);
    }
    assert_eq!(list.total(), 1250.0);

    // Rounding makes these differ with the order of the additions.
    let list = MeasuredList::<f64, Floats>::from_iter((1..5000).map(|n| 0.1 / f64::from(n)));
    assert_eq!(list.seek(|&sum| sum >= list.total()).map(|found| found.0), Some(4998));
}

#[test]
fn the_standard_traits_ask_nothing_of_the_measure() {
    fn assert_shareable(_: &(impl Send + Sync + Eq)) {}
    let mut list = List::default();
    list.extend(&[1, 2]);
    list.extend([3]);
    assert_shareable(&list);
    assert_eq!((format!("{list:?}"), list.clone().total()), ("[1, 2, 3]".into(), Counted(6)));
    assert!(list == List::from_iter(1..4) && list != List::new());
    assert_eq!(list.chunk_size(), ChunkList::<usize>::new().chunk_size());
    assert!(list.into_iter().eq(1..4));
}

#[cfg(feature = "serde")]
#[test]
fn it_is_stored_as_a_list_is() {
    let stored = serde_json::to_string(&ChunkList::from([4, 5])).unwrap();
    let list: List = serde_json::from_str(&stored).unwrap();
    assert_eq!((list.total(), serde_json::to_string(&list).unwrap()), (Counted(9), stored));
}
