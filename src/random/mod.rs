//! Random numbers. A seed's sequence is part of the product: it must never change.

#[cfg(any(feature = "cli", test))]
mod glibc;
#[cfg(any(feature = "cli", test))]
mod shuffle;
mod xoshiro;

#[cfg(feature = "cli")]
pub use self::shuffle::{Generator, shuffle};
pub use self::xoshiro::Xoshiro;
#[cfg(feature = "std")]
pub use self::xoshiro::fresh_seed;
