//! What adding, removing, changing and marking elements should do.

use chunk_list::{Error, MeasuredList};

use super::{CROWDED, FUSE, Item, Kind, Model, Side, SumOp, burn, issue};
use crate::model::fuse::Fuse;
use crate::model::position::typed;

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
            SumOp::PopIf { at_back, is_accepted } => self.pop_if(at_back, is_accepted),
            SumOp::Insert(at) => {
                let (at, index) = self.position(at);
                let item = self.expect_at(index);
                let inserted = typed!(at => self.main.list.insert(at, item)).map_err(Error::from);
                assert_eq!(inserted.and_then(|cursor| self.main.list.index_of(cursor)), index);
            }
            SumOp::InsertAfter(at) => {
                let (at, index) = self.element(at);
                let index = index.map(|index| index + 1);
                let item = self.expect_at(index);
                let inserted =
                    typed!(at => self.main.list.insert_after(at, item)).map_err(Error::from);
                assert_eq!(inserted.and_then(|cursor| self.main.list.index_of(cursor)), index);
            }
            SumOp::InsertMarked(at) => {
                let (at, index) = self.position(at);
                let (item, Self { main, marks, .. }) = (self.expect_at(index), &mut *self);
                let (number, mark) = (item.0, typed!(at => main.list.insert_marked(at, item)));
                let mark = mark.map_err(Error::from);
                assert_eq!(mark.and_then(|mark| main.list.index_of(mark)), index);
                main.marks.extend(mark.map(|mark| (mark, number)));
                marks.extend(mark);
            }
            SumOp::InsertMany(at, count) => {
                let (at, index) = self.position(at);
                let (list, items) = self.adding(index.unwrap_or(0), usize::from(count % 16));
                let end = index.map(|index| index + items.len());
                let fresh = typed!(at => list.insert_many(at, items));
                assert_eq!(fresh.and_then(|cursor| list.index_of(cursor)), end);
            }
            SumOp::InsertAt(at) => {
                let index = self.index(at);
                let item = self.expect_at(Ok(index));
                self.main.list.insert_at(index, item);
            }
            SumOp::Erase(at) => {
                let (at, index) = self.element(at);
                let expected = index.map(|index| self.expect_gone(index));
                assert_eq!(
                    typed!(at => self.main.list.erase(at)).map(|(item, _)| Some(item.0)),
                    expected
                );
            }
            SumOp::RemoveAt(at) => {
                let index = self.index(at);
                assert_eq!(self.expect_gone(index), self.main.list.remove_at(index).map(number));
            }
            SumOp::Update(at) => {
                let (at, index) = self.element(at);
                let old = index.map(|index| self.main.numbers[index]);
                let (list, change) = self.changing(index.unwrap_or(0));
                assert_eq!(typed!(at => list.update(at, change)), old);
                assert_eq!(
                    typed!(at => self.main.list.get(at)).err(),
                    old.err(),
                    "nothing goes stale"
                );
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
            SumOp::Replace(span, count) => self.replace(span.within(len), count.into()),
            SumOp::Retype(at, counts) => {
                let (end, counts) = (self.index(at), usize::from(counts));
                self.replace(end.saturating_sub(counts % 4)..end, counts / 4 % 4);
            }
            SumOp::Extend(count) => {
                let (list, items) = self.adding(len, count.into());
                list.extend(items);
            }
            SumOp::Resize(wanted) => {
                let wanted = usize::from(wanted) % (len + 32);
                self.main.numbers.truncate(wanted);
                let (list, mut items) = self.adding(len, wanted.saturating_sub(len));
                list.resize_with(wanted.min(len + items.len()), || items.next().unwrap());
            }
            SumOp::Compact => {
                let list = &mut self.main.list;
                list.compact();
                assert_eq!(list.chunks().len(), len.div_ceil(list.chunk_size()));
            }
            SumOp::Truncate(kept) => {
                self.main.numbers.truncate(usize::from(kept) % (len + 3));
                self.main.list.truncate(usize::from(kept) % (len + 3));
            }
            SumOp::Clear => {
                self.main.numbers.clear();
                self.main.list.clear();
            }
            SumOp::MoveBefore(at, to) => {
                let ((at, old), (target, to)) = (self.element(at), self.position(to));
                let new = old.and_then(|old| {
                    let (new, moved) =
                        (to? - usize::from(old < to?), self.main.numbers.remove(old));
                    self.main.numbers.insert(new, moved);
                    Ok(new)
                });
                let moved = typed!(at, target => self.main.list.move_before(at, target));
                assert_eq!(moved.and_then(|cursor| self.main.list.index_of(cursor)), new);
            }
            SumOp::Swap(a, b) => {
                let ((a, first), (b, second)) = (self.element(a), self.element(b));
                let expected = first.and_then(|a| second.map(|b| self.main.numbers.swap(a, b)));
                assert_eq!(typed!(a, b => self.main.list.swap(a, b)), expected);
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
            SumOp::ClearMarks => {
                self.main.marks.clear();
                self.main.list.clear_marks();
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

    /// The predicate changes the element, whether or not it accepts it.
    fn pop_if(&mut self, at_back: bool, is_accepted: bool) {
        let index = if at_back { self.main.numbers.len().saturating_sub(1) } else { 0 };
        let mut taken = self.taken();
        let new = issue(&mut self.issued, &mut taken);
        let Side { list, numbers, marks, .. } = &mut self.main;
        let expected = (is_accepted && !numbers.is_empty()).then_some(new);
        let predicate = |item: &mut Item| {
            marks.values_mut().filter(|number| **number == item.0).for_each(|number| *number = new);
            (item.0, numbers[index]) = (new, new);
            burn();
            numbers.drain(index..index + usize::from(is_accepted)).count() > 0
        };
        let popped =
            if at_back { list.pop_back_if(predicate) } else { list.pop_front_if(predicate) };
        assert_eq!(popped.map(|item| item.0), expected);
    }

    /// The list, and new elements. Each that is taken is expected from `start` on.
    fn adding(
        &mut self,
        start: usize,
        count: usize,
    ) -> (&mut MeasuredList<Item, K>, impl ExactSizeIterator<Item = Item>) {
        let count = if self.main.numbers.len() > CROWDED { count.min(1) } else { count };
        self.caret = start + count;
        let mut taken = self.taken();
        let (Side { list, numbers, .. }, issued) = (&mut self.main, &mut self.issued);
        let items = (start..start + count).map(move |index| {
            burn();
            numbers.insert(index, issue(issued, &mut taken));
            Item(numbers[index])
        });
        (list, items)
    }

    fn replace(&mut self, range: std::ops::Range<usize>, count: usize) {
        self.main.numbers.drain(range.clone());
        let (list, items) = self.adding(range.start, count);
        list.replace_range(range, items);
    }

    fn apply_to_marks(&mut self, op: SumOp) {
        match (op, self.marks.last().copied()) {
            (SumOp::Mark(at), _) => {
                let (at, index) = self.element(at);
                let mark = typed!(at => self.main.list.mark(at));
                assert_eq!(mark.err(), index.err());
                self.marks.extend(mark);
                self.main.marks.extend(mark.ok().zip(index.ok().map(|at| self.main.numbers[at])));
            }
            (SumOp::Unmark, Some(mark)) => {
                let expected = self.main.marks.remove(&mark).map(drop).ok_or(Error::Stale);
                assert_eq!(self.main.list.unmark(mark), expected);
            }
            (SumOp::MoveMark(at), Some(mark)) => {
                let ((at, index), Side { list, numbers, marks, .. }) =
                    (self.element(at), &mut self.main);
                let number = marks.get_mut(&mark).ok_or(Error::Stale);
                let expected = number.and_then(|number| index.map(|at| *number = numbers[at]));
                assert_eq!(typed!(at => list.move_mark(mark, at)), expected);
            }
            (SumOp::MoveMarks(from, to, onto), _) => {
                let ((from, to, _), (onto, index)) = (self.range(from, to), self.element(onto));
                let Side { list, numbers, marks, .. } = &mut self.main;
                let expected = typed!(from, ..to => list.marks_in(from, to)).and_then(|moving| {
                    let number = numbers[index?];
                    Ok(moving.filter_map(|mark| marks.insert(mark, number)).count())
                });
                assert_eq!(typed!(from, ..to, onto => list.move_marks(from, to, onto)), expected);
            }
            _ => {}
        }
    }
}
