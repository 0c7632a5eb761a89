//! What the assignment demands beside the cards: the count at each turn, and a message for a win.

use std::mem;

use super::cards::{Found, card_named};
use super::compare::Matched;
use super::shell;
use super::steps::Kind;

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty";

const OF_A_LOSS: [&str; 2] = ["you lose", "you lost"];
const OF_A_WIN: [&str; 2] = ["you win", "you won"];

/// The most that a message lists.
const MOST_NUMBERS: usize = 6;

/// Describes the first fault, in a transcript whose cards agree.
pub fn first_fault(text: &str, steps: &[Matched]) -> Option<String> {
    let (card, turn, cause) = missing_count(text, steps)
        .or_else(|| wrong_ending(text, steps))
        .or_else(|| giving_up(text, steps))?;
    Some(format!("Line {}, turn {turn}: the cards agree, but {cause}.", card.line))
}

/// The card and the turn at which it is, and what is wrong.
type Fault = (Found, u32, String);

fn missing_count(text: &str, steps: &[Matched]) -> Option<Fault> {
    let mut start = 0;
    steps.windows(2).find_map(|two| {
        let Matched { step, first, last } = two[0];
        // A card that was taken from a prompt may be out of order.
        let around =
            text.get(mem::replace(&mut start, last.end)..two[1].first.start).unwrap_or(text);
        let numbers = if step.kind == Kind::Heading { numbers_in(around) } else { return None };
        if numbers.contains(&step.left) {
            return None;
        }
        let mut cause =
            format!("the number of cards left, {}, is not with this heading", step.left);
        if !numbers.is_empty() {
            let shown = Vec::from_iter(numbers.iter().take(MOST_NUMBERS).map(usize::to_string));
            let more = if numbers.len() > MOST_NUMBERS { " and more" } else { "" };
            cause += &format!(", which has {}{more}", shown.join(", "));
        }
        Some((first, step.turn, cause))
    })
}

fn wrong_ending(text: &str, steps: &[Matched]) -> Option<Fault> {
    // Before the first heading may stand the rules, which speak of winning and losing.
    let last_removal = steps.iter().rfind(|matched| matched.step.kind == Kind::Removal);
    let (card, ending) = (last_removal.or(steps.first())?.last, steps.last()?.step);
    let (rest, is_won) = (text[card.end..].to_ascii_lowercase(), ending.kind == Kind::Removal);
    let (result, denials) = if is_won { ("won", OF_A_LOSS) } else { ("lost", OF_A_WIN) };
    let cause = if is_won && !rest.contains(|c: char| c.is_alphanumeric() || !c.is_ascii()) {
        "no message follows its last card".into()
    } else {
        format!("the text after this says {:?}", denials.iter().find(|denial| says(&rest, denial))?)
    };
    Some((card, ending.turn, format!("the game is {result} and {cause}")))
}

/// A program that gives up with two matching cards lists them, and they pass for its last removal.
fn giving_up(text: &str, steps: &[Matched]) -> Option<Fault> {
    let [first, .., before, last] = steps else { return None };
    let says_between = |from: Found, to: Found, phrase| {
        text.get(from.end..to.start).is_some_and(|part| says(&part.to_ascii_lowercase(), phrase))
    };
    // What it said in earlier turns too is a reminder of the rules.
    let denial =
        OF_A_LOSS.into_iter().filter(|_| last.step.kind == Kind::Removal).find(|phrase| {
            says_between(before.last, last.last, phrase)
                && !says_between(first.last, before.last, phrase)
        })?;
    let cause = format!("the game is won and the text before its last pair says {denial:?}");
    Some((last.first, last.step.turn, cause))
}

/// What is left of a text that a program prints again with other numbers.
pub fn without_numbers(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c == ' ', "")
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

/// As whole words, so "you won't" does not say "you won".
fn says(text: &str, phrase: &str) -> bool {
    text.match_indices(phrase).any(|(at, _)| {
        let after = &text[at + phrase.len()..];
        !text[..at].ends_with(char::is_alphanumeric)
            && !after.starts_with(char::is_alphanumeric)
            && !after.strip_prefix(['\'', '’']).is_some_and(|after| after.starts_with('t'))
    })
}
