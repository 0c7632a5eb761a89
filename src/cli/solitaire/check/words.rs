//! Parting a text into words, in any script.

use std::iter;

/// A word, or one other character that is not white space.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Its offset in the text that it came from.
    pub start: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

/// Letters that have no case are left out, since such scripts often put no space round a word, as in
/// `移除Ac和Ah`. An accent counts even if it is written apart from its letter.
pub fn is_in_a_word(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase() || matches!(c, '0'..='9' | '_' | '\u{300}'..='\u{36f}')
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let len = if is_in_a_word(first) {
            rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let token = Token { text: &rest[..len], start: text.len() - rest.len() };
        rest = &rest[len..];
        Some(token)
    })
}

pub fn words(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).filter(|token| token.text.starts_with(is_in_a_word))
}

/// Whether the two texts, put end to end, would meet in the middle of a word.
pub fn run_together(before: &str, after: &str) -> bool {
    before.ends_with(is_in_a_word) && after.starts_with(is_in_a_word)
}
