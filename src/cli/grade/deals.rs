//! The games that every program plays. They are the same at every run.

use std::fmt;
use std::num::NonZeroUsize;

use crate::games::solitaire::Solitaire;
use crate::random::Generator;

#[derive(Clone, Copy)]
pub struct Deal {
    pub seed: u32,
    pub chunk_size: NonZeroUsize,
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seed {} at chunk size {}", self.seed, self.chunk_size)
    }
}

impl Deal {
    fn new(seed: u32, chunk_size: usize) -> Self {
        Self { seed, chunk_size: NonZeroUsize::new(chunk_size).expect("no size is 0") }
    }

    /// Our own game, dealt and not yet played.
    pub fn game(self) -> Solitaire {
        let mut game = Solitaire::new(self.chunk_size, Generator::Glibc);
        game.deal(self.seed);
        game
    }
}

/// A win and a long loss, each with a pair across the seam; a win whose last turn has two cards; a
/// loss that leaves two; and the smallest seed.
const TELLING_SEEDS: [u32; 5] = [6399, 2, 4973, 343, 1];
const TELLING_SIZES: [usize; 5] = [ONE_CHUNK.get(), 1, 2, 3, 10];

/// With the whole deck in one chunk, a fault is more likely in the rules than in the list.
const ONE_CHUNK: NonZeroUsize = NonZeroUsize::new(52).unwrap();

/// Where a deal that has failed is played again. The small size is for a list whose chunks cannot
/// hold the whole deck.
pub const SECOND_TRY_SIZES: [NonZeroUsize; 2] = [ONE_CHUNK, NonZeroUsize::new(3).unwrap()];

/// The largest seed that glibc and macOS deal alike, which a `float` cannot hold; and a game of 16 turns.
const EXTREME_SEEDS: [u32; 2] = [2_147_483_646, 3073];

/// One deal in about 10,000 wins, so the other seeds would have no win among them.
const MORE_WINS: [u32; 6] = [19_797, 28_964, 32_611, 45_212, 45_876, 80_477];
const MORE_SIZES: [usize; 15] = [4, 5, 6, 7, 8, 9, 11, 13, 16, 17, 25, 26, 51, 53, 100];

pub fn all() -> Vec<Deal> {
    let mut deals = Vec::new();
    for seed in TELLING_SEEDS {
        for size in TELLING_SIZES {
            deals.push(Deal::new(seed, size));
        }
    }
    for seed in EXTREME_SEEDS {
        deals.push(Deal { seed, chunk_size: ONE_CHUNK });
    }
    let more_seeds = (101..=144).chain(MORE_WINS);
    for (seed, size) in more_seeds.zip(MORE_SIZES.into_iter().cycle()) {
        deals.push(Deal::new(seed, size));
    }
    deals
}
