//! The picture of a ring: a row for each chunk, beside the link back to the head.

use std::fmt::Display;
use std::io::{self, Write};

const COLUMNS: usize = 80;
const RAIL: &str = "  |";

/// Text to put under the element with this index. The index after the last is the end.
pub type Label = (usize, String);

pub enum Row {
    Chunk(Vec<String>),
    /// Stands for chunks that are not drawn, which are never the head or the tail.
    LeftOut {
        chunks: usize,
        elements: usize,
    },
}

impl Row {
    pub fn of(chunk: impl Iterator<Item = impl Display>) -> Self {
        Self::Chunk(chunk.map(|item| item.to_string()).collect())
    }
}

pub fn write_ring(
    chunks: impl Iterator<Item = impl Iterator<Item = impl Display>>,
    chunk_size: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    write_rows(&Vec::from_iter(chunks.map(Row::of)), chunk_size, &[], out)
}

/// `labels` are in order of index.
pub fn write_rows(
    rows: &[Row],
    chunk_size: usize,
    mut labels: &[Label],
    out: &mut impl Write,
) -> io::Result<()> {
    let digits_in = |row: &Row| match row {
        Row::Chunk(chunk) => chunk.len().to_string().len(),
        Row::LeftOut { .. } => 0,
    };
    let digits = rows.iter().map(digits_in).fold(2, usize::max);
    let mut index = 0;
    for (nth, row) in rows.iter().enumerate() {
        let chunk = match row {
            Row::Chunk(chunk) => chunk,
            Row::LeftOut { chunks, elements } => {
                let plural = if *chunks == 1 { "" } else { "s" };
                writeln!(out, "{RAIL:12}... {chunks} chunk{plural} left out")?;
                index += elements;
                labels = &labels[labels.partition_point(|label| label.0 < index)..];
                continue;
            }
        };
        let rail = match nth {
            0 => "+-> head",
            _ if nth == rows.len() - 1 => "|   tail",
            _ => "|",
        };
        let heading = format!("  {rail:8} {:digits$}/{chunk_size} [", chunk.len());
        let indent = heading.len();
        let (mut line, mut under) = (heading, Underlines::default());
        for (offset, word) in chunk.iter().enumerate() {
            // A word needs one more column, for the space or the bracket after it.
            if offset > 0 && width(&line) + width(word) + 1 > COLUMNS {
                under.write_below(line.trim_end(), out)?;
                line = format!("{RAIL:indent$}");
            }
            while let Some(((_, label), rest)) = labels.split_first().filter(|l| l.0.0 == index) {
                under.put(width(&line), label);
                labels = rest;
            }
            line += word;
            line.push(if offset == chunk.len() - 1 { ']' } else { ' ' });
            index += 1;
        }
        under.write_below(&line, out)?;
    }
    write!(out, "{}", if rows.is_empty() { "  (no chunks)" } else { "  +-- back to the head" })?;
    if !labels.is_empty() {
        write!(out, "   at the end:")?;
        labels.iter().try_for_each(|(_, label)| write!(out, " {label}"))?;
    }
    writeln!(out)
}

fn width(text: &str) -> usize {
    text.chars().count()
}

/// The lines of labels under one line of elements.
#[derive(Default)]
struct Underlines(Vec<String>);

impl Underlines {
    /// Uses the first line that is free from `column` on.
    fn put(&mut self, column: usize, label: &str) {
        let free = self.0.iter().position(|line| width(line) < column).unwrap_or(self.0.len());
        if free == self.0.len() {
            self.0.push(RAIL.into());
        }
        let line = &mut self.0[free];
        *line += &(" ".repeat(column - width(line)) + label);
    }

    fn write_below(&mut self, line: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{line}")?;
        self.0.drain(..).try_for_each(|labels| writeln!(out, "{labels}"))
    }
}
