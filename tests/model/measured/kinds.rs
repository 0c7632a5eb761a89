//! Three kinds of sum, each with its measures cached or not, and what the queries must give for each.

use std::fmt::Debug;
use std::ops::{Add, Range};

use chunk_list::{Measure, MeasuredList};

use super::{Item, burn};

pub trait Kind: Measure<Item, Sum: PartialEq + Debug> + Sized {
    /// Checks the queries on `range`. `salt` varies what is searched for.
    fn check(list: &MeasuredList<Item, Self>, numbers: &[u32], range: Range<usize>, salt: u16);
}

/// Holds the searches to their definitions over `sum`.
fn check_exact<K: Kind>(
    list: &MeasuredList<Item, K>,
    range: Range<usize>,
    sum: impl Fn(Range<usize>) -> K::Sum,
    passes: impl Fn(&K::Sum) -> bool,
) {
    // `passes` goes on holding, so a bisection finds where it starts to.
    let first = |Range { start, end }| {
        let failing = Vec::from_iter(start..end).partition_point(|&i| !passes(&sum(start..i + 1)));
        (start + failing < end).then(|| (start + failing, sum(start..start + failing)))
    };
    let last = |Range { start, end }| {
        let passing = Vec::from_iter(start..end).partition_point(|&i| passes(&sum(i..end)));
        (passing > 0).then(|| (start + passing - 1, sum(start + passing..end)))
    };
    assert_eq!(list.total(), sum(0..list.len()));
    assert_eq!(list.seek(&passes), first(0..list.len()));
    for range in [0..range.end, range.start..list.len(), range] {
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

pub enum Summaries<const CACHED: bool> {}

impl<const CACHED: bool> Measure<Item> for Summaries<CACHED> {
    type Sum = Summary;
    const CACHED: bool = CACHED;

    fn of(item: &Item) -> Summary {
        burn();
        summarize(&[item.0])
    }
}

impl<const CACHED: bool> Kind for Summaries<CACHED> {
    fn check(list: &MeasuredList<Item, Self>, numbers: &[u32], range: Range<usize>, salt: u16) {
        let (count, least) = (u32::from(salt) % (range.end as u32 + 1), u32::from(salt % 257));
        check_exact(
            list,
            range.clone(),
            |part| summarize(&numbers[part]),
            |sum| match salt % 2 {
                0 => sum.count > count,
                _ => sum.greatest >= least,
            },
        );

        // A test that does not go on holding may find any element, but with the right sum.
        let erratic = |sum: &Summary| sum.hash % 3 > 0;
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

pub enum Counters<const CACHED: bool> {}

impl<const CACHED: bool> Measure<Item> for Counters<CACHED> {
    type Sum = Tight;
    const CACHED: bool = CACHED;

    fn of(item: &Item) -> Tight {
        burn();
        Tight(counters(&[item.0]))
    }
}

impl<const CACHED: bool> Kind for Counters<CACHED> {
    fn check(list: &MeasuredList<Item, Self>, numbers: &[u32], range: Range<usize>, salt: u16) {
        let passes = |sum: &Tight| sum.0.count_ones() > u32::from(salt % 16);
        check_exact(list, range, |part| Tight(counters(&numbers[part])), passes);
    }
}

/// Heights that round when they are added. Some are zero, and some vanish beside a large sum.
pub enum Pixels<const CACHED: bool> {}

fn pixels(number: u32) -> f32 {
    [0.0, 0.0, 0.1, 0.1, 16.8, 16.8, 1e-4, 333.33][scramble(number) as usize % 8]
}

impl<const CACHED: bool> Measure<Item> for Pixels<CACHED> {
    type Sum = f32;
    const CACHED: bool = CACHED;

    fn of(item: &Item) -> f32 {
        burn();
        pixels(item.0)
    }
}

impl<const CACHED: bool> Kind for Pixels<CACHED> {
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

        let Range { start, end } = range;
        let exact: f64 = numbers[start..end].iter().map(|&n| f64::from(pixels(n))).sum();
        assert!((f64::from(list.sum(start..end)) - exact).abs() <= exact * 0.0001);

        // What is sought is a sum itself, where rounding would show.
        let middle = start + usize::from(salt) % (end - start + 1);
        let y = list.sum(if salt % 2 == 0 { start..middle } else { middle..end });
        let passes = |&sum: &f32| if salt % 4 < 2 { sum > y } else { sum >= y };
        check_exact(list, start..end, |part| list.sum(part), passes);
        // That bisects, so it needs sums that never fall as a range grows at either end.
        for index in (middle..end).take(5) {
            let at_back = [start..index, start..index + 1].map(|part| list.sum(part));
            let at_front = [index + 1..end, index..end].map(|part| list.sum(part));
            for [without, with] in [at_back, at_front] {
                assert!(if pixels(numbers[index]) == 0.0 {
                    without == with
                } else {
                    without <= with
                });
            }
        }
    }
}
