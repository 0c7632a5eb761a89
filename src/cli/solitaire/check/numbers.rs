//! The numbers in a text, in digits or in English.

use super::cards::is_made_of_cards;
use super::words::{Token, words};

/// From one up.
const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
                     fourteen fifteen sixteen seventeen eighteen nineteen";
/// From twenty up.
const TENS: &str = "twenty thirty forty fifty";

pub struct Number {
    pub value: usize,
    /// The offset of its word in the text.
    pub start: usize,
}

/// Digits count even within a word, as in `4left`. A card's rank is no number.
pub fn numbers_in(text: &str) -> Vec<Number> {
    let mut numbers = Vec::new();
    let mut rest = words(text).filter(|word| !is_made_of_cards(word.text)).peekable();
    while let Some(Token { text: word, start }) = rest.next() {
        if let Some(value) = units(word) {
            numbers.push(Number { value, start });
        } else if let Some(mut value) = tens(word) {
            if let Some(last_digit @ 1..10) = rest.peek().and_then(|next| units(next.text)) {
                value += last_digit;
                rest.next();
            }
            numbers.push(Number { value, start });
        } else {
            for digits in word.split(|c: char| !c.is_ascii_digit()) {
                if let Ok(value) = digits.parse() {
                    numbers.push(Number { value, start });
                }
            }
        }
    }
    numbers
}

pub fn is_an_english_number(word: &str) -> bool {
    units(word).is_some() || tens(word).is_some()
}

fn units(word: &str) -> Option<usize> {
    Some(1 + position_in(UNITS, word)?)
}

fn tens(word: &str) -> Option<usize> {
    Some(20 + 10 * position_in(TENS, word)?)
}

fn position_in(names: &str, word: &str) -> Option<usize> {
    names.split(' ').position(|name| name.eq_ignore_ascii_case(word))
}
