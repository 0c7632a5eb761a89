//! How many students have each verdict.

use std::fmt;

use crate::cli::Reported;

/// A verdict without its reasons.
#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Passed,
    Review,
    Failed,
    Missing,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Passed, Self::Review, Self::Failed, Self::Missing];

    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Review => "review",
            Self::Failed => "failed",
            Self::Missing => "missing",
        }
    }
}

#[derive(Default)]
pub struct Tally {
    passed: usize,
    review: usize,
    failed: usize,
    missing: usize,
}

impl Tally {
    pub fn add(&mut self, grade: Grade) {
        match grade {
            Grade::Passed => self.passed += 1,
            Grade::Review => self.review += 1,
            Grade::Failed => self.failed += 1,
            Grade::Missing => self.missing += 1,
        }
    }

    pub fn total(&self) -> usize {
        self.passed + self.review + self.failed + self.missing
    }

    /// The worst verdict so far, unless all have passed.
    pub fn shortfall(&self) -> Option<Reported> {
        if self.failed + self.missing > 0 {
            Some(Reported::Failure)
        } else if self.review > 0 {
            Some(Reported::Review)
        } else {
            None
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { passed, review, failed, missing } = self;
        write!(f, "{passed} passed, {review} for review, {failed} failed, {missing} missing")
    }
}
