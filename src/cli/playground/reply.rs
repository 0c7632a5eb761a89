//! Running a line, and what is said after it.

use std::io::{self, Write};

use super::effect::{Drawing, Effect, Failure};
use super::session::{Handle, Names, Session};
use super::statement::{self, Statement};
use super::suggestion;
use crate::Error;
use crate::cli::usage::{UsageError, printable};

impl Session {
    /// Runs a line, and returns what to print. A line that is refused changes nothing.
    pub fn run(&mut self, line: &str) -> Result<Vec<u8>, UsageError> {
        let is_named = |name: &str| self.is_named(name);
        let statement = match statement::parse(line, is_named) {
            Ok(Some(statement)) => statement,
            Ok(None) => return Ok(Vec::new()),
            Err(cause) => return Err(suggestion::add(cause, line, is_named)),
        };
        let target = statement.target;
        let mut effect = match self.perform(&statement) {
            Ok(effect) => effect,
            Err(Failure::List(error)) => {
                Effect::says(format!("Error::{error:?}: {}", self.explain(error, &statement)))
            }
            Err(Failure::Usage(cause)) => return Err(cause),
        };
        let mut stale = if effect.is_an_edit { self.take_stale_cursors() } else { Names::new() };
        if let (Some(name), Some(handle)) = (target, effect.handle) {
            self.name(name, handle);
            stale.remove(name);
            effect.marks_gone.remove(name);
        }
        let mut reply = Vec::new();
        self.report(&effect, target, &stale, &mut reply).expect("a Vec takes any write");
        Ok(reply)
    }

    /// The library's own message cannot know which handle is stale, or how to write a statement.
    fn explain(&self, error: Error, statement: &Statement) -> String {
        match (error, &statement.handles[..]) {
            (Error::Stale, names) => self.explain_stale(names).unwrap_or_else(|| error.to_string()),
            (Error::Backward, [from, to]) => {
                format!("{error}.\nTo cross the seam, write `erase_range {from} around {to}`.")
            }
            _ => error.to_string(),
        }
    }

    /// Why the first of these handles that is stale is so.
    fn explain_stale(&self, names: &[&str]) -> Option<String> {
        for name in names {
            let Ok(handle) = self.handle(name) else { continue };
            if self.index_of(handle) != Err(Error::Stale) {
                continue;
            }
            return Some(match handle {
                Handle::Cursor(_) => format!(
                    "the chunk of the cursor `{name}` was edited.\n\
                     Take the cursor that the edit returned, or use a mark."
                ),
                Handle::Mark(_) => format!(
                    "the mark `{name}` was released, or its word was removed.\n\
                     Make a new one with `mark`."
                ),
            });
        }
        None
    }

    fn report(
        &self,
        effect: &Effect,
        target: Option<&str>,
        stale: &Names,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for line in &effect.lines {
            writeln!(out, "{line}")?;
        }
        let index = effect.handle.and_then(|handle| self.index_of(handle).ok());
        match &effect.drawing {
            Some(Drawing::Whole) => self.draw(None, out)?,
            Some(Drawing::Around(indices)) => {
                let touched: Vec<usize> = indices.clone().chain(index).collect();
                self.draw(Some(&touched), out)?;
            }
            None => {
                if let (Some(Handle::Cursor(_)), Some(index)) = (effect.handle, index) {
                    self.write_place(target.unwrap_or("That"), index, out)?;
                }
            }
        }
        write_names("Cursors gone stale", stale, out)?;
        write_names("Marks gone", &effect.marks_gone, out)
    }

    fn write_place(&self, subject: &str, index: usize, out: &mut impl Write) -> io::Result<()> {
        match self.list.get_at(index) {
            Some(word) => {
                writeln!(out, "{subject} is at {}, index {index}.", printable(&word.text))
            }
            None => writeln!(out, "{subject} is at the end."),
        }
    }
}

/// Writes nothing if there are none.
fn write_names(title: &str, names: &Names, out: &mut impl Write) -> io::Result<()> {
    if names.is_empty() {
        return Ok(());
    }
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    writeln!(out, "{title}: {}", names.join(", "))
}
