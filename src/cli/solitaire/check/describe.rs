//! Saying where a file's cards first differ from the game's.

use super::cards::{Found, Transcript};
use super::compare::{Difference, follow, has_at};
use super::steps::{Kind, Step};
use crate::cli::usage::without_numbers;
use crate::games::card::DECK_SIZE;

pub fn difference(difference: &Difference, last: &Step, found: &[Found]) -> String {
    let Difference { expected, agreed, position, .. } = difference;
    let (line, turn) =
        (found[*position.min(&(found.len() - 1))].line, expected.unwrap_or(last).turn);
    let mut wrong: Vec<_> = found[*position..].iter().map(|word| word.card).take(1).collect();
    let nth = agreed.len();
    let expected = match expected {
        None => "the end of the game".into(),
        Some(Step { kind: Kind::Heading, cards, .. }) => {
            format!("{} as card {} of the heading", cards[nth], nth + 1)
        }
        Some(Step { kind: Kind::Remaining, cards, .. }) => {
            format!("{} as card {} of those left", cards[nth], nth + 1)
        }
        Some(Step { kind: Kind::Removal, cards, .. }) => {
            if !wrong.is_empty() {
                let rest = found[*position..].iter().map(|word| word.card);
                wrong = agreed.iter().copied().chain(rest).take(2).collect();
            }
            format!("the removal of {} and {}", cards[0], cards[1])
        }
    };
    let wrong = match &wrong[..] {
        [] => "no more cards".into(),
        cards => cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and "),
    };
    format!("Line {line}, turn {turn}: expected {expected}, found {wrong}.")
}

/// Describes a heading that has too many cards, which would be blamed on the step after it.
pub fn long_heading(steps: &[Step], transcript: &Transcript) -> Option<String> {
    let Transcript { text, cards: found } = transcript;
    let difference = follow(steps.iter(), found).err()?;
    let (number, end) = difference.last_heading?;
    let (heading, extra) = (&steps[number], found.get(end)?);

    // The extra card is joined on as the heading's own are, and the next step comes after it.
    let joint = |at: usize| text.get(found[at - 1].end..found[at].start).map(without_numbers);
    let is_joined = (end + 1 - heading.cards.len()..end).any(|at| joint(at) == joint(end));
    let is_near = extra.line == found[end - 1].line || extra.card == heading.after_heading;
    let next = &steps[number + 1..=number + 1];
    let explains =
        |at: usize| at + next[0].cards.len() > difference.position && has_at(found, at, next);
    let goes_on = (end + 1..=end + DECK_SIZE).any(explains);
    // A listing of the whole deck starts as the heading does, and the real heading follows it.
    let is_heading = |at| has_at(found, at, &steps[number..=number + 1]) && joint(at) != joint(end);
    (is_joined && is_near && goes_on && !(end..end + DECK_SIZE).any(is_heading)).then(|| {
        let (Found { line, card, .. }, count) = (extra, heading.cards.len());
        let expected = format!("the heading to end after {count} cards");
        format!("Line {line}, turn {}: expected {expected}, found {card}.", heading.turn)
    })
}
