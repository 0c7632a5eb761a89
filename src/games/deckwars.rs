//! Deckwars: both players grab a card, and the higher takes both.

use core::num::NonZeroUsize;

use crate::facade::GrabBag;
use crate::random::Xoshiro;

/// A game lasts about 0.75 N² rounds, so this many cards already take 7.5 billion.
pub const MAX_CARDS: u32 = 100_000;

/// A side, and the index of its bag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// A number for each player.
#[derive(Clone, Copy)]
pub struct Both<N> {
    pub left: N,
    pub right: N,
}

pub struct Deckwars {
    /// They are indexed by side, since a branch on who takes a round would often be mispredicted.
    bags: [GrabBag<u32>; 2],
    cards_each: u32,
    rounds: u64,
}

pub struct Round {
    pub number: u64,
    pub played: Both<u32>,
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

    pub fn cards_held(&self) -> Both<usize> {
        Both { left: self.bag(Side::Left).len(), right: self.bag(Side::Right).len() }
    }

    /// Plays a round, unless a bag is empty and the game is over.
    #[inline(always)]
    pub fn play_round(&mut self) -> Option<Round> {
        let [left_bag, right_bag] = &mut self.bags;
        if left_bag.is_empty() || right_bag.is_empty() {
            return None;
        }
        let left = left_bag.grab()?;
        let right = right_bag.grab()?;
        let mut taker = None;
        if left != right {
            let higher = if left > right { Side::Left } else { Side::Right };
            self.bags[higher as usize].extend([left, right]);
            taker = Some(higher);
        }
        self.rounds += 1;
        Some(Round { number: self.rounds, played: Both { left, right }, taker })
    }

    /// Calls `pulse` after each million rounds.
    pub fn play_out(&mut self, mut pulse: impl FnMut(&Self)) -> Outcome {
        loop {
            for _ in 0..1_000_000 {
                if self.play_round().is_none() {
                    return self.outcome();
                }
            }
            pulse(self);
        }
    }

    /// For a game that is over, in which at least one bag is empty.
    fn outcome(&self) -> Outcome {
        let Both { left, right } = self.cards_held();
        let winner = if left > 0 {
            Some(Side::Left)
        } else if right > 0 {
            Some(Side::Right)
        } else {
            None
        };
        Outcome { winner, rounds: self.rounds, cards_left: left + right }
    }
}
