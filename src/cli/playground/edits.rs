//! The operations that change the list or its marks.

use std::mem;

use super::commands::NONE_FOR_EMPTY;
use super::effect::{Effect, Failure};
use super::rules::{self, Fate, Shape};
use super::session::{Handle, Names, Session, Word};
use crate::cli::number;
use crate::cli::usage::UsageError;
use crate::list::ChunkInfo;
use crate::{Around, ChunkList, Cursor, Error};

const MAX_WORDS: usize = 10_000;

fn marks_on<'a>(words: impl IntoIterator<Item = &'a Word>) -> Names {
    words.into_iter().flat_map(|word| &word.marks).cloned().collect()
}

impl Session {
    fn check_room(&self, more: usize) -> Result<(), UsageError> {
        if self.list.len() + more > MAX_WORDS {
            return Err(UsageError(format!("the list is limited to {MAX_WORDS} words")));
        }
        Ok(())
    }

    pub fn push(&mut self, at_back: bool, words: &[&str]) -> Result<Effect, UsageError> {
        self.check_room(words.len())?;
        let was_empty = self.list.is_empty();
        let mut starters = Vec::new();
        for &word in words {
            let old_chunks = self.list.chunks().len();
            if at_back {
                self.list.push_back(Word::new(word));
            } else {
                self.list.push_front(Word::new(word));
            }
            if self.list.chunks().len() > old_chunks {
                starters.push(word);
            }
        }
        let lines = rules::push(at_back, was_empty, &starters);
        let first = if at_back { self.list.len() - words.len() } else { 0 };
        Ok(Effect::edited(lines, None).around(first..first + words.len()))
    }

    pub fn insert(
        &mut self,
        goes_before: bool,
        index: usize,
        word: &str,
    ) -> Result<Effect, Failure> {
        self.check_room(1)?;
        let old_chunks = self.list.chunks().len();
        let landed = if goes_before {
            self.list.insert(index, Word::new(word))?
        } else {
            self.list.insert_after(index, Word::new(word))?
        };
        let has_new_chunk = self.list.chunks().len() > old_chunks;
        let is_new_back = self.list.index_of(landed)? == self.list.len() - 1;
        let lines = if has_new_chunk && is_new_back {
            rules::push(true, old_chunks == 0, &[word])
        } else {
            vec![rules::insert(has_new_chunk, word)]
        };
        Ok(Effect::edited(lines, Some(landed)))
    }

    pub fn set(&mut self, index: usize, text: &str) -> Result<Effect, Error> {
        self.list.get_mut(index)?.text = text.into();
        Ok(Effect::default().around(index..index + 1))
    }

    pub fn pop_back(&mut self) -> Effect {
        if self.list.is_empty() {
            return Effect::says(NONE_FOR_EMPTY);
        }
        let chunk = self.list.chunk_holding(self.list.len() - 1);
        let word = self.list.pop_back().expect("the list is not empty");
        self.after_removal(word, &chunk, None)
    }

    pub fn pop_front(&mut self) -> Effect {
        if self.list.is_empty() {
            return Effect::says(NONE_FOR_EMPTY);
        }
        let chunk = self.list.chunk_holding(0);
        let word = self.list.pop_front().expect("the list is not empty");
        self.after_removal(word, &chunk, None)
    }

    pub fn erase(&mut self, index: usize) -> Result<Effect, Error> {
        if index == self.list.len() {
            return Err(Error::AtEnd);
        }
        let chunk = self.list.chunk_holding(index);
        let (word, next) = self.list.erase(index)?;
        Ok(self.after_removal(word, &chunk, Some(next)))
    }

    /// `old_chunk` is the word's chunk as it was.
    fn after_removal(&self, word: Word, old_chunk: &ChunkInfo, next: Option<Cursor>) -> Effect {
        let fate = if old_chunk.indices.len() == 1 {
            Fate::Gone
        } else if self.list.chunk_holding(old_chunk.indices.start).capacity < old_chunk.capacity {
            Fate::KeptAndShrunk
        } else {
            Fate::Kept
        };
        Effect::edited(rules::removal(&word.text, fate), next).with_marks_gone(word.marks)
    }

    pub fn erase_range(
        &mut self,
        start: usize,
        end: usize,
        is_around: bool,
    ) -> Result<Effect, Error> {
        let old_shape = Shape::of(&self.list);
        let count = if start <= end { end - start } else { self.list.len() - start + end };
        let marks = marks_on(self.list.iter_from(start)?.take(count));
        let to = if is_around {
            self.list.erase_range(start, Around(end))?
        } else {
            self.list.erase_range(start, end)?
        };
        let line = rules::range_removal(old_shape, Shape::of(&self.list));
        Ok(Effect::edited([line], Some(to)).with_marks_gone(marks))
    }

    pub fn move_before(&mut self, from: usize, to: usize) -> Result<Effect, Error> {
        let moved = self.list.move_before(from, to)?;
        Ok(Effect::edited([rules::MOVE], Some(moved)).around(from..from + 1))
    }

    pub fn rotate_to(&mut self, index: usize) -> Result<Effect, Error> {
        let old_seam = self.list.len() - index;
        let front = self.list.rotate_to(index)?;
        Ok(Effect::edited([rules::ROTATE], Some(front)).around(old_seam..old_seam + 1))
    }

    pub fn add_mark(&mut self, index: usize) -> Result<Effect, Error> {
        let mark = self.list.mark(index)?;
        Ok(Effect { handle: Some(Handle::Mark(mark)), ..Effect::default() }.around(0..0))
    }

    pub fn release_mark(&mut self, name: &str) -> Result<Effect, Failure> {
        let mark = self.mark(name)?;
        let index = self.list.index_of(mark)?;
        let names = self.unmark(mark)?;
        Ok(Effect::default().around(index..index + 1).with_marks_gone(names))
    }

    pub fn start_again(&mut self, chunk_size: &str) -> Result<Effect, Failure> {
        let size = number::whole("SIZE", chunk_size, 0..=usize::MAX as i128)?;
        let new_list = ChunkList::with_chunk_size(size)?;
        let old_list = mem::replace(&mut self.list, new_list);
        let effect = Effect::says(format!("A new list, with chunk size {size}."));
        Ok(Effect { is_an_edit: true, ..effect }.with_marks_gone(marks_on(&old_list)))
    }

    pub fn clear(&mut self) -> Effect {
        let marks = marks_on(&self.list);
        self.edit_all(ChunkList::clear, rules::CLEAR).with_marks_gone(marks)
    }

    pub fn edit_all(&mut self, edit: fn(&mut ChunkList<Word>), rule: &str) -> Effect {
        edit(&mut self.list);
        Effect::edited([rule], None)
    }
}
