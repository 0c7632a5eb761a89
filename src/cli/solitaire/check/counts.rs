//! The number of cards left, which the assignment demands with each heading.

use std::ops::Range;

use super::compare::Matched;
use super::count_phrase::{CountPhrase, CountWords};
use super::doubts::{Doubts, Topic};
use super::numbers::{Number, numbers_in};
use super::steps::Kind;
use super::strays::Placing;
use crate::games::card::DECK_SIZE;

/// The most that a message lists.
const MOST_NUMBERS: usize = 6;

/// Fails for the first count that is missing. Otherwise it notes those that are for review.
pub fn check(
    text: &str,
    placing: &Placing,
    words: &CountWords,
    doubts: &mut Doubts,
) -> Result<(), String> {
    let phrases = words.find_all(text);
    note_false_phrases(&phrases, &placing.matched, doubts);

    let has_strays = !placing.strays.is_empty();
    for (index, heading) in placing.matched.iter().enumerate() {
        if heading.step.kind != Kind::Heading {
            continue;
        }
        let around = text_round(&placing.matched, index);
        let count_start = find_count(text, around.clone(), heading, has_strays)?;
        let is_inside = |phrase: &CountPhrase| {
            around.start <= phrase.span.start && phrase.span.end <= around.end
        };
        if phrases.iter().any(is_inside) {
            continue;
        }
        let span = count_start.min(heading.first.start)..count_start.max(heading.first.start);
        doubts.note(Topic::NoCountPhrase, span, |quote| {
            let turn = heading.step.turn;
            let example = words.example(heading.step.left);
            format!("Turn {turn} starts with {quote}. Print its count as \"{example}\".")
        });
    }
    Ok(())
}

fn note_false_phrases(phrases: &[CountPhrase], steps: &[Matched], doubts: &mut Doubts) {
    let removals = steps.iter().filter(|matched| matched.step.kind == Kind::Removal);
    let removal_starts: Vec<usize> = removals.map(|removal| removal.first.start).collect();
    for phrase in phrases {
        let removed = removal_starts.partition_point(|&start| start < phrase.span.start);
        let left = DECK_SIZE - 2 * removed;
        if !phrase.says(left) {
            doubts.note(Topic::FalseCount, phrase.span.clone(), |quote| {
                format!("It prints {quote} when {left} cards are left. Print the true number.")
            });
        }
    }
}

/// From the card before a heading to the card after it. A heading is never a game's last step.
fn text_round(steps: &[Matched], heading: usize) -> Range<usize> {
    let start = steps[..heading].last().map_or(0, |previous| previous.last.end);
    // A card that was taken from a prompt may be out of order.
    let end = steps[heading + 1].first.start.max(start);
    start..end
}

/// Where a heading's count stands. Stray cards may be taken for a heading's, so among them a count
/// is missing only if it is nowhere.
fn find_count(
    text: &str,
    around: Range<usize>,
    heading: &Matched,
    has_strays: bool,
) -> Result<usize, String> {
    let is_the_count = |number: &Number| number.value == heading.step.left;
    let numbers = numbers_in(&text[around.clone()]);
    if let Some(count) = numbers.iter().find(|number| is_the_count(number)) {
        return Ok(around.start + count.start);
    }
    if has_strays && numbers_in(text).iter().any(is_the_count) {
        return Ok(heading.first.start);
    }
    Err(missing_count(heading, &numbers))
}

fn missing_count(heading: &Matched, numbers: &[Number]) -> String {
    let line = heading.first.line;
    let turn = heading.step.turn;
    let left = heading.step.left;
    let mut message = format!(
        "Line {line}, turn {turn}: the cards agree, but the number of cards left, {left}, is not \
         at the start of the turn"
    );
    if !numbers.is_empty() {
        let shown = numbers.iter().take(MOST_NUMBERS).map(|number| number.value.to_string());
        message += ", which has ";
        message += &Vec::from_iter(shown).join(", ");
    }
    if numbers.len() > MOST_NUMBERS {
        message += " and more";
    }
    message + "."
}
