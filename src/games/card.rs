//! The standard 52-card deck.

use core::fmt;

const RANKS: &[u8; 13] = b"23456789TJQKA";
const SUITS: &[u8; 4] = b"cdhs";
pub const DECK_SIZE: usize = RANKS.len() * SUITS.len();

/// Two bits are set: one of the low 13 for the rank, and one of the next 4 for the suit.
#[derive(Clone, Copy)]
pub struct Card(u32);

impl Card {
    const fn new(rank: usize, suit: usize) -> Self {
        Self(1 << rank | 1 << (RANKS.len() + suit))
    }

    pub fn shares_rank_or_suit(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = RANKS[self.0.trailing_zeros() as usize];
        let suit = SUITS[self.0.ilog2() as usize - RANKS.len()];
        write!(f, "{}{}", char::from(rank), char::from(suit))
    }
}

/// `2c` to `Ac`, then the diamonds, hearts and spades.
pub const ORDERED_DECK: [Card; DECK_SIZE] = {
    let mut deck = [Card(0); DECK_SIZE];
    let mut i = 0;
    while i < DECK_SIZE {
        deck[i] = Card::new(i % RANKS.len(), i / RANKS.len());
        i += 1;
    }
    deck
};
