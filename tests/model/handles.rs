//! The pool of old cursors and marks. Dead and foreign ones stay in it, and go on being used.

use std::collections::{HashSet, VecDeque};

use chunk_list::{Cursor, Error, Mark};

use super::op::At;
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

#[derive(Clone, Copy)]
struct KeptMark {
    mark: Mark,
    /// The list that made it.
    owner: u32,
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

impl KeptMark {
    fn expected<C: Census>(&self, Shadowed { list, shadow }: &Shadowed<C>) -> Expected {
        if shadow.dead_at_fork.contains(&self.mark) {
            // Either error will do.
            return Err(list.locate(self.mark).expect_err("a fork revived a mark"));
        }
        let is_known = self.owner == shadow.identity || shadow.inherited.contains(&self.mark);
        let error = if is_known { Error::Stale } else { Error::Foreign };
        shadow.marks.get(&self.mark).and_then(|&id| shadow.index_of(id)).ok_or(error)
    }
}

/// What to expect of an operation that needs an element, not `end()`.
pub fn on_element(expected: Expected, shadow: &Shadow) -> Expected {
    expected.and_then(|index| if index < shadow.len() { Ok(index) } else { Err(Error::AtEnd) })
}

pub struct Handles {
    /// Newest first.
    cursors: VecDeque<KeptCursor>,
    marks: VecDeque<KeptMark>,
}

impl Handles {
    pub fn new() -> Self {
        let ownerless = KeptCursor { cursor: Cursor::default(), owner: 0, target: None };
        Self { cursors: VecDeque::from([ownerless]), marks: VecDeque::new() }
    }

    pub fn cursor<C: Census>(&mut self, at: At, subject: &Shadowed<C>) -> (Cursor, Expected) {
        let len = subject.shadow.len();
        let old = |kept: KeptCursor| (kept.cursor, kept.expected(&subject.shadow));
        let index = match at {
            At::Index(index) => usize::from(index) % (len + 1),
            At::FromEnd(distance) => len.saturating_sub(usize::from(distance % 4)),
            At::Begin => 0,
            At::Kept(n) => return old(self.cursors[usize::from(n) % self.cursors.len()]),
            At::Latest => return old(self.cursors[0]),
        };
        let cursor = subject.list.cursor_at(index).unwrap();
        self.keep_cursor(cursor, index, &subject.shadow);
        (cursor, Ok(index))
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
        assert!(self.marks.iter().all(|kept| kept.mark != mark), "a mark was issued twice");
        shadow.add_mark(mark, id);
        self.marks.push_front(KeptMark { mark, owner: shadow.identity });
        self.marks.truncate(POOL_SIZE);
    }

    pub fn mark<C: Census>(&self, n: u8, subject: &Shadowed<C>) -> Option<(Mark, Expected)> {
        let kept = self.marks[usize::from(n).checked_rem(self.marks.len())?];
        Some((kept.mark, kept.expected(subject)))
    }

    /// The marks in the pool that a list has had, and lost.
    pub fn dead_marks(&self, shadow: &Shadow) -> HashSet<Mark> {
        let own = self.marks.iter().filter(|kept| kept.owner == shadow.identity);
        let had = own.map(|kept| &kept.mark).chain(&shadow.inherited).chain(&shadow.dead_at_fork);
        had.filter(|mark| !shadow.marks.contains_key(mark)).copied().collect()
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
        for kept in &self.marks {
            let expected = kept.expected(subject);
            assert_eq!(list.index_of_mark(kept.mark), expected);
            assert_eq!(
                list.locate(kept.mark),
                expected.map(|index| list.cursor_at(index).unwrap())
            );
        }
    }
}

/// Checks that a call failed as expected, or pairs its result with what was expected of it.
#[track_caller]
pub fn agree<A, E>(actual: Result<A, Error>, expected: Result<E, Error>) -> Option<(A, E)> {
    assert_eq!(actual.as_ref().err(), expected.as_ref().err());
    actual.ok().zip(expected.ok())
}
