//! Saying where a file's cards first differ from the game's, in the words of the rules.

use super::cards::{Found, Transcript};
use super::compare::{Difference, PassedHeading, follow, has_at};
use super::steps::{Kind, Step};
use crate::cli::usage::without_numbers;
use crate::games::card::{Card, DECK_SIZE};

pub fn difference(difference: &Difference, steps: &[Step], found: &[Found]) -> String {
    let line = found[difference.position.min(found.len() - 1)].line;
    let turn = difference.expected.unwrap_or(&steps[steps.len() - 1]).turn;
    let expected = what_was_expected(difference);
    let instead = what_was_found(difference, &found[difference.position..]);
    format!("Line {line}, turn {turn}: expected {expected}, found {instead}.")
}

fn what_was_expected(difference: &Difference) -> String {
    let Some(Step { kind, cards, .. }) = difference.expected else {
        return "the end of the game".into();
    };
    let nth = difference.agreed.len();
    match kind {
        Kind::Heading => format!("{} as card {} at the start of the turn", cards[nth], nth + 1),
        Kind::Remaining => format!("{} as card {} of those left", cards[nth], nth + 1),
        Kind::Removal => format!("the removal of {} and {}", cards[0], cards[1]),
    }
}

/// `rest` is the file's cards from the difference on.
fn what_was_found(difference: &Difference, rest: &[Found]) -> String {
    let Some(first) = rest.first() else { return "no more cards".into() };
    if !matches!(difference.expected, Some(Step { kind: Kind::Removal, .. })) {
        return first.card.to_string();
    }
    let later = rest.iter().map(|word| &word.card);
    let pair = difference.agreed.iter().chain(later).take(2);
    Vec::from_iter(pair.map(Card::to_string)).join(" and ")
}

/// Describes a heading that has too many cards, which would be blamed on the step after it.
pub fn long_heading(steps: &[Step], transcript: &Transcript) -> Option<String> {
    let found = &transcript.cards;
    let difference = follow(steps.iter(), found).err()?;
    let PassedHeading { index, end } = difference.last_heading?;
    let heading = &steps[index];
    let extra = found.get(end)?;

    // The extra card is joined on as the heading's own are.
    let extra_joint = joint_before(transcript, end);
    let is_joined_alike = |position| joint_before(transcript, position) == extra_joint;
    let is_joined = (end + 1 - heading.cards.len()..end).any(is_joined_alike);
    let is_near = extra.line == found[end - 1].line || extra.card == heading.after_heading;
    if !is_joined || !is_near {
        return None;
    }

    // The next step comes after it, and reaches past the difference.
    let next = &steps[index + 1..=index + 1];
    let goes_on = (end + 1..=end + DECK_SIZE).any(|position| {
        position + next[0].cards.len() > difference.position && has_at(found, position, next)
    });
    // A listing of the whole deck starts as the heading does, and the real heading follows it.
    let is_a_listing = (end..end + DECK_SIZE).any(|position| {
        has_at(found, position, &steps[index..=index + 1]) && !is_joined_alike(position)
    });
    if !goes_on || is_a_listing {
        return None;
    }

    let expected = format!("only {} cards at the start of the turn", heading.cards.len());
    Some(format!(
        "Line {}, turn {}: expected {expected}, found {} too.",
        extra.line, heading.turn, extra.card
    ))
}

/// What stands between a card and the one before it, without a list's numbering.
fn joint_before(transcript: &Transcript, position: usize) -> Option<String> {
    let start = transcript.cards[position - 1].end;
    let end = transcript.cards[position].start;
    transcript.text.get(start..end).map(without_numbers)
}
