//! The wording that the list's and the bag's invariant checks share.

use alloc::{format, string::String};
use core::{fmt::Debug, ops::RangeBounds};

pub fn expect_eq<V: PartialEq + Debug>(what: &str, expected: V, actual: V) -> Result<(), String> {
    report(expected == actual, what, &expected, &actual)
}

pub fn expect_within<V: PartialOrd + Debug>(
    what: &str,
    expected: impl RangeBounds<V> + Debug,
    actual: V,
) -> Result<(), String> {
    report(expected.contains(&actual), what, &expected, &actual)
}

fn report(holds: bool, what: &str, expected: &dyn Debug, actual: &dyn Debug) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("{what}: expected {expected:?}, found {actual:?}")) }
}
