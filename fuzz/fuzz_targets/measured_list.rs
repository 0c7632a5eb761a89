//! Any sequence of operations on a `MeasuredList`, with panics among them, must leave its sums right.

#![no_main]

#[path = "../../tests/model/mod.rs"]
#[expect(dead_code, reason = "the model also serves the tests and the other targets")]
mod model;

use model::measured::{self, Shape, Step};

libfuzzer_sys::fuzz_target!(|input: (Shape, Vec<Step>)| {
    let (shape, steps) = input;
    measured::run(shape, &steps);
});
