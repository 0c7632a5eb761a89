//! Counts steps of work, so that tests can check a cost without a clock. Other builds count nothing.

#[cfg(test)]
mod tests;

/// Notes that this many elements were moved, or marks, nodes or tree nodes visited.
#[inline(always)]
pub fn tally(_steps: usize) {
    #[cfg(test)]
    tests::STEPS.set(tests::STEPS.get() + _steps);
}
