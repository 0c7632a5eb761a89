//! What adding, removing, changing and marking elements should do.

use chunk_list::{Error, MeasuredList};

use super::{CROWDED, FUSE, Item, Kind, Model, Side, SumOp, burn, issue};
use crate::model::fuse::Fuse;

impl<K: Kind> Model<K> {
    /// A new element, which is expected at `index` unless that is an error.
    fn expect_at(&mut self, index: Result<usize, Error>) -> Item {
        let mut taken = self.taken();
        let number = issue(&mut self.issued, &mut taken);
        if let Ok(index) = index {
            self.main.numbers.insert(index, number);
            self.caret = index + 1;
        }
        Item(number)
    }

    fn expect_gone(&mut self, index: usize) -> Option<u32> {
        self.caret = index;
        (index < self.main.numbers.len()).then(|| self.main.numbers.remove(index))
    }

    /// Each arm changes the `Vec` first, since a panic in the sums comes after the list's edit.
    pub(super) fn apply(&mut self, op: SumOp) {
        let (len, number) = (self.main.numbers.len(), |item: Item| item.0);
        match op {
            SumOp::PushFront => {
                let item = self.expect_at(Ok(0));
                self.main.list.push_front(item);
            }
            SumOp::PushBack => {
                let item = self.expect_at(Ok(len));
                self.main.list.push_back(item);
            }
            SumOp::PopFront => {
                assert_eq!(self.expect_gone(0), self.main.list.pop_front().map(number))
            }
            SumOp::PopBack => {
                assert_eq!(
                    self.expect_gone(len.saturating_sub(1)),
                    self.main.list.pop_back().map(number)
                );
            }
            SumOp::Insert(at) => {
                let (cursor, index) = self.cursor(at);
                let item = self.expect_at(index);
                let inserted = self.main.list.insert(cursor, item).map_err(Error::from);
                assert_eq!(inserted.and_then(|cursor| self.main.list.index_of(cursor)), index);
            }
            SumOp::InsertAfter(at) => {
                let (cursor, index) = self.element(at);
                let index = index.map(|index| index + 1);
                let item = self.expect_at(index);
                let inserted = self.main.list.insert_after(cursor, item).map_err(Error::from);
                assert_eq!(inserted.and_then(|cursor| self.main.list.index_of(cursor)), index);
            }
            SumOp::InsertAt(at) => {
                let index = self.index(at);
                let item = self.expect_at(Ok(index));
                self.main.list.insert_at(index, item);
            }
            SumOp::Erase(at) => {
                let (cursor, index) = self.element(at);
                let expected = index.map(|index| self.expect_gone(index));
                assert_eq!(self.main.list.erase(cursor).map(|(item, _)| Some(item.0)), expected);
            }
            SumOp::RemoveAt(at) => {
                let index = self.index(at);
                assert_eq!(self.expect_gone(index), self.main.list.remove_at(index).map(number));
            }
            SumOp::Update(at) => {
                let (cursor, index) = self.element(at);
                let old = index.map(|index| self.main.numbers[index]);
                let (list, change) = self.changing(index.unwrap_or(0));
                assert_eq!(list.update(cursor, change), old);
                assert_eq!(self.main.list.get(cursor).err(), old.err(), "nothing goes stale");
            }
            SumOp::UpdateAt(at) => {
                let index = self.index(at);
                if let Some(&old) = self.main.numbers.get(index) {
                    let (list, change) = self.changing(index);
                    assert_eq!(list.update_at(index, change), old);
                }
            }
            SumOp::UpdateRange(span) => {
                let (range, kept_index) = (span.within(len), self.main.list.index_of(self.kept));
                let ((list, mut change), mut calls) = (self.changing(range.start), 0);
                list.update_range(range.clone(), |item| (_, calls) = (change(item), calls + 1));
                drop(change);
                assert_eq!((calls, self.main.list.index_of(self.kept)), (range.len(), kept_index));
            }
            SumOp::Replace(span, count) => self.replace(span.within(len), count.into(), false),
            SumOp::Retype(at, counts) => {
                let (end, counts) = (self.index(at), usize::from(counts));
                self.replace(end.saturating_sub(counts % 4)..end, counts / 4 % 4, false);
            }
            SumOp::Extend(count) => self.replace(len..len, count.into(), true),
            SumOp::Truncate(kept) => {
                self.main.numbers.truncate(usize::from(kept) % (len + 3));
                self.main.list.truncate(usize::from(kept) % (len + 3));
            }
            SumOp::Clear => {
                self.main.numbers.clear();
                self.main.list.clear();
            }
            SumOp::MoveBefore(at, to) => {
                let ((cursor, old), (target, to)) = (self.element(at), self.cursor(to));
                let new = old.and_then(|old| {
                    let (new, moved) =
                        (to? - usize::from(old < to?), self.main.numbers.remove(old));
                    self.main.numbers.insert(new, moved);
                    Ok(new)
                });
                let moved = self.main.list.move_before(cursor, target);
                assert_eq!(moved.and_then(|cursor| self.main.list.index_of(cursor)), new);
            }
            SumOp::Swap(a, b) => {
                let ((a, first), (b, second)) = (self.element(a), self.element(b));
                let expected = first.and_then(|a| second.map(|b| self.main.numbers.swap(a, b)));
                assert_eq!(self.main.list.swap(a, b), expected);
            }
            SumOp::RotateInEdit(count) => {
                self.main.numbers.rotate_left(usize::from(count) % len.max(1));
                self.main.list.edit(|list| (list.rotate_left(count.into()), burn()));
            }
            SumOp::Clone => {
                let copy = self.main.list.clone();
                assert_eq!(copy, self.main.list);
                // For floats too, they are the same bit for bit.
                for end in (0..=len).rev().step_by(len / 8 + 1) {
                    assert_eq!(copy.sum(..end), self.main.list.sum(..end));
                }
                drop(std::mem::replace(&mut self.main.list, copy));
            }
            SumOp::UnwrapAndWrap => {
                // A panic here would drop the list.
                FUSE.set(Fuse::Never);
                let kept_index = self.main.list.index_of(self.kept);
                self.main.list = self.shape.wrap(std::mem::take(&mut self.main.list).into_inner());
                assert_eq!(self.main.list.index_of(self.kept), kept_index);
            }
            SumOp::Mark(_) | SumOp::Unmark | SumOp::MoveMark(_) | SumOp::MoveMarks(..) => {
                self.apply_to_marks(op);
            }
            _ => self.apply_to_ranges(op),
        }
    }

    /// The list, and a change that renumbers its elements from `index` on and gives the old numbers.
    fn changing(
        &mut self,
        mut index: usize,
    ) -> (&mut MeasuredList<Item, K>, impl FnMut(&mut Item) -> u32) {
        let mut taken = self.taken();
        let (Side { list, numbers, marks, .. }, issued) = (&mut self.main, &mut self.issued);
        let change = move |item: &mut Item| {
            let new = issue(issued, &mut taken);
            marks.values_mut().filter(|number| **number == item.0).for_each(|number| *number = new);
            (numbers[index], index) = (new, index + 1);
            let old = std::mem::replace(&mut item.0, new);
            burn();
            old
        };
        (list, change)
    }

    fn replace(&mut self, range: std::ops::Range<usize>, count: usize, by_extending: bool) {
        self.main.numbers.drain(range.clone());
        let count = if self.main.numbers.len() > CROWDED { count.min(1) } else { count };
        self.caret = range.start + count;
        let mut taken = self.taken();
        let items = (range.start..self.caret).map(|index| {
            burn();
            let number = issue(&mut self.issued, &mut taken);
            self.main.numbers.insert(index, number);
            Item(number)
        });
        if by_extending {
            self.main.list.extend(items)
        } else {
            self.main.list.replace_range(range, items)
        }
    }

    fn apply_to_marks(&mut self, op: SumOp) {
        match (op, self.marks.last().copied()) {
            (SumOp::Mark(at), _) => {
                let (cursor, index) = self.element(at);
                let mark = self.main.list.mark(cursor);
                assert_eq!(mark.err(), index.err());
                self.marks.extend(mark);
                self.main.marks.extend(mark.ok().zip(index.ok().map(|at| self.main.numbers[at])));
            }
            (SumOp::Unmark, Some(mark)) => {
                let expected = self.main.marks.remove(&mark).map(drop).ok_or(Error::Stale);
                assert_eq!(self.main.list.unmark(mark), expected);
            }
            (SumOp::MoveMark(at), Some(mark)) => {
                let ((cursor, index), Side { list, numbers, marks, .. }) =
                    (self.element(at), &mut self.main);
                let number = marks.get_mut(&mark).ok_or(Error::Stale);
                let expected = number.and_then(|number| index.map(|at| *number = numbers[at]));
                assert_eq!(list.move_mark(mark, cursor), expected);
            }
            (SumOp::MoveMarks(from, to, onto), _) => {
                let (from, to, (onto, index)) =
                    (self.cursor(from).0, self.cursor(to).0, self.element(onto));
                let Side { list, numbers, marks, .. } = &mut self.main;
                let expected = list.marks_in(from, to).and_then(|moving| {
                    let number = numbers[index?];
                    Ok(moving.filter_map(|mark| marks.insert(mark, number)).count())
                });
                assert_eq!(list.move_marks(from, to, onto), expected);
            }
            _ => {}
        }
    }
}
