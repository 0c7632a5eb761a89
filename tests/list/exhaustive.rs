//! The model on every small case: chunk sizes 1 to 5, lengths 0 to 12, and every position.

use crate::model::World;
use crate::model::op::{At, ChunkSize, Edit, Ending, Finish, Op, Steps, Walk};

const BOTH_ENDS: Walk = Walk { steps: 3, ends: 0b010, finish: Finish::Fold };

/// Runs each script on a fresh list, with a cursor and a mark on every element.
fn on_every_small_list(scripts: impl Fn(u16) -> Vec<Vec<Op>>) {
    for (size, len) in (0..5).flat_map(|size| (0..=12).map(move |len| (size, len))) {
        let mut setup = vec![Op::Extend(len as u8)];
        setup.extend((0..len).map(|index| Op::Mark(At::Index(index))));
        for script in scripts(len) {
            World::new(ChunkSize::Tiny(size)).prepared_by(&setup).run(&script);
        }
    }
}

fn at_every_position(scripts: impl Fn(At) -> Vec<Vec<Op>>) {
    on_every_small_list(|len| (0..=len).map(At::Index).flat_map(&scripts).collect());
}

fn at_every_pair(op: impl Fn(At, At) -> Op) {
    on_every_small_list(|len| {
        let pairs = (0..=len).flat_map(|from| (0..=len).map(move |to| (from, to)));
        pairs.map(|(from, to)| vec![op(At::Index(from), At::Index(to))]).collect()
    });
}

#[test]
fn single_edits() {
    at_every_position(|at| {
        vec![
            vec![Op::Insert(at), Op::PushFront, Op::PushBack],
            vec![Op::Erase(at), Op::PopFront, Op::PopBack, Op::Compact],
            vec![Op::InsertMany(at, 0), Op::InsertMany(at, 7)],
            vec![Op::RotateTo(at), Op::RotateTo(at)],
            vec![Op::SplitOff(at), Op::Append],
            vec![Op::SplitOff(at), Op::SwapLists, Op::Append],
        ]
    });
}

#[test]
fn steps_and_laps() {
    at_every_position(|at| {
        let strides = (-13..=13).map(Steps::Few).chain([Steps::Min, Steps::Max]);
        let mut script = vec![Op::Next(at), Op::Prev(at), Op::IterFrom(at, BOTH_ENDS)];
        script.extend(strides.map(|steps| Op::Advance(at, steps)));
        vec![script]
    });
}

#[test]
fn pairs_of_borrowed_cursor_edits() {
    let edits = [Edit::Next, Edit::InsertBefore, Edit::InsertAfter, Edit::Remove];
    at_every_position(|at| {
        let pairs = edits.iter().flat_map(|&first| edits.map(|second| vec![first, second]));
        pairs.map(|pair| vec![Op::Session(at, pair, Ending::Consume)]).collect()
    });
}

#[test]
fn erase_range() {
    at_every_pair(Op::EraseRange);
}

#[test]
fn drain() {
    at_every_pair(|from, to| Op::Drain(from, to, BOTH_ENDS, Ending::Consume));
}

#[test]
fn move_before() {
    at_every_pair(Op::MoveBefore);
}
