//! Counts steps of work, so that tests can check a cost without a clock. Other builds count nothing.

#[cfg(test)]
mod tests;

/// Notes that this many elements or marks were moved, or nodes or groups visited.
#[inline(always)]
pub fn tally(_steps: usize) {
    #[cfg(test)]
    tests::STEPS.set(tests::STEPS.get() + _steps);
}
