//! Random numbers. A seed's sequence is part of the product: it must never change.

#[cfg(feature = "cli")]
mod glibc;
#[cfg(feature = "cli")]
mod shuffle;
mod xoshiro;

#[cfg(feature = "cli")]
pub use self::shuffle::{Generator, shuffle};
pub use self::xoshiro::Xoshiro;
#[cfg(feature = "std")]
pub use self::xoshiro::fresh_seed;
