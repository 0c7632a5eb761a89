//! Running a line, and what is said after it.

use std::io::{self, Write};

use super::commands::{Effect, Failure};
use super::session::{Handle, Session};
use super::statement::{self, Statement};
use crate::cli::drawing::{self, Label};
use crate::cli::usage::{UsageError, printable};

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
        if effect.draws {
            self.draw(out)?;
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

    fn draw(&self, out: &mut impl Write) -> io::Result<()> {
        let label = |(name, handle, index)| match handle {
            Handle::Cursor(_) => (index, format!("^{name}")),
            Handle::Mark(_) => (index, format!("*{name}")),
        };
        let mut labels: Vec<Label> = self.labelled().map(label).collect();
        labels.sort_by_key(|&(index, _)| index);
        let chunks = self.list.chunks().map(|chunk| chunk.iter().map(|word| printable(word)));
        drawing::write_ring(chunks, self.list.chunk_size(), &labels, out)
    }
}
