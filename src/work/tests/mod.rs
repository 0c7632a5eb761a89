//! Documented costs, as bounds on the steps that `tally` counts. Other work is not seen.
//!
//! Each test also asserts that the work was done, or a call that failed at once would pass as cheap.

extern crate std;

mod edits;
mod marks;
mod positions;
#[path = "../../../tests/list/sampling.rs"]
mod sampling;
mod transfers;

use alloc::vec::Vec;
use core::cell::Cell;

use crate::{ChunkList, Cursor, Mark};

std::thread_local!(pub static STEPS: Cell<usize> = const { Cell::new(0) });

type List = ChunkList<usize>;

fn steps_of(work: impl FnOnce()) -> usize {
    let before = STEPS.get();
    work();
    STEPS.get() - before
}

/// Returns the result of `work`.
#[track_caller]
#[must_use = "see that the work was done"]
fn within<R>(limit: usize, work: impl FnOnce() -> R) -> R {
    let before = STEPS.get();
    let result = work();
    let steps = STEPS.get() - before;
    assert!(steps <= limit, "expected at most {limit} steps, counted {steps}");
    result
}

/// For work that makes its own assertions, or leaves a list to look at.
#[track_caller]
fn assert_steps_within(limit: usize, work: impl FnOnce()) {
    within(limit, work)
}

fn numbers(chunk_size: usize, len: usize) -> List {
    let mut list = ChunkList::with_chunk_size(chunk_size).unwrap();
    list.extend(0..len);
    list
}

fn at(list: &List, index: usize) -> Cursor {
    list.cursor_at(index).unwrap()
}

/// Marks each element, in order.
fn mark_each(list: &mut List) -> Vec<Mark> {
    let mut marks = Vec::new();
    for index in 0..list.len() {
        marks.push(list.mark(index).unwrap());
    }
    marks
}

#[test]
#[should_panic = "expected at most 99 steps"]
fn steps_are_counted() {
    let list = numbers(1, 100);
    assert_eq!(within(99, || list.iter().sum::<usize>()), 4950);
}
