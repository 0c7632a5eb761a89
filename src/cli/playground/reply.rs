//! Running a line, and what is said after it.

use std::io::{self, Write};

use super::commands::{Drawing, Effect, Failure};
use super::session::{Handle, Names, Session};
use super::statement::{self, Statement};
use super::suggestion;
use crate::Error;
use crate::cli::usage::{UsageError, printable};

impl Session {
    /// Runs a line, and returns what to print. A line that is refused changes nothing.
    pub fn run(&mut self, line: &str) -> Result<Vec<u8>, UsageError> {
        let is_named = |name: &str| self.is_named(name);
        let parsed = statement::parse(line, is_named);
        let Some(statement) = parsed.map_err(|cause| suggestion::add(cause, line, is_named))?
        else {
            return Ok(Vec::new());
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
        if let Some((name, handle)) = target.zip(effect.handle) {
            self.name(name, handle);
            stale.remove(name);
            effect.marks_gone.remove(name);
        }
        let mut reply = Vec::new();
        self.report(&effect, target, &stale, &mut reply).expect("a Vec takes any write");
        Ok(reply)
    }

    /// The library's own message cannot know which handle is stale, or how to write a statement.
    fn explain(&self, error: Error, Statement { handles, .. }: &Statement) -> String {
        let named = handles.iter().filter_map(|&name| Some((name, self.handle(name).ok()?)));
        let mut stale = named.filter(|&(_, handle)| self.index_of(handle) == Err(Error::Stale));
        match (error, stale.next(), &handles[..]) {
            (Error::Stale, Some((name, Handle::Cursor(_))), _) => format!(
                "the chunk of the cursor `{name}` was edited.\n\
                 Take the cursor that the edit returned, or use a mark."
            ),
            (Error::Stale, Some((name, Handle::Mark(_))), _) => format!(
                "the mark `{name}` was released, or its word was removed.\n\
                 Make a new one with `mark`."
            ),
            (Error::Backward, _, [from, to]) => {
                format!("{error}.\nTo cross the seam, write `erase_range {from} around {to}`.")
            }
            _ => error.to_string(),
        }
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
