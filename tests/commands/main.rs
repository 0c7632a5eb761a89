//! Tests that run the two real binaries.

mod bad_input;
mod batches;
mod deckwars;
mod drawing;
mod solitaire;
mod streams;
mod support;
mod usage;
