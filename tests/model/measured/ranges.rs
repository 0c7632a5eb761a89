//! What reordering ranges, and moving them between lists, should do.

use std::mem;

use chunk_list::{ChunkList, Cursor, Error, Mark, MeasuredList};

use super::{At, FUSE, Item, Kind, Model, Side, SumOp, burn};
use crate::model::fuse::Fuse;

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
            SumOp::SplitOff { at, with_marks } => self.split_off(at, with_marks),
            SumOp::SplitTo(at) => {
                let (cursor, index) = self.cursor(at);
                let front = self.main.list.split_to(cursor);
                self.expect_split(front, index.map(|index| 0..index), None);
            }
            SumOp::Append => {
                self.main.numbers.append(&mut self.other.numbers);
                self.other.mark = None;
                self.main.list.append(&mut self.other.list);
            }
            SumOp::Splice { at, with_marks } => self.splice(at, with_marks),
            SumOp::ConvertOther => {
                FUSE.set(Fuse::Never);
                let items = Vec::from_iter(self.other.numbers.iter().copied().map(Item));
                let list = <[Item; 2]>::try_from(items).map_or_else(Into::into, Into::into);
                self.other = Side::new(list, self.other.numbers.clone());
            }
            _ => unreachable!("{op:?} is an edit of another kind"),
        }
    }

    fn split_off(&mut self, at: At, with_marks: bool) {
        let ((cursor, index), Side { list, mark, .. }) = (self.cursor(at), &mut self.main);
        let (len, mut renamed) = (list.len(), None);
        let back = match with_marks {
            false => list.split_off(cursor),
            true => list.split_off_with_marks(cursor, |old, new| {
                burn();
                renamed = mark.filter(|mark| mark.0 == old).map(|mark| (new, mark.1)).or(renamed);
            }),
        };
        let marked =
            mark.and_then(|(_, number)| self.main.numbers.iter().position(|&n| n == number));
        let has_moved = marked.zip(index.ok()).is_some_and(|(marked, index)| marked >= index);
        assert_eq!(renamed.is_some(), with_marks && has_moved);
        self.expect_split(back, index.map(|index| index..len), renamed);
    }

    /// A split that panics moves nothing, so here the `Vec` changes last.
    fn expect_split(
        &mut self,
        list: Result<MeasuredList<Item, K>, Error>,
        moved: Result<std::ops::Range<usize>, Error>,
        mark: Option<(Mark, u32)>,
    ) {
        FUSE.set(Fuse::Never);
        assert_eq!(list.as_ref().err(), moved.as_ref().err());
        if let (Ok(list), Ok(moved)) = (list, moved) {
            self.other = Side { mark, ..Side::new(list, self.main.numbers.drain(moved).collect()) };
            let is_held = |mark: &(Mark, u32)| self.main.numbers.contains(&mark.1);
            self.main.mark = self.main.mark.filter(is_held);
        }
    }

    fn splice(&mut self, at: At, with_marks: bool) {
        let ((cursor, index), Self { main, other, .. }) = (self.cursor(at), self);
        let end = index.map(|index| index + other.numbers.len());
        let mut travelling = None;
        if let Ok(index) = index {
            travelling = other.mark.take().filter(|mark| other.numbers.contains(&mark.1));
            main.numbers.splice(index..index, other.numbers.drain(..));
        }
        let fresh = match with_marks {
            false => main.list.splice_before(cursor, &mut other.list),
            true => main.list.splice_before_with_marks(cursor, &mut other.list, |old, new| {
                burn();
                let arrived = travelling.take_if(|mark| mark.0 == old);
                main.mark = arrived.map(|mark| (new, mark.1)).or(main.mark);
            }),
        };
        assert_eq!(fresh.and_then(|cursor| main.list.index_of(cursor)), end);
        assert!(!with_marks || travelling.is_none(), "a mark was not reported");
    }
}
