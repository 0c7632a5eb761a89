//! What the assignment demands beside the cards: the count at each turn, and a message for a win.

use std::mem;

use super::cards::{Found, card_named};
use super::compare::Matched;
use super::shell;
use super::steps::Kind;

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty";

/// Describes the first fault, in a transcript whose cards agree.
pub fn first_fault(text: &str, steps: &[Matched]) -> Option<String> {
    let (card, turn, cause) = missing_count(text, steps).or_else(|| wrong_ending(text, steps))?;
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
        (step.kind == Kind::Heading && !has_number(around, step.left)).then(|| {
            let cause =
                format!("the number of cards left, {}, is not with this heading", step.left);
            (first, step.turn, cause)
        })
    })
}

fn wrong_ending(text: &str, steps: &[Matched]) -> Option<Fault> {
    // Before the first heading may stand the rules, which speak of winning and losing.
    let last_removal = steps.iter().rfind(|matched| matched.step.kind == Kind::Removal);
    let (card, ending) = (last_removal.or(steps.first())?.last, steps.last()?.step);
    let (rest, is_won) = (text[card.end..].to_ascii_lowercase(), ending.kind == Kind::Removal);
    let (result, denials) =
        if is_won { ("won", ["you lose", "you lost"]) } else { ("lost", ["you win", "you won"]) };
    let cause = if is_won && !rest.contains(|c: char| c.is_alphanumeric() || !c.is_ascii()) {
        "no message follows its last card".into()
    } else {
        format!("the text after this says {:?}", denials.iter().find(|denial| says(&rest, denial))?)
    };
    Some((card, ending.turn, format!("the game is {result} and {cause}")))
}

/// In digits, even within a word as in `还剩52张`, or in English. A card's rank is no number.
fn has_number(text: &str, number: usize) -> bool {
    let words = Vec::from_iter(shell::words(text).filter(|word| card_named(word).is_none()));
    let mut digits = words.iter().flat_map(|word| word.split(|c: char| !c.is_ascii_digit()));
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
    digits.any(|digits| digits.parse() == Ok(number)) || in_english.contains(&number)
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
