//! Saying which chunk rule applied, from what an edit did to the chunks.

use crate::ChunkList;
use crate::cli::usage::printable;

pub const ALL: &str = "\
Rule 1: an insert goes into its cursor's chunk. A full one first splits in half.
Rule 2: a push onto a full end chunk starts a new chunk.
Rule 3: erasing removes a node only with its last word, and never merges chunks.
Rule 4: a chunk's buffer grows and shrinks with the words that it holds.";
pub const MOVE: &str = "Rules 3 and 1: a move is an erase and an insert, but the marks go along.";
pub const ROTATE: &str = "A bulk edit: it may cut a chunk at the new front, and merge short ones.";
pub const REVERSE: &str = "A bulk edit: every chunk keeps its length.";
pub const SORT: &str = "Rule 2: the sorted words are pushed into new chunks.";
pub const COMPACT: &str = "Rule 4: compact packs the chunks, and gives back all spare memory.";
pub const CLEAR: &str = "Rule 4: clear gives back every node and buffer.";

#[derive(Clone, Copy)]
pub struct Shape {
    words: usize,
    chunks: usize,
}

impl Shape {
    pub fn of<T>(list: &ChunkList<T>) -> Self {
        Self { words: list.len(), chunks: list.chunks().len() }
    }
}

pub fn insert(has_split: bool, word: &str) -> String {
    match has_split {
        true => format!("Rule 1: the chunk was full, so it split to take {}.", printable(word)),
        false => format!("Rule 1: the chunk had room, so {} went into it.", printable(word)),
    }
}

/// `starters` are the words that started a chunk.
pub fn push(at_back: bool, was_empty: bool, starters: &[&str]) -> Vec<String> {
    let end = if at_back { "tail" } else { "head" };
    let (first, later) = starters.split_at(usize::from(was_empty));
    let mut lines = Vec::new();
    if let [word] = first {
        lines.push(format!("Rule 2: the list was empty, so {} started a chunk.", printable(word)));
    }
    lines.extend(match later {
        [] => (!was_empty).then(|| format!("Rule 2: the {end} had room, so no chunk was started.")),
        [word] => {
            Some(format!("Rule 2: the {end} was full, so {} started a chunk.", printable(word)))
        }
        _ => Some(format!("Rule 2: each full {end} started a chunk, {} in all.", later.len())),
    });
    lines
}

/// `rooms` are those of the word's buffer before and after, unless its chunk went with it.
pub fn removal(word: &str, rooms: Option<[usize; 2]>) -> Vec<String> {
    let word = printable(word);
    let Some([before, after]) = rooms else {
        return vec![format!(
            "Rule 3: {word} was all that its chunk held, so the node went with it."
        )];
    };
    let mut lines =
        vec![format!("Rule 3: {word} is gone, and its chunk stays. Chunks never merge here.")];
    if after < before {
        lines.push("Rule 4: the buffer was mostly empty, so it shrank.".into());
    }
    lines
}

pub fn range_removal(before: Shape, after: Shape) -> Vec<String> {
    vec![match (before.words - after.words, before.chunks - after.chunks) {
        (0, _) => "The range is empty, so nothing changed.".into(),
        (words, nodes) => {
            format!("Rule 3: only emptied nodes go. Words gone: {words}. Nodes gone: {nodes}.")
        }
    }]
}
