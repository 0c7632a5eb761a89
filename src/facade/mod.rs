//! The two shapes in which the games see the list.

#[cfg(feature = "cli")]
mod circle;
mod grab_bag;

#[cfg(feature = "cli")]
pub use self::circle::{Circle, Walker};
pub use self::grab_bag::GrabBag;
