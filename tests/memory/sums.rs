//! What `MeasuredList`'s sums take.

use chunk_list::{Measure, MeasuredList};

use crate::support::seeded;
use crate::{allocations, assert_at_most, bytes_held};

enum Weight {}

impl Measure<u64> for Weight {
    type Sum = u64;

    fn of(&weight: &u64) -> u64 {
        weight
    }
}

type List = MeasuredList<u64, Weight>;

const LEN: usize = 30_000;

fn bytes_each(build: impl FnOnce(&mut List)) -> f64 {
    let (mut len, mut of_the_list) = (0, 0);
    let bytes = bytes_held(|| {
        let mut list = List::new();
        build(&mut list);
        (len, of_the_list) = (list.len(), list.heap_bytes());
        list
    });
    (bytes - of_the_list) as f64 / len as f64
}

#[test]
fn sums_take_under_a_byte_an_element_however_the_list_grew() {
    let mut below = seeded(1);
    assert_at_most(bytes_each(|list| (0..LEN).for_each(|_| list.push_back(1))), 0.6);
    assert_at_most(bytes_each(|list| (0..LEN).for_each(|_| list.push_front(1))), 0.7);
    assert_at_most(bytes_each(|list| (0..LEN).for_each(|n| list.insert_at(below(n + 1), 1))), 1.0);
}

#[test]
fn sums_follow_the_present_length() {
    let ways_to_shrink: [fn(&mut List); 3] = [
        |list| list.truncate(500),
        |list| (1..500).for_each(|index| list.replace_range(index..index + 59, [])),
        |list| (500..LEN).rev().for_each(|len| _ = list.remove_at(len * 7919 % 30_011 % len)),
    ];
    for shrink in ways_to_shrink {
        let build = |list: &mut List| {
            list.extend(vec![1; LEN]);
            shrink(list);
        };
        assert_at_most(bytes_each(build), 1.6);
    }
}

#[test]
fn an_edit_that_stays_within_its_block_allocates_nothing() {
    let mut list = List::from_iter(vec![1; 2000]);
    let edit_each = || {
        for index in 0..2000 {
            list.update(list.cursor_at(index).unwrap(), |weight| *weight += 1).unwrap();
        }
        (1..20).rev().for_each(|nth| _ = list.remove_at(100 * nth));
    };
    assert_eq!(allocations(edit_each), 0);
}
