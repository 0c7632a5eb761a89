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
        let (mut rows, mut next) = (Vec::new(), 0);
        for start in self.chunks_to_draw(touched) {
            let (number, indices, _) = self.list.chunk_holding(start);
            rows.extend((number > next).then(|| Row::LeftOut(number - next)));
            rows.push(Row::Chunk { len: indices.len(), cells: self.cells(indices, touched) });
            next = number + 1;
        }
        let at_the_end = self.cursors_from(self.list.len()).and_then(|cursors| cursors.get(&0));
        let labels = labels(at_the_end, &Names::new(), touched.is_some());
        drawing::write_rows(&rows, self.list.chunk_size(), &labels, out)
    }

    /// The index at which each starts. The neighbours of a touched chunk are drawn too, since a
    /// split or a merge reaches them.
    fn chunks_to_draw(&self, touched: Option<&[usize]>) -> BTreeSet<usize> {
        let (len, chunks) = (self.list.len(), self.list.chunks());
        let Some(touched) = touched.filter(|_| chunks.len() > MOST_CHUNKS || len > MOST_WORDS)
        else {
            let start = |end: &mut usize, len| Some(std::mem::replace(end, *end + len));
            return chunks.map(|chunk| chunk.len()).scan(0, start).collect();
        };
        let chunk = |index| self.list.chunk_holding(index).1;
        let near = touched.iter().filter(|&&index| index < len).flat_map(|&index| {
            let Range { start, end } = chunk(index);
            [start.saturating_sub(1), start, end.min(len - 1)]
        });
        near.chain([0, len - 1]).map(|index| chunk(index).start).collect()
    }

    fn cells(&self, chunk: Range<usize>, touched: Option<&[usize]>) -> Vec<Cell> {
        let Range { start, end } = chunk;
        let mut shown: Vec<usize> = match touched.filter(|_| chunk.len() > MOST_WORDS_IN_A_CHUNK) {
            None => chunk.collect(),
            Some(touched) => {
                let around = |&index: &usize| index.saturating_sub(CONTEXT)..=index + CONTEXT;
                let near = touched.iter().filter(|index| chunk.contains(index)).flat_map(around);
                let ends = (start..start + CONTEXT).chain(end - CONTEXT..end);
                near.filter(|index| chunk.contains(index)).chain(ends).collect()
            }
        };
        shown.sort_unstable();
        shown.dedup();
        let (mut cells, mut next, cursors) = (Vec::new(), start, self.cursors_from(start));
        for index in shown {
            if index > next {
                cells.push(Cell::plain(format!("... {} ...", left_out(index - next, "word"))));
            }
            let (word, here) =
                (&self.list[index], cursors.and_then(|all| all.get(&(index - start))));
            let labels = labels(here, &word.marks, touched.is_some());
            cells.push(Cell { text: printable(&word.text), labels });
            next = index + 1;
        }
        cells
    }
}

/// The labels of one place, in the order of their names.
fn labels(cursors: Option<&Names>, marks: &Names, is_short: bool) -> Vec<String> {
    let most = if is_short { MOST_LABELS } else { usize::MAX };
    let count = cursors.map_or(0, Names::len) + marks.len();
    let cursors = cursors.into_iter().flatten().take(most).map(|name| (name, '^'));
    let mut all: Vec<_> = cursors.chain(marks.iter().take(most).map(|name| (name, '*'))).collect();
    all.sort_unstable();
    let shown = all.into_iter().take(most).map(|(name, sign)| format!("{sign}{name}"));
    shown.chain((count > most).then(|| format!("({} more)", count - most))).collect()
}
