//! Random numbers. A seed's sequence is part of the product: it must never change.

mod xoshiro;

pub use self::xoshiro::Xoshiro;
#[cfg(feature = "std")]
pub use self::xoshiro::fresh_seed;
