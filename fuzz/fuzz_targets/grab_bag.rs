//! Any sequence of operations on a `GrabBag`, at any chunk size, must agree with the model.

#![no_main]

#[path = "../../tests/model/mod.rs"]
#[expect(dead_code, reason = "the model also serves the tests and the other targets")]
mod model;

use model::bag::{self, BagOp};
use model::op::ChunkSize;

libfuzzer_sys::fuzz_target!(|input: (u64, ChunkSize, Vec<BagOp>)| {
    let (seed, chunk_size, ops) = input;
    bag::run(seed, chunk_size, &ops);
});
