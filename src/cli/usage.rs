//! Bad usage, which exits with 2, and quoting a user's text.

use std::fmt;

/// A one-line cause.
#[derive(Debug)]
pub struct UsageError(pub String);

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

/// The user's text made fit for a message: short, on one line, and unable to drive a terminal.
pub fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    match text.char_indices().nth(MAX_CHARS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// The user's text in full, with whatever could drive a terminal escaped.
pub fn printable(text: &str) -> String {
    text.escape_debug().to_string().replace("\\'", "'").replace("\\\"", "\"")
}

/// Like `printable`, but it escapes only control characters and those that reorder or break a line.
/// So a name in any script stays as it is in a grade book.
pub fn harmless(text: &str) -> String {
    let is_harmful =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::new();
    for c in text.chars() {
        if is_harmful(c) {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}

pub fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// What is left of a text that a program prints again with other numbers.
pub fn without_numbers(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c.is_whitespace(), "")
}

/// The most characters of a program's words that are quoted.
pub const MOST_QUOTED: usize = 300;

pub fn excerpt(words: &str) -> String {
    match words.char_indices().nth(MOST_QUOTED) {
        Some((cut, _)) => harmless(&words[..cut]) + "...",
        None => harmless(words),
    }
}
