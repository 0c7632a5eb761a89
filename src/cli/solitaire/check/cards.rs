//! Finding the cards in a transcript whose wording could be anything.

use super::shell;
use crate::games::card::{Card, ORDERED_DECK};

pub struct Transcript {
    /// What the program printed, on one line, without terminal codes and prompts.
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
    /// Whether it may be something else: the English "as", "ad" or "ah", or the time in "took 2s".
    pub is_doubtful: bool,
}

/// Words after which `2s` is likely a time.
const BEFORE_A_TIME: [&str; 6] = ["in", "took", "after", "time", "elapsed", "real"];

pub fn find(file: &str) -> Transcript {
    let (mut text, mut cards) = (String::new(), Vec::new());
    // The card that the first prompt after the last card begins with, and the last word like `Qd`.
    let (mut in_a_prompt, mut sample) = (None, "Qd".to_owned());
    let lines = (1..).zip(file.split(if file.contains('\n') { '\n' } else { '\r' }));
    for (line, part) in lines.flat_map(|(line, all)| all.split('\r').map(move |part| (line, part)))
    {
        let (part, mut previous) = (shell::without_terminal_codes(part), "");
        for phrase in shell::program_output(&part) {
            let mut end = text.len();
            let has_cards =
                !shell::is_a_path_or_a_timing(phrase, |word| card_named(word).is_some());
            for word in shell::words(phrase).filter(|_| has_cards) {
                let start =
                    end + phrase[end - text.len()..].find(word).expect("it is in its phrase");
                end = start + word.len();
                if let Some(card) = card_named(word) {
                    let is_doubtful = is_doubtful(card, word, previous);
                    cards.push(Found { card, line, start, end, is_doubtful });
                    if !is_doubtful {
                        in_a_prompt = None;
                        if word.starts_with(char::is_alphabetic) {
                            word.clone_into(&mut sample);
                        }
                    }
                }
                previous = word;
            }
            // A bare prompt, such as `bash-5.1$`, is no message for a win.
            if has_cards || !shell::ends_a_prompt(phrase) {
                text.extend([phrase, " "]);
            }
        }
        let card = shell::from_the_prompt(&part).and_then(|prompt| card_starting(prompt, &sample));
        let (start, end) = (text.len(), text.len());
        in_a_prompt =
            in_a_prompt.or(card.map(|card| Found { card, line, start, end, is_doubtful: true }));
    }
    cards.extend(in_a_prompt);
    Transcript { text, cards }
}

fn is_doubtful(card: Card, word: &str, previous: &str) -> bool {
    let is_english = card.rank() == 'A' && card.suit() != 'c';
    let is_seconds = word.starts_with(|c: char| c.is_ascii_digit()) && card.suit() == 's';
    is_english
        || (is_seconds && BEFORE_A_TIME.iter().any(|known| previous.eq_ignore_ascii_case(known)))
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
