//! Whole numbers as people type them.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::usage::{UsageError, quoted};

/// Reads the argument `name`. A sign, leading zeros and surrounding space are all accepted, as
/// are `1,000`, `1_000` and `1e3`.
pub fn whole<N: TryFrom<i128>>(
    name: &str,
    text: &str,
    range: RangeInclusive<i128>,
) -> Result<N, UsageError> {
    let in_range = parse(text.trim()).filter(|number| range.contains(number));
    if let Some(Ok(number)) = in_range.map(N::try_from) {
        return Ok(number);
    }
    let least = range.start();
    let most = range.end();
    Err(UsageError(format!(
        "{name} must be a whole number from {least} to {most}, not {}",
        quoted(text)
    )))
}

fn parse(text: &str) -> Option<i128> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return ungrouped(text)?.parse().ok();
    };
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len() as u32)?;
    let digits: i128 = format!("{units}{decimals}").parse().ok()?;
    digits.checked_mul(10_i128.checked_pow(zeros)?)
}

/// Commas must end in a group of three, so that a decimal such as `1,5` is not read as 15.
fn ungrouped(text: &str) -> Option<String> {
    let has_digits = |group: &str| group.ends_with(|c: char| c.is_ascii_digit());
    let mut after_commas = text.split(',').skip(1).map(str::len);
    let is_grouped = text.rsplit_once(',').is_none_or(|(_, last)| last.len() == 3)
        && after_commas.all(|len| len == 2 || len == 3)
        && text.split([',', '_']).all(has_digits);
    is_grouped.then(|| text.replace([',', '_'], ""))
}

pub fn chunk_size(name: &str, text: &str) -> Result<NonZeroUsize, UsageError> {
    let size = whole(name, text, 1..=usize::MAX as i128)?;
    Ok(NonZeroUsize::new(size).expect("the range starts at 1"))
}

/// The value of `--threads`. Without one, only the cores set a limit.
pub fn threads(text: Option<&str>) -> Result<usize, UsageError> {
    const MOST: usize = 1024;
    match text {
        Some(text) => whole("--threads", text, 1..=MOST as i128),
        None => Ok(MOST),
    }
}
