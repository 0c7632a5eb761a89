//! What is known of a transcript whose cards and counts are right.

use super::cards::{Found, Transcript, quote_line};
use super::compare::Matched;
use super::counts;
use super::ending::{self, Phrases};
use super::steps::{Kind, Step};
use crate::cli::solitaire::transcript::CARDS_SHOWN;

pub struct Agreement {
    pub is_win: bool,
    pub turns: u32,
    /// The text after the last removal, with `[cards]` for each list.
    pub ending: String,
    /// Why a person should read the ending, a stray card, a count, or a result in mid-game.
    pub doubts: [Option<String>; 4],
    /// Whether this is a loss with only one of its last heading and its final list.
    pub lacks_a_list: bool,
    /// Whether this is a loss in which those two hold the same cards.
    pub has_twin_lists: bool,
    /// A card as the program writes it and as we do, if the two differ.
    pub odd_card: Option<[String; 2]>,
}

impl Agreement {
    /// Fails for a count that is missing.
    pub(super) fn of(
        Transcript { text, cards }: &Transcript,
        matched: &[Matched],
        stray: Option<&Found>,
        steps: &[Step],
        phrases: &Phrases,
    ) -> Result<Self, String> {
        let last = &steps[steps.len() - 1];
        let (is_win, ending) = (last.kind == Kind::Removal, ending::of(text, matched));
        let written = cards.iter().filter(|found| !found.is_doubtful);
        let mut forms =
            written.map(|found| [text[found.start..found.end].into(), found.card.to_string()]);
        Ok(Self {
            is_win,
            turns: last.turn,
            doubts: [
                phrases.doubt(&ending, is_win),
                stray.map(|it| {
                    format!("{} is no part of the game: {}.", it.card, quote_line(text, it.start))
                }),
                counts::check(text, matched, phrases, stray.is_some())?,
                phrases.doubt_of_play(text, matched),
            ],
            ending,
            lacks_a_list: matched.len() < steps.len(),
            has_twin_lists: !is_win && last.left <= CARDS_SHOWN,
            odd_card: forms.find(|[theirs, ours]| theirs != ours),
        })
    }

    pub fn is_for_review(&self) -> bool {
        self.doubts.iter().any(Option::is_some)
    }

    pub fn doubt_of_ending(&self) -> Option<&str> {
        self.doubts[0].as_deref()
    }
}
