//! Deckwars: both players grab a card, and the higher takes both.

use core::num::NonZeroUsize;

use crate::facade::GrabBag;
use crate::random::Xoshiro;

/// A game lasts about 0.75 N² rounds, so this many cards already take 7.5 billion.
pub const MAX_CARDS: u32 = 100_000;

/// A side, and its index in the arrays that hold something for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

pub struct Deckwars {
    bags: [GrabBag<u32>; 2],
    cards_each: u32,
    rounds: u64,
}

pub struct Round {
    pub number: u64,
    pub played: [u32; 2],
    /// `None` if the cards were equal, and so discarded.
    pub taker: Option<Side>,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub rounds: u64,
    pub cards_left: usize,
}

impl Deckwars {
    /// A table with no cards on it yet.
    pub fn new(cards_each: u32, chunk_size: Option<NonZeroUsize>) -> Self {
        let bag = || match chunk_size {
            Some(size) => GrabBag::with_seed_and_chunk_size(0, size.get()).expect("not 0"),
            None => GrabBag::with_seed(0),
        };
        Self { bags: [bag(), bag()], cards_each, rounds: 0 }
    }

    pub fn deal(&mut self, seed: u64) {
        // Seeding the bags with S and S + 1 would make neighbouring games share a stream.
        let mut seeds = Xoshiro::new(seed);
        for bag in &mut self.bags {
            bag.reset(seeds.next_u64());
            bag.extend(1..=self.cards_each);
        }
        self.rounds = 0;
    }

    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    pub fn bag(&self, side: Side) -> &GrabBag<u32> {
        &self.bags[side as usize]
    }

    pub fn cards_held(&self) -> [usize; 2] {
        self.bags.each_ref().map(GrabBag::len)
    }

    /// Plays a round, unless a bag is empty and the game is over.
    #[inline(always)]
    pub fn play_round(&mut self) -> Option<Round> {
        let [left, right] = &mut self.bags;
        if left.is_empty() || right.is_empty() {
            return None;
        }
        let played = [left.grab()?, right.grab()?];
        let higher = if played[0] > played[1] { Side::Left } else { Side::Right };
        let taker = (played[0] != played[1]).then_some(higher);
        if let Some(side) = taker {
            self.bags[side as usize].extend(played);
        }
        self.rounds += 1;
        Some(Round { number: self.rounds, played, taker })
    }

    /// Calls `pulse` after each million rounds.
    pub fn play_out(&mut self, mut pulse: impl FnMut(&Self)) -> Outcome {
        while (0..1_000_000).all(|_| self.play_round().is_some()) {
            pulse(self);
        }
        let (winner, cards_left) = match self.cards_held() {
            [0, 0] => (None, 0),
            [0, right] => (Some(Side::Right), right),
            [left, _] => (Some(Side::Left), left),
        };
        Outcome { winner, rounds: self.rounds, cards_left }
    }
}
