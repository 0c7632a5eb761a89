//! The cost of sums, in calls of `of` and `+`.

use chunk_list::{Around, Measure, MeasuredList};

use super::{Counted, List, assert_calls_within, count_call};
use crate::support::{at, list_of, panic_message, seeded};

#[test]
fn a_query_or_an_edit_of_one_element_makes_few_calls_at_any_chunk_size() {
    const LEN: usize = 100_000;
    let calls: [fn(&mut List, usize, usize); 16] = [
        |list, a, b| _ = list.sum(a.min(b)..a.max(b)),
        |list, a, _| _ = list.sum_before(at(list, a)),
        |list, a, _| _ = list.seek(|sum| sum.0 > a),
        |list, a, _| _ = list.insert_marked(a, 1).unwrap(),
        |list, _, _| assert!(list.pop_front_if(|_| true).is_some()),
        |list, _, _| assert!(list.pop_back_if(|_| false).is_none()),
        |list, a, _| list.update_at(a, |weight| *weight = 1),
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
            assert_calls_within(3 * 48, 400, || call(&mut list, below(LEN - 9), below(LEN - 9)));
        }
        assert_calls_within(0, 0, || assert_eq!(list.total(), Counted(LEN)));
    }
}

#[test]
fn a_search_that_does_not_round_goes_down_once() {
    let list = List::from(vec![1; LONG]);
    for index in (0..LONG).step_by(331) {
        let expected = Some((index, Counted(index)));
        assert_calls_within(48, 150, || assert_eq!(list.seek(|sum| sum.0 > index), expected));
    }
}

/// One pass finds the element, and two sums confirm it.
#[test]
fn a_search_in_a_range_measures_a_few_blocks() {
    let (list, mut below) = (List::from(vec![1; LONG]), seeded(1));
    for _ in 0..500 {
        let (start, count) = (below(LONG / 2), below(LONG / 3));
        let (end, passes) = (LONG - below(1000), |sum: &Counted| sum.0 > count);
        assert_calls_within(6 * 48, 800, || {
            assert_eq!(list.seek_in(start..end, passes), Some((start + count, Counted(count))));
        });
        assert_calls_within(6 * 48, 800, || {
            assert_eq!(list.rseek_in(start..end, passes), Some((end - 1 - count, Counted(count))));
        });
    }
}

/// Each search is for a sum that the list gave, so rounding often misleads its first pass. That
/// then ends a whole run of zeros away from the answer.
#[test]
fn a_float_search_stays_logarithmic_where_rounding_misleads_it() {
    enum Floats {}
    impl Measure<f32> for Floats {
        type Sum = f32;

        fn of(&weight: &f32) -> f32 {
            count_call(0);
            weight
        }
    }
    for (len, period) in [(1000, 2), (400_000, 2), (400_000, 5000_usize)] {
        let weights = (0..len).map(|index| if index % period == 0 { 0.1 } else { 0.0 });
        let (list, mut below) = (MeasuredList::<_, Floats>::from_iter(weights), seeded(1));
        let most = 2 * 48 * (4 + 2 * period.ilog2() as usize);
        for _ in 0..300 {
            let (start, end) = (len / 10 + below(len / 3), len / 2 + below(len / 3));
            let y = list.sum(start..end);
            assert_calls_within(most, 0, || {
                let found = list.seek_in(start.., |&sum| sum > y);
                assert_eq!(found, Some((end.next_multiple_of(period), y)));
            });
            assert_calls_within(most, 0, || {
                let found = list.rseek_in(..end, |&sum| sum > y);
                assert_eq!(found, Some(((start - 1) / period * period, y)));
            });
        }
    }
}

#[test]
fn adding_many_measures_them_and_removing_many_does_not() {
    assert_measures_about(|list, count| _ = list.insert_many(777, vec![1; count]).unwrap());
    assert_measures_about(|list, count| list.resize(list.len() + count, 1));
    assert_measures_about(|list, count| list.resize_with(list.len() + count, || 1));
    let removals: [fn(&mut List); 6] = [
        |list| _ = list.erase_range(777, 5777).unwrap(),
        |list| _ = list.erase_range(list.len() - 2000, Around(3000)).unwrap(),
        |list| assert_eq!(list.drain(777, 5777).unwrap().count(), 5000),
        |list| _ = list.drain(list.len() - 2000, Around(3000)).unwrap(),
        |list| list.resize(list.len() - 5000, 1),
        |list| list.resize_with(list.len() - 5000, || 1),
    ];
    let mut list = List::from(vec![1; LONG]);
    for (done, remove) in (1..).zip(removals) {
        assert_calls_within(100, 1000, || remove(&mut list));
        assert_eq!(list.total(), Counted(LONG - 5000 * done));
    }
}

#[test]
fn an_edit_of_the_whole_list_measures_each_element_once_at_most() {
    type Edit = fn(&mut List);
    let edits: [(Edit, usize); 7] = [
        (List::reverse, 9999),
        (List::sort, 9999),
        (|list| list.sort_by(|a, b| b.cmp(a)), 9999),
        (|list| list.sort_by_key(|weight| weight % 7), 9999),
        (|list| list.retain(|&weight| weight < 5000), 5000),
        (|list| list.retain_mut(|weight| std::mem::take(weight) < 100), 100),
        (List::compact, 0),
    ];
    for (edit, measured) in edits {
        let mut list = List::from_iter(0..9999);
        assert_calls_within(measured, measured * 5 / 4, || edit(&mut list));
        assert_eq!(list.total(), Counted(list.iter().sum()));
        assert_calls_within(list.len(), list.len() * 5 / 4, || assert_eq!(list.clone(), list));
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
fn pushing_measures_an_element_about_twice_and_typing_under_half_a_block() {
    let mut list = List::new();
    assert_calls_within(21_000, 10_000 * 40, || (0..10_000).for_each(|_| list.push_back(1)));
    // The rest of the caret's block is added again, so that its sum rounds as one fold does.
    assert_calls_within(1000 * 24, 1000 * 50, || {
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

/// Runs `edit` on a long list, with counts of elements that it may measure once each.
#[track_caller]
fn assert_measures_about(edit: impl Fn(&mut List, usize)) {
    for chunk_size in [3, 512, usize::MAX] {
        let mut list = List::from(list_of(chunk_size, vec![1; LONG]));
        for count in [1, 20, 1000, 5000] {
            assert_calls_within(count + 250, count * 5 / 4 + 1000, || edit(&mut list, count));
        }
    }
}

const LONG: usize = 100_000;

fn move_range(list: &mut List, indices: [usize; 3]) {
    let [from, to, before] = indices;
    list.move_range(from, Around(to), before).unwrap();
}

#[test]
fn a_move_measures_the_shorter_of_its_range_and_what_that_passes() {
    assert_measures_about(|list, count| move_range(list, [77, 77 + count, 90_000]));
    assert_measures_about(|list, count| move_range(list, [90_000, 90_000 + count, 77]));
    assert_measures_about(|list, count| move_range(list, [77, 90_000, 90_000 + count]));
    assert_measures_about(|list, count| move_range(list, [77 + count, 90_000, 77]));
    assert_measures_about(|list, count| move_range(list, [LONG, count, 90_000]));
    assert_measures_about(|list, count| move_range(list, [LONG - count, 0, 77]));
    // Across the seam, with a rotation by 5.
    assert_measures_about(|list, count| move_range(list, [LONG - count, 5, 50_000]));
    assert_measures_about(|list, count| move_range(list, [77 + count, 5, 77]));
    // And with a rotation the other way.
    assert_measures_about(|list, count| move_range(list, [LONG - 2, LONG - 5 - count, LONG - 4]));
}

#[test]
fn a_rotation_measures_its_shorter_side() {
    assert_measures_about(|list, count| _ = list.rotate_to(at(list, count)).unwrap());
    assert_measures_about(|list, count| _ = list.rotate_to(at(list, LONG - count)).unwrap());
    assert_measures_about(|list, count| list.rotate_left(LONG + count));
    assert_measures_about(|list, count| list.rotate_right(count));
}

#[test]
fn reversing_and_updating_measure_their_range() {
    let reverse = |list: &mut List, from: usize, to: usize| list.reverse_range(from, Around(to));
    assert_measures_about(|list, count| reverse(list, 77, 77 + count).unwrap());
    assert_measures_about(|list, count| reverse(list, LONG - count / 2, count / 2).unwrap());
    assert_measures_about(|list, count| list.update_range(77..77 + count, |weight| *weight += 1));
}

#[test]
fn splitting_measures_what_leaves() {
    let near_back = |list: &List, count| at(list, list.len() - count);
    assert_measures_about(|list, count| _ = list.split_to(at(list, count)).unwrap());
    assert_measures_about(|list, count| _ = list.split_off(near_back(list, count)).unwrap());
    assert_measures_about(|list, count| {
        list.split_range(at(list, 77), at(list, 77 + count)).unwrap();
    });
    assert_measures_about(|list, count| {
        list.move_range_to(77, 77 + count, &mut List::new(), 0).unwrap();
    });
    assert_measures_about(|list, _| _ = list.move_to(77, &mut List::new(), 0).unwrap());
    assert_measures_about(|list, count| {
        list.split_range(list.len() - count / 2, Around(count / 2)).unwrap();
    });
}

#[test]
fn a_split_or_a_join_measures_what_stays_if_that_is_less() {
    assert_measures_about(|list, count| {
        *list = list.split_off(count).unwrap();
    });
    assert_measures_about(|list, count| {
        *list = list.split_to(list.len() - count).unwrap();
    });
    for (count, index) in [1, 20, 5000].into_iter().flat_map(|n| [0, n / 2, n].map(|at| (n, at))) {
        let (mut short, mut long) = (List::from(vec![2; count]), List::from(vec![1; LONG]));
        assert_calls_within(count + 100, count * 5 / 4 + 400, || match index == count {
            true => short.append(&mut long),
            false => _ = short.splice_before(index, &mut long).unwrap(),
        });
        let totals = [Counted(LONG + 2 * count), Counted(0)];
        assert_calls_within(0, 0, || assert_eq!([short.total(), long.total()], totals));
    }
}

#[test]
fn joining_and_converting_measure_what_comes() {
    let joins: [fn(&mut List, &mut List); 2] = [
        |list, other| list.append(other),
        |list, other| _ = list.splice_before(at(list, 77), other).unwrap(),
    ];
    let mut list = List::from(vec![1; LONG]);
    for (count, join) in [1, 20, 5000].into_iter().flat_map(|n| joins.map(|join| (n, join))) {
        let mut other = List::new();
        assert_calls_within(count, count * 5 / 4 + 5, || other = List::from(vec![1; count]));
        assert_calls_within(count + 100, count * 5 / 4 + 400, || join(&mut list, &mut other));
    }
    assert_calls_within(3, 5, || _ = List::from([1, 2, 3]));
}
