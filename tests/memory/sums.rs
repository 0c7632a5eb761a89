//! What `MeasuredList`'s sums take.

use chunk_list::{Measure, MeasuredList};

use crate::support::{panic_message, seeded};
use crate::{allocations, assert_at_most, bytes_held, history};

enum Weight<const CACHED: bool> {}

impl<const CACHED: bool> Measure<u64> for Weight<CACHED> {
    type Sum = u64;
    const CACHED: bool = CACHED;

    fn of(&weight: &u64) -> u64 {
        assert!(weight < u64::MAX, "too heavy");
        weight
    }
}

type List<const CACHED: bool = false> = MeasuredList<u64, Weight<CACHED>>;

const LEN: usize = 30_000;

fn bytes_each<const CACHED: bool>(build: impl FnOnce(&mut List<CACHED>)) -> f64 {
    let (mut len, mut of_the_list) = (0, 0);
    let bytes = bytes_held(|| {
        let mut list = List::new();
        build(&mut list);
        (len, of_the_list) = (list.len(), list.heap_bytes());
        list
    });
    (bytes - of_the_list) as f64 / len as f64
}

/// By pushes at the back, by pushes at the front, and by random inserts.
fn after_growing<const CACHED: bool>() -> [f64; 3] {
    let mut below = seeded(1);
    [
        bytes_each::<CACHED>(|list| (0..LEN).for_each(|_| list.push_back(1))),
        bytes_each::<CACHED>(|list| (0..LEN).for_each(|_| list.push_front(1))),
        bytes_each::<CACHED>(|list| (0..LEN).for_each(|n| list.insert_at(below(n + 1), 1))),
    ]
}

#[test]
fn sums_take_under_a_byte_an_element_however_the_list_grew() {
    after_growing::<false>()
        .into_iter()
        .zip([0.65, 0.75, 1.0])
        .for_each(|(found, most)| assert_at_most(found, most));
}

#[test]
fn cached_sums_take_about_a_sum_an_element_when_packed() {
    after_growing::<true>()
        .into_iter()
        .zip([9.4, 9.5, 14.0])
        .for_each(|(found, most)| assert_at_most(found, most));
    assert_at_most(bytes_each::<true>(|list| list.extend(vec![1; LEN])), 9.4);
}

/// The most that is left by any of these ways to remove all but a few elements.
fn after_shrinking<const CACHED: bool>() -> f64 {
    let ways_to_shrink: [fn(&mut List<CACHED>); 6] = [
        |list| list.truncate(500),
        |list| (1..500).for_each(|index| list.replace_range(index..index + 59, [])),
        |list| (500..LEN).rev().for_each(|len| _ = list.remove_at(len * 7919 % 30_011 % len)),
        |list| (500..LEN).for_each(|_| _ = list.pop_front()),
        |list| _ = list.split_off(500).unwrap(),
        // Blocks of 19 are the shortest that do not merge.
        |list| {
            (0..LEN).rev().filter(|index| index % 48 >= 19).for_each(|at| _ = list.remove_at(at))
        },
    ];
    let bytes = ways_to_shrink.map(|shrink| {
        bytes_each(|list| {
            list.extend(vec![1; LEN]);
            shrink(list);
        })
    });
    bytes.into_iter().fold(0.0, f64::max)
}

#[test]
fn sums_follow_the_present_length() {
    assert_at_most(after_shrinking::<false>(), 1.6);
    assert_at_most(after_shrinking::<true>(), 3.0 * 8.0);
}

#[test]
fn cached_sums_stay_within_two_sums_an_element_through_an_editing_history() {
    let replay = |list: &mut List<true>| {
        for (position, deleted, text) in history::imitate(1, 20_000, 10_000) {
            list.replace_range(position..position + deleted, text.chars().map(u64::from));
        }
    };
    assert_at_most(bytes_each(replay), 2.0 * 8.0);
}

#[test]
fn the_cached_sums_of_a_short_list_are_small_however_long_it_was() {
    for (len, peak) in [1, 3, 10].into_iter().flat_map(|len| [len, 48, 1000].map(|n| (len, n))) {
        let bytes = bytes_each::<true>(|list| {
            (0..peak).for_each(|_| list.push_back(1));
            (len..peak).for_each(|_| _ = list.pop_back());
        });
        assert_at_most(bytes, (64 / len + 4 * 8) as f64);
    }
}

#[test]
fn an_edit_that_stays_within_its_block_allocates_nothing() {
    assert_eq!([allocations_within_blocks::<false>(), allocations_within_blocks::<true>()], [0, 0]);
}

fn allocations_within_blocks<const CACHED: bool>() -> u64 {
    let mut list = List::<CACHED>::from_iter(vec![1; 2000]);
    let edit_each = || {
        for index in 0..2000 {
            list.update(list.cursor_at(index).unwrap(), |weight| *weight += 1).unwrap();
        }
        (1..20).rev().for_each(|nth| _ = list.remove_at(100 * nth));
    };
    allocations(edit_each)
}

#[test]
fn pushes_and_pops_at_a_full_block_do_not_rebuild_its_node_each_time() {
    fn assert_settles<const CACHED: bool>(len: usize) {
        let mut list = List::<CACHED>::from(vec![1; len]);
        let mut push_and_pop = || {
            list.push_back(2);
            assert_eq!(list.pop_back(), Some(2));
            list.push_front(3);
            assert_eq!(list.pop_front(), Some(3));
        };
        (0..3).for_each(|_| push_and_pop());
        assert_eq!(allocations(|| (0..10).for_each(|_| push_and_pop())), 0, "at {len}");
    }
    for len in (40..100).chain([16 * 48, 256 * 48]) {
        assert_settles::<false>(len);
        assert_settles::<true>(len);
    }
}

#[test]
fn a_list_that_was_emptied_in_a_panic_can_give_its_sums_back() {
    let ways: [fn(&mut List<true>, &mut List<true>); 2] = [
        |list, other| other.append(list),
        |list, _| list.replace_range(.., std::iter::repeat_with(|| panic!("too heavy"))),
    ];
    for way in ways {
        let mut other = List::<true>::from(vec![1; 2 * LEN]);
        let mut list = List::<true>::from(vec![1; LEN]);
        panic_message(|| other.push_back(u64::MAX));
        assert_eq!(panic_message(|| way(&mut list, &mut other)), "too heavy");
        assert_eq!((list.len(), list.total()), (0, 0));
        list.compact();
        assert_at_most(-allocation_counter::measure(|| drop(list)).bytes_current, 500);
    }
}

/// A sum of `BYTES` bytes, whose value does not matter.
#[derive(Clone, Copy)]
struct Wide<const BYTES: usize, const CACHED: bool>([u8; BYTES]);

impl<const BYTES: usize, const CACHED: bool> Default for Wide<BYTES, CACHED> {
    fn default() -> Self {
        Self([0; BYTES])
    }
}

impl<const BYTES: usize, const CACHED: bool> std::ops::Add for Wide<BYTES, CACHED> {
    type Output = Self;

    fn add(self, _: Self) -> Self {
        self
    }
}

impl<const BYTES: usize, const CACHED: bool> Measure<u8> for Wide<BYTES, CACHED> {
    type Sum = Self;
    const CACHED: bool = CACHED;

    fn of(_: &u8) -> Self {
        Self::default()
    }
}

#[test]
fn the_documented_bytes_an_element_hold_for_narrow_and_wide_sums() {
    /// With full blocks, and with the shortest that do not merge.
    fn extremes<const BYTES: usize, const CACHED: bool>() -> [f64; 2] {
        [48, 19].map(|kept| {
            let mut list = MeasuredList::<u8, Wide<BYTES, CACHED>>::from(vec![0; 48 * 200]);
            (0..200)
                .rev()
                .flat_map(|nth| [48 * nth].repeat(48 - kept))
                .for_each(|at| _ = list.remove_at(at));
            let (len, of_the_list) = (list.len(), list.heap_bytes() as i64);
            (-allocation_counter::measure(|| drop(list)).bytes_current - of_the_list) as f64
                / len as f64
        })
    }
    fn assert_formula<const BYTES: usize>() {
        let size = BYTES as f64;
        for (plain, cached) in extremes::<BYTES, false>().into_iter().zip(extremes::<BYTES, true>())
        {
            assert!((size / 24.0..=size / 6.0 + 2.0).contains(&plain), "{BYTES}: {plain}");
            assert!((size..=3.0 * size + 2.0).contains(&(cached - plain)), "{BYTES}: {cached}");
        }
    }
    assert_formula::<1>();
    assert_formula::<8>();
    assert_formula::<256>();
}
