//! Marks must keep to their elements in very long chunks, and by the thousand on one element.

#![no_main]

#[path = "../../tests/model/long_chunks.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<model::MarkOp>)| {
    let (size, ops) = input;
    model::run(size, &ops);
});
