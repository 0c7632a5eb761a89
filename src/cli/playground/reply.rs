//! Running a line, and what is said after it.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::commands::{Drawing, Effect, Failure};
use super::session::{Handle, Session};
use super::statement::{self, Statement};
use crate::Chunk;
use crate::cli::drawing::{self, Label, Row};
use crate::cli::usage::{UsageError, printable};

/// After an edit, a ring of more chunks than this is drawn short.
const MOST_DRAWN_WHOLE: usize = 50;

impl Session {
    /// Runs a line, and returns what to print. A line that is refused changes nothing.
    pub fn run(&mut self, line: &str) -> Result<Vec<u8>, UsageError> {
        let Some(Statement { target, operation, arguments }) = statement::parse(line)? else {
            return Ok(Vec::new());
        };
        let were_valid: Vec<String> = self.labelled().map(|(name, ..)| name.clone()).collect();
        let effect = match self.perform(operation, &arguments) {
            Ok(effect) => effect,
            Err(Failure::List(error)) => Effect::says(format!("Error::{error:?}: {error}")),
            Err(Failure::Usage(cause)) => return Err(cause),
        };
        if let Some((name, handle)) = target.zip(effect.handle) {
            self.names.insert(name.into(), handle);
        }
        let mut reply = Vec::new();
        self.report(&effect, target, &were_valid, &mut reply).expect("a Vec takes any write");
        Ok(reply)
    }

    fn report(
        &self,
        effect: &Effect,
        target: Option<&str>,
        were_valid: &[String],
        out: &mut impl Write,
    ) -> io::Result<()> {
        effect.lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        if let Some(drawing) = &effect.drawing {
            self.draw(&self.rows(drawing, effect.handle), out)?;
        } else if let Some(Handle::Cursor(cursor)) = effect.handle {
            let subject = target.unwrap_or("That");
            match self.list.get(cursor).and_then(|word| Ok((word, self.list.index_of(cursor)?))) {
                Ok((word, index)) => {
                    writeln!(out, "{subject} is at {}, index {index}.", printable(word))?
                }
                Err(_) => writeln!(out, "{subject} is at the end.")?,
            }
        }
        let lost = were_valid.iter().filter(|&name| self.index_of(self.names[name]).is_err());
        let (cursors, marks): (Vec<_>, Vec<_>) = lost
            .map(String::as_str)
            .partition(|&name| matches!(self.names[name], Handle::Cursor(_)));
        for (heading, names) in [("Cursors gone stale", cursors), ("Marks gone", marks)] {
            if !names.is_empty() {
                writeln!(out, "{heading}: {}", names.join(", "))?;
            }
        }
        Ok(())
    }

    fn draw(&self, rows: &[Row], out: &mut impl Write) -> io::Result<()> {
        let label = |(name, handle, index)| match handle {
            Handle::Cursor(_) => (index, format!("^{name}")),
            Handle::Mark(_) => (index, format!("*{name}")),
        };
        let mut labels: Vec<Label> = self.labelled().map(label).collect();
        labels.sort_by_key(|&(index, _)| index);
        drawing::write_rows(rows, self.list.chunk_size(), &labels, out)
    }

    /// A short drawing shows the neighbours of a touched chunk too, since a split or a merge
    /// reaches them.
    fn rows(&self, drawing: &Drawing, handle: Option<Handle>) -> Vec<Row> {
        let row = |chunk: Chunk<String>| Row::of(chunk.iter().map(|word| printable(word)));
        let count = self.list.chunks().len();
        let touched = match drawing {
            Drawing::Around(indices) if count > MOST_DRAWN_WHOLE => indices,
            _ => return self.list.chunks().map(row).collect(),
        };
        let at_handle = handle.and_then(|handle| self.index_of(handle).ok());
        let mut starts = vec![0];
        self.list.chunks().for_each(|chunk| starts.push(starts[starts.len() - 1] + chunk.len()));
        let number_of = |index| starts.partition_point(|&start| start <= index) - 1;

        let mut shown = BTreeSet::from([0, count - 1]);
        for number in touched.clone().chain(at_handle).map(number_of) {
            shown.extend(number.saturating_sub(1)..count.min(number + 2));
        }
        let (mut rows, mut next) = (Vec::new(), 0);
        for number in shown {
            if number > next {
                rows.push(Row::LeftOut {
                    chunks: number - next,
                    elements: starts[number] - starts[next],
                });
            }
            rows.extend(self.list.chunks().nth(number).map(row));
            next = number + 1;
        }
        rows
    }
}
