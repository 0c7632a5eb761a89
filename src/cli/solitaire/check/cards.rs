//! Finding the cards in a transcript whose wording could be anything.

use super::shell;
use crate::games::card::{Card, ORDERED_DECK};

#[derive(Clone, Copy)]
pub struct Found {
    pub card: Card,
    pub line: usize,
    /// Whether it may be something else: the English "as", "ad" or "ah", or the time in "took 2s".
    pub is_doubtful: bool,
}

/// Words after which `2s` is likely a time.
const BEFORE_A_TIME: [&str; 6] = ["in", "took", "after", "time", "elapsed", "real"];

pub fn find(text: &str) -> Vec<Found> {
    let (mut found, line_end) = (Vec::new(), if text.contains('\n') { '\n' } else { '\r' });
    // The card that the first prompt after the last card begins with, and the last word like `Qd`.
    let (mut in_a_prompt, mut sample) = (None, "Qd".to_owned());
    let lines = (1..).zip(text.split(line_end));
    for (line, text) in
        lines.flat_map(|(line, text)| text.split('\r').map(move |part| (line, part)))
    {
        let (text, mut previous) = (shell::without_terminal_codes(text), "");
        for word in
            shell::program_output(&text, |word| card_named(word).is_some()).flat_map(shell::words)
        {
            if let Some(card) = card_named(word) {
                let is_english = card.rank() == 'A' && card.suit() != 'c';
                let is_seconds =
                    word.starts_with(|c: char| c.is_ascii_digit()) && card.suit() == 's';
                let is_time = is_seconds
                    && BEFORE_A_TIME.iter().any(|known| previous.eq_ignore_ascii_case(known));
                found.push(Found { card, line, is_doubtful: is_english || is_time });
                if !is_english && !is_time {
                    in_a_prompt = None;
                    if word.starts_with(char::is_alphabetic) {
                        word.clone_into(&mut sample);
                    }
                }
            }
            previous = word;
        }
        let card = shell::from_the_prompt(&text).and_then(|prompt| card_starting(prompt, &sample));
        in_a_prompt = in_a_prompt.or(card.map(|card| Found { card, line, is_doubtful: true }));
    }
    found.extend(in_a_prompt);
    found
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

fn card_named(word: &str) -> Option<Card> {
    let (rank, suit) = match *word.as_bytes() {
        [b'1', b'0', suit] => ('T', suit),
        [rank, suit] => (rank.to_ascii_uppercase().into(), suit),
        _ => return None,
    };
    let suit = char::from(suit.to_ascii_lowercase());
    ORDERED_DECK.into_iter().find(|card| card.rank() == rank && card.suit() == suit)
}
