//! Tests of the library, through its public API.

mod bag;
mod chunk_rules;
mod cursors;
mod exhaustive;
mod extremes;
mod fragmentation;
mod history;
mod indices;
mod lru;
mod measured;
#[path = "../model/mod.rs"]
mod model;
mod panics;
mod positions;
mod puzzles;
mod random_ops;
mod sampling;
#[cfg(feature = "serde")]
mod serde;
mod sorted;
mod support;
mod traits;
mod travelling_marks;
mod use_cases;
