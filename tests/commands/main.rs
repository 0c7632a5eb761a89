//! Tests that run the three real binaries.

mod bad_input;
mod batches;
mod check;
mod deckwars;
mod drawing;
mod playground;
mod solitaire;
mod streams;
mod support;
mod usage;
mod wrong_readings;
