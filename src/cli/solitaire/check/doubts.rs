//! What a person should read in a transcript whose game is right.

use std::collections::HashSet;
use std::ops::Range;

use super::cards::is_made_of_cards;
use super::numbers::is_an_english_number;
use super::words::tokens;
use crate::cli::usage::{MOST_QUOTED, excerpt, on_one_line, without_numbers};

/// The most different doubts that are quoted.
const MOST_DOUBTS: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    StrayCard,
    FalseCount,
    NoCountPhrase,
    EarlyResult,
    EndOfAWin,
    EndOfALoss,
}

pub struct Doubt {
    key: Key,
    /// It quotes the program, and says what to change.
    message: String,
}

/// Doubts with equal keys are one doubt.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    topic: Topic,
    wording: String,
}

/// Gathers the different doubts of one transcript.
pub struct Doubts<'a> {
    text: &'a str,
    found: Vec<Doubt>,
    seen: HashSet<Key>,
    /// The last doubt's topic and lines. A line is read once, however many cards or counts it has.
    last_topic: Option<Topic>,
    last_lines: Range<usize>,
}

impl<'a> Doubts<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, found: Vec::new(), seen: HashSet::new(), last_topic: None, last_lines: 0..0 }
    }

    /// Notes a doubt about a span of the text. `describe` is given the span's lines, in quotes.
    pub fn note(
        &mut self,
        topic: Topic,
        span: Range<usize>,
        describe: impl FnOnce(&str) -> String,
    ) {
        let is_on_last_lines =
            self.last_lines.start <= span.start && span.end <= self.last_lines.end;
        if self.last_topic == Some(topic) && is_on_last_lines {
            return;
        }
        let lines = lines_round(self.text, &span);
        self.last_topic = Some(topic);
        self.last_lines = lines.clone();
        let quote = quote(&self.text[lines.clone()], span.start - lines.start);
        self.note_words(topic, &self.text[lines], describe(&quote));
    }

    /// Notes a doubt about some words, which its message quotes.
    pub fn note_words(&mut self, topic: Topic, words: &str, message: String) {
        let key = Key { topic, wording: wording(words) };
        if self.seen.insert(key.clone()) {
            self.found.push(Doubt { key, message });
        }
    }

    pub fn into_vec(self) -> Vec<Doubt> {
        self.found
    }
}

/// The different doubts of one or more games, as they are reported.
#[derive(Default)]
pub struct DoubtList {
    sentences: Vec<String>,
    seen: HashSet<Key>,
}

impl DoubtList {
    /// The label goes before each doubt that is new.
    pub fn add(&mut self, label: &str, doubts: &[Doubt]) {
        for doubt in doubts {
            let is_new = self.seen.insert(doubt.key.clone());
            if is_new && self.sentences.len() < MOST_DOUBTS {
                self.sentences.push(format!("{label}: {}", doubt.message));
            }
        }
    }

    pub fn into_sentences(mut self) -> Vec<String> {
        match self.seen.len() - self.sentences.len() {
            0 => {}
            1 => self.sentences.push("There is 1 more doubt.".into()),
            more => self.sentences.push(format!("There are {more} more doubts.")),
        }
        self.sentences
    }
}

/// The whole lines that a span lies on, without the last line break.
fn lines_round(text: &str, span: &Range<usize>) -> Range<usize> {
    let start = text[..span.start].rfind('\n').map_or(0, |line_break| line_break + 1);
    let end = text[span.end..].find('\n').map_or(text.len(), |len| span.end + len);
    start..end
}

/// A long line is cut so that what stands at `offset` is still shown.
fn quote(lines: &str, offset: usize) -> String {
    match lines[..offset].char_indices().nth_back(MOST_QUOTED / 2) {
        Some((cut, _)) => format!("\"...{}\"", excerpt(&on_one_line(&lines[cut..]))),
        None => format!("\"{}\"", excerpt(&on_one_line(lines))),
    }
}

/// What is left of a text without its cards and numbers. The commas of a list go with its cards.
fn wording(text: &str) -> String {
    let mut wording = String::new();
    // Where the last card stood, so long as no letter has come since.
    let mut list_start = None;
    for token in tokens(text) {
        if is_made_of_cards(token.text) {
            let start = *list_start.get_or_insert(wording.len());
            wording.truncate(start);
        } else if !is_an_english_number(token.text) {
            wording += &without_numbers(token.text);
            if token.text.contains(char::is_alphabetic) {
                list_start = None;
            }
        }
    }
    wording
}
