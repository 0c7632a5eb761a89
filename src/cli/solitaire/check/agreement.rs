//! What is known of a transcript whose cards and counts are right.

use super::cards::Transcript;
use super::compare::Matched;
use super::ending::{self, Phrases};
use super::steps::{Kind, Step};
use crate::cli::solitaire::transcript::CARDS_SHOWN;

pub struct Agreement {
    pub is_win: bool,
    pub turns: u32,
    /// The text after the last removal, with `[cards]` for each list.
    pub ending: String,
    /// Why a person should read the ending, or a count.
    pub doubtful_ending: Option<String>,
    pub doubtful_count: Option<String>,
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
            doubtful_ending: phrases.doubt(&ending, is_win),
            doubtful_count: super::counts::check(text, matched)?,
            ending,
            lacks_a_list: matched.len() < steps.len(),
            has_twin_lists: !is_win && last.left <= CARDS_SHOWN,
            odd_card: forms.find(|[theirs, ours]| theirs != ours),
        })
    }

    pub fn is_for_review(&self) -> bool {
        self.doubtful_ending.is_some() || self.doubtful_count.is_some()
    }
}
