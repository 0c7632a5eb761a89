//! Three kinds of sum, and what the queries must give for each.

use std::fmt::Debug;
use std::ops::{Add, Range};

use chunk_list::{Measure, MeasuredList};

use super::{Item, burn};

pub trait Kind: Measure<Item, Sum: PartialEq + Debug> + Sized {
    /// Checks the queries on `range`. `salt` varies what is searched for.
    fn check(list: &MeasuredList<Item, Self>, numbers: &[u32], range: Range<usize>, salt: u16);
}

/// Checks the sums and the searches of a kind that does not round, given its sum without `+`.
fn check_exact<K: Kind>(
    list: &MeasuredList<Item, K>,
    (numbers, range): (&[u32], Range<usize>),
    add_up: fn(&[u32]) -> K::Sum,
    passes: impl Fn(&K::Sum) -> bool,
) {
    let sum = |range: Range<usize>| add_up(&numbers[range]);
    // `passes` goes on holding, so a bisection finds where it starts to.
    let first = |Range { start, end }| {
        let failing = Vec::from_iter(start..end).partition_point(|&i| !passes(&sum(start..i + 1)));
        (start + failing < end).then(|| (start + failing, sum(start..start + failing)))
    };
    let last = |Range { start, end }| {
        let passing = Vec::from_iter(start..end).partition_point(|&i| passes(&sum(i..end)));
        (passing > 0).then(|| (start + passing - 1, sum(start + passing..end)))
    };
    assert_eq!(list.total(), add_up(numbers));
    assert_eq!(list.seek(&passes), first(0..numbers.len()));
    for range in [0..range.end, range.start..numbers.len(), range] {
        assert_eq!(list.sum(range.clone()), sum(range.clone()));
        assert_eq!(list.seek_in(range.clone(), &passes), first(range.clone()));
        assert_eq!(list.rseek_in(range.clone(), &passes), last(range));
    }
}

fn scramble(number: u32) -> u32 {
    number.wrapping_mul(0x9E37_79B9) >> 24
}

/// A count, a maximum, and a hash that depends on the order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    count: u32,
    greatest: u32,
    hash: u32,
}

impl Add for Summary {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        burn();
        let shifted = self.hash.wrapping_mul(31_u32.wrapping_pow(right.count));
        let (count, greatest) = (self.count + right.count, self.greatest.max(right.greatest));
        Self { count, greatest, hash: shifted.wrapping_add(right.hash) }
    }
}

fn summarize(numbers: &[u32]) -> Summary {
    Summary {
        count: numbers.len() as u32,
        greatest: numbers.iter().copied().map(scramble).max().unwrap_or(0),
        hash: numbers.iter().fold(0, |hash, &number| hash.wrapping_mul(31).wrapping_add(number)),
    }
}

impl Measure<Item> for Summary {
    type Sum = Self;

    fn of(item: &Item) -> Self {
        burn();
        summarize(&[item.0])
    }
}

impl Kind for Summary {
    fn check(list: &MeasuredList<Item, Self>, numbers: &[u32], range: Range<usize>, salt: u16) {
        let (count, least) = (u32::from(salt) % (range.end as u32 + 1), u32::from(salt % 257));
        check_exact(list, (numbers, range.clone()), summarize, |sum| match salt % 2 {
            0 => sum.count > count,
            _ => sum.greatest >= least,
        });

        // A test that does not go on holding may find any element, but with the right sum.
        let erratic = |sum: &Self| sum.hash % 3 > 0;
        if let Some((index, before)) = list.seek(erratic) {
            assert!(index < numbers.len() && before == summarize(&numbers[..index]));
        }
        if let Some((index, before)) = list.seek_in(range.clone(), erratic) {
            assert!(index < range.end && before == summarize(&numbers[range.start..index]));
        }
        if let Some((index, after)) = list.rseek_in(range.clone(), erratic) {
            assert!(index >= range.start && after == summarize(&numbers[index + 1..range.end]));
        }
    }
}

/// 128 counters of one bit, which panic when they overflow. No two elements count in the same one,
/// so the total fits, and an edit that counts an element twice does not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tight(u128);

/// Set in the number of an element that has a counter of [`Tight`] to itself.
pub const HEAVY: u32 = 1 << 31;

pub fn counters(numbers: &[u32]) -> u128 {
    numbers.iter().map(|number| u128::from(number & HEAVY != 0) << (number % 128)).sum()
}

impl Add for Tight {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        burn();
        assert_eq!(self.0 & right.0, 0, "the sum overflowed");
        Self(self.0 | right.0)
    }
}

impl Measure<Item> for Tight {
    type Sum = Self;

    fn of(item: &Item) -> Self {
        burn();
        Self(counters(&[item.0]))
    }
}

impl Kind for Tight {
    fn check(list: &MeasuredList<Item, Self>, numbers: &[u32], range: Range<usize>, salt: u16) {
        let passes = |sum: &Self| sum.0.count_ones() > u32::from(salt % 16);
        check_exact(list, (numbers, range), |numbers| Self(counters(numbers)), passes);
    }
}

/// Heights that round when they are added. Some are zero, and some vanish beside a large sum.
pub enum Pixels {}

fn pixels(number: u32) -> f32 {
    [0.0, 0.0, 0.1, 0.1, 16.8, 16.8, 1e-4, 333.33][scramble(number) as usize % 8]
}

impl Measure<Item> for Pixels {
    type Sum = f32;

    fn of(item: &Item) -> f32 {
        burn();
        pixels(item.0)
    }
}

impl Kind for Pixels {
    fn check(list: &MeasuredList<Item, Self>, numbers: &[u32], range: Range<usize>, salt: u16) {
        let top = |index: usize| list.sum(..index);
        assert_eq!(list.total(), top(numbers.len()));
        for index in range.clone().take(10) {
            let [y, bottom] = [index, index + 1].map(top);
            assert!(if pixels(numbers[index]) == 0.0 { y == bottom } else { y <= bottom });
            let tests: [&dyn Fn(&f32) -> bool; 2] = [&|&sum| sum > y, &|&sum| sum >= bottom];
            for passes in tests {
                let found = list.seek(passes);
                let row = found.map_or(numbers.len(), |found| found.0);
                assert!(row == 0 || !passes(&top(row)));
                assert!(found.is_none_or(|(_, sum)| sum == top(row) && passes(&top(row + 1))));
                assert_eq!(list.seek_in(..range.end, passes), found.filter(|_| row < range.end));
            }
        }

        // The rest agree only up to rounding.
        let exact = |range: Range<usize>| -> f64 {
            numbers[range].iter().map(|&number| f64::from(pixels(number))).sum()
        };
        let is_at_most = |low: f64, high: f64| low <= high * 1.0001;
        let is_near = |sum: f32, range| {
            let (sum, exact) = (f64::from(sum), exact(range));
            is_at_most(sum, exact) && is_at_most(exact, sum)
        };
        let Range { start, end } = range;
        assert!(is_near(top(end), 0..end) && is_near(list.sum(start..end), start..end));
        let middle = start + usize::from(salt) % (end - start + 1);
        let [ahead, behind] = [start..middle, middle..end].map(|part| list.sum(part));
        let forward = list.seek_in(start..end, |&sum| sum > ahead);
        let backward = list.rseek_in(start..end, |&sum| sum > behind);
        for (y, found) in [
            (ahead, forward.map(|(row, sum)| (sum, start..row, start..row + 1))),
            (behind, backward.map(|(row, sum)| (sum, row + 1..end, row..end))),
        ] {
            let Some((sum, without, with)) = found else {
                assert!(is_at_most(exact(start..end), y.into()));
                continue;
            };
            assert!(is_near(sum, without) && sum <= y && is_at_most(y.into(), exact(with)));
        }
    }
}
