//! What reordering ranges, and moving them between lists, should do.

use std::mem;

use chunk_list::{ChunkList, Cursor, Error, MeasuredList};

use super::{FUSE, Item, Kind, Model, Side, SumOp};
use crate::model::fuse::Fuse;
use crate::model::handles::agree;

/// Calls a method at some cursors, on the measured list and on a plain one, which it must match.
macro_rules! as_on_a_plain_list {
    ($model:ident.$method:ident($($at:ident),+), $outcome:expr) => {{
        $(let $at = $model.cursor($at);)+
        let mut plain = ChunkList::from($model.main.numbers.clone());
        let mut call = || plain.$method($(plain.cursor_at($at.1?).unwrap()),+);
        let expected = call().map(|result| $outcome(&plain, result));
        $model.main.numbers = plain.into();
        let result = $model.main.list.$method($($at.0),+);
        assert_eq!(result.map(|result| $outcome(&$model.main.list, result)), expected);
    }};
}

fn index_of<T>(list: &ChunkList<T>, cursor: Cursor) -> Result<usize, Error> {
    list.index_of(cursor)
}

impl<K: Kind> Model<K> {
    pub(super) fn apply_to_ranges(&mut self, op: SumOp) {
        match op {
            SumOp::MoveRange(from, to, before) => {
                as_on_a_plain_list!(self.move_range(from, to, before), index_of);
            }
            SumOp::ReverseRange(from, to) => {
                as_on_a_plain_list!(self.reverse_range(from, to), |_, ()| ());
            }
            SumOp::RotateTo(at) => as_on_a_plain_list!(self.rotate_to(at), index_of),
            SumOp::SwapLists => mem::swap(&mut self.main, &mut self.other),
            SumOp::SplitOff(at) => {
                let ((cursor, index), len) = (self.cursor(at), self.main.numbers.len());
                let back = self.main.list.split_off(cursor);
                self.expect_split(back, index.map(|index| (index, len)));
            }
            SumOp::SplitTo(at) => {
                let (cursor, index) = self.cursor(at);
                let front = self.main.list.split_to(cursor);
                self.expect_split(front, index.map(|index| (0, index)));
            }
            SumOp::SplitRange(from, to) => {
                let ((from, start), (to, end)) = (self.cursor(from), self.cursor(to));
                let range = self.main.list.split_range(from, to);
                self.expect_split(range, start.and_then(|start| Ok((start, end?))));
            }
            SumOp::Append => {
                self.expect_spliced(self.main.numbers.len());
                self.main.list.append(&mut self.other.list);
            }
            SumOp::Splice(at) => {
                let (cursor, index) = self.cursor(at);
                let end = index.map(|index| self.expect_spliced(index));
                let fresh = self.main.list.splice_before(cursor, &mut self.other.list);
                assert_eq!(fresh.and_then(|cursor| self.main.list.index_of(cursor)), end);
            }
            SumOp::ConvertOther => {
                FUSE.set(Fuse::Never);
                let items = Vec::from_iter(self.other.numbers.iter().copied().map(Item));
                let list = <[Item; 2]>::try_from(items).map_or_else(Into::into, Into::into);
                self.other = Side::new(list, self.other.numbers.clone());
            }
            _ => unreachable!("{op:?} is an edit of another kind"),
        }
    }

    /// Takes a range, which may cross the seam, out of the `Vec`.
    fn expect_removed(&mut self, (start, end): (usize, usize)) -> Vec<u32> {
        let numbers = &mut self.main.numbers;
        match start <= end {
            true => numbers.drain(start..end).collect(),
            false => [numbers.split_off(start), numbers.drain(..end).collect()].concat(),
        }
    }

    /// A split that panics moves nothing, so here the `Vec` changes last.
    fn expect_split(
        &mut self,
        list: Result<MeasuredList<Item, K>, Error>,
        moved: Result<(usize, usize), Error>,
    ) {
        FUSE.set(Fuse::Never);
        if let Some((list, moved)) = agree(list, moved) {
            let marks = self.main.marks.clone();
            self.other = Side { marks, ..Side::new(list, self.expect_removed(moved)) };
        }
    }

    /// Returns the index after those that come.
    fn expect_spliced(&mut self, index: usize) -> usize {
        let (end, Self { main, other, .. }) = (index + self.other.numbers.len(), self);
        main.numbers.splice(index..index, other.numbers.drain(..));
        main.marks.extend(other.marks.drain());
        end
    }
}
