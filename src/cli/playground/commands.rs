//! What each of the playground's operations does.

use std::ops::Range;

use super::rules::{self, Shape};
use super::session::{Handle, Session};
use super::statement;
use crate::cli::number;
use crate::cli::usage::{UsageError, printable};
use crate::{ChunkList, Cursor, Error, InsertError};

const MAX_WORDS: usize = 10_000;

#[derive(Default)]
pub struct Effect {
    pub lines: Vec<String>,
    pub handle: Option<Handle>,
    pub drawing: Option<Drawing>,
}

pub enum Drawing {
    Whole,
    /// A long ring is drawn only at its ends, round the effect's handle, and round these indices.
    Around(Range<usize>),
}

impl Effect {
    pub fn says(line: impl ToString) -> Self {
        Self { lines: vec![line.to_string()], ..Self::default() }
    }

    fn finds(cursor: Cursor) -> Self {
        Self { handle: Some(Handle::Cursor(cursor)), ..Self::default() }
    }

    fn edited(lines: impl IntoIterator<Item = impl Into<String>>, cursor: Option<Cursor>) -> Self {
        let lines = lines.into_iter().map(Into::into).collect();
        Self { lines, handle: cursor.map(Handle::Cursor), drawing: None }.around(0..0)
    }

    fn around(self, indices: Range<usize>) -> Self {
        Self { drawing: Some(Drawing::Around(indices)), ..self }
    }
}

pub enum Failure {
    /// A result to show, after which the script goes on.
    List(Error),
    Usage(UsageError),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::List(error)
    }
}

impl From<InsertError<String>> for Failure {
    fn from(refused: InsertError<String>) -> Self {
        Self::List(refused.error)
    }
}

impl From<UsageError> for Failure {
    fn from(cause: UsageError) -> Self {
        Self::Usage(cause)
    }
}

impl Session {
    /// Both come from a statement, so the operation exists and has enough arguments.
    pub fn perform(&mut self, operation: &str, arguments: &[&str]) -> Result<Effect, Failure> {
        let (list, cursor) = (&self.list, || self.cursor(arguments[0]));
        Ok(match operation {
            "begin" => Effect::finds(list.begin()),
            "end" => Effect::finds(list.end()),
            "next" => Effect::finds(list.next(cursor()?)?),
            "prev" => Effect::finds(list.prev(cursor()?)?),
            "advance" => {
                let any = isize::MIN as i128..=isize::MAX as i128;
                Effect::finds(list.advance(cursor()?, number::whole("STEPS", arguments[1], any)?)?)
            }
            "cursor_at" => {
                let index = number::whole("INDEX", arguments[0], 0..=usize::MAX as i128)?;
                let beyond = || Effect::says(format!("None: the length is {}", list.len()));
                list.cursor_at(index).map_or_else(beyond, Effect::finds)
            }
            "locate" => Effect::finds(list.locate(self.mark(arguments[0])?)?),
            "index_of" => Effect::says(list.index_of(cursor()?)?),
            "get" => Effect::says(printable(list.get(cursor()?)?)),
            "len" => Effect::says(list.len()),
            "show" => Effect { drawing: Some(Drawing::Whole), ..Effect::default() },
            "buffers" => {
                Effect::says(format!("Room for {:?}", Vec::from_iter(list.buffer_capacities())))
            }
            "help" => Effect::says(statement::help()),
            "push_back" | "push_front" => self.push(operation == "push_back", arguments)?,
            "pop_back" | "pop_front" => self.pop(operation == "pop_back"),
            "insert" | "insert_after" => {
                self.insert(operation == "insert", cursor()?, arguments[1])?
            }
            _ => self.edit(operation, arguments)?,
        })
    }

    fn edit(&mut self, operation: &str, arguments: &[&str]) -> Result<Effect, Failure> {
        let (before, cursor) = (Shape::of(&self.list), |nth: usize| self.cursor(arguments[nth]));
        Ok(match operation {
            "erase" => {
                let (word, next) = self.list.erase(cursor(0)?)?;
                Effect::edited(rules::removal(&word, before, Shape::of(&self.list)), Some(next))
            }
            "erase_range" => {
                let to = self.list.erase_range(cursor(0)?, cursor(1)?)?;
                Effect::edited(rules::range_removal(before, Shape::of(&self.list)), Some(to))
            }
            "move_before" => {
                let (from, to) = (cursor(0)?, cursor(1)?);
                let old = self.list.index_of(from)?;
                Effect::edited([rules::MOVE], Some(self.list.move_before(from, to)?))
                    .around(old..old + 1)
            }
            "rotate_to" => {
                let front = cursor(0)?;
                let old_seam = self.list.len() - self.list.index_of(front)?;
                Effect::edited([rules::ROTATE], Some(self.list.rotate_to(front)?))
                    .around(old_seam..old_seam + 1)
            }
            "mark" => {
                let mark = self.list.mark(cursor(0)?)?;
                Effect { handle: Some(Handle::Mark(mark)), ..Effect::default() }.around(0..0)
            }
            "unmark" => {
                let mark = self.mark(arguments[0])?;
                let index = self.list.index_of_mark(mark)?;
                self.list.unmark(mark)?;
                Effect::default().around(index..index + 1)
            }
            "with_chunk_size" => {
                let size = number::whole("SIZE", arguments[0], 0..=usize::MAX as i128)?;
                self.list = ChunkList::with_chunk_size(size)?;
                Effect::says(format!("A new list, with chunk size {size}."))
            }
            "reverse" => self.edit_all(ChunkList::reverse, rules::REVERSE),
            "sort" => self.edit_all(ChunkList::sort, rules::SORT),
            "compact" => self.edit_all(ChunkList::compact, rules::COMPACT),
            "clear" => self.edit_all(ChunkList::clear, rules::CLEAR),
            _ => unreachable!("{operation} is listed, so it has an arm"),
        })
    }

    fn edit_all(&mut self, edit: fn(&mut ChunkList<String>), rule: &str) -> Effect {
        edit(&mut self.list);
        Effect::edited([rule], None)
    }

    fn check_room(&self, more: usize) -> Result<(), UsageError> {
        let is_over = self.list.len() + more > MAX_WORDS;
        if is_over {
            Err(UsageError(format!("the list is limited to {MAX_WORDS} words")))
        } else {
            Ok(())
        }
    }

    fn push(&mut self, at_back: bool, words: &[&str]) -> Result<Effect, UsageError> {
        self.check_room(words.len())?;
        let (was_empty, mut starters) = (self.list.is_empty(), Vec::new());
        for &word in words {
            let chunks = self.list.chunks().len();
            if at_back {
                self.list.push_back(word.into())
            } else {
                self.list.push_front(word.into())
            }
            starters.extend((self.list.chunks().len() > chunks).then_some(word));
        }
        let first = if at_back { self.list.len() - words.len() } else { 0 };
        Ok(Effect::edited(rules::push(at_back, was_empty, &starters), None)
            .around(first..first + words.len()))
    }

    fn pop(&mut self, at_back: bool) -> Effect {
        let before = Shape::of(&self.list);
        match if at_back { self.list.pop_back() } else { self.list.pop_front() } {
            Some(word) => {
                Effect::edited(rules::removal(&word, before, Shape::of(&self.list)), None)
            }
            None => Effect::says("None: the list is empty"),
        }
    }

    fn insert(&mut self, goes_before: bool, cursor: Cursor, word: &str) -> Result<Effect, Failure> {
        self.check_room(1)?;
        let (chunks, list) = (self.list.chunks().len(), &mut self.list);
        let insert = if goes_before { ChunkList::insert } else { ChunkList::insert_after };
        let landed = insert(list, cursor, word.to_owned())?;
        let is_new_back = list.index_of(landed)? == list.len() - 1;
        let lines = match (list.chunks().len() > chunks, is_new_back) {
            (true, true) => rules::push(true, chunks == 0, &[word]),
            (has_split, _) => vec![rules::insert(has_split, word)],
        };
        Ok(Effect::edited(lines, Some(landed)))
    }
}
