//! What the games use in place of the list.

#[cfg(any(feature = "cli", test))]
mod circle;
mod grab_bag;

#[cfg(feature = "cli")]
pub use self::circle::{Circle, Walker};
pub use self::grab_bag::GrabBag;
