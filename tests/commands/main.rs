//! Tests that run the four real binaries, and the Makefile.

mod bad_input;
mod batches;
mod check;
mod deckwars;
mod drawing;
#[cfg(feature = "grade")]
#[cfg(any(target_os = "linux", target_os = "macos", target_os = "freebsd", target_os = "netbsd"))]
mod grading;
#[cfg(unix)]
mod makefile;
mod playground;
#[path = "../list/sampling.rs"]
mod sampling;
mod short_drawings;
mod solitaire;
mod streams;
mod support;
mod usage;
mod wrong_readings;
