//! Solitaire: remove neighbours that share a rank or a suit, until the circle is empty or stuck.

use core::num::NonZeroUsize;

use super::card::{Card, ORDERED_DECK};
use crate::facade::Circle;
use crate::random::{Generator, shuffle};

pub struct Solitaire {
    circle: Circle<Card>,
    generator: Generator,
    turns: u32,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    pub cards_left: usize,
    /// Includes the last turn of a lost game, which removed nothing.
    pub turns: u32,
}

impl Outcome {
    pub fn is_win(self) -> bool {
        self.cards_left == 0
    }
}

impl Solitaire {
    /// A table with no cards on it yet.
    pub fn new(chunk_size: NonZeroUsize, generator: Generator) -> Self {
        Self { circle: Circle::new(chunk_size), generator, turns: 0 }
    }

    pub fn deal(&mut self, seed: u32) {
        let mut deck = ORDERED_DECK;
        shuffle(&mut deck, self.generator, seed);
        self.circle.refill(&deck);
        self.turns = 0;
    }

    pub fn circle(&self) -> &Circle<Card> {
        &self.circle
    }

    /// Scans the circle once, reporting each pair removed. Returns the outcome if the game is over.
    pub fn play_turn(&mut self, mut removed: impl FnMut(Card, Card)) -> Option<Outcome> {
        let cards_before = self.circle.len();
        self.turns += 1;
        self.circle.go_to_first();

        // The cards from the current one to the last. When only the last is left, the card after
        // it is whichever is first by then.
        let mut unscanned = cards_before;
        while let Some(passed) = self.circle.go_to_pair(unscanned, Card::shares_rank_or_suit) {
            let [card, next] = self.circle.remove_pair().expect("cards leave in twos");
            removed(card, next);
            unscanned = unscanned.saturating_sub(passed + 2);
        }

        let outcome = Outcome { cards_left: self.circle.len(), turns: self.turns };
        (outcome.is_win() || outcome.cards_left == cards_before).then_some(outcome)
    }

    pub fn play_out(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.play_turn(|_, _| {}) {
                return outcome;
            }
        }
    }
}
