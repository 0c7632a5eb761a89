//! Solitaire: remove neighbours that share a rank or a suit, until the circle is empty or stuck.

use core::num::NonZeroUsize;

use super::card::{Card, ORDERED_DECK};
use crate::facade::{Circle, Walker};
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
        self.circle.refill(deck);
        self.turns = 0;
    }

    pub fn circle(&self) -> &Circle<Card> {
        &self.circle
    }

    /// Scans the circle once, reporting each pair removed. Returns the outcome if the game is over.
    pub fn play_turn(&mut self, removed: impl FnMut(Card, Card)) -> Option<Outcome> {
        let cards_before = self.circle.len();
        self.turns += 1;
        scan(self.circle.cursor_at_first(), removed);

        let outcome = Outcome { cards_left: self.circle.len(), turns: self.turns };
        let is_over = outcome.is_win() || outcome.cards_left == cards_before;
        is_over.then_some(outcome)
    }

    pub fn play_out(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.play_turn(|_, _| {}) {
                return outcome;
            }
        }
    }
}

/// Walks once round the circle. Cards leave in twos, so a card is never its own neighbour.
fn scan(mut cursor: Walker<Card>, mut removed: impl FnMut(Card, Card)) {
    // The cards from the current one to the last. When only the last is left, the card after it
    // is whichever is first by then.
    let mut unscanned = cursor.circle_len();
    while unscanned > 0 {
        let card = cursor.current();
        let next = cursor.next();
        if are_a_pair(card, next) {
            let first = cursor.remove();
            let second = cursor.remove();
            removed(first, second);
            unscanned = unscanned.saturating_sub(2);
        } else {
            cursor.step();
            unscanned -= 1;
        }
    }
}

pub fn are_a_pair(a: Card, b: Card) -> bool {
    a.rank() == b.rank() || a.suit() == b.suit()
}
