//! The two shapes in which the games see the list.

mod grab_bag;

pub use self::grab_bag::GrabBag;
