//! The standard 52-card deck.

use core::fmt;

const RANKS: &[u8; 13] = b"23456789TJQKA";
const SUITS: &[u8; 4] = b"cdhs";
pub const DECK_SIZE: usize = RANKS.len() * SUITS.len();

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Card {
    rank: u8,
    suit: u8,
}

impl Card {
    /// One of `23456789TJQKA`.
    pub fn rank(self) -> char {
        self.rank.into()
    }

    /// One of `cdhs`.
    pub fn suit(self) -> char {
        self.suit.into()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

/// `2c` to `Ac`, then the diamonds, hearts and spades.
pub const ORDERED_DECK: [Card; DECK_SIZE] = {
    let mut deck = [Card { rank: 0, suit: 0 }; DECK_SIZE];
    let mut i = 0;
    while i < DECK_SIZE {
        deck[i] = Card { rank: RANKS[i % RANKS.len()], suit: SUITS[i / RANKS.len()] };
        i += 1;
    }
    deck
};
