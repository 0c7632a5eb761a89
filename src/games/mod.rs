//! The rules. A game reports what happens and never prints, so transcripts and batches share it.

pub mod card;
pub mod deckwars;
pub mod solitaire;
