//! The part of a program's stderr that may say why it failed.

use std::io::Read;

use crate::cli::usage::{MOST_QUOTED, excerpt, on_one_line};

/// A sanitizer's summary, or else the end. However much is written, little is kept.
pub fn gist(mut stderr: impl Read) -> String {
    let (mut tail, mut summary, mut buffer) = (Vec::new(), None, vec![0; 1 << 16]);
    while let Ok(count @ 1..) = stderr.read(&mut buffer) {
        tail.drain(..tail.len().saturating_sub(4096));
        tail.extend(&buffer[..count]);
        let text = String::from_utf8_lossy(&tail);
        let line = text.rfind("SUMMARY: ").and_then(|start| text[start..].lines().next());
        summary = line.map(excerpt).or(summary);
    }
    summary.unwrap_or_else(|| {
        let text = on_one_line(&String::from_utf8_lossy(&tail));
        match text.char_indices().nth_back(MOST_QUOTED - 1) {
            Some((cut @ 1.., _)) => format!("...{}", excerpt(&text[cut..])),
            _ => excerpt(&text),
        }
    })
}
