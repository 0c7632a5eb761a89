//! What each of the playground's operations does.

use std::mem;
use std::ops::Range;

use super::rules::{self, Shape};
use super::session::{Handle, Names, Session, Word};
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
    /// Whether cursors may have gone stale.
    pub is_an_edit: bool,
    pub marks_gone: Names,
}

pub enum Drawing {
    Whole,
    /// A long ring or chunk is drawn only at its ends, round the effect's handle, and round these indices.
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
        let handle = cursor.map(Handle::Cursor);
        Self { lines, handle, is_an_edit: true, ..Self::default() }.around(0..0)
    }

    fn ending(self, marks_gone: Names) -> Self {
        Self { marks_gone, ..self }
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

impl From<InsertError<Word>> for Failure {
    fn from(refused: InsertError<Word>) -> Self {
        Self::List(refused.error)
    }
}

impl From<UsageError> for Failure {
    fn from(cause: UsageError) -> Self {
        Self::Usage(cause)
    }
}

fn marks_on<'a>(words: impl IntoIterator<Item = &'a Word>) -> Names {
    words.into_iter().flat_map(|word| &word.marks).cloned().collect()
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
            "get" => Effect::says(printable(&list.get(cursor()?)?.text)),
            "len" => Effect::says(list.len()),
            "show" => Effect { drawing: Some(Drawing::Whole), ..Effect::default() },
            "buffers" => {
                Effect::says(format!("Room for {:?}", Vec::from_iter(list.buffer_capacities())))
            }
            "help" => Effect::says(match arguments {
                [name] => statement::operation_named(name)?.help().trim_start().into(),
                _ => statement::help(),
            }),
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
                let at = cursor(0)?;
                self.list.get(at)?;
                self.remove(self.list.index_of(at)?, |list| {
                    list.erase(at).ok().map(|(word, next)| (word, Some(next)))
                })
            }
            "erase_range" => {
                let (from, to) = (cursor(0)?, cursor(1)?);
                let (start, end) = (self.list.index_of(from)?, self.list.index_of(to)?);
                let count = end.checked_sub(start).unwrap_or_else(|| self.list.len() - start + end);
                let marks = marks_on(self.list.iter_from(from)?.take(count));
                let to = self.list.erase_range(from, to)?;
                let lines = rules::range_removal(before, Shape::of(&self.list));
                Effect::edited(lines, Some(to)).ending(marks)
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
                let name = self.list[index].marks.take(arguments[0]);
                Effect::default().around(index..index + 1).ending(name.into_iter().collect())
            }
            "with_chunk_size" => {
                let size = number::whole("SIZE", arguments[0], 0..=usize::MAX as i128)?;
                let old = mem::replace(&mut self.list, ChunkList::with_chunk_size(size)?);
                let effect = Effect::says(format!("A new list, with chunk size {size}."));
                Effect { is_an_edit: true, ..effect }.ending(marks_on(&old))
            }
            "reverse" => self.edit_all(ChunkList::reverse, rules::REVERSE),
            "sort" => self.edit_all(|list| list.sort_by(|a, b| a.text.cmp(&b.text)), rules::SORT),
            "compact" => self.edit_all(ChunkList::compact, rules::COMPACT),
            "clear" => {
                let marks = marks_on(&self.list);
                self.edit_all(ChunkList::clear, rules::CLEAR).ending(marks)
            }
            _ => unreachable!("{operation} is listed, so it has an arm"),
        })
    }

    fn edit_all(&mut self, edit: fn(&mut ChunkList<Word>), rule: &str) -> Effect {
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
                self.list.push_back(Word::new(word))
            } else {
                self.list.push_front(Word::new(word))
            }
            starters.extend((self.list.chunks().len() > chunks).then_some(word));
        }
        let first = if at_back { self.list.len() - words.len() } else { 0 };
        Ok(Effect::edited(rules::push(at_back, was_empty, &starters), None)
            .around(first..first + words.len()))
    }

    fn pop(&mut self, at_back: bool) -> Effect {
        let Some(last) = self.list.len().checked_sub(1) else {
            return Effect::says("None: the list is empty");
        };
        self.remove(if at_back { last } else { 0 }, |list| {
            Some((if at_back { list.pop_back() } else { list.pop_front() }?, None))
        })
    }

    /// `remove` takes out the word at `index`, and may give a cursor too.
    fn remove(
        &mut self,
        index: usize,
        remove: impl FnOnce(&mut ChunkList<Word>) -> Option<(Word, Option<Cursor>)>,
    ) -> Effect {
        let (_, chunk, room) = self.list.chunk_holding(index);
        let (word, cursor) = remove(&mut self.list).expect("there is a word at that index");
        let rooms = (chunk.len() > 1).then(|| [room, self.list.chunk_holding(chunk.start).2]);
        Effect::edited(rules::removal(&word.text, rooms), cursor).ending(word.marks)
    }

    fn insert(&mut self, goes_before: bool, cursor: Cursor, word: &str) -> Result<Effect, Failure> {
        self.check_room(1)?;
        let (chunks, list) = (self.list.chunks().len(), &mut self.list);
        let insert = if goes_before { ChunkList::insert } else { ChunkList::insert_after };
        let landed = insert(list, cursor, Word::new(word))?;
        let is_new_back = list.index_of(landed)? == list.len() - 1;
        let lines = match (list.chunks().len() > chunks, is_new_back) {
            (true, true) => rules::push(true, chunks == 0, &[word]),
            (has_split, _) => vec![rules::insert(has_split, word)],
        };
        Ok(Effect::edited(lines, Some(landed)))
    }
}
