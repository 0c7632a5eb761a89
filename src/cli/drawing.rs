//! The picture of a ring: a row for each chunk, beside the link back to the head.

use std::fmt::Display;
use std::io::{self, Write};

const COLUMNS: usize = 80;
const RAIL: &str = "  |";

/// An element, or a note of those that are left out, and the text to put under it.
pub struct Cell {
    pub text: String,
    pub labels: Vec<String>,
}

impl Cell {
    pub fn plain(text: impl Display) -> Self {
        Self { text: text.to_string(), labels: Vec::new() }
    }
}

pub enum Row {
    Chunk {
        len: usize,
        cells: Vec<Cell>,
    },
    /// Stands for this many chunks that are not drawn, which are never the head or the tail.
    LeftOut(usize),
}

/// As in `1 chunk left out`.
pub fn left_out(count: usize, noun: &str) -> String {
    format!("{count} {noun}{} left out", if count == 1 { "" } else { "s" })
}

pub fn write_ring(
    chunks: impl Iterator<Item = impl Iterator<Item = impl Display>>,
    chunk_size: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut rows = Vec::new();
    for chunk in chunks {
        let cells: Vec<Cell> = chunk.map(Cell::plain).collect();
        rows.push(Row::Chunk { len: cells.len(), cells });
    }
    write_rows(&rows, chunk_size, &[], out)
}

pub fn write_rows(
    rows: &[Row],
    chunk_size: usize,
    labels_at_the_end: &[String],
    out: &mut impl Write,
) -> io::Result<()> {
    let digits_in = |row: &Row| match row {
        Row::Chunk { len, .. } => len.to_string().len(),
        Row::LeftOut(_) => 0,
    };
    let digits = rows.iter().map(digits_in).fold(2, usize::max);
    for (nth, row) in rows.iter().enumerate() {
        let rail = if nth == 0 {
            "+-> head"
        } else if nth == rows.len() - 1 {
            "|   tail"
        } else {
            "|"
        };
        match row {
            Row::Chunk { len, cells } => {
                let start = format!("  {rail:8} {len:digits$}/{chunk_size} [");
                write_cells(start, cells, out)?;
            }
            Row::LeftOut(chunks) => writeln!(out, "{RAIL:12}... {}", left_out(*chunks, "chunk"))?,
        }
    }
    write!(out, "{}", if rows.is_empty() { "  (no chunks)" } else { "  +-- back to the head" })?;
    if !labels_at_the_end.is_empty() {
        write!(out, "   at the end: {}", labels_at_the_end.join(" "))?;
    }
    writeln!(out)
}

/// Writes a chunk's cells after the start of its line. Further lines are indented to match.
fn write_cells(mut line: String, cells: &[Cell], out: &mut impl Write) -> io::Result<()> {
    let indent = line.len();
    let mut column = indent;
    let mut underlines = Underlines::default();
    for (nth, Cell { text, labels }) in cells.iter().enumerate() {
        // A word needs one more column, for the space or the bracket after it.
        let columns = width(text) + 1;
        if nth > 0 && column + columns > COLUMNS {
            underlines.write_below(line.trim_end(), out)?;
            line = format!("{RAIL:indent$}");
            column = indent;
        }
        underlines.put(column, labels);
        line += text;
        line.push(if nth == cells.len() - 1 { ']' } else { ' ' });
        column += columns;
    }
    underlines.write_below(&line, out)
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// The lines of labels under one line of elements.
#[derive(Default)]
struct Underlines {
    lines: Vec<String>,
}

impl Underlines {
    /// Puts each label on the first line that is free from `column` on.
    fn put(&mut self, column: usize, labels: &[String]) {
        let mut free = 0;
        for label in labels {
            free += self.lines[free..].iter().take_while(|line| width(line) >= column).count();
            if free == self.lines.len() {
                self.lines.push(RAIL.into());
            }
            let line = &mut self.lines[free];
            *line += &(" ".repeat(column - width(line)) + label);
        }
    }

    fn write_below(&mut self, line: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{line}")?;
        for labels in self.lines.drain(..) {
            writeln!(out, "{labels}")?;
        }
        Ok(())
    }
}
