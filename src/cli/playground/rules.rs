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
    let word = printable(word);
    if has_split {
        format!("Rule 1: the chunk was full, so it split to take {word}.")
    } else {
        format!("Rule 1: the chunk had room, so {word} went into it.")
    }
}

/// `starters` are the words that started a chunk.
pub fn push(at_back: bool, was_empty: bool, starters: &[&str]) -> Vec<String> {
    let end = if at_back { "tail" } else { "head" };
    let mut lines = Vec::new();
    let mut later = starters;
    if was_empty {
        lines.push(format!(
            "Rule 2: the list was empty, so {} started a chunk.",
            printable(starters[0])
        ));
        later = &starters[1..];
    }
    match later {
        [] if was_empty => {}
        [] => lines.push(format!("Rule 2: the {end} had room, so no chunk was started.")),
        [word] => lines
            .push(format!("Rule 2: the {end} was full, so {} started a chunk.", printable(word))),
        _ => {
            lines.push(format!("Rule 2: each full {end} started a chunk, {} in all.", later.len()))
        }
    }
    lines
}

/// What became of the chunk from which a word was removed.
pub enum Fate {
    Gone,
    Kept,
    KeptAndShrunk,
}

pub fn removal(word: &str, fate: Fate) -> Vec<String> {
    let word = printable(word);
    let stays = format!("Rule 3: {word} is gone, and its chunk stays. Chunks never merge here.");
    match fate {
        Fate::Gone => {
            vec![format!("Rule 3: {word} was all that its chunk held, so the node went with it.")]
        }
        Fate::Kept => vec![stays],
        Fate::KeptAndShrunk => {
            vec![stays, "Rule 4: the buffer was mostly empty, so it shrank.".into()]
        }
    }
}

pub fn range_removal(before: Shape, after: Shape) -> String {
    let words = before.words - after.words;
    let nodes = before.chunks - after.chunks;
    if words == 0 {
        return "The range is empty, so nothing changed.".into();
    }
    format!("Rule 3: only emptied nodes go. Words gone: {words}. Nodes gone: {nodes}.")
}
