//! What is known of a transcript whose cards and counts are right.

use super::cards::Transcript;
use super::doubts::{Doubt, Doubts, Topic};
use super::phrases::Phrases;
use super::steps::{Kind, Step};
use super::strays::Placing;
use super::{counts, ending};
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::games::card::Card;

pub struct Agreement {
    pub is_win: bool,
    pub turns: u32,
    /// The text after the last removal, with `[cards]` for each list.
    pub ending: String,
    pub is_ending_in_doubt: bool,
    /// Each different thing that a person should read.
    pub doubts: Vec<Doubt>,
    /// Whether this is a loss with only one of its last heading and its final list.
    pub lacks_a_list: bool,
    /// Whether this is a loss in which those two hold the same cards.
    pub has_twin_lists: bool,
    pub odd_spelling: Option<OddSpelling>,
}

/// A card that the program writes in another way than we do.
pub struct OddSpelling {
    pub card: Card,
    pub written: String,
}

impl Agreement {
    /// Fails for a count that is missing.
    pub(super) fn of(
        transcript: &Transcript,
        placing: &Placing,
        steps: &[Step],
        phrases: &Phrases,
    ) -> Result<Self, String> {
        let text = &transcript.text;
        let last = &steps[steps.len() - 1];
        let is_win = last.kind == Kind::Removal;
        let ending = ending::of(text, &placing.matched);
        let is_ending_in_doubt = phrases.claims_a_win(&ending) != Some(is_win);

        let mut doubts = Doubts::new(text);
        for stray in &placing.strays {
            let word = &text[stray.start..stray.end];
            doubts.note(Topic::StrayCard, stray.start..stray.end, |quote| {
                format!("\"{word}\" looks like a card, in {quote}. Print only the game's cards.")
            });
        }
        counts::check(text, placing, &phrases.count, &mut doubts)?;
        ending::note_early_results(text, &placing.matched, phrases, &mut doubts);
        if is_ending_in_doubt {
            ending::note_doubt(&ending, is_win, phrases, &mut doubts);
        }

        Ok(Self {
            is_win,
            turns: last.turn,
            ending,
            is_ending_in_doubt,
            doubts: doubts.into_vec(),
            lacks_a_list: placing.matched.len() < steps.len(),
            has_twin_lists: !is_win && last.left <= CARDS_SHOWN,
            odd_spelling: first_odd_spelling(transcript),
        })
    }

    pub fn is_for_review(&self) -> bool {
        !self.doubts.is_empty()
    }
}

fn first_odd_spelling(transcript: &Transcript) -> Option<OddSpelling> {
    for found in &transcript.cards {
        let written = &transcript.text[found.start..found.end];
        let is_ours = written.chars().eq([found.card.rank(), found.card.suit()]);
        if !found.is_doubtful && !is_ours {
            return Some(OddSpelling { card: found.card, written: written.into() });
        }
    }
    None
}
