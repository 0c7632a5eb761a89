//! Sums in plain numbers, which round or overflow.

use std::ops::Add;

use chunk_list::{Around, Measure, MeasuredList};

use crate::support::{at, seeded};

enum Itself {}

impl<N: Copy + Default + Add<Output = N>> Measure<N> for Itself {
    type Sum = N;

    fn of(&number: &N) -> N {
        number
    }
}

type List<N> = MeasuredList<N, Itself>;

/// The list as it is collected, and as it is pushed.
fn both_ways<N: Copy + Default + Add<Output = N>>(numbers: &[N]) -> [List<N>; 2] {
    let mut pushed = List::new();
    numbers.iter().for_each(|&number| pushed.push_back(number));
    [numbers.to_vec().into(), pushed]
}

#[test]
fn a_float_sum_does_not_drift_and_seeking_it_stays_in_the_list() {
    let mut list = List::from_iter(vec![0.25; 5000]);
    for index in (0..5000).step_by(7) {
        list.insert_at(index, 1e30);
        list.remove_at(index);
    }
    assert_eq!(list.total(), 1250.0);

    // Rounding makes these differ with the order of the additions.
    let list = List::from_iter((1..5000).map(|n| 0.1 / f64::from(n)));
    assert_eq!(list.seek(|&sum| sum >= list.total()).map(|found| found.0), Some(4998));
}

#[test]
fn every_row_is_found_at_its_own_top() {
    fn check<N: Copy + Default + Add<Output = N> + PartialOrd + std::fmt::Debug>(height: N) {
        for rows in [49, 1000, 20_000].into_iter().flat_map(|len| both_ways(&vec![height; len])) {
            for (row, top) in (0..rows.len()).map(|row| (row, rows.sum(..row))) {
                assert_eq!(rows.seek(|&bottom| bottom > top), Some((row, top)));
            }
        }
    }
    check(16.8_f32);
    check(16.8_f64);
}

#[test]
fn a_weight_of_zero_is_never_found() {
    for weights in both_ways(&[vec![0.1_f64; 48], vec![0.0]].concat()) {
        let just_under = f64::from_bits(weights.total().to_bits() - 1);
        assert_eq!(weights.seek(|&sum| sum > just_under), Some((47, weights.sum(..47))));
    }
    for weights in both_ways(&[vec![0.1_f32; 48], vec![0.0]].concat()) {
        let just_under = f32::from_bits(weights.total().to_bits() - 1);
        assert_eq!(weights.seek(|&sum| sum > just_under), Some((47, weights.sum(..47))));
    }
}

#[test]
fn a_search_from_either_end_of_a_range_is_exact() {
    let rows = List::from([0.1_f64, 0.0].repeat(500));
    let y = rows.sum(721..855);
    assert_eq!(rows.seek_in(721.., |&sum| sum > y), Some((856, y)));
    for (start, end) in (0..990).step_by(7).flat_map(|a| (a..990).step_by(11).map(move |b| (a, b)))
    {
        let y = rows.sum(start..end);
        assert_eq!(rows.seek_in(start.., |&sum| sum > y), Some((end + end % 2, y)));
        let last_weighty = start.checked_sub(2 - start % 2);
        assert_eq!(rows.rseek_in(..end, |&sum| sum > y), last_weighty.map(|row| (row, y)));
    }

    let rows = List::from(vec![17.3_f64; 163]);
    assert_eq!(rows.rseek_in(.., |&sum| sum >= rows.total()), Some((0, rows.sum(1..))));
}

#[test]
fn the_sum_before_the_end_is_the_total_after_every_push() {
    let (mut singles, mut doubles) = (List::new(), List::new());
    for _ in 0..2000 {
        singles.push_back(0.1_f32);
        doubles.push_back(0.1_f64);
        assert_eq!(singles.sum_before(singles.end()), Ok(singles.total()));
        assert_eq!(doubles.sum_before(doubles.end()), Ok(doubles.total()));
    }
}

#[test]
fn a_clone_has_the_same_sums_bit_for_bit_and_keeps_them_through_the_same_edits() {
    let [collected, pushed] = both_ways(&[0.1_f64; 100]);
    assert_ne!(pushed.total(), collected.total(), "the blocks should matter here");
    assert_eq!(pushed.total(), pushed.clone().total());

    let (mut list, mut below) = (pushed, seeded(2));
    for _ in 0..30 {
        let mut copy = list.clone();
        for _ in 0..100 {
            let (start, removed, added) = (below(list.len() - 9), below(9), below(11));
            for twin in [&mut list, &mut copy] {
                twin.replace_range(start..start + removed, vec![0.1 * added as f64; added]);
            }
        }
        assert!((0..=list.len()).all(|end| list.sum(..end) == copy.sum(..end)));
    }
}

#[test]
fn a_clone_is_measured_as_it_is_and_not_as_its_original_was() {
    enum Capacity {}
    impl Measure<String> for Capacity {
        type Sum = usize;

        fn of(text: &String) -> usize {
            text.capacity()
        }
    }
    let list = MeasuredList::<_, Capacity>::from_iter((0..999).map(|_| String::with_capacity(8)));
    assert_eq!((list.total(), list.clone().total()), (8 * 999, 0));
}

#[test]
fn a_search_from_a_place_ends_where_rounding_swallows_each_element() {
    // Beside 2²⁵, adding 1 changes nothing, though adding a block of them does.
    let list = List::from([vec![0.0, 33_554_432.0_f32], vec![1.0; 5000]].concat());
    let found = list.seek_in(1.., |&sum| sum > 33_555_432.0).unwrap().0;
    assert!((900..1200).contains(&found), "{found}");
}

#[test]
fn no_reordering_overflows_while_the_total_fits() {
    const HEAVY: u32 = 3_000_000_000;
    let mut list = List::from([vec![1; 48], vec![HEAVY]].concat());
    list.swap(list.begin(), at(&list, 48)).unwrap();
    assert_eq!((list.sum(..1), list.total()), (HEAVY, HEAVY + 48));

    let mut below = seeded(1);
    list.extend(vec![1; 951]);
    for round in 0..2000 {
        let heavy = list.find(|&weight| weight == HEAVY).unwrap();
        let [a, b] = [(); 2].map(|()| at(&list, below(1000)));
        match round % 5 {
            0 => list.swap(heavy, a).unwrap(),
            1 => _ = list.move_before(heavy, a).unwrap(),
            2 => list.reverse_range(a, Around(b)).unwrap(),
            3 => _ = list.move_range(heavy, Around(a), b),
            _ => _ = list.rotate_to(a).unwrap(),
        }
        assert_eq!(list.total(), HEAVY + 999);
    }
}
