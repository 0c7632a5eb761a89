//! What each of the playground's operations does.

use std::mem;
use std::ops::Range;

use super::operations;
use super::rules::{self, Shape};
use super::session::{Handle, Names, Session, Word};
use super::statement::Statement;
use crate::cli::number;
use crate::cli::usage::{UsageError, printable};
use crate::{Around, ChunkList, Cursor, Error, InsertError};

const MAX_WORDS: usize = 10_000;
const NONE_FOR_EMPTY: &str = "None: the list is empty";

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
    pub fn perform(&mut self, statement: &Statement) -> Result<Effect, Failure> {
        let Statement { operation, ref arguments, ref handles, .. } = *statement;
        // A line that cannot be understood is refused before a stale handle gives its error.
        if matches!(operation, "locate" | "unmark") && self.handle(handles[0]).is_err() {
            self.mark(handles[0])?;
        }
        let handles: Vec<_> =
            handles.iter().map(|name| self.handle(name)).collect::<Result<_, _>>()?;
        let (list, index) = (&self.list, |nth: usize| self.index_of(handles[nth]));
        Ok(match operation {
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
                let beyond = || Effect::says(format!("None: the length is {}", list.len()));
                list.cursor_at(index).map_or_else(beyond, Effect::finds)
            }
            "locate" => Effect::finds(list.locate(index(0)?)?),
            "index_of" => Effect::says(index(0)?),
            "get" => Effect::says(printable(&list.get(index(0)?)?.text)),
            "front" | "back" => {
                let word = if operation == "front" { list.front() } else { list.back() };
                Effect::says(word.map_or(NONE_FOR_EMPTY.into(), |word| printable(&word.text)))
            }
            "len" => Effect::says(list.len()),
            "show" => Effect { drawing: Some(Drawing::Whole), ..Effect::default() },
            "buffers" => {
                Effect::says(format!("Room for {:?}", Vec::from_iter(list.buffer_capacities())))
            }
            "help" => Effect::says(match arguments[..] {
                [name] if name.eq_ignore_ascii_case("rules") => rules::ALL.into(),
                [name] => operations::help_on(name)?,
                _ => operations::help(),
            }),
            "push_back" | "push_front" => self.push(operation == "push_back", arguments)?,
            "pop_back" | "pop_front" => self.pop(operation == "pop_back"),
            "insert" | "insert_after" => {
                self.insert(operation == "insert", index(0)?, arguments[1])?
            }
            _ => self.edit(operation, arguments, &handles)?,
        })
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

    fn edit(
        &mut self,
        operation: &str,
        arguments: &[&str],
        handles: &[Handle],
    ) -> Result<Effect, Failure> {
        let (before, index) = (Shape::of(&self.list), |nth: usize| self.index_of(handles[nth]));
        Ok(match operation {
            "set" => {
                let at = index(0)?;
                self.list.get_mut(at)?.text = arguments[1].into();
                Effect::default().around(at..at + 1)
            }
            "erase" => {
                let at = index(0)?;
                self.list.get(at)?;
                self.remove(at, |list| list.erase(at).ok().map(|(word, next)| (word, Some(next))))
            }
            "erase_range" => {
                let (start, end, is_around) = (index(0)?, index(1)?, arguments.len() == 3);
                let count = end.checked_sub(start).unwrap_or_else(|| self.list.len() - start + end);
                let marks = marks_on(self.list.iter_from(start)?.take(count));
                let to = match is_around {
                    true => self.list.erase_range(start, Around(end))?,
                    false => self.list.erase_range(start, end)?,
                };
                let lines = rules::range_removal(before, Shape::of(&self.list));
                Effect::edited(lines, Some(to)).ending(marks)
            }
            "move_before" => {
                let (from, to) = (index(0)?, index(1)?);
                Effect::edited([rules::MOVE], Some(self.list.move_before(from, to)?))
                    .around(from..from + 1)
            }
            "rotate_to" => {
                let front = index(0)?;
                let old_seam = self.list.len() - front;
                Effect::edited([rules::ROTATE], Some(self.list.rotate_to(front)?))
                    .around(old_seam..old_seam + 1)
            }
            "mark" => {
                let at = index(0)?;
                let mark = Handle::Mark(self.list.mark(at)?);
                Effect { handle: Some(mark), ..Effect::default() }.around(0..0)
            }
            "unmark" => {
                let (mark, at) = (self.mark(arguments[0])?, index(0)?);
                Effect::default().around(at..at + 1).ending(self.unmark(mark)?)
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
            return Effect::says(NONE_FOR_EMPTY);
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

    fn insert(&mut self, goes_before: bool, index: usize, word: &str) -> Result<Effect, Failure> {
        self.check_room(1)?;
        let (chunks, list) = (self.list.chunks().len(), &mut self.list);
        let insert = if goes_before { ChunkList::insert } else { ChunkList::insert_after };
        let landed = insert(list, index, Word::new(word))?;
        let is_new_back = list.index_of(landed)? == list.len() - 1;
        let lines = match (list.chunks().len() > chunks, is_new_back) {
            (true, true) => rules::push(true, chunks == 0, &[word]),
            (has_split, _) => vec![rules::insert(has_split, word)],
        };
        Ok(Effect::edited(lines, Some(landed)))
    }
}
