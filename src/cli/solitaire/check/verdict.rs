//! The verdict on a transcript. It follows from the rules alone, and a hint only explains it.

use super::agreement::Agreement;
use super::cards::{self, Transcript};
use super::compare::{self, Difference};
use super::hints::{Case, Hint};
use super::phrases::Phrases;
use super::steps::{self, Step};
use super::strays::{self, Placing};
use super::{describe, words};
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::games::card::{Card, DECK_SIZE};
use crate::games::solitaire::Solitaire;

/// With fewer cards than this, a text is stray words and no game.
const FEWEST_IN_A_DEAL: usize = CARDS_SHOWN - 3;

pub enum Fault {
    /// Why the text cannot be a game at all.
    NoGame(String),
    /// A line that places the first difference, and the likely mistake if that can be told.
    Wrong { difference: String, hint: Option<String> },
}

/// Compares a transcript with a game that has just been dealt. With no `file`, it is a program's
/// stdout.
pub fn judge(
    game: &mut Solitaire,
    bytes: &[u8],
    file: Option<&str>,
    phrases: &Phrases,
) -> Result<Agreement, Fault> {
    let transcript = cards::find(&String::from_utf8_lossy(bytes), file.is_some());
    let found = &transcript.cards;
    let sure_cards = found.iter().filter(|word| !word.is_doubtful).count();
    if sure_cards == 0 {
        return Err(Fault::NoGame(no_cards(bytes, file)));
    }

    let deal: Vec<Card> = game.circle().iter().copied().collect();
    let steps = steps::of_game(game);
    let placing = match compare::compare(&steps, found) {
        Ok(matched) => Placing { matched, strays: Vec::new() },
        Err(difference) => {
            let starts_wrongly = difference.steps_passed == 0 && difference.position < found.len();
            if starts_wrongly && sure_cards < FEWEST_IN_A_DEAL {
                return Err(Fault::NoGame(format!("almost {}", no_cards(bytes, file))));
            }
            let long_heading = describe::long_heading(&steps, &transcript);
            match strays::place(&steps, found) {
                Some(placing) if long_heading.is_none() => placing,
                _ => {
                    let fault =
                        explain(&deal, &steps, &transcript, &difference, long_heading, phrases);
                    return Err(fault);
                }
            }
        }
    };
    let agreement = Agreement::of(&transcript, &placing, &steps, phrases);
    agreement.map_err(|difference| Fault::Wrong { difference, hint: None })
}

/// Words the fault of a transcript whose cards are wrong.
fn explain(
    deal: &[Card],
    steps: &[Step],
    transcript: &Transcript,
    difference: &Difference,
    long_heading: Option<String>,
    phrases: &Phrases,
) -> Fault {
    let found = &transcript.cards;
    let before_the_last_two = found.iter().nth_back(2).map_or(0, |word| word.end);
    let claims_a_win = phrases.claims_a_win(&transcript.text[before_the_last_two..]);
    let hint = Case { deal, steps, found, difference, claims_a_win }.hint();
    match (hint, long_heading) {
        (None | Some(Hint::Stray), Some(difference)) => Fault::Wrong { difference, hint: None },
        _ => Fault::Wrong {
            difference: describe::difference(difference, steps, found),
            hint: hint.map(|hint| hint.to_string()),
        },
    }
}

/// How much of a game the stdout of a run that went wrong has right, if any.
pub fn how_far(game: &mut Solitaire, bytes: &[u8]) -> Option<String> {
    let steps = steps::of_game(game);
    let transcript = cards::find(&String::from_utf8_lossy(bytes), false);
    let Err(difference) = compare::among_strays(&steps, &transcript.cards) else {
        return Some("The whole game's cards were right.".into());
    };
    let last_right = steps[..difference.steps_passed].last()?;
    Some(format!("The cards were right up to turn {}.", last_right.turn))
}

fn no_cards(bytes: &[u8], file: Option<&str>) -> String {
    let name = file.unwrap_or("its stdout");
    format!("no cards were found in {name}. {}", why_no_cards(bytes))
}

fn why_no_cards(bytes: &[u8]) -> &'static str {
    let text = match std::str::from_utf8(bytes) {
        // UTF-16 without a byte order mark passes for UTF-8, with a zero beside each letter.
        Ok(text) if !text.contains('\0') => text,
        _ => return "It is not UTF-8 text, and should be saved as UTF-8",
    };
    if text.trim().is_empty() {
        return "It is empty";
    }
    // A whole game names every card, however it writes them.
    if words::words(text).count() < DECK_SIZE && !text.contains(['♣', '♦', '♥', '♠']) {
        return "It is too short to hold a game";
    }
    "Cards are written as in Th or 10h"
}
