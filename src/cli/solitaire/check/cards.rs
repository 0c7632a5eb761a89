//! Finding the cards in a transcript whose wording could be anything.

use crate::games::card::{Card, ORDERED_DECK};

#[derive(Clone, Copy)]
pub struct Found {
    pub card: Card,
    pub line: usize,
}

impl Found {
    /// Whether it may be "as", "ad" or "ah".
    pub fn may_be_english(self) -> bool {
        self.card.rank() == 'A' && self.card.suit() != 'c'
    }
}

pub fn find(text: &str) -> Vec<Found> {
    let mut found = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let text = without_terminal_codes(text);
        for phrase in text.split_whitespace().filter(|phrase| !is_from_the_shell(phrase)) {
            let words = phrase.split(|c: char| !c.is_alphanumeric() && c != '_');
            found.extend(words.filter_map(card_named).map(|card| Found { card, line }));
        }
    }
    found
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

/// A prompt, a path or a timing, in which initials like `jd` or the end of `0.5s` are no card.
fn is_from_the_shell(phrase: &str) -> bool {
    let is_decimal = |three: &[u8]| matches!(three, [b'0'..=b'9', b'.', b'0'..=b'9']);
    phrase.contains(['@', '~', '$'])
        || ["/", "./", "../"].iter().any(|start| phrase.starts_with(start))
        || phrase.as_bytes().windows(3).any(is_decimal)
}

/// Drops the colours and window titles that `script` records.
fn without_terminal_codes(line: &str) -> String {
    let mut parts = line.split('\x1b');
    let first = parts.next().unwrap_or_default();
    let texts = parts.map(|part| {
        let after = |ends: fn(char) -> bool| part[1..].split_once(ends).map_or("", |pair| pair.1);
        match part.bytes().next() {
            Some(b'[' | b'(') => after(|c| ('@'..='~').contains(&c)),
            Some(b']') => after(|c| c == '\x07'),
            _ => part,
        }
    });
    [first].into_iter().chain(texts).collect()
}
