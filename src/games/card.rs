//! The standard 52-card deck.

use core::{array, fmt};

const RANKS: &[u8; 13] = b"23456789TJQKA";
const SUITS: &[u8; 4] = b"cdhs";
pub const DECK_SIZE: usize = RANKS.len() * SUITS.len();

#[derive(Clone, Copy)]
pub struct Card {
    rank: u8,
    suit: u8,
}

impl Card {
    pub fn shares_rank_or_suit(self, other: Self) -> bool {
        self.rank == other.rank || self.suit == other.suit
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.rank), char::from(self.suit))
    }
}

/// `2c` to `Ac`, then the diamonds, hearts and spades.
pub fn ordered_deck() -> [Card; DECK_SIZE] {
    array::from_fn(|i| Card { rank: RANKS[i % RANKS.len()], suit: SUITS[i / RANKS.len()] })
}
