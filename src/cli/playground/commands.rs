//! Choosing what a statement does, and the operations that only read.

use super::effect::{Drawing, Effect, Failure};
use super::session::{Handle, Session, Word};
use super::statement::Statement;
use super::{operations, rules};
use crate::ChunkList;
use crate::cli::number;
use crate::cli::usage::{UsageError, printable};

pub const NONE_FOR_EMPTY: &str = "None: the list is empty";

impl Session {
    pub fn perform(&mut self, statement: &Statement) -> Result<Effect, Failure> {
        let operation = statement.operation;
        let arguments = &statement.arguments;
        // A line that cannot be understood is refused before a stale handle gives its error.
        let handles = self.handles_of(statement)?;
        let index = |nth: usize| self.index_of(handles[nth]);
        let list = &self.list;
        let effect = match operation {
            "=" => self.copy(handles[0], arguments[0]),
            "==" => Effect::says(index(0)? == index(1)?),
            "!=" => Effect::says(index(0)? != index(1)?),
            "begin" => Effect::finds(list.begin()),
            "end" => Effect::finds(list.end()),
            "next" => Effect::finds(list.next(index(0)?)?),
            "prev" => Effect::finds(list.prev(index(0)?)?),
            "after" => Effect::finds(list.after(index(0)?)?),
            "advance" => {
                let any = isize::MIN as i128..=isize::MAX as i128;
                let steps = number::whole("STEPS", arguments[1], any)?;
                Effect::finds(list.advance(index(0)?, steps)?)
            }
            "cursor_at" => {
                let index = number::whole("INDEX", arguments[0], 0..=usize::MAX as i128)?;
                match list.cursor_at(index) {
                    Some(cursor) => Effect::finds(cursor),
                    None => Effect::says(format!("None: the length is {}", list.len())),
                }
            }
            "locate" => Effect::finds(list.locate(index(0)?)?),
            "index_of" => Effect::says(index(0)?),
            "get" => Effect::says(printable(&list.get(index(0)?)?.text)),
            "front" => say_end(list.front()),
            "back" => say_end(list.back()),
            "len" => Effect::says(list.len()),
            "show" => Effect { drawing: Some(Drawing::Whole), ..Effect::default() },
            "buffers" => {
                let capacities: Vec<usize> = list.buffer_capacities().collect();
                Effect::says(format!("Room for {capacities:?}"))
            }
            "help" => Effect::says(help(arguments)?),

            "push_back" => self.push(true, arguments)?,
            "push_front" => self.push(false, arguments)?,
            "pop_back" => self.pop_back(),
            "pop_front" => self.pop_front(),
            "insert" => self.insert(true, index(0)?, arguments[1])?,
            "insert_after" => self.insert(false, index(0)?, arguments[1])?,
            "set" => self.set(index(0)?, arguments[1])?,
            "erase" => self.erase(index(0)?)?,
            "erase_range" => {
                let is_around = arguments.len() == 3;
                self.erase_range(index(0)?, index(1)?, is_around)?
            }
            "move_before" => self.move_before(index(0)?, index(1)?)?,
            "rotate_to" => self.rotate_to(index(0)?)?,
            "mark" => self.add_mark(index(0)?)?,
            "unmark" => self.release_mark(arguments[0])?,
            "with_chunk_size" => self.start_again(arguments[0])?,
            "reverse" => self.edit_all(ChunkList::reverse, rules::REVERSE),
            "sort" => self.edit_all(|list| list.sort_by(|a, b| a.text.cmp(&b.text)), rules::SORT),
            "compact" => self.edit_all(ChunkList::compact, rules::COMPACT),
            "clear" => self.clear(),
            _ => unreachable!("{operation} is listed, so it has an arm"),
        };
        Ok(effect)
    }

    fn handles_of(&self, statement: &Statement) -> Result<Vec<Handle>, UsageError> {
        let wants_a_mark = matches!(statement.operation, "locate" | "unmark");
        let mut handles = Vec::new();
        for name in &statement.handles {
            match self.handle(name) {
                Ok(handle) => handles.push(handle),
                // This fails too, and its advice is about marks.
                Err(_) if wants_a_mark => handles.push(Handle::Mark(self.mark(name)?)),
                Err(cause) => return Err(cause),
            }
        }
        Ok(handles)
    }

    /// A copy of a handle that is no longer valid is made all the same, as it is in a program.
    fn copy(&self, handle: Handle, name: &str) -> Effect {
        let effect = match (self.index_of(handle), handle) {
            (Err(error), _) => {
                Effect::says(format!("Like {name}, the copy gives Error::{error:?}."))
            }
            (Ok(_), Handle::Mark(_)) => Effect::default().around(0..0),
            (Ok(_), Handle::Cursor(_)) => Effect::default(),
        };
        Effect { handle: Some(handle), ..effect }
    }
}

fn say_end(word: Option<&Word>) -> Effect {
    match word {
        Some(word) => Effect::says(printable(&word.text)),
        None => Effect::says(NONE_FOR_EMPTY),
    }
}

fn help(arguments: &[&str]) -> Result<String, UsageError> {
    match arguments {
        [name] if name.eq_ignore_ascii_case("rules") => Ok(rules::ALL.into()),
        [name] => operations::help_on(name),
        _ => Ok(operations::help()),
    }
}
