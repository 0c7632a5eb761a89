//! `MeasuredList` beside a `Vec`, with blocks so small that its tree gets deep.
//!
//! One fuse runs through all the caller's code: `of`, `+`, closures, iterators and `Drop`.

mod edits;
mod kinds;
mod op;
mod ranges;
mod transfer;

use std::cell::Cell;
use std::collections::HashMap;

use chunk_list::{ChunkList, Cursor, Error, Mark, MeasuredList};

use self::kinds::{Counters, HEAVY, Kind, Pixels, Summaries, counters};
pub use self::op::{At, Shape, Step, SumKind, SumOp, To};
use super::fuse::{Fuse, survive};
use super::op::Span;
use super::position::{End, Kinds, Position, typed};

/// Past this many elements, bulk growth is skipped.
const CROWDED: usize = 400;

thread_local!(static FUSE: Cell<Fuse> = const { Cell::new(Fuse::Never) });

/// A fuse that panics is spent, so nothing panics again during the unwinding.
fn burn() {
    let mut fuse = FUSE.replace(Fuse::Never);
    fuse.burn();
    FUSE.set(fuse);
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Item(u32);

impl Drop for Item {
    fn drop(&mut self) {
        burn();
    }
}

impl Shape {
    fn wrap<K: Kind>(self, list: ChunkList<Item>) -> MeasuredList<Item, K> {
        let node = [3, 4, 5, 16][usize::from(self.node % 4)];
        MeasuredList::with_block_and_node_size(list, usize::from(self.block % 8) + 1, node)
    }
}

/// A list, and what it should hold.
struct Side<K: Kind> {
    list: MeasuredList<Item, K>,
    numbers: Vec<u32>,
    /// The number that each mark should reach while that is in the list.
    marks: HashMap<Mark, u32>,
    /// Whether a panic may have left it without sums.
    has_panicked: bool,
}

impl<K: Kind> Side<K> {
    fn new(list: MeasuredList<Item, K>, numbers: Vec<u32>) -> Self {
        Self { list, numbers, marks: HashMap::new(), has_panicked: false }
    }

    /// Returns the height of the tree of sums.
    fn check(&mut self, all_marks: &[Mark], has_survived: bool) -> usize {
        let height = self.list.check_sums().unwrap();
        self.has_panicked = !has_survived || (self.has_panicked && height == 0);
        assert!(height > 0 || self.has_panicked, "the sums were dropped without a panic");
        assert!(self.list.iter().map(|item| &item.0).eq(&self.numbers));
        self.marks.retain(|_, number| self.numbers.contains(number));
        for mark in all_marks {
            let reached = self.list.locate(*mark).map(|cursor| &self.list[cursor].0);
            assert_eq!(reached, self.marks.get(mark).ok_or(Error::Stale));
        }
        height
    }
}

struct Model<K: Kind> {
    shape: Shape,
    main: Side<K>,
    other: Side<K>,
    issued: u32,
    caret: usize,
    kept: Cursor,
    /// Every mark ever made.
    marks: Vec<Mark>,
    kinds: Kinds,
}

/// What a run reached.
#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    /// The greatest height of the tree of sums.
    pub height: usize,
    /// How many steps ended in a panic.
    pub panics: usize,
    /// The total after each step, with all its digits.
    pub totals: Vec<String>,
}

pub fn run(shape: Shape, steps: &[Step]) -> Outcome {
    match shape.is_cached {
        true => run_mode::<true>(shape, steps),
        false => run_mode::<false>(shape, steps),
    }
}

fn run_mode<const CACHED: bool>(shape: Shape, steps: &[Step]) -> Outcome {
    match shape.kind {
        SumKind::Summary => run_kind::<Summaries<CACHED>>(shape, steps),
        SumKind::Tight => run_kind::<Counters<CACHED>>(shape, steps),
        SumKind::Pixels => run_kind::<Pixels<CACHED>>(shape, steps),
    }
}

fn run_kind<K: Kind>(shape: Shape, steps: &[Step]) -> Outcome {
    let [main, other] = [(); 2].map(|()| {
        let list = ChunkList::with_chunk_size(shape.chunk_size.get::<Item>()).unwrap();
        Side::<K>::new(shape.wrap(list), Vec::new())
    });
    let (kept, marks, kinds) = Default::default();
    let mut model = Model { shape, main, other, issued: 0, caret: 0, kept, marks, kinds };
    let mut outcome = Outcome::default();
    for step in steps {
        FUSE.set(step.fuse);
        let has_survived = survive(|| model.apply(step.op)).is_some();
        FUSE.set(Fuse::Never);
        model.other.check(&model.marks, has_survived);
        outcome.height = outcome.height.max(model.main.check(&model.marks, has_survived));
        outcome.totals.push(format!("{:?}", model.main.list.total()));
        outcome.panics += usize::from(!has_survived);
        model.check_queries(step.query);
    }
    outcome
}

/// A number that no element has had. It is heavy unless that would overflow with those `taken`.
fn issue(issued: &mut u32, taken: &mut u128) -> u32 {
    *issued += 1;
    let counter = counters(&[*issued | HEAVY]);
    let is_free = *taken & counter == 0;
    *taken |= counter;
    if is_free { *issued | HEAVY } else { *issued }
}

impl<K: Kind> Model<K> {
    fn index(&self, at: At) -> usize {
        let len = self.main.numbers.len();
        match at {
            At::Index(index) => usize::from(index) % (len + 1),
            At::Caret => self.caret.min(len),
            At::BeforeCaret => self.caret.min(len).saturating_sub(1),
            At::End | At::Kept | At::Marked | At::Beyond => len,
        }
    }

    /// A position of any kind, and its index or error. The list's own model vouches for those.
    fn position(&mut self, at: At) -> (Position, Result<usize, Error>) {
        let (list, index) = (&self.main.list, self.index(at));
        let at = match (at, self.marks.last()) {
            (At::Kept, _) => Position::Cursor(self.kept),
            (At::Marked, Some(&mark)) => Position::Mark(mark),
            (At::Beyond, _) => Position::Index(index + 1),
            _ => {
                self.kept = list.cursor_at(index).unwrap();
                self.kinds.pick(list, index)
            }
        };
        (at, typed!(at => list.index_of(at)))
    }

    fn element(&mut self, at: At) -> (Position, Result<usize, Error>) {
        let (at, index) = self.position(at);
        (at, typed!(at => self.main.list.get(at)).and(index))
    }

    fn range(&mut self, from: At, to: To) -> (Position, End, Result<(usize, usize), Error>) {
        let (To::Plain(at) | To::Around(at)) = to;
        let ((from, start), (position, end)) = (self.position(from), self.position(at));
        let to = End { position, is_around: matches!(to, To::Around(_)) };
        (from, to, to.expected(start, end))
    }

    /// The counters of [`kinds::Tight`] that are in use.
    fn taken(&self) -> u128 {
        counters(&self.main.numbers) | counters(&self.other.numbers)
    }

    fn check_queries(&mut self, query: Span) {
        let kept = self.kept;
        let (at, index) =
            self.position([At::Kept, At::Marked, At::Index(query.1)][usize::from(query.0 % 3)]);
        self.kept = kept;
        let Side { list, numbers, .. } = &self.main;
        K::check(list, numbers, query.within(numbers.len()), query.0 ^ query.1);
        // The tree keeps the sum before the place of the last edit.
        let caret = self.index(At::Caret);
        K::check(list, numbers, caret.saturating_sub(1)..caret, query.0);
        assert_eq!(typed!(at => list.sum_before(at)), index.map(|i| list.sum(..i)));
    }
}
