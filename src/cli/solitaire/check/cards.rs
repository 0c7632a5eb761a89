//! Finding the cards in a transcript whose wording could be anything.

use std::ops::Range;

use super::shell;
use crate::cli::usage::excerpt;
use crate::games::card::{Card, ORDERED_DECK};

pub struct Transcript {
    /// What the program printed, without terminal codes and prompts. A space ends each phrase.
    pub text: String,
    pub cards: Vec<Found>,
}

#[derive(Clone, Copy)]
pub struct Found {
    pub card: Card,
    pub line: usize,
    /// Where it stands in the transcript's text.
    pub start: usize,
    pub end: usize,
    /// Whether it may be something else: a time like "0.5s", or the start of a prompt.
    pub is_doubtful: bool,
}

/// Words after which `2s` is likely a time, as it is after a decimal point.
const BEFORE_A_TIME: [&str; 6] = ["in", "took", "after", "time", "elapsed", "real"];

/// Only what was saved from a terminal may have prompts, paths and timings to leave out.
pub fn find(file: &str, is_saved: bool) -> Transcript {
    let (mut text, mut cards) = (String::new(), Vec::new());
    // The card that the first prompt after the last card begins with, and the last word like `Qd`.
    let (mut in_a_prompt, mut sample) = (None, "Qd".to_owned());
    let lines = (1..).zip(file.split(if file.contains('\n') { '\n' } else { '\r' }));
    for (line, part) in lines.flat_map(|(line, all)| all.split('\r').map(move |part| (line, part)))
    {
        let (part, mut previous) = (shell::without_terminal_codes(part), "");
        let output = if is_saved { shell::before_the_prompt(&part) } else { &part };
        for phrase in output.split_whitespace() {
            let mut end = text.len();
            let has_cards = !is_saved
                || !shell::is_a_path_or_a_timing(phrase, |word| card_named(word).is_some());
            for word in shell::words(phrase).filter(|_| has_cards) {
                let start =
                    end + phrase[end - text.len()..].find(word).expect("it is in its phrase");
                end = start + word.len();
                if let Some(card) = card_named(word) {
                    let is_timed = phrase[..start - text.len()].ends_with('.')
                        || BEFORE_A_TIME.iter().any(|known| previous.eq_ignore_ascii_case(known));
                    let is_doubtful =
                        is_timed && card.suit() == 's' && !word.starts_with(char::is_alphabetic);
                    cards.push(Found { card, line, start, end, is_doubtful });
                    if !is_doubtful && !may_be_english(card) {
                        in_a_prompt = None;
                        if word.starts_with(char::is_alphabetic) {
                            word.clone_into(&mut sample);
                        }
                    }
                }
                previous = word;
            }
            text.extend([phrase, " "]);
        }
        let prompt = shell::from_the_prompt(&part).filter(|_| is_saved);
        let card = prompt.and_then(|prompt| card_starting(prompt, &sample));
        let (start, end) = (text.len(), text.len());
        in_a_prompt =
            in_a_prompt.or(card.map(|card| Found { card, line, start, end, is_doubtful: true }));
        text.push('\n');
    }
    // The letter cases of the program's own ranks, and of its suits.
    let cases = |it: &Found| [it.start, it.end - 1].map(|at| text.as_bytes()[at]).map(case_of);
    let own = cards.iter().filter(|it| !it.is_doubtful && !may_be_english(it.card)).map(cases);
    let own = own.fold([0; 2], |[ranks, suits], [rank, suit]| [ranks | rank, suits | suit]);
    cards.retain(|it| {
        !may_be_english(it.card)
            || cases(it).iter().zip(own).all(|(case, own)| own == 0 || case & own != 0)
    });
    cards.extend(in_a_prompt);
    Transcript { text, cards }
}

/// "as", "ad" and "ah" are words, unless they are spelled like the program's other cards.
fn may_be_english(card: Card) -> bool {
    card.rank() == 'A' && card.suit() != 'c'
}

/// A bit for each letter case, and none for a digit.
fn case_of(byte: u8) -> u8 {
    u8::from(byte.is_ascii_lowercase()) + 2 * u8::from(byte.is_ascii_uppercase())
}

/// The line that has this offset, without its line break.
pub fn line_at(text: &str, at: usize) -> Range<usize> {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
        ..text[at..].find('\n').map_or(text.len(), |len| at + len)
}

pub fn quote_line(text: &str, at: usize) -> String {
    format!("\"{}\"", excerpt(text[line_at(text, at)].trim_end()))
}

/// With no last newline, a prompt runs on from the last card, as in `Qduser@laptop:~$`. The card is
/// in the letter case of `sample`, which tells it from the initials in `jdoe@laptop:~$`.
fn card_starting(prompt: &str, sample: &str) -> Option<Card> {
    let word = prompt.get(..2 + usize::from(prompt.starts_with("10")))?;
    let mut letters = word.bytes().rev().zip(sample.bytes().rev());
    let is_like = letters
        .all(|(a, b)| a.is_ascii_digit() || a.is_ascii_uppercase() == b.is_ascii_uppercase());
    card_named(word).filter(|_| is_like)
}

pub fn card_named(word: &str) -> Option<Card> {
    let (rank, suit) = match *word.as_bytes() {
        [b'1', b'0', suit] => ('T', suit),
        [rank, suit] => (rank.to_ascii_uppercase().into(), suit),
        _ => return None,
    };
    let suit = char::from(suit.to_ascii_lowercase());
    ORDERED_DECK.into_iter().find(|card| card.rank() == rank && card.suit() == suit)
}
