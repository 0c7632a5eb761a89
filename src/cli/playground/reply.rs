//! Running a line, and what is said after it.

use std::io::{self, Write};

use super::commands::{Drawing, Effect, Failure};
use super::session::{Handle, Names, Session};
use super::statement::{self, Statement};
use super::suggestion;
use crate::cli::usage::{UsageError, printable};

impl Session {
    /// Runs a line, and returns what to print. A line that is refused changes nothing.
    pub fn run(&mut self, line: &str) -> Result<Vec<u8>, UsageError> {
        let statement = statement::parse(line).map_err(|cause| suggestion::add(cause, line))?;
        let Some(Statement { target, operation, arguments }) = statement else {
            return Ok(Vec::new());
        };
        let mut effect = match self.perform(operation, &arguments) {
            Ok(effect) => effect,
            Err(Failure::List(error)) => Effect::says(format!("Error::{error:?}: {error}")),
            Err(Failure::Usage(cause)) => return Err(cause),
        };
        let mut stale = if effect.is_an_edit { self.take_stale_cursors() } else { Names::new() };
        if let Some((name, handle)) = target.zip(effect.handle) {
            self.name(name, handle);
            stale.remove(name);
            effect.marks_gone.remove(name);
        }
        let mut reply = Vec::new();
        self.report(&effect, target, &stale, &mut reply).expect("a Vec takes any write");
        Ok(reply)
    }

    fn report(
        &self,
        effect: &Effect,
        target: Option<&str>,
        stale: &Names,
        out: &mut impl Write,
    ) -> io::Result<()> {
        effect.lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
        let index = effect.handle.and_then(|handle| self.index_of(handle).ok());
        match (&effect.drawing, effect.handle.zip(index)) {
            (Some(Drawing::Whole), _) => self.draw(None, out)?,
            (Some(Drawing::Around(indices)), _) => {
                self.draw(Some(&Vec::from_iter(indices.clone().chain(index))), out)?;
            }
            (None, Some((Handle::Cursor(_), index))) => {
                let subject = target.unwrap_or("That");
                match self.list.get_at(index).map(|word| printable(&word.text)) {
                    Some(word) => writeln!(out, "{subject} is at {word}, index {index}.")?,
                    None => writeln!(out, "{subject} is at the end.")?,
                }
            }
            (None, _) => {}
        }
        for (heading, names) in [("Cursors gone stale", stale), ("Marks gone", &effect.marks_gone)]
        {
            if !names.is_empty() {
                let names = Vec::from_iter(names.iter().map(String::as_str));
                writeln!(out, "{heading}: {}", names.join(", "))?;
            }
        }
        Ok(())
    }
}
