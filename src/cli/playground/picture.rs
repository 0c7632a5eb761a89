//! Choosing what to draw. After an edit that is bounded, so output follows the script's length.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::ops::Range;

use super::session::{Names, Session};
use crate::cli::drawing::{self, Cell, Row, left_out};
use crate::cli::usage::printable;

/// After an edit, a ring or a chunk that is larger than these is drawn short.
const MOST_CHUNKS: usize = 50;
const MOST_WORDS: usize = 1000;
const MOST_WORDS_IN_A_CHUNK: usize = 100;
/// After an edit, a word has at most this many labels, and then a count of the rest.
const MOST_LABELS: usize = 8;

/// A short chunk shows this many words at each end, and on each side of a touched one.
const CONTEXT: usize = 3;

impl Session {
    /// Draws the ring short round the `touched` indices, or whole if there is no such list.
    pub fn draw(&self, touched: Option<&[usize]>, out: &mut impl Write) -> io::Result<()> {
        let mut rows = Vec::new();
        let mut next_number = 0;
        for start in self.chunks_to_draw(touched) {
            let chunk = self.list.chunk_holding(start);
            if chunk.number > next_number {
                rows.push(Row::LeftOut(chunk.number - next_number));
            }
            rows.push(Row::Chunk {
                len: chunk.indices.len(),
                cells: self.cells(chunk.indices, touched),
            });
            next_number = chunk.number + 1;
        }
        let at_the_end = self.cursors_from(self.list.len()).and_then(|cursors| cursors.get(&0));
        let labels = labels(at_the_end, &Names::new(), touched.is_some());
        drawing::write_rows(&rows, self.list.chunk_size(), &labels, out)
    }

    /// The index at which each starts.
    fn chunks_to_draw(&self, touched: Option<&[usize]>) -> BTreeSet<usize> {
        let is_large = self.list.chunks().len() > MOST_CHUNKS || self.list.len() > MOST_WORDS;
        match touched {
            Some(touched) if is_large => self.chunks_near(touched),
            _ => self.all_chunks(),
        }
    }

    fn all_chunks(&self) -> BTreeSet<usize> {
        let mut starts = BTreeSet::new();
        let mut start = 0;
        for chunk in self.list.chunks() {
            starts.insert(start);
            start += chunk.len();
        }
        starts
    }

    /// The two ends, and the touched chunks. Their neighbours are drawn too, since a split or a merge
    /// reaches them.
    fn chunks_near(&self, touched: &[usize]) -> BTreeSet<usize> {
        let last = self.list.len() - 1;
        let mut indices = vec![0, last];
        for &index in touched {
            if index <= last {
                let Range { start, end } = self.list.chunk_holding(index).indices;
                indices.extend([start.saturating_sub(1), start, end.min(last)]);
            }
        }
        indices.into_iter().map(|index| self.list.chunk_holding(index).indices.start).collect()
    }

    fn cells(&self, chunk: Range<usize>, touched: Option<&[usize]>) -> Vec<Cell> {
        let cursors = self.cursors_from(chunk.start);
        let mut cells = Vec::new();
        let mut next_index = chunk.start;
        for index in words_to_draw(&chunk, touched) {
            if index > next_index {
                cells
                    .push(Cell::plain(format!("... {} ...", left_out(index - next_index, "word"))));
            }
            let word = &self.list[index];
            let cursors_here = cursors.and_then(|by_offset| by_offset.get(&(index - chunk.start)));
            let labels = labels(cursors_here, &word.marks, touched.is_some());
            cells.push(Cell { text: printable(&word.text), labels });
            next_index = index + 1;
        }
        cells
    }
}

/// The indices of a chunk's words, or in a long one of those near its ends and the touched words.
fn words_to_draw(chunk: &Range<usize>, touched: Option<&[usize]>) -> BTreeSet<usize> {
    let touched = match touched {
        Some(touched) if chunk.len() > MOST_WORDS_IN_A_CHUNK => touched,
        _ => return chunk.clone().collect(),
    };
    let mut shown = BTreeSet::new();
    shown.extend(chunk.start..chunk.start + CONTEXT);
    shown.extend(chunk.end - CONTEXT..chunk.end);
    for &index in touched {
        if chunk.contains(&index) {
            let near = index.saturating_sub(CONTEXT)..=index + CONTEXT;
            shown.extend(near.filter(|index| chunk.contains(index)));
        }
    }
    shown
}

/// The labels of one place, in the order of their names.
fn labels(cursors: Option<&Names>, marks: &Names, is_short: bool) -> Vec<String> {
    let most = if is_short { MOST_LABELS } else { usize::MAX };
    let count = cursors.map_or(0, Names::len) + marks.len();
    let mut signed_names = Vec::new();
    signed_names.extend(cursors.into_iter().flatten().take(most).map(|name| (name, '^')));
    signed_names.extend(marks.iter().take(most).map(|name| (name, '*')));
    signed_names.sort_unstable();
    signed_names.truncate(most);
    let mut labels: Vec<String> =
        signed_names.iter().map(|(name, sign)| format!("{sign}{name}")).collect();
    if count > most {
        labels.push(format!("({} more)", count - most));
    }
    labels
}
