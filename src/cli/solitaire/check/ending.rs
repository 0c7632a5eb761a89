//! A game's closing words, and a result that comes before them.

use super::compare::Matched;
use super::doubts::{Doubts, Topic};
use super::phrases::Phrases;
use super::steps::Kind;
use crate::cli::usage::{excerpt, on_one_line};

/// The text after the last removal, or all of it if there is none, with `[cards]` for each list.
pub fn of(text: &str, steps: &[Matched]) -> String {
    let mut ending = String::new();
    let mut start = 0;
    for Matched { step, first, last } in steps {
        if step.kind == Kind::Removal {
            ending.clear();
        } else {
            // A card that was taken from a prompt may be out of order.
            ending += text.get(start..first.start).unwrap_or("");
            ending += "[cards]";
        }
        start = last.end;
    }
    ending += &text[start..];
    // A full stop or a bracket may follow the last pair.
    on_one_line(ending.trim_start_matches(['.', ',', ';', ')', ']', '}']))
}

/// Notes each result that comes between the first heading and the last removal.
pub fn note_early_results(text: &str, steps: &[Matched], phrases: &Phrases, doubts: &mut Doubts) {
    let Some(last_removal) = steps.iter().rfind(|matched| matched.step.kind == Kind::Removal)
    else {
        return;
    };
    let mut start = steps[0].first.start;
    let play = text.get(start..last_removal.first.start).unwrap_or("");
    for line in play.split_inclusive('\n') {
        if phrases.gives_a_result(line) {
            doubts.note(Topic::EarlyResult, start..start, |quote| {
                format!(
                    "It gives a result before the game is over: {quote}. Print it only at the end."
                )
            });
        }
        start += line.len();
    }
}

/// Notes an ending that lacks the phrase for its result, or has the other one.
pub fn note_doubt(ending: &str, is_win: bool, phrases: &Phrases, doubts: &mut Doubts) {
    let topic = if is_win { Topic::EndOfAWin } else { Topic::EndOfALoss };
    let result = if is_win { "win" } else { "loss" };
    let message = format!("After a {result}: \"{}\". {}", excerpt(ending), phrases.advice(is_win));
    doubts.note_words(topic, ending, message);
}
