//! How many of its cases a long test runs.

extern crate std;

/// A debug build is slow, so it takes only a sample unless `EVERY_CASE` is set.
pub fn takes_every_case() -> bool {
    !cfg!(debug_assertions) || std::env::var_os("EVERY_CASE").is_some()
}

/// Every case, or every `step`th of them.
pub fn sample<T>(step: usize, cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().step_by(if takes_every_case() { 1 } else { step })
}
