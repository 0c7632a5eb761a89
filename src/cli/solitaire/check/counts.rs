//! The number of cards left, which the assignment demands with each heading.

use std::mem;

use super::cards::{card_named, line_at};
use super::compare::Matched;
use super::ending::Phrases;
use super::shell;
use super::steps::{Kind, Step};
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::cli::usage::{excerpt, on_one_line};

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty";

/// The most that a message lists.
const MOST_NUMBERS: usize = 6;

/// Fails for the first count that is missing. Otherwise it describes the first that is for review.
///
/// Stray cards may be taken for a heading's, so among them a count is missing only if it is nowhere.
pub fn check(
    text: &str,
    steps: &[Matched],
    phrases: &Phrases,
    has_strays: bool,
) -> Result<Option<String>, String> {
    let (mut start, mut doubt) = (0, None);
    for (heading, next) in steps.iter().zip(&steps[1..]) {
        let Matched { step: &Step { kind, turn, left, .. }, first, last } = *heading;
        let after_removal = mem::replace(&mut start, last.end);
        if kind != Kind::Heading {
            continue;
        }
        // A card that was taken from a prompt may be out of order.
        let around = text.get(after_removal..next.first.start).filter(|_| !has_strays);
        let numbers = numbers_in(around.unwrap_or(text));
        if !numbers.contains(&left) {
            let shown = Vec::from_iter(numbers.iter().take(MOST_NUMBERS).map(usize::to_string));
            let has = if numbers.is_empty() { "" } else { ", which has " };
            let more = if numbers.len() > MOST_NUMBERS { " and more" } else { "" };
            let cause = format!("the number of cards left, {left}, is not with this heading{has}");
            return Err(format!(
                "Line {}, turn {turn}: the cards agree, but {cause}{}{more}.",
                first.line,
                shown.join(", ")
            ));
        }
        if turn > 1 && doubt.is_none() {
            // A removal's line may have a running count, and statistics may follow a result.
            let next_line = line_at(text, next.first.start).start;
            let end =
                phrases.first_in(text, last.end..next_line).unwrap_or(next_line).max(last.end);
            let beside = text.get(line_at(text, after_removal).end..end).unwrap_or_default();
            doubt = doubt_beside(heading.step, beside, around.unwrap_or(beside));
        }
    }
    Ok(doubt)
}

/// A heading needs its count beside it, and no number that may be a wrong count.
fn doubt_beside(
    Step { turn, left, cards, .. }: &Step,
    beside: &str,
    around: &str,
) -> Option<String> {
    let all = numbers_in(beside);
    let without_numbering = |first: usize| {
        let mut numbering = (first..first + cards.len()).peekable();
        let others =
            Vec::from_iter(all.iter().copied().filter(|n| numbering.next_if_eq(n).is_none()));
        numbering.next().is_none().then_some(others)
    };
    let numbers =
        without_numbering(0).or_else(|| without_numbering(1)).unwrap_or_else(|| all.clone());
    let odd = numbers.iter().find(|number| ![*left, *turn as usize, CARDS_SHOWN].contains(number));
    let (doubt, words) = match odd {
        Some(odd) => (format!("but {odd} is beside the heading"), beside),
        None if numbers.contains(left) => return None,
        None => ("but that is not on the heading's own lines".into(), around),
    };
    Some(format!(
        "Turn {turn} has {left} cards left, {doubt}: \"{}\".",
        excerpt(&on_one_line(words))
    ))
}

/// In digits, even within a word as in `还剩52张`, or in English. A card's rank is no number.
fn numbers_in(text: &str) -> Vec<usize> {
    let words = Vec::from_iter(shell::words(text).filter(|word| card_named(word).is_none()));
    let digits = words.iter().flat_map(|word| word.split(|c: char| !c.is_ascii_digit()));
    let value = |names: &str, word: &str| {
        names.split(' ').position(|name| name.eq_ignore_ascii_case(word)).map(|index| index + 1)
    };
    let (mut rest, mut in_english) = (words.iter().peekable(), Vec::new());
    while let Some(word) = rest.next() {
        in_english.extend(value(UNITS, word).or_else(|| {
            let tens = 10 + 10 * value(TENS, word)?;
            let units = rest.next_if(|next| value(UNITS, next).is_some_and(|units| units < 10));
            Some(tens + units.and_then(|units| value(UNITS, units)).unwrap_or(0))
        }));
    }
    digits.filter_map(|digits| digits.parse().ok()).chain(in_english).collect()
}
