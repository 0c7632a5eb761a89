//! xoshiro256++, with unbiased bounded sampling.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Xoshiro(Xoshiro256PlusPlus);

impl Xoshiro {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The four state words, each as its low half and then its high half.
    #[cfg(feature = "serde")]
    pub fn state(&self) -> [u32; 8] {
        let bytes = self.0.state();
        core::array::from_fn(|half| {
            u32::from_le_bytes(core::array::from_fn(|byte| bytes[half * 4 + byte]))
        })
    }

    /// `None` for all zeros, which no generator reaches, and which `from_seed` would replace.
    #[cfg(feature = "serde")]
    pub fn from_state(state: [u32; 8]) -> Option<Self> {
        if state == [0; 8] {
            return None;
        }
        let bytes = core::array::from_fn(|byte| state[byte / 4].to_le_bytes()[byte % 4]);
        Some(Self(Xoshiro256PlusPlus::from_seed(bytes)))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// An exactly uniform index in `0..bound`, the same on every target. `bound` is not 0.
    #[inline]
    pub fn index_below(&mut self, bound: usize) -> usize {
        uniform_below(bound as u64, || self.next_u64()) as usize
    }
}

/// Lemire's method: the top half of `draw × bound` is the result. Drawing again when the bottom
/// half is under 2⁶⁴ mod `bound` leaves every result the same number of draws.
#[inline]
fn uniform_below(bound: u64, mut draw: impl FnMut() -> u64) -> u64 {
    loop {
        let product = u128::from(draw()) * u128::from(bound);
        let bottom = product as u64;
        // The first test nearly always passes, and saves the division.
        if bottom >= bound || is_fair(bottom, bound) {
            return (product >> 64) as u64;
        }
    }
}

#[cold]
#[inline(never)]
fn is_fair(bottom: u64, bound: u64) -> bool {
    bottom >= bound.wrapping_neg() % bound
}

/// A different seed on every call, from the randomness that std keeps for hash maps.
#[cfg(feature = "std")]
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

#[cfg(test)]
mod tests {
    use super::uniform_below;

    #[test]
    fn only_the_draws_that_would_bias_the_result_are_rejected() {
        let sample = |draws: [u64; 2]| {
            let mut draws = draws.into_iter();
            uniform_below(3, || draws.next().unwrap())
        };
        // 2⁶⁴ mod 3 is 1, so exactly one draw has to go: 0.
        assert_eq!(sample([0, u64::MAX]), 2);
        assert_eq!(sample([1, u64::MAX]), 0);
        // Times 3, this is 2 × 2⁶⁴ + 1: the least bottom half that is kept.
        assert_eq!(sample([0xAAAA_AAAA_AAAA_AAAB, 1]), 2);
    }
}
