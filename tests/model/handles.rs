//! The pool of old cursors and marks. Dead and foreign ones stay in it, and go on being used.

use std::collections::{HashMap, HashSet, VecDeque};

use chunk_list::{Cursor, Error, Mark};

use super::op::At;
use super::position::{Kinds, Position};
use super::shadowed::{Census, Shadow, Shadowed};

const POOL_SIZE: usize = 24;

/// The index that a handle should reach, with `len` for `end()`, or the error it should give.
pub type Expected = Result<usize, Error>;

#[derive(Clone, Copy)]
struct KeptCursor {
    cursor: Cursor,
    owner: u32,
    /// Its element's id and its chunk's version, or `None` for `end()`.
    target: Option<(u32, u64)>,
}

impl KeptCursor {
    fn expected(&self, shadow: &Shadow) -> Expected {
        match self.target {
            _ if self.owner != shadow.identity => Err(Error::Foreign),
            None => Ok(shadow.len()),
            Some((id, version)) if shadow.layout.has_version(version) => {
                Ok(shadow.index_of(id).unwrap())
            }
            Some(_) => Err(Error::Stale),
        }
    }
}

/// What to expect of an operation that needs an element, not `end()`.
pub fn on_element(expected: Expected, shadow: &Shadow) -> Expected {
    expected.and_then(|index| if index < shadow.len() { Ok(index) } else { Err(Error::AtEnd) })
}

pub struct Handles {
    /// The latest few, from the newest.
    cursors: VecDeque<KeptCursor>,
    /// Every mark ever made, from the oldest.
    marks: Vec<Mark>,
    distinct_marks: HashSet<Mark>,
    kinds: Kinds,
}

impl Handles {
    pub fn new() -> Self {
        let ownerless = KeptCursor { cursor: Cursor::default(), owner: 0, target: None };
        let (marks, distinct_marks, kinds) = Default::default();
        Self { cursors: [ownerless].into(), marks, distinct_marks, kinds }
    }

    pub fn position<C: Census>(&mut self, at: At, subject: &Shadowed<C>) -> (Position, Expected) {
        let len = subject.shadow.len();
        let old =
            |kept: KeptCursor| (Position::Cursor(kept.cursor), kept.expected(&subject.shadow));
        let index = match at {
            At::Index(index) => usize::from(index) % (len + 1),
            At::FromEnd(distance) => len.saturating_sub(usize::from(distance % 4)),
            At::Begin => 0,
            At::Kept(n) => return old(self.cursors[usize::from(n) % self.cursors.len()]),
            At::Latest => return old(self.cursors[0]),
            At::Marked(n) => match self.mark(n, &subject.shadow) {
                Some((mark, expected)) => return (Position::Mark(mark), expected),
                None => 0,
            },
            At::Beyond(is_far) => {
                let index = if is_far { usize::MAX } else { len + 1 };
                return (Position::Index(index), Err(Error::OutOfBounds));
            }
        };
        let cursor = subject.list.cursor_at(index).unwrap();
        self.keep_cursor(cursor, index, &subject.shadow);
        (self.kinds.pick(&subject.list, index), Ok(index))
    }

    /// Adds a cursor that should be at `index`. The next check sees that it is.
    pub fn keep_cursor(&mut self, cursor: Cursor, index: usize, shadow: &Shadow) {
        let target =
            shadow.values.get(index).map(|value| (value.id, shadow.layout.version_at(index)));
        self.cursors.push_front(KeptCursor { cursor, owner: shadow.identity, target });
        self.cursors.truncate(POOL_SIZE);
    }

    /// Adds a new mark that should be on the element with this id.
    pub fn keep_mark(&mut self, mark: Mark, id: u32, shadow: &mut Shadow) {
        assert!(self.distinct_marks.insert(mark), "a mark was issued twice");
        shadow.add_mark(mark, id);
        self.marks.push(mark);
    }

    pub fn marks_made(&self) -> usize {
        self.marks.len()
    }

    /// One of the latest 256 marks, whichever lists have it.
    pub fn mark(&self, n: u8, shadow: &Shadow) -> Option<(Mark, Expected)> {
        let mark = *self.marks.iter().nth_back(usize::from(n).checked_rem(self.marks.len())?)?;
        let index = shadow.marks.get(&mark).map(|&id| shadow.index_of(id).unwrap());
        Some((mark, index.ok_or(Error::Stale)))
    }

    /// Tries every handle on a list, whether or not it is that list's own.
    pub fn check<C: Census>(&self, subject: &Shadowed<C>) {
        let Shadowed { list, shadow } = subject;
        for kept in &self.cursors {
            let expected = kept.expected(shadow);
            assert_eq!(list.index_of(kept.cursor), expected);
            let value = on_element(expected, shadow).map(|index| shadow.values[index]);
            assert_eq!(list.get(kept.cursor).map(|item| item.0), value);
            if let Ok(index) = expected {
                assert_eq!(list.cursor_at(index), Some(kept.cursor), "one place, one cursor");
            }
        }
        let indices: HashMap<u32, usize> = shadow.values.iter().map(|v| v.id).zip(0..).collect();
        for mark in self.marks.iter().copied().chain([Mark::default()]) {
            let expected = shadow.marks.get(&mark).map(|id| indices[id]).ok_or(Error::Stale);
            assert_eq!(list.index_of(mark), expected);
            assert_eq!(list.locate(mark), expected.map(|index| list.cursor_at(index).unwrap()));
        }
    }
}

/// Checks that a call failed as expected, or pairs its result with what was expected of it.
#[track_caller]
pub fn agree<A, E>(actual: Result<A, Error>, expected: Result<E, Error>) -> Option<(A, E)> {
    assert_eq!(actual.as_ref().err(), expected.as_ref().err());
    actual.ok().zip(expected.ok())
}
