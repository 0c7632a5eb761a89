//! The playground's list and its named handles.
//!
//! A script may name any number of handles. So each name is also filed where its handle is, and no
//! line has to look at them all.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem;
use std::num::NonZeroUsize;

use crate::cli::usage::{UsageError, quoted};
use crate::{ChunkList, Cursor, Error, Mark};

#[derive(Clone, Copy)]
pub enum Handle {
    Cursor(Cursor),
    Mark(Mark),
}

pub type Names = BTreeSet<String>;

pub struct Word {
    pub text: String,
    /// The names of its marks.
    pub marks: Names,
}

impl Word {
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), marks: Names::new() }
    }
}

pub struct Session {
    pub list: ChunkList<Word>,
    names: HashMap<String, Handle>,
    /// The names of each mark, which has several once it is copied.
    marks: HashMap<Mark, Names>,
    /// The names of valid cursors, by their chunk's first cursor, or `end()`, and then by their
    /// offset. They go stale together with that one.
    cursors: HashMap<Cursor, BTreeMap<usize, Names>>,
}

impl Session {
    pub fn new(chunk_size: NonZeroUsize) -> Self {
        let list = ChunkList::with_chunk_size(chunk_size.get()).expect("the size is not 0");
        Self { list, names: HashMap::new(), marks: HashMap::new(), cursors: HashMap::new() }
    }

    /// Gives a handle a name, which another may have had.
    pub fn name(&mut self, name: &str, handle: Handle) {
        if let Some(old) = self.names.insert(name.into(), handle) {
            if let Some(names) = self.names_beside(old) {
                names.remove(name);
            }
            if let Handle::Mark(mark) = old {
                self.marks.entry(mark).or_default().remove(name);
            }
        }
        if let Some(names) = self.names_beside(handle) {
            names.insert(name.into());
        }
        if let Handle::Mark(mark) = handle {
            self.marks.entry(mark).or_default().insert(name.into());
        }
    }

    /// Releases a mark, and returns its names.
    pub fn unmark(&mut self, mark: Mark) -> Result<Names, Error> {
        let word = self.list.get_mut(mark)?;
        let names = self.marks.remove(&mark).unwrap_or_default();
        for name in &names {
            word.marks.remove(name);
        }
        self.list.unmark(mark)?;
        Ok(names)
    }

    /// Where a handle's name is filed, if it is valid.
    fn names_beside(&mut self, handle: Handle) -> Option<&mut Names> {
        let index = self.index_of(handle).ok()?;
        let list = &mut self.list;
        if let Handle::Mark(mark) = handle {
            return Some(&mut list[mark].marks);
        }
        let start =
            if index < list.len() { list.chunk_holding(index).indices.start } else { index };
        let in_chunk = self.cursors.entry(list.cursor_at(start)?).or_default();
        Some(in_chunk.entry(index - start).or_default())
    }

    /// The names of the cursors in the chunk that starts at this index, by their offsets.
    pub fn cursors_from(&self, start: usize) -> Option<&BTreeMap<usize, Names>> {
        self.cursors.get(&self.list.cursor_at(start)?)
    }

    /// The names of the cursors that have gone stale since the last call.
    pub fn take_stale_cursors(&mut self) -> Names {
        let mut stale = Names::new();
        self.cursors.retain(|&first, in_chunk| {
            let is_valid = matches!(self.list.get(first), Ok(_) | Err(Error::AtEnd));
            if !is_valid {
                stale.extend(mem::take(in_chunk).into_values().flatten());
            }
            is_valid
        });
        stale
    }

    pub fn index_of(&self, handle: Handle) -> Result<usize, Error> {
        match handle {
            Handle::Cursor(cursor) => self.list.index_of(cursor),
            Handle::Mark(mark) => self.list.index_of(mark),
        }
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub fn handle(&self, name: &str) -> Result<Handle, UsageError> {
        match self.names.get(name) {
            Some(&handle) => Ok(handle),
            None if name.eq_ignore_ascii_case("begin") => Ok(Handle::Cursor(self.list.begin())),
            None if name.eq_ignore_ascii_case("end") => Ok(Handle::Cursor(self.list.end())),
            None => Err(UsageError(format!(
                "no cursor is named {}; name one first, as in `it = cursor_at 0`",
                quoted(name)
            ))),
        }
    }

    pub fn mark(&self, name: &str) -> Result<Mark, UsageError> {
        match self.names.get(name) {
            Some(&Handle::Mark(mark)) => Ok(mark),
            _ => Err(UsageError(format!(
                "no mark is named {}; name one first, as in `m = mark begin`",
                quoted(name)
            ))),
        }
    }
}
