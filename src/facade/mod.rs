//! The types that are built on the list.

#[cfg(any(feature = "cli", test))]
mod circle;
mod grab_bag;
mod measured_list;

#[cfg(feature = "cli")]
pub use self::circle::{Circle, Walker};
pub use self::grab_bag::GrabBag;
pub use self::measured_list::{Measure, MeasuredList};
