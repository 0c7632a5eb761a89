//! Any sequence of operations on a `ChunkList`, at any chunk size, must agree with the model.

#![no_main]

#[path = "../../tests/model/mod.rs"]
#[expect(dead_code, reason = "the model also serves the tests and the other targets")]
mod model;

use model::op::{ChunkSize, Op};

libfuzzer_sys::fuzz_target!(|input: (ChunkSize, Vec<Op>)| {
    let (chunk_size, ops) = input;
    model::run(chunk_size, &[], &ops);
});
