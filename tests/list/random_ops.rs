//! Seeded random runs of the model. proptest shrinks a failure to a few operations.

use std::fmt::Debug;
use std::rc::Rc;

use arbitrary::{Arbitrary, Unstructured};
use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, any, prop_oneof, proptest};
use proptest::test_runner::RngSeed;

use crate::measured::shapes;
use crate::model::long_chunks::{self, Index, MarkOp};
use crate::model::measured::{self, Outcome, Shape, Step, SumKind, SumOp};
use crate::model::op::{At, ChunkSize, Edit, Ending, Fuse, Op, To};
use crate::model::{self, World, bag};
use crate::sampling::{sample, takes_every_case};
use crate::support::{list_of, seeded};

/// Decodes random bytes as the fuzzer does, so a new operation is covered by both at once.
fn decoded<T: for<'a> Arbitrary<'a> + Debug>() -> impl Strategy<Value = T> {
    any::<[u8; 32]>().prop_map(|bytes| Unstructured::new(&bytes).arbitrary().unwrap())
}

/// Any operation, with extra weight on those that make lists long, marked and much edited.
fn op() -> impl Strategy<Value = Op> {
    let somewhere = || any::<u16>().prop_map(At::Index);
    let session = (somewhere(), vec(decoded::<Edit>(), 0..40));
    prop_oneof![
        24 => decoded(),
        1 => any::<u8>().prop_map(Op::Extend),
        1 => decoded().prop_map(Op::MarkEach),
        2 => somewhere().prop_map(Op::Mark),
        2 => somewhere().prop_map(Op::Insert),
        1 => session.prop_map(|(at, edits)| Op::Session(at, edits, Ending::Consume)),
    ]
}

/// Any step, with extra weight on typing, and on those without a panic, after which sums are new.
fn sum_step() -> impl Strategy<Value = Step> {
    let typing = any::<u8>().prop_map(|counts| SumOp::Retype(measured::At::Caret, counts));
    let op = prop_oneof![4 => decoded(), 1 => typing];
    let fuse = prop_oneof![4 => Just(Fuse::Never), 1 => decoded()];
    (op, fuse, decoded()).prop_map(|(op, fuse, query)| Step { op, fuse, query })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if !cfg!(debug_assertions) { 3000 } else if takes_every_case() { 200 } else { 60 },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_list_agrees_with_the_model(size in decoded::<ChunkSize>(), ops in vec(op(), 0..150)) {
        World::<Rc<()>>::new(size).allowing_leaks().run(&ops);
        World::<()>::new(size).allowing_leaks().run(&ops);
    }

    #[test]
    fn the_sums_agree_with_the_model(shape in decoded::<Shape>(), steps in vec(sum_step(), 0..150)) {
        measured::run(shape, &steps);
    }

    /// A panic is left out, since it would come at another call in each.
    #[test]
    fn caching_the_measures_changes_no_bit_of_a_float_sum(
        shape in decoded::<Shape>(),
        steps in vec(sum_step().prop_map(|step| Step { fuse: Fuse::Never, ..step }), 0..60),
    ) {
        let run = |is_cached| measured::run(Shape { kind: SumKind::Pixels, is_cached, ..shape }, &steps);
        assert_eq!(run(true), run(false));
    }

    #[test]
    fn the_bag_agrees_with_the_model(
        seed in any::<u64>(),
        size in decoded::<ChunkSize>(),
        ops in vec(decoded(), 0..30),
    ) {
        bag::run(seed, size, &ops);
    }
}

/// Keeps a list long through all the operations, and now and then cuts it down to a few chunks.
#[test]
fn long_lists_reach_three_levels_of_counts_and_cross_the_threshold_both_ways() {
    for size in 0..2 {
        let mut below = seeded(size.into());
        let mut ops = Vec::new();
        for round in 0..if cfg!(debug_assertions) { 6 } else { 200 } {
            ops.extend([
                Op::Truncate(3),
                Op::ReplaceOther(ChunkSize::Tiny(size), decode(&mut below)),
            ]);
            ops.extend([
                Op::Grow(140),
                Op::InsertMany(At::Index(7), 15, Fuse::Never),
                Op::Grow(100),
            ]);
            let keeps_the_list = |op: &Op| {
                !matches!(
                    op,
                    Op::Clear | Op::SwapLists | Op::SwapWithRelative(_) | Op::CloneFromOther
                )
            };
            ops.extend(
                std::iter::repeat_with(|| decode(&mut below)).filter(keeps_the_list).take(40),
            );
            if round % 2 == 0 {
                ops.push(Op::Retain(1, Fuse::Never));
            }
        }
        let heights = model::run(ChunkSize::Tiny(size), &[], &ops);
        assert!(heights.contains(&3));
        assert!(heights.windows(2).any(|two| two[0] == 0 && two[1] > 0));
        assert!(heights.windows(2).any(|two| two[0] > 0 && two[1] == 0));
    }
}

/// Clones and splits of one another, whose marks come, go, change lists and are packed into other
/// slots. Now and then a list of another chunk size joins them.
#[test]
fn marks_keep_to_their_elements_throughout_a_family_of_lists() {
    let mut below = seeded(6);
    for size in 0..if cfg!(debug_assertions) { 16 } else { 400 } {
        let op = |_| match below(21) {
            0 => Op::CloneToOther(decode(&mut below)),
            1 | 2 => Op::SwapLists,
            3 => Op::SwapWithRelative(below(2) as u8),
            4 | 5 => Op::Mark(decode(&mut below)),
            6 => Op::Unmark(below(24) as u8),
            7 => Op::Compact,
            8 | 9 => Op::SplitRange(decode(&mut below), decode(&mut below)),
            10 | 11 => Op::Splice(decode(&mut below)),
            12 => Op::ReplaceOther(decode(&mut below), decode(&mut below)),
            13 => Op::Extend(9),
            14 => Op::MoveTo(decode(&mut below), decode(&mut below)),
            15 | 16 => Op::MoveRangeTo(decode(&mut below), decode(&mut below), decode(&mut below)),
            _ => decode(&mut below),
        };
        let setup = [Op::Extend(20), Op::MarkEach(model::op::Span(0, 41))];
        model::run(ChunkSize::Small(size as u8), &setup, &Vec::from_iter((0..200).map(op)));
    }
}

/// At 4 and 5 chunks, whether a list has counts depends on how long it was before.
#[test]
fn a_list_that_has_shrunk_to_the_threshold_keeps_sound_counts() {
    let mut below = seeded(3);
    for len in 2..20 {
        let moving = Op::MoveRange(At::Index(1), To::Plain(At::Index(3)), At::Index(5));
        let mut ops = vec![Op::Extend(30), Op::Truncate(len), moving];
        ops.extend(std::iter::repeat_with(|| decode(&mut below)).take(10));
        model::run(ChunkSize::Tiny(0), &[], &ops);
    }
}

/// Chunks come and go at the ends, which leaves a spare node and ends that are counted. Any other
/// operation may come next.
#[test]
fn work_at_the_ends_mixes_with_every_other_operation() {
    let mut below = seeded(7);
    let sizes = [0, 1, 3, 7, 15].map(ChunkSize::Small).into_iter().chain([ChunkSize::Unlimited]);
    for size in sizes.cycle().take(if cfg!(debug_assertions) { 18 } else { 600 }) {
        let op = |nth| match below(12) {
            _ if nth % 30 == 0 => vec![Op::Extend(48), Op::MarkEach(decode(&mut below))],
            0 | 1 => vec![Op::PushBack, Op::PopBack],
            2 | 3 => vec![Op::PushFront, Op::PopFront],
            4 => vec![[Op::PopFront, Op::PopBack][below(2)].clone(); below(9)],
            5 | 6 => vec![Op::Turn([(); 4].map(|()| below(9) as i8 - 4))],
            7 => vec![Op::EraseRange(At::Index(1), To::Plain(At::Index(below(16) as u16)))],
            _ => vec![decode(&mut below)],
        };
        model::run(size, &[], &Vec::from_iter((0..90).flat_map(op)));
    }
}

/// A few steps would pass through several such chunks, whose cursors must stay valid.
#[test]
fn a_short_rotation_spares_the_tiny_chunks_that_it_passes() {
    for steps in -5..=5 {
        let thin = Op::ExtractIf(0xfffe, u8::MAX, Fuse::Never);
        let setup = [Op::Grow(112), thin, Op::Mark(At::Begin)];
        model::run(ChunkSize::Small(15), &setup, &[Op::Turn([steps, 0, steps, -steps])]);
    }
}

#[test]
fn marks_hold_in_long_chunks_and_by_the_thousand_on_one_element() {
    let mut below = seeded(4);
    for size in sample(3, 0..if cfg!(debug_assertions) { 7 } else { 105 }) {
        let mut ops = vec![
            MarkOp::MarkFrom(Index::NearLimit(128), 20),
            MarkOp::MarkFrom(Index::NearLimit(0), 20),
            MarkOp::Pile(Index::NearLimit(9), 2000),
        ];
        ops.extend(std::iter::repeat_with(|| decode::<MarkOp>(&mut below)).take(60));
        long_chunks::run(size, &ops);
    }
}

/// A removal takes a quicker way if its chunk has a block of marks. So each count of marks round
/// that is tried, with from none to three on the element, at each of their numbers.
#[test]
fn a_removal_finds_its_marks_wherever_they_stand_among_their_chunks() {
    for (others, on_element) in (12..52).flat_map(|others| (0..4).map(move |n| (others, n))) {
        for (before, has_popped) in (0..=others).map(|before| (before, before % 2 == 0)) {
            let mut list = list_of(64, 0..10);
            let mut mark = |index: usize| (list.mark(index).unwrap(), index);
            let mut marks = Vec::from_iter((0..before).map(|nth| mark([1, 4, 6, 9][nth % 4])));
            marks.extend((0..on_element).map(|_| mark(5)));
            marks.extend((before..others).map(|nth| mark([1, 4, 6, 9][nth % 4])));
            list.pop_front_if(|_| has_popped);
            let (five, mut moved) = (5 - usize::from(has_popped), list.clone());
            assert_eq!(list.remove_at(five), Some(5));
            moved.move_before(five, 1).unwrap();
            for (mark, element) in marks {
                assert_eq!(list.get(mark).ok(), Some(&element).filter(|_| element != 5));
                assert_eq!(moved[mark], element);
            }
            assert_eq!([list.check_invariants(), moved.check_invariants()], [Ok(()), Ok(())]);
        }
    }
}

/// The quicker way counts in 16 bits.
#[test]
fn a_removal_finds_its_marks_in_a_chunk_with_as_many_as_sixteen_bits_count_or_more() {
    for (count, on_element) in (65_535..=65_538).flat_map(|n| [1, n - 1, n].map(|k| (n, k))) {
        let mut list = list_of(64, 0..10);
        let index_of = |nth: usize| if nth < count - on_element { 7 } else { 5 };
        let marks = Vec::from_iter((0..count).map(|nth| list.mark(index_of(nth)).unwrap()));
        list.remove_at(5);
        let expected = (0..count).map(|nth| Some(6).filter(|_| index_of(nth) == 7));
        assert!(marks.iter().map(|&mark| list.index_of(mark).ok()).eq(expected));
        assert_eq!(list.check_invariants(), Ok(()));
    }
}

#[test]
fn deep_trees_of_sums_stay_right_through_edits_and_panics() {
    let mut below = seeded(5);
    let limits = [(0, 0), (1, 1), (3, 0), (2, 2)];
    for shape in
        sample(3, limits).flat_map(|(block, node)| shapes(ChunkSize::Tiny(block), block, node))
    {
        let step = |nth| Step {
            op: if nth % 25 == 0 { SumOp::Extend(200) } else { decode(&mut below) },
            fuse: if nth % 7 == 6 { Fuse::After(below(32) as u8) } else { Fuse::Never },
            query: decode(&mut below),
        };
        let steps: Vec<_> =
            (0..if cfg!(debug_assertions) { 500 } else { 20_000 }).map(step).collect();
        let Outcome { height, panics, .. } = measured::run(shape, &steps);
        assert!(height >= 4 && panics >= 10, "a height of {height}, and {panics} panics");
    }
}

fn decode<T: for<'a> Arbitrary<'a>>(below: &mut impl FnMut(usize) -> usize) -> T {
    let bytes: [u8; 32] = std::array::from_fn(|_| below(256) as u8);
    Unstructured::new(&bytes).arbitrary().unwrap()
}

#[test]
fn a_buffer_may_keep_room_for_what_an_iterator_promised_before_it_panicked() {
    let cut_short = Op::InsertMany(At::Begin, 63, Fuse::After(1));
    model::run(ChunkSize::Unlimited, &[], &[cut_short, Op::Erase(At::Begin)]);
}
