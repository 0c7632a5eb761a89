//! What the speed and memory benchmarks share: the contenders, random inputs and the manual's page.

pub mod contenders;
pub mod elements;
pub mod handles;
pub mod leaf_tree;
pub mod page;

use chunk_list::Measure;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub const MILLION: u64 = 1_000_000;
pub const SEED: u64 = 1;

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(SEED))
    }

    /// Draws as `GrabBag` does, but without its test for bias, which is met once in 10¹² draws.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// Adds to a checksum that depends on the order.
#[inline]
pub fn mix(checksum: u64, value: u64) -> u64 {
    checksum.rotate_left(1) ^ value
}

/// The measure under which a `u64` counts for itself.
pub enum Weighed {}

impl Measure<u64> for Weighed {
    type Sum = u64;

    #[inline]
    fn of(&weight: &u64) -> u64 {
        weight
    }
}
