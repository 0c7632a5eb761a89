//! A few shadowed lists and a pool of handles. The files here say what each operation should do.
//!
//! An operation returns `None` after a call that failed as it should. The checks then see that it
//! changed nothing.

mod edits;
mod marks;
mod reorder;
mod transfer;
mod visits;

use std::collections::VecDeque;
use std::mem;

use chunk_list::{Cursor, Error};

use super::handles::{Expected, Handles, on_element};
use super::op::{At, ChunkSize, Op, To};
use super::position::{End, Position, typed};
use super::reading::{self, walk};
use super::shadowed::{Census, Factory, Item, Shadowed};

/// Past this many elements, bulk growth is skipped. Every check takes time in the length.
const CROWDED: usize = 300;

/// Two indices, or the error that the first bad position should give.
type ExpectedPair = Result<(usize, usize), Error>;

/// `C` is `Rc<()>` for elements with a destructor, and `()` for those without.
pub struct World<C> {
    main: Shadowed<C>,
    other: Shadowed<C>,
    /// Lists that splits and clones have put aside, from the latest.
    relatives: VecDeque<Shadowed<C>>,
    handles: Handles,
    factory: Factory<C>,
    /// The elements lost to `mem::forget`, or `None` if leaks are not allowed.
    leaked: Option<usize>,
}

impl<C: Census> World<C> {
    pub fn new(chunk_size: ChunkSize) -> Self {
        let mut factory = Factory::default();
        let [main, other] =
            [(); 2].map(|()| Shadowed::new(chunk_size.get::<Item<C>>(), &mut factory));
        Self {
            main,
            other,
            relatives: VecDeque::new(),
            handles: Handles::new(),
            factory,
            leaked: None,
        }
    }

    /// Lets `Ending::Forget` leak. A long fuzz run would run out of memory.
    pub fn allowing_leaks(self) -> Self {
        Self { leaked: Some(0), ..self }
    }

    /// Applies a setup that many runs share, without the checks between its steps.
    pub fn prepared_by(mut self, setup: &[Op]) -> Self {
        setup.iter().for_each(|op| self.step(op));
        self
    }

    /// Returns the height of the main list's counts after each operation.
    pub fn run(mut self, ops: &[Op]) -> Vec<usize> {
        let mut heights = Vec::new();
        for op in ops {
            self.step(op);
            self.main.check();
            self.other.check();
            for subject in self.lists() {
                self.handles.check(subject);
                self.lists().for_each(|relative| subject.check_marks_of(relative));
            }
            let alive: usize = self.lists().map(|subject| subject.shadow.len()).sum();
            self.factory.assert_alive(alive + self.leaked.unwrap_or(0));
            heights.push(self.main.list.counts_height());
        }
        drop((self.main, self.other, self.relatives));
        self.factory.assert_alive(self.leaked.unwrap_or(0));
        heights
    }

    fn step(&mut self, op: &Op) {
        self.apply(op);
        self.main.shadow.bury_marks();
        self.other.shadow.bury_marks();
    }

    fn lists(&self) -> impl Iterator<Item = &Shadowed<C>> {
        [&self.main, &self.other].into_iter().chain(&self.relatives)
    }

    fn len(&self) -> usize {
        self.main.shadow.len() + self.other.shadow.len()
    }

    fn position(&mut self, at: At) -> (Position, Expected) {
        self.handles.position(at, &self.main)
    }

    fn element(&mut self, at: At) -> (Position, Expected) {
        let (position, expected) = self.position(at);
        (position, on_element(expected, &self.main.shadow))
    }

    fn range(&mut self, from: At, to: To) -> (Position, End, ExpectedPair) {
        let (To::Plain(at) | To::Around(at)) = to;
        let ((from, start), (position, end)) = (self.position(from), self.position(at));
        let to = End { position, is_around: matches!(to, To::Around(_)) };
        (from, to, to.expected(start, end))
    }

    fn two_elements(&mut self, a: At, b: At) -> (Position, Position, ExpectedPair) {
        pair(self.element(a), self.element(b))
    }

    fn keep(&mut self, cursor: Cursor, index: usize) {
        self.handles.keep_cursor(cursor, index, &self.main.shadow);
    }

    fn items(&mut self, count: usize) -> Vec<Item<C>> {
        let count = if self.len() > CROWDED { 0 } else { count };
        (0..count).map(|_| self.factory.item()).collect()
    }

    fn apply(&mut self, op: &Op) -> Option<()> {
        let Shadowed { list, shadow } = &mut self.main;
        match *op {
            Op::PushFront => {
                let item = self.factory.item();
                shadow.layout.push_front();
                shadow.values.insert(0, item.0);
                list.push_front(item);
            }
            Op::PushBack => {
                let item = self.factory.item();
                shadow.insert(shadow.len(), item.0);
                list.push_back(item);
            }
            Op::PopFront => {
                let expected = (shadow.len() > 0).then(|| shadow.remove(0));
                assert_eq!(list.pop_front().map(|item| item.0), expected);
            }
            Op::PopBack => {
                let expected = shadow.len().checked_sub(1).map(|last| shadow.remove(last));
                assert_eq!(list.pop_back().map(|item| item.0), expected);
            }
            Op::PopIf { at_back, is_accepted } => self.pop_if(at_back, is_accepted),
            Op::Resize(n, fuse) => self.resize(n, fuse)?,
            Op::Extend(count) => self.extend(usize::from(count % 64)),
            Op::Grow(count) => self.extend(usize::from(count) * 2),
            Op::Insert(at) => self.insert(at)?,
            Op::InsertAfter(at) => self.insert_after(at)?,
            Op::InsertMarked(at) => self.insert_marked(at)?,
            Op::InsertAt(n) => {
                let (index, item) = (usize::from(n) % (shadow.len() + 1), self.factory.item());
                shadow.insert(index, item.0);
                list.insert_at(index, item);
            }
            Op::Erase(at) => self.erase(at)?,
            Op::RemoveAt(n) => {
                let index = usize::from(n) % (shadow.len() + 2);
                let expected = (index < shadow.len()).then(|| shadow.remove(index));
                assert_eq!(list.remove_at(index).map(|item| item.0), expected);
            }
            Op::InsertMany(at, count, fuse) => self.insert_many(at, count, fuse)?,
            Op::EraseRange(from, to) => self.erase_range(from, to)?,
            Op::Drain(from, to, plan, ending) => self.drain(from, to, plan, ending)?,
            Op::ReplaceRange(span, count, fuse) => self.replace_range(span, count, fuse)?,
            Op::Truncate(n) => {
                let len = usize::from(n) % (shadow.len() + 3);
                shadow.remove_range(len.min(shadow.len()), shadow.len());
                list.truncate(len);
            }
            Op::Retain(pattern, fuse) => self.retain(pattern, fuse)?,
            Op::ExtractIf(pattern, most, fuse) => self.extract_if(pattern, most, fuse)?,
            Op::Compact => self.compact(),
            Op::Clear => {
                list.clear();
                shadow.clear();
            }
            Op::Session(at, ref edits, ending) => self.session(at, edits, ending)?,

            Op::MoveBefore(at, to) => self.move_before(at, to)?,
            Op::MoveRange(from, to, before) => self.move_range(from, to, before)?,
            Op::RotateTo(at) => self.rotate_to(at)?,
            Op::RotateLeft(n) => {
                let index = usize::from(n) % shadow.len().max(1);
                self.rotate(index, |list| list.rotate_left(n.into()));
            }
            Op::RotateRight(n) => {
                let index = shadow.stepped(0, -isize::try_from(n).unwrap());
                self.rotate(index, |list| list.rotate_right(n.into()));
            }
            Op::Turn(turns) => {
                for steps in turns.map(|steps| isize::from(steps % 18)) {
                    self.rotate(self.main.shadow.stepped(0, steps), |list| match steps {
                        0.. => list.rotate_left(steps.unsigned_abs()),
                        _ => list.rotate_right(steps.unsigned_abs()),
                    });
                }
            }
            Op::Swap(a, b) => self.swap(a, b)?,
            Op::Reverse => {
                list.reverse();
                self.expect_reversed(0, self.main.shadow.len());
            }
            Op::ReverseRange(from, to) => self.reverse_range(from, to)?,
            Op::Sort(way, fuse) => self.sort(way, fuse),

            Op::Mark(at) => self.mark(at)?,
            Op::MarkEach(span) => self.mark_each(span),
            Op::Locate(at) => self.locate(at)?,
            Op::Unmark(n) => self.unmark(n)?,
            Op::ClearMarks => {
                list.clear_marks();
                shadow.clear_marks();
            }
            Op::MoveMark(n, at) => self.move_mark(n, at)?,
            Op::MoveMarks(from, to, onto) => self.move_marks(from, to, onto)?,
            Op::MarksIn(from, to, ends) => self.marks_in(from, to, ends)?,
            Op::MarksAt(at) => self.marks_at(at)?,
            Op::MarkAt(at) => self.mark_at(at)?,

            Op::Next(at) => self.stride(at, 1, |list, at| typed!(at => list.next(at)))?,
            Op::Prev(at) => self.stride(at, -1, |list, at| typed!(at => list.prev(at)))?,
            Op::After(at) => self.after(at)?,
            Op::Before(at) => self.before(at)?,
            Op::Advance(at, steps) => {
                let steps = steps.get();
                self.stride(at, steps, |list, at| typed!(at => list.advance(at, steps)))?;
            }
            Op::Change(at) => self.change(at)?,
            Op::ChangeAt(n) => self.change_at(n)?,
            Op::ChangeEnds => {
                list.front_mut().into_iter().for_each(|item| item.0.changes += 1);
                list.back_mut().into_iter().for_each(|item| item.0.changes += 2);
                shadow.values.first_mut()?.changes += 1;
                shadow.values.last_mut()?.changes += 2;
            }
            Op::ChangePair(a, b) => self.change_pair(a, b)?,
            Op::Find(n) => {
                let present = shadow.values.get(usize::from(n) % (shadow.len() + 1));
                let wanted = present.map(|&value| self.factory.item_of(value));
                reading::find(&self.main, &wanted.unwrap_or_else(|| self.factory.item()));
            }
            Op::Search(n) => reading::search(&self.main, n),
            Op::Iter(plan) => walk(list.iter().clone(), &shadow.values, plan, |item| item.0),
            Op::IterFrom(at, plan) => self.iter_from(at, plan)?,
            Op::CursorsFrom(at, plan) => self.cursors_from(at, plan)?,
            Op::Range(span, plan) => {
                let range = span.within(shadow.len());
                walk(list.range(range.clone()), &shadow.values[range], plan, |item| item.0);
            }
            Op::IterMut(plan) => visits::change_each(list.iter_mut(), &mut shadow.values, plan),
            Op::RangeMut(span, plan) => {
                let range = span.within(shadow.len());
                visits::change_each(list.range_mut(range.clone()), &mut shadow.values[range], plan);
            }
            Op::Slices(span, ends) => {
                reading::slices(&self.main, span.within(self.main.shadow.len()), ends);
            }
            Op::Chunks(plan) => reading::walk_chunks(&self.main, plan),
            Op::Compare => reading::compare(list, &self.other.list),

            Op::SwapLists => mem::swap(&mut self.main, &mut self.other),
            Op::SplitOff(at) => self.split_off(at)?,
            Op::SplitTo(at) => self.split_to(at)?,
            Op::SplitRange(from, to) => self.split_range(from, to)?,
            Op::Append => self.append(),
            Op::Splice(at) => self.splice(at)?,
            Op::MoveTo(at, before) => self.move_to(at, before)?,
            Op::MoveRangeTo(from, to, before) => self.move_range_to(from, to, before)?,
            Op::CloneToOther(fuse) => self.clone_to_other(fuse)?,
            Op::SwapWithRelative(n) => {
                let nth = usize::from(n).checked_rem(self.relatives.len())?;
                mem::swap(&mut self.main, &mut self.relatives[nth]);
            }
            Op::CloneFromOther => self.clone_from_other(),
            Op::ReplaceOther(size, plan) => {
                let old = self.replace_other(size);
                walk(old.list.into_iter(), &old.shadow.values, plan, |item| item.0);
            }
            Op::ConvertOther(way) => self.convert_other(way),
        }
        Some(())
    }
}

fn pair(a: (Position, Expected), b: (Position, Expected)) -> (Position, Position, ExpectedPair) {
    (a.0, b.0, a.1.and_then(|first| Ok((first, b.1?))))
}
