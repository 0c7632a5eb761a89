//! What moving elements between lists should do.

use std::mem;

use chunk_list::{Cursor, Error, MeasuredList};

use super::ranges::cut;
use super::{At, CROWDED, FUSE, Item, Kind, Model, Side, SumOp, issue};
use crate::model::fuse::{Fuse, survive};
use crate::model::handles::agree;
use crate::model::position::{Position, typed};

type List<K> = MeasuredList<Item, K>;

impl<K: Kind> Model<K> {
    /// Afterwards, panic or not, each old cursor of either list reaches its own element or none.
    pub(super) fn apply_to_both_lists(&mut self, op: SumOp) {
        let laps = [&self.main, &self.other].map(|side| side.list.cursors_from(0).unwrap());
        let old = Vec::from_iter(laps.into_iter().flatten().map(|(at, item)| (at, item.0)));
        let finished = survive(|| self.transfer(op));
        for (cursor, number) in old {
            for side in [&self.main, &self.other] {
                assert!(side.list.get(cursor).ok().is_none_or(|item| item.0 == number));
            }
        }
        finished.unwrap_or_else(|| Fuse::After(0).burn());
    }

    fn transfer(&mut self, op: SumOp) {
        match op {
            SumOp::SwapLists => mem::swap(&mut self.main, &mut self.other),
            SumOp::SplitOff(at) => {
                let ((at, index), len) = (self.position(at), self.main.numbers.len());
                let back = typed!(at => self.main.list.split_off(at));
                self.expect_split(back, index.map(|index| (index, len)));
            }
            SumOp::SplitTo(at) => {
                let (at, index) = self.position(at);
                let front = typed!(at => self.main.list.split_to(at));
                self.expect_split(front, index.map(|index| (0, index)));
            }
            SumOp::SplitRange(from, to) => {
                let (from, to, expected) = self.range(from, to);
                let range = typed!(from, ..to => self.main.list.split_range(from, to));
                self.expect_split(range, expected);
            }
            SumOp::Append => {
                self.expect_spliced(self.main.numbers.len());
                self.main.list.append(&mut self.other.list);
            }
            SumOp::Splice(at) => {
                let (at, index) = self.position(at);
                let end = index.map(|index| self.expect_spliced(index));
                let fresh = typed!(at => self.main.list.splice_before(at, &mut self.other.list));
                assert_eq!(fresh.and_then(|cursor| self.main.list.index_of(cursor)), end);
            }
            SumOp::ConvertOther => {
                FUSE.set(Fuse::Never);
                let items = Vec::from_iter(self.other.numbers.iter().copied().map(Item));
                let list = <[Item; 2]>::try_from(items).map_or_else(Into::into, Into::into);
                self.other = Side::new(list, self.other.numbers.clone());
            }
            SumOp::MoveTo(at, before) => {
                let ((at, old), (before, new)) = (self.element(at), self.position_in_other(before));
                self.move_over(
                    old.map(|old| (old, old + 1)),
                    new,
                    |list, other| typed!(at, before => list.move_to(at, other, before)),
                );
            }
            SumOp::MoveRangeTo(from, to, before) => {
                let ((from, to, range), (before, new)) =
                    (self.range(from, to), self.position_in_other(before));
                self.move_over(range, new, |list, other| {
                    typed!(from, ..to, before => list.move_range_to(from, to, other, before))
                });
            }
            SumOp::CloneToOther => self.clone_to_other(),
            _ => unreachable!("{op:?} is an edit of another kind"),
        }
    }

    fn position_in_other(&mut self, at: At) -> (Position, Result<usize, Error>) {
        mem::swap(&mut self.main, &mut self.other);
        let position = self.position(at);
        mem::swap(&mut self.main, &mut self.other);
        position
    }

    /// After a panic, the whole range has moved or none of it.
    fn move_over(
        &mut self,
        range: Result<(usize, usize), Error>,
        index: Result<usize, Error>,
        call: impl FnOnce(&mut List<K>, &mut List<K>) -> Result<Cursor, Error>,
    ) {
        let Self { main, other, .. } = self;
        let result = survive(|| call(&mut main.list, &mut other.list));
        let has_moved = result.is_some() || main.list.len() < main.numbers.len();
        if let (Ok(range), Ok(index), true) = (range, index, has_moved) {
            let moved = cut(&mut main.numbers, range);
            for (&mark, &number) in main.marks.iter().filter(|(_, number)| moved.contains(number)) {
                other.marks.entry(mark).or_insert(number);
            }
            other.numbers.splice(index..index, moved);
        }
        match result {
            Some(fresh) => {
                assert_eq!(fresh.and_then(|at| other.list.index_of(at)), range.and(index))
            }
            None => Fuse::After(0).burn(),
        }
    }

    fn clone_to_other(&mut self) {
        if self.main.numbers.len() > CROWDED {
            return;
        }
        FUSE.set(Fuse::Never);
        let (mut list, mut marks, mut taken) =
            (self.main.list.clone(), self.main.marks.clone(), self.taken());
        list.update_range(.., |item| {
            let new = issue(&mut self.issued, &mut taken);
            marks.values_mut().filter(|number| **number == item.0).for_each(|number| *number = new);
            item.0 = new;
        });
        let numbers = list.iter().map(|item| item.0).collect();
        self.other = Side { marks, ..Side::new(list, numbers) };
    }

    /// A split that panics moves nothing, so here the `Vec` changes last.
    fn expect_split(&mut self, list: Result<List<K>, Error>, moved: Result<(usize, usize), Error>) {
        FUSE.set(Fuse::Never);
        if let Some((list, moved)) = agree(list, moved) {
            let marks = self.main.marks.clone();
            self.other = Side { marks, ..Side::new(list, cut(&mut self.main.numbers, moved)) };
        }
    }

    /// Returns the index after those that come.
    fn expect_spliced(&mut self, index: usize) -> usize {
        let (end, Self { main, other, .. }) = (index + self.other.numbers.len(), self);
        main.numbers.splice(index..index, other.numbers.drain(..));
        other.marks.drain().for_each(|(mark, number)| _ = main.marks.entry(mark).or_insert(number));
        end
    }
}
