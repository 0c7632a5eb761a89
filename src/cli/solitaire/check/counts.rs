//! The number of cards left, which the assignment demands with each heading.

use super::cards::card_named;
use super::compare::Matched;
use super::shell;
use super::steps::{Kind, Step};
use crate::cli::usage::{excerpt, on_one_line};

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty";

/// The most that a message lists.
const MOST_NUMBERS: usize = 6;

/// Fails for the first count that is missing. Otherwise it describes the first that is for review.
pub fn check(text: &str, steps: &[Matched]) -> Result<Option<String>, String> {
    let (mut start, mut doubt) = (0, None);
    for (heading, next) in steps.iter().zip(&steps[1..]) {
        let Matched { step: &Step { kind, turn, left, .. }, first, last } = *heading;
        // A card that was taken from a prompt may be out of order.
        let around = text.get(start..next.first.start).unwrap_or(text);
        start = last.end;
        if kind != Kind::Heading {
            continue;
        }
        let (numbers, count) = (numbers_in(around), format!("the number of cards left, {left},"));
        if !numbers.contains(&left) {
            let shown = Vec::from_iter(numbers.iter().take(MOST_NUMBERS).map(usize::to_string));
            let has = if numbers.is_empty() { "" } else { ", which has " };
            let more = if numbers.len() > MOST_NUMBERS { " and more" } else { "" };
            let cause = format!("{count} is not with this heading{has}{}{more}", shown.join(", "));
            return Err(format!("Line {}, turn {turn}: the cards agree, but {cause}.", first.line));
        }
        // On the line of a removal it may be a running count, beside a heading with a wrong one.
        let (_, later_lines) = around.split_once('\n').unwrap_or_default();
        if turn > 1 && doubt.is_none() && !numbers_in(later_lines).contains(&left) {
            let (place, words) = ("the line of the last removal", excerpt(&on_one_line(around)));
            doubt = Some(format!("In turn {turn} {count} is only on {place}: \"{words}\"."));
        }
    }
    Ok(doubt)
}

/// What is left of a text that a program prints again with other numbers.
pub fn without_numbers(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c.is_whitespace(), "")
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
