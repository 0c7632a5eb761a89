//! What a transcript that passes shows of its program's wording, to be held against its other games.

use super::cards::Transcript;
use super::compare::Matched;
use super::steps::{Kind, Step};
use super::wording::without_numbers;
use crate::cli::solitaire::transcript::CARDS_SHOWN;

pub struct Agreement {
    pub is_win: bool,
    pub turns: u32,
    /// The words before the *last cards*, which are a win's last pair or a loss's final list.
    pub lead_in: String,
    /// The words after those.
    pub closing: String,
    /// Whether an earlier removal has the same lead-in.
    has_routine_lead_in: bool,
    /// Whether this is a loss with only one of its last heading and its final list.
    pub lacks_a_list: bool,
    /// Whether this is a loss in which those two hold the same cards.
    pub has_twin_lists: bool,
    /// A card as the program writes it and as we do, if the two differ.
    pub odd_card: Option<[String; 2]>,
}

impl Agreement {
    pub(super) fn of(transcript: &Transcript, matched: &[Matched], steps: &[Step]) -> Self {
        let Transcript { text, cards } = transcript;
        let words = |part: Option<&str>| {
            // A full stop or a bracket may follow the card before.
            part.unwrap_or("")
                .trim_start_matches(['.', ',', ';', ')', ']', '}', ' '])
                .trim_end()
                .into()
        };
        let lead_in =
            |two: &[Matched]| -> String { words(text.get(two[0].last.end..two[1].first.start)) };
        let (earlier, last) = (&matched[..matched.len() - 1], &matched[matched.len() - 1]);
        let last_lead_in = lead_in(&matched[matched.len() - 2..]);
        let mut removals = earlier.windows(2).filter(|two| two[1].step.kind == Kind::Removal);
        let written = cards.iter().filter(|found| !found.is_doubtful);
        let mut forms =
            written.map(|found| [text[found.start..found.end].into(), found.card.to_string()]);
        let is_win = last.step.kind == Kind::Removal;
        Self {
            is_win,
            turns: last.step.turn,
            has_routine_lead_in: removals.any(|two| are_alike(&lead_in(two), &last_lead_in)),
            lead_in: last_lead_in,
            closing: words(text.get(last.last.end..)),
            lacks_a_list: matched.len() < steps.len(),
            has_twin_lists: !is_win && last.step.left <= CARDS_SHOWN,
            odd_card: forms.find(|[theirs, ours]| theirs != ours),
        }
    }

    /// Whether this win has no words of its own, but those of a loss of the same program.
    pub fn ends_as(&self, loss: &Self) -> bool {
        // Where only numbers differ, they may be the news, as in "Cards left: 0". Not so if the last
        // pair is also led in as a final list, and unlike any other removal.
        let lists_its_last_pair =
            !self.has_routine_lead_in && are_alike(&self.lead_in, &loss.lead_in);
        let around_no_cards = format!("{} {}", loss.lead_in, loss.closing);
        self.closing == loss.closing
            || self.closing == around_no_cards.trim()
            || (lists_its_last_pair && are_alike(&self.closing, &loss.closing))
    }
}

fn are_alike(a: &str, b: &str) -> bool {
    without_numbers(a) == without_numbers(b)
}
