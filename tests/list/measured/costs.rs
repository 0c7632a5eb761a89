//! The cost of sums, in calls of `of` and `+`.

use super::{Counted, List, assert_calls_within};
use crate::support::{at, list_of, panic_message, seeded};

#[test]
fn a_query_or_an_edit_of_one_element_makes_few_calls_at_any_chunk_size() {
    const LEN: usize = 100_000;
    let calls: [fn(&mut List, usize, usize); 15] = [
        |list, a, b| _ = list.sum(a.min(b)..a.max(b)),
        |list, a, _| _ = list.sum_before(at(list, a)),
        |list, a, _| _ = list.seek(|sum| sum.0 > a),
        |list, a, b| _ = list.seek_in(a.min(b)..a.max(b), |sum| sum.0 > a / 3),
        |list, a, b| _ = list.rseek_in(a.min(b)..a.max(b), |sum| sum.0 > a / 3),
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
            assert_calls_within(100, 400, || call(&mut list, below(LEN - 9), below(LEN - 9)));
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
fn pushing_measures_only_the_new_elements_and_typing_under_half_a_block() {
    let mut list = List::new();
    assert_calls_within(10_000, 10_000 * 40, || (0..10_000).for_each(|_| list.push_back(1)));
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
    let [from, to, before] = indices.map(|index| at(list, index));
    list.move_range(from, to, before).unwrap();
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
}

#[test]
fn reversing_and_updating_measure_their_range() {
    let reverse = |list: &mut List, from, to| list.reverse_range(at(list, from), at(list, to));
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
