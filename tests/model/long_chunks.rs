//! A model for marks alone, light enough for the cases that the full one cannot reach: chunks
//! round the longest whose offsets fit 15 or 16 bits, and thousands of marks on one element.
//!
//! Every element is a different number, and a mark must go on reaching its own.

use std::collections::HashSet;

use arbitrary::Arbitrary;
use chunk_list::{Around, ChunkList, Cursor, Error, Mark};

const LEN: u32 = 66_000;
const CHUNK_SIZES: [usize; 7] = [40, 32_767, 32_768, 65_535, 65_536, 65_537, usize::MAX];

/// Past this many marks, no more are made.
const CROWDED: usize = 6000;

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Index {
    Any(u32),
    NearFront(u8),
    /// Within 8 of 65,536, or of half that.
    NearLimit(u8),
    NearBack(u8),
    OfMark(u16),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum MarkOp {
    /// Puts this many marks, modulo 4,096, on one element.
    Pile(Index, u16),
    MarkFrom(Index, u8),
    Unmark(u16),
    MoveMark(u16, Index),
    MoveMarks(Index, u8, Index),
    PushFront(u8),
    PopFront,
    PopBack,
    Insert(Index),
    Erase(Index),
    Replace(Index, u8, u8),
    MoveBefore(Index, Index),
    Swap(Index, Index),
    Reverse(Index, Index),
    Rotate(Index),
    SplitAndJoin(Index),
    /// Cuts out a few elements, and splices them in elsewhere by way of another chunk size.
    CutAndPaste(Index, u8, Index),
    MoveRange(Index, u8, Index),
    Sort,
    Compact,
    /// Goes on in a clone.
    Clone,
}

struct Model {
    list: ChunkList<u32>,
    issued: u32,
    /// Every mark that was made, and its element unless it was released.
    marks: Vec<(Mark, Option<u32>)>,
    removed: HashSet<u32>,
}

pub fn run(size: u8, ops: &[MarkOp]) {
    let chunk_size = CHUNK_SIZES[usize::from(size) % CHUNK_SIZES.len()];
    let mut list = ChunkList::with_chunk_size(chunk_size).unwrap();
    list.extend(0..LEN);
    let mut model = Model { list, issued: LEN, marks: Vec::new(), removed: HashSet::new() };
    model.mark(LEN as usize - 1);
    for &op in ops {
        // Every index needs an element, and no operation removes more than this.
        if model.list.len() > 256 {
            model.apply(op);
            model.check();
        }
    }
}

impl Model {
    fn index(&self, index: Index) -> usize {
        let len = self.list.len();
        let index = match index {
            Index::Any(index) => index as usize,
            Index::NearFront(distance) => usize::from(distance % 4),
            Index::NearLimit(distance) => {
                (65_536 >> (distance / 128)) - 8 + usize::from(distance % 16)
            }
            Index::NearBack(distance) => len - 1 - usize::from(distance % 4),
            Index::OfMark(nth) => self.list.index_of(self.marks[self.number(nth)].0).unwrap_or(0),
        };
        index % len
    }

    fn cursor(&self, index: Index) -> Cursor {
        self.list.cursor_at(self.index(index)).unwrap()
    }

    fn number(&self, nth: u16) -> usize {
        usize::from(nth) % self.marks.len()
    }

    fn element_of(&self, number: usize) -> Result<u32, Error> {
        self.marks[number].1.filter(|value| !self.removed.contains(value)).ok_or(Error::Stale)
    }

    fn fresh(&mut self, count: u8) -> std::ops::Range<u32> {
        self.issued += u32::from(count);
        self.issued - u32::from(count)..self.issued
    }

    fn mark(&mut self, index: usize) {
        if index < self.list.len() && self.marks.len() < CROWDED {
            let mark = self.list.mark(index).unwrap();
            self.marks.push((mark, Some(self.list[index])));
        }
    }

    fn apply(&mut self, op: MarkOp) {
        match op {
            MarkOp::Pile(at, count) => {
                let index = self.index(at);
                (0..count % 4096).for_each(|_| self.mark(index));
            }
            MarkOp::MarkFrom(at, count) => {
                (self.index(at)..).take(count.into()).for_each(|index| self.mark(index));
            }
            MarkOp::Unmark(nth) => {
                let number = self.number(nth);
                let expected = self.element_of(number).map(drop);
                assert_eq!(self.list.unmark(self.marks[number].0), expected);
                self.marks[number].1 = None;
            }
            MarkOp::MoveMark(nth, to) => {
                let (number, to) = (self.number(nth), self.cursor(to));
                let expected = self.element_of(number).map(drop);
                assert_eq!(self.list.move_mark(self.marks[number].0, to), expected);
                self.marks[number].1 = expected.ok().map(|()| self.list[to]);
            }
            MarkOp::MoveMarks(from, count, onto) => {
                let (from, onto) = (self.cursor(from), self.cursor(onto));
                let moving: HashSet<_> =
                    self.list.iter_from(from).unwrap().take(count.into()).copied().collect();
                let marks = self
                    .marks
                    .iter_mut()
                    .filter(|mark| mark.1.is_some_and(|n| moving.contains(&n)));
                let expected = marks.map(|mark| mark.1 = Some(self.list[onto])).count();
                let to = self.list.advance(from, count.into()).unwrap();
                assert_eq!(self.list.move_marks(from, Around(to), onto), Ok(expected));
            }
            MarkOp::PushFront(count) => self.fresh(count).for_each(|n| self.list.push_front(n)),
            MarkOp::PopFront => self.removed.extend(self.list.pop_front()),
            MarkOp::PopBack => self.removed.extend(self.list.pop_back()),
            MarkOp::Insert(at) => {
                let value = self.fresh(1).start;
                self.list.insert_at(self.index(at), value);
            }
            MarkOp::Erase(at) => self.removed.extend(self.list.remove_at(self.index(at))),
            MarkOp::Replace(at, removed, added) => {
                let (start, values) = (self.index(at), self.fresh(added));
                let range = start..self.list.len().min(start + usize::from(removed));
                self.removed.extend(self.list.range(range.clone()));
                self.list.replace_range(range, values);
            }
            MarkOp::MoveBefore(at, to) => {
                self.list.move_before(self.cursor(at), self.cursor(to)).unwrap();
            }
            MarkOp::Swap(a, b) => self.list.swap(self.cursor(a), self.cursor(b)).unwrap(),
            MarkOp::Reverse(from, to) => {
                self.list.reverse_range(self.cursor(from), Around(self.cursor(to))).unwrap();
            }
            MarkOp::Rotate(to) => self.list.rotate_left(self.index(to)),
            MarkOp::SplitAndJoin(at) => {
                let mut back = self.list.split_off(self.cursor(at)).unwrap();
                self.list.splice_before(self.list.begin(), &mut back).unwrap();
            }
            MarkOp::CutAndPaste(from, count, to) => {
                let (from, mut clipboard) = (self.cursor(from), ChunkList::new());
                let end = self.list.advance(from, count.into()).unwrap();
                clipboard.append(&mut self.list.split_range(from, Around(end)).unwrap());
                self.list.splice_before(self.cursor(to), &mut clipboard).unwrap();
            }
            MarkOp::MoveRange(from, count, to) => {
                let from = self.cursor(from);
                let end = self.list.advance(from, count.into()).unwrap();
                let moved = self.list.move_range(from, Around(end), self.cursor(to));
                assert!(matches!(moved, Ok(_) | Err(Error::InsideRange)));
            }
            MarkOp::Sort => self.list.sort(),
            MarkOp::Compact => self.list.compact(),
            MarkOp::Clone => self.list = self.list.clone(),
        }
    }

    fn check(&self) {
        let list = &self.list;
        assert_eq!(list.check_invariants(), Ok(()));
        for (number, &(mark, _)) in self.marks.iter().enumerate() {
            assert_eq!(list.get(mark).copied(), self.element_of(number));
        }
        let listed = list.marks_in(list.begin(), list.end()).unwrap();
        let indices: Vec<_> = listed.map(|mark| list.index_of(mark).unwrap()).collect();
        assert!(indices.is_sorted());
        for &index in indices.iter().step_by(indices.len() / 8 + 1) {
            let found = list.mark_at(index).unwrap().unwrap();
            assert_eq!(list.index_of(found), Ok(index));
        }
        assert_eq!(indices.len(), (0..self.marks.len()).flat_map(|n| self.element_of(n)).count());
    }
}
