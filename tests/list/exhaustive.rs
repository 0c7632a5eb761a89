//! The model on every small case: each chunk size, length and position, in three kinds of list.

use std::cell::Cell;

use crate::model;
use crate::model::op::{At, ChunkSize, Edit, Ending, Finish, Fuse, Op, Span, Steps, To, Walk};
use crate::sampling::takes_every_case;

const BOTH_ENDS: Walk = Walk { steps: 4, ends: 0b1010, stride: 2, finish: Finish::Fold };

thread_local!(static CASES: Cell<usize> = const { Cell::new(0) });

fn run_case(chunk_size: ChunkSize, setup: &[Op], script: &[Op]) {
    let nth = CASES.replace(CASES.get() + 1);
    if nth % 17 == 0 || takes_every_case() {
        model::run(chunk_size, setup, script);
    }
}

/// Three ways to a list of `len`: packed, with sparse chunks, and with gaps inside the chunks.
fn setups(len: u16) -> [Vec<Op>; 3] {
    let packed = vec![Op::Extend(len as u8)];
    let sparse =
        vec![Op::Extend(2 * len as u8), Op::ExtractIf(0b0110_1001_1100_0011, u8::MAX, Fuse::Never)];
    let mut gapped = packed.clone();
    gapped.extend((1..len).step_by(3).flat_map(|index| [Op::RemoveAt(index), Op::InsertAt(index)]));
    [packed, sparse, gapped]
}

/// Runs each script on a fresh list, with a cursor and a mark on every element.
fn on_every_list_up_to(longest: u16, scripts: impl Fn(u16) -> Vec<Vec<Op>>) {
    for (size, len) in (0..5).flat_map(|size| (0..=longest).map(move |len| (size, len))) {
        for mut setup in setups(len) {
            setup.extend((0..len).map(|index| Op::Mark(At::Index(index))));
            for script in scripts(len) {
                run_case(ChunkSize::Tiny(size), &setup, &script);
            }
        }
    }
}

fn positions(len: u16) -> impl Iterator<Item = At> {
    (0..=len).map(At::Index)
}

fn pairs(len: u16) -> impl Iterator<Item = (At, At)> {
    positions(len).flat_map(move |from| positions(len).map(move |to| (from, to)))
}

fn at_every_position(scripts: impl Fn(At) -> Vec<Vec<Op>>) {
    on_every_list_up_to(12, |len| positions(len).flat_map(&scripts).collect());
}

fn at_every_pair(script: impl Fn(At, At) -> Vec<Op>) {
    on_every_list_up_to(11, |len| pairs(len).map(|(from, to)| script(from, to)).collect());
}

#[test]
fn single_edits() {
    at_every_position(|at| {
        vec![
            vec![Op::Insert(at), Op::PushFront, Op::PushBack],
            vec![Op::InsertAfter(at), Op::InsertMarked(at), Op::Sort(4, Fuse::Never)],
            vec![Op::Erase(at), Op::PopFront, Op::PopBack, Op::Compact],
            vec![Op::InsertMany(at, 0, Fuse::Never), Op::InsertMany(at, 7, Fuse::Never)],
            vec![Op::RotateTo(at), Op::RotateTo(at)],
        ]
    });
}

#[test]
fn splits_and_splices() {
    at_every_position(|at| {
        vec![
            vec![Op::SplitOff(at), Op::Append],
            vec![Op::SplitOff(at), Op::SwapLists, Op::Splice(At::Index(1))],
            vec![Op::SplitTo(at), Op::Append],
            vec![Op::CloneToOther(Fuse::Never), Op::Splice(at)],
        ]
    });
}

/// A list and its clone have the same node keys, stamps and marks. One is cut short, and then each
/// is joined to the other, while the pool holds cursors into both.
#[test]
fn a_clone_joined_to_its_original_in_both_directions() {
    let keep_cursors = [0, 3, 6, 9].map(|index| Op::Locate(At::Index(index)));
    let scripts = |(kept, at): (u16, At)| {
        let mut start = vec![Op::CloneToOther(Fuse::Never), Op::Truncate(kept)];
        start.extend(keep_cursors.iter().cloned().chain([Op::SwapLists]).cycle().take(10));
        let joins = [Op::Append, Op::Splice(at)];
        let ways = joins.map(|join| [vec![join.clone()], vec![Op::SwapLists, join]]);
        ways.into_iter().flatten().map(move |join| [start.clone(), join].concat())
    };
    on_every_list_up_to(9, |len| {
        let cuts = (0..len.min(4)).flat_map(|kept| positions(kept).map(move |at| (kept, at)));
        cuts.flat_map(scripts).collect()
    });
}

#[test]
fn split_range() {
    at_every_pair(|from, to| vec![Op::SplitRange(from, To::Around(to)), Op::Splice(At::Index(1))]);
}

/// The other list is a clone, which has every mark already, or else has another chunk size.
#[test]
fn from_list_to_list() {
    let unlike = Op::ReplaceOther(ChunkSize::Tiny(2), BOTH_ENDS);
    let others = [
        vec![Op::CloneToOther(Fuse::Never)],
        vec![unlike, Op::SwapLists, Op::Extend(5), Op::SwapLists],
    ];
    let targets = [At::Begin, At::Index(3), At::FromEnd(0), At::Beyond(false), At::Latest];
    on_every_list_up_to(6, |len| {
        let moves = |(from, to)| {
            targets.map(|at| [Op::MoveRangeTo(from, To::Around(to), at), Op::MoveTo(from, at)])
        };
        let script = |moves: [Op; 2]| others.each_ref().map(|other| [other, &moves[..]].concat());
        pairs(len).flat_map(moves).flat_map(script).collect()
    });
}

/// Ranges of up to 3 are short at chunk size 12, and take another way. The chunks that they leave
/// and enter are full, or short enough to merge, or just too long to.
#[test]
fn short_ranges() {
    for kept in [[12, 12, 12], [7, 8, 6], [1, 12, 2], [2, 2, 2]] {
        let mut setup = vec![Op::Extend(36), Op::MarkEach(Span(0, 73))];
        for (chunk, kept) in (0..3).zip(kept).rev() {
            setup.push(Op::EraseRange(
                At::Index(12 * chunk + kept),
                To::Plain(At::Index(12 * chunk + 12)),
            ));
        }
        let len = kept.iter().sum();
        for (start, count) in (0..len).flat_map(|start| [1, 3, 4].map(|count| (start, count))) {
            let [from, to] = [start, len.min(start + count)].map(At::Index);
            for at in positions(len) {
                let run = |script: &[Op]| run_case(ChunkSize::Small(11), &setup, script);
                run(&[Op::MoveRange(from, To::Around(to), at)]);
                run(&[Op::SplitRange(from, To::Around(to)), Op::Splice(at)]);
                run(&[Op::CloneToOther(Fuse::Never), Op::MoveRangeTo(from, To::Around(to), at)]);
            }
        }
    }
}

/// A short range can lie in many chunks only if the chunk size is large and they are nearly empty,
/// which random runs seldom make. Here each has one element, and up to 10 are short.
#[test]
fn short_ranges_over_many_chunks() {
    const LEN: u16 = 13;
    let mut setup = vec![Op::PushBack];
    for len in 1..LEN {
        setup.extend([Op::Extend(40), Op::EraseRange(At::Index(len), To::Plain(At::FromEnd(1)))]);
    }
    setup.push(Op::MarkEach(Span(0, 2 * LEN + 1)));
    for (from, to) in pairs(LEN).map(|(from, to)| (from, To::Around(to))) {
        let run = |script: &[Op]| run_case(ChunkSize::Small(39), &setup, script);
        for at in [0, 1, 6, LEN - 1, LEN].map(At::Index) {
            run(&[Op::MoveRange(from, to, at)]);
            run(&[Op::CloneToOther(Fuse::Never), Op::MoveRangeTo(from, to, at)]);
        }
    }
}

#[test]
fn steps_and_laps() {
    at_every_position(|at| {
        let strides = (-13..=13).map(Steps::Few).chain([Steps::Min, Steps::Max]);
        let mut script = vec![
            Op::Next(at),
            Op::After(at),
            Op::Before(at),
            Op::Prev(at),
            Op::MarkAt(at),
            Op::IterFrom(at, BOTH_ENDS),
        ];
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
fn ranges_of_indices() {
    on_every_list_up_to(11, |len| {
        let spans = (0..=len)
            .flat_map(|start| (0..=len - start).map(move |count| Span(start, 2 * count + 1)));
        let script = |span| {
            vec![
                Op::Range(span, BOTH_ENDS),
                Op::RangeMut(span, BOTH_ENDS),
                Op::ReplaceRange(span, 2, Fuse::Never),
            ]
        };
        spans.map(script).collect()
    });
}

#[test]
fn erase_range() {
    at_every_pair(|from, to| {
        vec![Op::MarksIn(from, To::Around(to), 0b0110), Op::EraseRange(from, To::Around(to))]
    });
}

#[test]
fn ranges_that_may_not_cross_the_seam() {
    let script = |(from, to)| {
        let (to, onto) = (To::Plain(to), At::Index(1));
        vec![
            Op::MarksIn(from, to, 0),
            Op::ReverseRange(from, to),
            Op::MoveMarks(from, to, onto),
            Op::MoveRange(from, to, onto),
            Op::SplitRange(from, to),
            Op::Append,
            Op::Drain(from, to, BOTH_ENDS, Ending::Consume),
            Op::EraseRange(from, to),
        ]
    };
    on_every_list_up_to(5, |len| pairs(len).map(script).collect());
}

#[test]
fn move_marks() {
    at_every_pair(|from, to| {
        vec![
            Op::MoveMarks(from, To::Around(to), At::Index(2)),
            Op::MarksAt(At::Index(2)),
            Op::MarksIn(to, To::Around(from), 0xFF),
        ]
    });
}

#[test]
fn drain() {
    at_every_pair(|from, to| vec![Op::Drain(from, To::Around(to), BOTH_ENDS, Ending::Consume)]);
}

#[test]
fn move_before() {
    at_every_pair(|from, to| vec![Op::MoveBefore(from, to)]);
}

#[test]
fn swap_and_reverse() {
    at_every_pair(|a, b| {
        vec![Op::ChangePair(a, b), Op::ReverseRange(a, To::Around(b)), Op::Swap(a, b)]
    });
}

#[test]
fn move_range() {
    on_every_list_up_to(7, |len| {
        let moves = |(from, to)| {
            positions(len).map(move |before| vec![Op::MoveRange(from, To::Around(to), before)])
        };
        pairs(len).flat_map(moves).collect()
    });
}

/// Short chunks are the ones that merge, and so show how far an edit reaches. The lengths are
/// 1, 1, 1, 1, 2, 1, 1 at chunk size 4, and each other order of those.
#[test]
fn cutting_and_joining_short_chunks_makes_only_the_documented_cursors_stale() {
    for longer in 0..7 {
        let mut setup = vec![Op::Extend(28)];
        for chunk in (0..7).rev() {
            let kept = 1 + u16::from(chunk == longer);
            setup.push(Op::EraseRange(
                At::Index(4 * chunk + kept),
                To::Plain(At::Index(4 * chunk + 4)),
            ));
        }
        let run = |script: &[Op]| run_case(ChunkSize::Tiny(3), &setup, script);
        for (from, to) in pairs(8) {
            positions(8).for_each(|before| run(&[Op::MoveRange(from, To::Around(to), before)]));
            run(&[Op::SplitRange(from, To::Around(to))]);
        }
        for at in positions(8) {
            run(&[Op::RotateTo(at)]);
            run(&[Op::SplitOff(at), Op::Append]);
            run(&[Op::SplitTo(at), Op::Append]);
            run(&[Op::CloneToOther(Fuse::Never), Op::Splice(at)]);
        }
    }
}
