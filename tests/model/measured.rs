//! `MeasuredList` beside a `Vec`, with blocks so small that its tree gets deep.
//!
//! One fuse runs through all the caller's code: `of`, `+`, closures, iterators and `Drop`.

use std::cell::Cell;
use std::ops::Add;

use arbitrary::Arbitrary;
use chunk_list::{ChunkList, Cursor, Error, Mark, Measure, MeasuredList};

use super::fuse::{Fuse, survive};
use super::op::{ChunkSize, Span};

/// Past this many elements, bulk growth is skipped.
const CROWDED: usize = 400;

thread_local!(static FUSE: Cell<Fuse> = const { Cell::new(Fuse::Never) });

/// A fuse that panics is spent, so nothing panics again during the unwinding.
fn burn() {
    let mut fuse = FUSE.replace(Fuse::Never);
    fuse.burn();
    FUSE.set(fuse);
}

#[derive(Clone, Debug, PartialEq)]
struct Item(u32);

impl Drop for Item {
    fn drop(&mut self) {
        burn();
    }
}

/// A count, a maximum, and a hash that depends on the order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Summary {
    count: u32,
    greatest: u32,
    hash: u32,
}

impl Add for Summary {
    type Output = Self;

    fn add(self, right: Self) -> Self {
        burn();
        let shifted = self.hash.wrapping_mul(31_u32.wrapping_pow(right.count));
        let (count, greatest) = (self.count + right.count, self.greatest.max(right.greatest));
        Self { count, greatest, hash: shifted.wrapping_add(right.hash) }
    }
}

fn height(number: u32) -> u32 {
    number.wrapping_mul(0x9E37_79B9) >> 24
}

/// Works out a summary without `+`.
fn summarize(numbers: &[u32]) -> Summary {
    Summary {
        count: numbers.len() as u32,
        greatest: numbers.iter().copied().map(height).max().unwrap_or(0),
        hash: numbers.iter().fold(0, |hash, &number| hash.wrapping_mul(31).wrapping_add(number)),
    }
}

enum Summed {}

impl Measure<Item> for Summed {
    type Sum = Summary;

    fn of(item: &Item) -> Summary {
        burn();
        summarize(&[item.0])
    }
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum At {
    Index(u16),
    /// Where the last edit ended, as when typing.
    Caret,
    BeforeCaret,
    End,
    /// A cursor from an earlier operation, which may be stale or foreign.
    Kept,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum SumOp {
    PushFront,
    PushBack,
    PopFront,
    PopBack,
    Insert(At),
    InsertAfter(At),
    InsertAt(At),
    Erase(At),
    RemoveAt(At),
    Update(At),
    Replace(Span, u8),
    /// Replaces up to 3 elements before a place by up to 3.
    Retype(At, u8),
    Extend(u8),
    Truncate(u16),
    Clear,
    MoveBefore(At, At),
    Swap(At, At),
    RotateInEdit(u16),
    Clone,
    UnwrapAndWrap,
    Mark(At),
    Unmark,
    MoveMark(At),
    MoveMarks(At, At, At),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Step {
    pub op: SumOp,
    pub fuse: Fuse,
    /// What to ask afterwards.
    pub query: Span,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Shape {
    pub chunk_size: ChunkSize,
    /// From 1 to 8 elements in a block, and from 3 to 16 entries in a node.
    pub block: u8,
    pub node: u8,
}

impl Shape {
    fn wrap(self, list: ChunkList<Item>) -> MeasuredList<Item, Summed> {
        let node = [3, 4, 5, 16][usize::from(self.node % 4)];
        MeasuredList::with_block_and_node_size(list, usize::from(self.block % 8) + 1, node)
    }
}

struct Model {
    shape: Shape,
    list: MeasuredList<Item, Summed>,
    numbers: Vec<u32>,
    issued: u32,
    caret: usize,
    kept: Cursor,
    /// The newest mark, and the number that it should reach while that is in the list.
    mark: Option<(Mark, u32)>,
}

/// Returns the greatest height that the tree reached, and how many steps ended in a panic.
pub fn run(shape: Shape, steps: &[Step]) -> (usize, usize) {
    let list = shape.wrap(ChunkList::with_chunk_size(shape.chunk_size.get::<Item>()).unwrap());
    let (numbers, kept) = (Vec::new(), Cursor::default());
    let mut model = Model { shape, list, numbers, issued: 0, caret: 0, kept, mark: None };
    let (mut tallest, mut panics, mut has_panicked) = (0, 0, false);
    for step in steps {
        FUSE.set(step.fuse);
        let has_survived = survive(|| model.apply(step.op)).is_some();
        FUSE.set(Fuse::Never);
        let height = model.list.check_sums().unwrap();
        has_panicked = !has_survived || (has_panicked && height == 0);
        assert!(height > 0 || has_panicked, "the sums were dropped without a panic");
        model.check(step.query);
        (tallest, panics) = (tallest.max(height), panics + usize::from(!has_survived));
    }
    (tallest, panics)
}

impl Model {
    fn index(&self, at: At) -> usize {
        let len = self.numbers.len();
        match at {
            At::Index(index) => usize::from(index) % (len + 1),
            At::Caret => self.caret.min(len),
            At::BeforeCaret => self.caret.min(len).saturating_sub(1),
            At::End | At::Kept => len,
        }
    }

    /// A cursor, and its index or error. The list's own model vouches for those.
    fn cursor(&mut self, at: At) -> (Cursor, Result<usize, Error>) {
        if !matches!(at, At::Kept) {
            self.kept = self.list.cursor_at(self.index(at)).unwrap();
        }
        (self.kept, self.list.index_of(self.kept))
    }

    fn element(&mut self, at: At) -> (Cursor, Result<usize, Error>) {
        let (cursor, index) = self.cursor(at);
        (cursor, self.list.get(cursor).and(index))
    }

    /// A new element, which is expected at `index` unless that is an error.
    fn expect_at(&mut self, index: Result<usize, Error>) -> Item {
        self.issued += 1;
        if let Ok(index) = index {
            self.numbers.insert(index, self.issued);
            self.caret = index + 1;
        }
        Item(self.issued)
    }

    fn expect_gone(&mut self, index: usize) -> Option<u32> {
        self.caret = index;
        (index < self.numbers.len()).then(|| self.numbers.remove(index))
    }

    /// Each arm changes the `Vec` first, since a panic in the sums comes after the list's edit.
    fn apply(&mut self, op: SumOp) {
        let (len, number) = (self.numbers.len(), |item: Item| item.0);
        match op {
            SumOp::PushFront => {
                let item = self.expect_at(Ok(0));
                self.list.push_front(item);
            }
            SumOp::PushBack => {
                let item = self.expect_at(Ok(len));
                self.list.push_back(item);
            }
            SumOp::PopFront => assert_eq!(self.expect_gone(0), self.list.pop_front().map(number)),
            SumOp::PopBack => {
                assert_eq!(
                    self.expect_gone(len.saturating_sub(1)),
                    self.list.pop_back().map(number)
                );
            }
            SumOp::Insert(at) => {
                let (cursor, index) = self.cursor(at);
                let item = self.expect_at(index);
                let inserted = self.list.insert(cursor, item).map_err(Error::from);
                assert_eq!(inserted.and_then(|cursor| self.list.index_of(cursor)), index);
            }
            SumOp::InsertAfter(at) => {
                let (cursor, index) = self.element(at);
                let index = index.map(|index| index + 1);
                let item = self.expect_at(index);
                let inserted = self.list.insert_after(cursor, item).map_err(Error::from);
                assert_eq!(inserted.and_then(|cursor| self.list.index_of(cursor)), index);
            }
            SumOp::InsertAt(at) => {
                let index = self.index(at);
                let item = self.expect_at(Ok(index));
                self.list.insert_at(index, item);
            }
            SumOp::Erase(at) => {
                let (cursor, index) = self.element(at);
                let expected = index.map(|index| self.expect_gone(index));
                assert_eq!(self.list.erase(cursor).map(|(item, _)| Some(item.0)), expected);
            }
            SumOp::RemoveAt(at) => {
                let index = self.index(at);
                assert_eq!(self.expect_gone(index), self.list.remove_at(index).map(number));
            }
            SumOp::Update(at) => self.update(at),
            SumOp::Replace(span, count) => self.replace(span.within(len), count.into(), false),
            SumOp::Retype(at, counts) => {
                let (end, counts) = (self.index(at), usize::from(counts));
                self.replace(end.saturating_sub(counts % 4)..end, counts / 4 % 4, false);
            }
            SumOp::Extend(count) => self.replace(len..len, count.into(), true),
            SumOp::Truncate(kept) => {
                self.numbers.truncate(usize::from(kept) % (len + 3));
                self.list.truncate(usize::from(kept) % (len + 3));
            }
            SumOp::Clear => {
                self.numbers.clear();
                self.list.clear();
            }
            SumOp::MoveBefore(at, to) => {
                let ((cursor, old), (target, to)) = (self.element(at), self.cursor(to));
                let new = old.and_then(|old| {
                    let (new, moved) = (to? - usize::from(old < to?), self.numbers.remove(old));
                    self.numbers.insert(new, moved);
                    Ok(new)
                });
                let moved = self.list.move_before(cursor, target);
                assert_eq!(moved.and_then(|cursor| self.list.index_of(cursor)), new);
            }
            SumOp::Swap(a, b) => {
                let ((a, first), (b, second)) = (self.element(a), self.element(b));
                let expected = first.and_then(|a| second.map(|b| self.numbers.swap(a, b)));
                assert_eq!(self.list.swap(a, b), expected);
            }
            SumOp::RotateInEdit(count) => {
                self.numbers.rotate_left(usize::from(count) % len.max(1));
                self.list.edit(|list| (list.rotate_left(count.into()), burn()));
            }
            SumOp::Clone => {
                let copy = self.list.clone();
                assert_eq!(copy, self.list);
                self.mark = None;
                drop(std::mem::replace(&mut self.list, copy));
            }
            SumOp::UnwrapAndWrap => {
                // A panic here would drop the list.
                FUSE.set(Fuse::Never);
                let kept_index = self.list.index_of(self.kept);
                self.list = self.shape.wrap(std::mem::take(&mut self.list).into_inner());
                assert_eq!(self.list.index_of(self.kept), kept_index);
            }
            _ => self.apply_to_marks(op),
        }
    }

    fn update(&mut self, at: At) {
        let (cursor, index) = self.element(at);
        let (old, new) =
            (index.map(|index| self.numbers[index]), self.expect_at(Err(Error::AtEnd)).0);
        let change = |item: &mut Item| {
            self.numbers[index.unwrap()] = new;
            self.mark.iter_mut().filter(|mark| mark.1 == item.0).for_each(|mark| mark.1 = new);
            let old = std::mem::replace(&mut item.0, new);
            burn();
            old
        };
        assert_eq!(self.list.update(cursor, change), old);
        assert_eq!(self.list.get(cursor).map(|item| item.0), old.and(Ok(new)));
    }

    fn replace(&mut self, range: std::ops::Range<usize>, count: usize, by_extending: bool) {
        self.numbers.drain(range.clone());
        let count = if self.numbers.len() > CROWDED { count.min(1) } else { count };
        self.caret = range.start + count;
        let items = (range.start..self.caret).map(|index| {
            burn();
            self.issued += 1;
            self.numbers.insert(index, self.issued);
            Item(self.issued)
        });
        if by_extending { self.list.extend(items) } else { self.list.replace_range(range, items) }
    }

    fn apply_to_marks(&mut self, op: SumOp) {
        let live =
            self.mark.and_then(|(mark, _)| Some((mark, self.list.index_of_mark(mark).ok()?)));
        match (op, live) {
            (SumOp::Mark(at), _) => {
                let (cursor, index) = self.element(at);
                let mark = self.list.mark(cursor);
                assert_eq!(mark.err(), index.err());
                self.mark = mark.ok().zip(index.ok().map(|index| self.numbers[index]));
            }
            (SumOp::Unmark, Some((mark, _))) => {
                assert_eq!([(); 2].map(|()| self.list.unmark(mark)), [Ok(()), Err(Error::Stale)]);
                self.mark = None;
            }
            (SumOp::MoveMark(at), Some((mark, old))) => {
                let (cursor, index) = self.element(at);
                assert_eq!(self.list.move_mark(mark, cursor), index.map(drop));
                self.mark = Some((mark, self.numbers[index.unwrap_or(old)]));
            }
            (SumOp::MoveMarks(from, to, onto), Some((mark, old))) => {
                let (from, to, (onto, index)) =
                    (self.cursor(from).0, self.cursor(to).0, self.element(onto));
                let marks = self.list.marks_in(from, to).map(Vec::from_iter);
                let expected = marks.and_then(|marks| Ok((marks, index?)));
                assert_eq!(
                    self.list.move_marks(from, to, onto),
                    expected.clone().map(|(marks, _)| marks.len())
                );
                let new = expected
                    .ok()
                    .filter(|(marks, _)| marks.contains(&mark))
                    .map_or(old, |pair| pair.1);
                self.mark = Some((mark, self.numbers[new]));
            }
            _ => {}
        }
    }

    fn check(&self, query: Span) {
        let (list, numbers) = (&self.list, &self.numbers);
        assert!(list.into_iter().map(|item| &item.0).eq(numbers));
        if let Some((mark, number)) = self.mark {
            assert_eq!(list.index_of_mark(mark).ok(), numbers.iter().position(|&n| n == number));
        }
        assert_eq!(list.total(), summarize(numbers));
        let range = query.within(numbers.len());
        assert_eq!(list.sum(range.clone()), summarize(&numbers[range.clone()]));
        assert_eq!(
            list.sum_before(self.kept),
            list.index_of(self.kept).map(|i| summarize(&numbers[..i]))
        );

        let found = |index: Option<usize>| index.map(|index| (index, summarize(&numbers[..index])));
        for index in [range.start, range.end, self.caret.min(numbers.len())] {
            assert_eq!(list.sum(..index), summarize(&numbers[..index]));
            let expected = found((index < numbers.len()).then_some(index));
            assert_eq!(list.seek(|sum| sum.count as usize > index), expected);
        }
        let least = u32::from(query.0 % 257);
        let expected = found(numbers.iter().position(|&number| height(number) >= least));
        assert_eq!(list.seek(|sum| sum.greatest >= least), expected);
        let erratic = list.seek(|sum| sum.hash % 3 > 0);
        assert_eq!(erratic, found(erratic.map(|(index, _)| index).filter(|&i| i < numbers.len())));
    }
}
