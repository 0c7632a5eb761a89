//! `MeasuredList`: what its model leaves out.

mod cached;
mod costs;
mod numbers;

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::ops::Add;
use std::ops::Bound::{Excluded, Included, Unbounded};

use chunk_list::{ChunkList, Error, Measure, MeasuredList};

use crate::model::measured::{self, At, Shape, Step, SumKind, SumOp, To};
use crate::model::op::{ChunkSize, Fuse, Span};
use crate::support::panic_message;

/// Each kind of sum, with its measures cached and not.
pub fn shapes(chunk_size: ChunkSize, block: u8, node: u8) -> impl Iterator<Item = Shape> {
    let both = move |kind| {
        [false, true].map(|is_cached| Shape { kind, is_cached, chunk_size, block, node })
    };
    [SumKind::Summary, SumKind::Tight, SumKind::Pixels].into_iter().flat_map(both)
}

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
fn every_form_of_range_is_summed_or_refused_as_the_list_would() {
    let mut list = List::from_iter([1, 10, 100]);
    let bounds =
        [0, 1, 2, 3, 4, usize::MAX].map(|n| [Included(n), Excluded(n), Unbounded]).concat();
    for range in bounds.iter().flat_map(|&start| bounds.iter().map(move |&end| (start, end))) {
        if let Some(weights) = [1, 10, 100].get(range) {
            assert_eq!(list.sum(range), Counted(weights.iter().sum()));
            let found = [list.seek_in(range, |_| true), list.rseek_in(range, |_| true)];
            let elements = found.map(|found| found.map(|(index, _)| &list[index]));
            assert_eq!(elements, [weights.first(), weights.last()]);
        } else {
            let expected = panic_message(|| _ = list.range(range));
            assert_eq!(panic_message(|| _ = list.sum(range)), expected);
            assert_eq!(panic_message(|| list.replace_range(range, [5])), expected);
            assert_eq!(panic_message(|| list.update_range(range, |n| *n = 5)), expected);
            assert_eq!(panic_message(|| _ = list.seek_in(range, |_| true)), expected);
            assert_eq!(panic_message(|| _ = list.rseek_in(range, |_| true)), expected);
        }
    }
    let expected = "index 4 is out of bounds: the list's length is 3";
    assert_eq!(panic_message(|| list.insert_at(4, 5)), expected);
    for index in [3, 4, usize::MAX] {
        let expected = panic_message(|| _ = list[index]);
        assert_eq!(panic_message(|| list.update_at(index, |n| *n = 5)), expected);
    }
    assert_calls_within(0, 0, || assert_eq!(list.total(), Counted(111)));
}

#[test]
fn a_search_stays_in_its_range_even_if_its_test_changes_its_mind() {
    let (list, mut answers) = (List::from(vec![1; 1000]), [true].into_iter());
    let found = list.seek_in(..500, |_| answers.next().is_some());
    assert!(found.is_none_or(|(index, before)| index < 500 && before == Counted(index)));
}

/// Random runs seldom pick three cursors that make a move across the seam.
#[test]
fn every_reordering_of_a_short_list_agrees_with_the_model() {
    const LEN: u16 = 9;
    let places = || (0..=LEN).map(At::Index);
    let mut ops = vec![SumOp::Extend(LEN as u8)];
    for (a, b) in places().flat_map(|a| places().map(move |b| (a, b))) {
        ops.extend([
            SumOp::Swap(a, b),
            SumOp::ReverseRange(a, To::Around(b)),
            SumOp::MoveBefore(a, b),
        ]);
        ops.extend(
            places()
                .map(|before| SumOp::MoveRange(a, To::Around(b), before))
                .chain([SumOp::RotateTo(b)]),
        );
    }
    let step = |(nth, op)| Step { op, fuse: Fuse::Never, query: Span(nth, nth / 3) };
    let steps = Vec::from_iter((0..).zip(ops).map(step));
    for shape in
        crate::sampling::sample(5, (0..4).flat_map(|block| shapes(ChunkSize::Tiny(1), block, 0)))
    {
        assert_eq!(measured::run(shape, &steps).panics, 0, "no fuse was set");
    }
}

/// Either side is the shorter, and the panic comes at each of the first calls of `of` and `+`. The
/// list that is joined on is a clone, with the same marks, and may have lost its sums to a panic.
#[test]
fn every_transfer_agrees_with_the_model_wherever_a_panic_comes() {
    let step = |op, fuse| Step { op, fuse, query: Span(2, 13) };
    let calm = |op| step(op, Fuse::Never);
    let at = At::Index;
    let mut start = Vec::from([SumOp::Extend(12), SumOp::Mark(at(1))].map(calm));
    start.extend([SumOp::Mark(at(9)), SumOp::CloneToOther, SumOp::Truncate(3)].map(calm));
    let panicking = step(SumOp::PushBack, Fuse::After(0));
    let preludes: [&[Step]; 4] = [
        &[],
        &[calm(SumOp::SwapLists)],
        &[panicking],
        &[calm(SumOp::SwapLists), panicking, calm(SumOp::SwapLists)],
    ];
    let ops =
        [0, 1, 3, 10].map(|n| [SumOp::SplitOff, SumOp::SplitTo, SumOp::Splice].map(|op| op(at(n))));
    let others = [
        SumOp::Append,
        SumOp::MoveTo(at(1), at(2)),
        SumOp::MoveRangeTo(at(1), To::Plain(At::End), at(2)),
        SumOp::MoveRangeTo(at(2), To::Around(at(1)), At::End),
    ];
    for op in crate::sampling::sample(13, ops.into_iter().flatten().chain(others)) {
        for shape in shapes(ChunkSize::Tiny(1), 1, 0) {
            let mut panics = 0;
            for prelude in preludes {
                for fuse in (0..32).map(Fuse::After).chain([Fuse::Never]) {
                    let steps = [&start, prelude, &[step(op, fuse), calm(SumOp::Append)]].concat();
                    panics += measured::run(shape, &steps).panics;
                }
            }
            assert!(panics > 2 * 33, "only the preludes panicked for {op:?} in {shape:?}");
        }
    }
}

#[test]
fn the_standard_traits_ask_nothing_of_the_measure() {
    fn assert_shareable(_: &(impl Send + Sync + Eq)) {}
    let mut list = List::default();
    list.extend(&[1, 2]);
    list.extend([3]);
    assert_shareable(&list);
    assert_eq!((format!("{list:?}"), list.clone().total()), ("[1, 2, 3]".into(), Counted(6)));
    assert!(
        list == List::from([1, 2, 3]) && list == List::from(vec![1, 2, 3]) && list != List::new()
    );
    let [twin, later] = [[1, 2, 3], [1, 3, 0]].map(|items| List::from(VecDeque::from(items)));
    assert_eq!(
        (list.cmp(&later), later.partial_cmp(&list)),
        (Ordering::Less, Some(Ordering::Greater))
    );
    let hasher = RandomState::new();
    assert!(
        hasher.hash_one(&list) == hasher.hash_one(&twin)
            && hasher.hash_one(&list) != hasher.hash_one(&later)
    );
    assert_eq!(Vec::from(later), [1, 3, 0]);
    assert_eq!(
        [3, 0].map(|size| List::with_chunk_size(size).map(|list| list.chunk_size())),
        [Ok(3), Err(Error::ZeroChunkSize)]
    );
    assert_eq!(list.chunk_size(), ChunkList::<usize>::new().chunk_size());
    assert!((&list).into_iter().eq(&[1, 2, 3]) && list.into_iter().eq(1..4));
}

#[cfg(feature = "serde")]
#[test]
fn it_is_stored_as_a_list_is() {
    let stored = serde_json::to_string(&ChunkList::from([4, 5])).unwrap();
    let list: List = serde_json::from_str(&stored).unwrap();
    assert_eq!((list.total(), serde_json::to_string(&list).unwrap()), (Counted(9), stored));
}

#[test]
fn an_insert_marked_whose_measure_panics_leaves_no_mark() {
    enum NoZero {}
    impl Measure<u64> for NoZero {
        type Sum = u64;

        fn of(&number: &u64) -> u64 {
            assert!(number != 0, "a zero");
            number
        }
    }
    let mut list = MeasuredList::<_, NoZero>::from([1, 2]);
    assert_eq!(panic_message(|| _ = list.insert_marked(1, 0)), "a zero");
    assert_eq!((list.len(), list.marks_in(0, list.end()).unwrap().count()), (3, 0));
}
