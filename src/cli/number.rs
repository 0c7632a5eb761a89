//! Whole numbers as people type them.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::usage::{UsageError, quoted};

/// Reads the argument `name`. A sign, leading zeros and surrounding space are all accepted.
pub fn whole<N: TryFrom<i128>>(
    name: &str,
    text: &str,
    range: RangeInclusive<i128>,
) -> Result<N, UsageError> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.and_then(|number| N::try_from(number).ok()).ok_or_else(|| {
        let (least, most, text) = (range.start(), range.end(), quoted(text));
        UsageError(format!("{name} must be a whole number from {least} to {most}, not {text}"))
    })
}

pub fn chunk_size(name: &str, text: &str) -> Result<NonZeroUsize, UsageError> {
    let size = whole(name, text, 1..=usize::MAX as i128)?;
    Ok(NonZeroUsize::new(size).expect("the range starts at 1"))
}
