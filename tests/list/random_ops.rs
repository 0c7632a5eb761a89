//! Seeded random runs of the model. proptest shrinks a failure to a few operations.

use std::fmt::Debug;

use arbitrary::{Arbitrary, Unstructured};
use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, Strategy, any, prop_oneof, proptest};
use proptest::test_runner::RngSeed;

use crate::model::op::{At, ChunkSize, Edit, Ending, Op};
use crate::model::{World, bag};

/// Decodes random bytes as the fuzzer does, so a new operation is covered by both at once.
fn decoded<T: for<'a> Arbitrary<'a> + Debug>() -> impl Strategy<Value = T> {
    any::<[u8; 32]>().prop_map(|bytes| Unstructured::new(&bytes).arbitrary().unwrap())
}

/// Any operation, with extra weight on those that make lists long, marked and much edited.
fn op() -> impl Strategy<Value = Op> {
    let somewhere = || any::<u16>().prop_map(At::Index);
    let session = (somewhere(), vec(decoded::<Edit>(), 0..40));
    prop_oneof![
        16 => decoded(),
        1 => any::<u8>().prop_map(Op::Extend),
        3 => somewhere().prop_map(Op::Mark),
        2 => somewhere().prop_map(Op::Insert),
        1 => session.prop_map(|(at, edits)| Op::Session(at, edits, Ending::Consume)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_list_agrees_with_the_model(size in decoded::<ChunkSize>(), ops in vec(op(), 0..150)) {
        World::new(size).allowing_leaks().run(&ops);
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
