//! The part of a program's stderr that may say why it failed.

use std::io::Read;

use crate::cli::usage::{MOST_QUOTED, excerpt, on_one_line};

/// How much is kept of the start, and of the end. However much is written, little is kept.
const KEPT_BYTES: usize = 4096;

#[derive(Default)]
pub struct Gist {
    /// A sanitizer's summary, or else the end.
    pub words: String,
    /// The line in which the system's loader refused the program.
    pub refusal: Option<String>,
}

pub fn gist(mut stderr: impl Read) -> Gist {
    let mut head = Vec::new();
    let mut tail = Vec::new();
    let mut summary = None;
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = stderr.read(&mut buffer) {
        let room = KEPT_BYTES - head.len();
        head.extend(&buffer[..count.min(room)]);
        tail.drain(..tail.len().saturating_sub(KEPT_BYTES));
        tail.extend(&buffer[..count]);
        let text = String::from_utf8_lossy(&tail);
        if let Some(start) = text.rfind("SUMMARY: ") {
            summary = text[start..].lines().next().map(excerpt);
        }
    }
    Gist {
        words: summary.unwrap_or_else(|| last_words(&tail)),
        refusal: String::from_utf8_lossy(&head)
            .lines()
            .find(|line| is_a_refusal(line))
            .map(excerpt),
    }
}

fn last_words(bytes: &[u8]) -> String {
    let text = on_one_line(&String::from_utf8_lossy(bytes));
    match text.char_indices().nth_back(MOST_QUOTED - 1) {
        Some((cut @ 1.., _)) => format!("...{}", excerpt(&text[cut..])),
        _ => excerpt(&text),
    }
}

/// For a library that is too old, glibc's loader exits with 1, and macOS's aborts. A faulty program
/// does the same, so only the words tell them apart.
fn is_a_refusal(line: &str) -> bool {
    let is_glibcs = line.contains(": version `") && line.contains("' not found");
    let is_dylds = line.starts_with("dyld[") || line.starts_with("dyld: ");
    is_glibcs || is_dylds
}
