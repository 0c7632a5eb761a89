//! Callbacks that panic on cue.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use arbitrary::Arbitrary;

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Fuse {
    Never,
    /// After this many calls, modulo 32.
    After(u8),
}

struct OnCue;

impl Fuse {
    /// Counts a call, and panics if it is time. No hook runs, so nothing is printed or aborted.
    pub fn burn(&mut self) {
        match *self {
            Self::Never => {}
            Self::After(calls) if calls % 32 == 0 => resume_unwind(Box::new(OnCue)),
            Self::After(calls) => *self = Self::After(calls - 1),
        }
    }
}

/// The result of `call`, or `None` if a fuse ended it. Any other panic goes on.
pub fn survive<R>(call: impl FnOnce() -> R) -> Option<R> {
    match catch_unwind(AssertUnwindSafe(call)) {
        Err(panic) if !panic.is::<OnCue>() => resume_unwind(panic),
        result => result.ok(),
    }
}
