//! Finding the cards in a transcript whose wording could be anything.

use super::shell;
use super::words::words;
use crate::games::card::{Card, ORDERED_DECK};

pub struct Transcript {
    /// What the program printed, without terminal codes and prompts. Each run of white space within
    /// a line is one space.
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
    let mut reader = Reader {
        is_saved,
        text: String::new(),
        cards: Vec::new(),
        in_a_prompt: None,
        sample: "Qd".into(),
    };
    let line_end = if file.contains('\n') { '\n' } else { '\r' };
    for (index, line) in file.split(line_end).enumerate() {
        for part in line.split('\r') {
            reader.read_line(&shell::without_terminal_codes(part), index + 1);
        }
    }
    let mut cards = reader.cards;
    drop_english_words(&mut cards, &reader.text);
    cards.extend(reader.in_a_prompt);
    Transcript { text: reader.text, cards }
}

struct Reader {
    is_saved: bool,
    text: String,
    cards: Vec<Found>,
    /// The card that the first prompt after the last card begins with.
    in_a_prompt: Option<Found>,
    /// The last card whose rank is a letter, as the program wrote it.
    sample: String,
}

impl Reader {
    fn read_line(&mut self, text: &str, line: usize) {
        let output = if self.is_saved { shell::before_the_prompt(text) } else { text };
        let mut previous_word = "";
        for phrase in output.split_whitespace() {
            let offset = self.text.len();
            self.text.push_str(phrase);
            self.text.push(' ');
            if self.is_saved && shell::is_a_path_or_a_timing(phrase) {
                continue;
            }
            for word in words(phrase) {
                self.read_word(word.text, offset + word.start, line, previous_word);
                previous_word = word.text;
            }
        }
        if self.is_saved && self.in_a_prompt.is_none() {
            self.in_a_prompt = self.card_in_prompt(text, line);
        }
        self.text.push('\n');
    }

    fn read_word(&mut self, word: &str, start: usize, line: usize, previous_word: &str) {
        let cards = cards_in(word);
        for (nth, &card) in cards.iter().enumerate() {
            let len = word.len() / cards.len();
            let is_like_a_time =
                cards.len() == 1 && card.suit() == 's' && starts_with_a_digit(word);
            let is_doubtful =
                is_like_a_time && may_lead_to_a_time(&self.text[..start], previous_word);
            let start = start + nth * len;
            let end = start + len;
            self.cards.push(Found { card, line, start, end, is_doubtful });
            if is_doubtful || may_be_english(card) {
                continue;
            }
            self.in_a_prompt = None;
            if !starts_with_a_digit(&self.text[start..end]) {
                self.text[start..end].clone_into(&mut self.sample);
            }
        }
    }

    /// With no last newline, a prompt runs on from the last card, as in `Qduser@laptop:~$`. The card
    /// is in the letter case of the sample, which tells it from the initials in `jdoe@laptop:~$`.
    fn card_in_prompt(&self, text: &str, line: usize) -> Option<Found> {
        let prompt = shell::from_the_prompt(text)?;
        let len = if prompt.starts_with("10") { 3 } else { 2 };
        let word = prompt.get(..len)?;
        let card = card_named(word)?;
        for (letter, usual) in word.bytes().rev().zip(self.sample.bytes().rev()) {
            let has_same_case = letter.is_ascii_uppercase() == usual.is_ascii_uppercase();
            if !letter.is_ascii_digit() && !has_same_case {
                return None;
            }
        }
        let end = self.text.len();
        Some(Found { card, line, start: end, end, is_doubtful: true })
    }
}

fn starts_with_a_digit(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

fn may_lead_to_a_time(text: &str, last_word: &str) -> bool {
    text.ends_with('.') || BEFORE_A_TIME.iter().any(|known| last_word.eq_ignore_ascii_case(known))
}

/// "as", "ad" and "ah" are words, unless they are spelled like the program's other cards.
fn drop_english_words(cards: &mut Vec<Found>, text: &str) {
    let text = text.as_bytes();
    let mut ranks = LetterCases::default();
    let mut suits = LetterCases::default();
    for found in cards.iter() {
        if !found.is_doubtful && !may_be_english(found.card) {
            ranks.note(text[found.start]);
            suits.note(text[found.end - 1]);
        }
    }
    cards.retain(|found| {
        let is_like_the_others = ranks.allow(text[found.start]) && suits.allow(text[found.end - 1]);
        is_like_the_others || !may_be_english(found.card)
    });
}

fn may_be_english(card: Card) -> bool {
    card.rank() == 'A' && card.suit() != 'c'
}

/// The letter cases that have been seen.
#[derive(Default)]
struct LetterCases {
    lower: bool,
    upper: bool,
}

impl LetterCases {
    fn note(&mut self, letter: u8) {
        self.lower |= letter.is_ascii_lowercase();
        self.upper |= letter.is_ascii_uppercase();
    }

    /// Either case will do, unless only the other one has been seen.
    fn allow(&self, letter: u8) -> bool {
        if letter.is_ascii_lowercase() {
            self.lower || !self.upper
        } else {
            self.upper || !self.lower
        }
    }
}

pub fn is_made_of_cards(word: &str) -> bool {
    !cards_in(word).is_empty()
}

/// A word is one card in any spelling, or several that are each spelled as in `AcAh`, or none.
fn cards_in(word: &str) -> Vec<Card> {
    if let Some(card) = card_named(word) {
        return vec![card];
    }
    let mut cards = Vec::new();
    for letters in word.as_bytes().chunks(2) {
        let &[rank, suit] = letters else { return Vec::new() };
        let Some(card) = card_of(rank, suit) else { return Vec::new() };
        cards.push(card);
    }
    cards
}

fn card_named(word: &str) -> Option<Card> {
    match *word.as_bytes() {
        [b'1', b'0', suit] => card_of(b'T', suit.to_ascii_lowercase()),
        [rank, suit] => card_of(rank.to_ascii_uppercase(), suit.to_ascii_lowercase()),
        _ => None,
    }
}

fn card_of(rank: u8, suit: u8) -> Option<Card> {
    let rank = char::from(rank);
    let suit = char::from(suit);
    ORDERED_DECK.into_iter().find(|card| card.rank() == rank && card.suit() == suit)
}
