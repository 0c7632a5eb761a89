//! What reordering and removing ranges should do.

use std::mem;

use chunk_list::{Around, ChunkList, Error, MeasuredList};

use super::{Item, Kind, Model, Side, SumOp, burn};
use crate::model::fuse::{Fuse, survive};
use crate::model::position::typed;

/// Takes out a range, which may cross the seam.
pub fn cut(numbers: &mut Vec<u32>, (start, end): (usize, usize)) -> Vec<u32> {
    match start <= end {
        true => numbers.drain(start..end).collect(),
        false => [numbers.split_off(start), numbers.drain(..end).collect()].concat(),
    }
}

impl<K: Kind> Model<K> {
    pub(super) fn apply_to_ranges(&mut self, op: SumOp) {
        match op {
            SumOp::MoveRange(from, to, before) => {
                let ((from, to, range), (before, index)) =
                    (self.range(from, to), self.position(before));
                let expected = self.as_on_a_plain_list(|plain| {
                    let moved = plain.move_range(range?.0, Around(range?.1), index?)?;
                    plain.index_of(moved)
                });
                let list = &mut self.main.list;
                let moved = typed!(from, ..to, before => list.move_range(from, to, before));
                assert_eq!(moved.and_then(|cursor| list.index_of(cursor)), expected);
            }
            SumOp::ReverseRange(from, to) => {
                let (from, to, range) = self.range(from, to);
                let expected = self
                    .as_on_a_plain_list(|plain| plain.reverse_range(range?.0, Around(range?.1)));
                assert_eq!(typed!(from, ..to => self.main.list.reverse_range(from, to)), expected);
            }
            SumOp::RotateTo(at) => {
                let (at, index) = self.position(at);
                self.main.numbers.rotate_left(index.unwrap_or(0));
                let front = typed!(at => self.main.list.rotate_to(at));
                assert_eq!(front, index.map(|_| self.main.list.begin()));
            }
            SumOp::RotateLeft(count) => {
                self.as_on_a_plain_list(|plain| plain.rotate_left(count.into()));
                self.main.list.rotate_left(count.into());
            }
            SumOp::RotateRight(count) => {
                self.as_on_a_plain_list(|plain| plain.rotate_right(count.into()));
                self.main.list.rotate_right(count.into());
            }
            SumOp::Reverse => {
                self.main.numbers.reverse();
                self.main.list.reverse();
            }
            SumOp::Sort(way) => self.sort(way),
            SumOp::Retain(pattern) => self.retain(pattern),
            SumOp::EraseRange(from, to) => {
                let (from, to, range) = self.range(from, to);
                self.remove(range, |list| {
                    let fresh = typed!(from, ..to => list.erase_range(from, to));
                    let index = range.map(|(start, end)| if start <= end { start } else { 0 });
                    assert_eq!(fresh.and_then(|cursor| list.index_of(cursor)), index);
                });
            }
            SumOp::Drain(from, to) => {
                let (from, to, range) = self.range(from, to);
                let expected = range.map(|range| cut(&mut self.main.numbers.clone(), range));
                self.remove(range, |list| {
                    let drain = typed!(from, ..to => list.drain(from, to));
                    assert_eq!(drain.map(|drain| drain.map(|item| item.0).collect()), expected);
                });
            }
            _ => self.apply_to_both_lists(op),
        }
    }

    /// Edits the `Vec` by way of a list without sums, whose own model vouches for it.
    fn as_on_a_plain_list<R>(&mut self, edit: impl FnOnce(&mut ChunkList<u32>) -> R) -> R {
        let mut plain = ChunkList::from(mem::take(&mut self.main.numbers));
        let result = edit(&mut plain);
        self.main.numbers = plain.into();
        result
    }

    fn sort(&mut self, way: u8) {
        let Side { list, numbers, .. } = &mut self.main;
        let key = |&number: &u32| if way % 3 == 0 { number } else { number % 7 };
        numbers.sort_by_key(key);
        let fused_key = |item: &Item| (burn(), key(&item.0));
        let finished = survive(|| match way % 3 {
            0 => list.sort(),
            1 => list.sort_by_key(fused_key),
            _ => list.sort_by(|a, b| fused_key(a).cmp(&fused_key(b))),
        });
        if finished.is_none() {
            // Any order will do. An element that is missing has no position.
            numbers.sort_by_cached_key(|&n| list.iter().position(|item| item.0 == n).unwrap());
            Fuse::After(0).burn();
        }
    }

    fn retain(&mut self, pattern: u16) {
        let (Side { list, numbers, .. }, mut asked) = (&mut self.main, 0);
        let len = numbers.len();
        let mut keep = |item: &Item| {
            burn();
            let stays = pattern >> (asked % 16) & 1 == 1;
            asked += 1;
            numbers.retain(|&number| stays || number != item.0);
            stays
        };
        match pattern % 3 {
            0 => list.retain_mut(|item| keep(item)),
            _ => list.retain(keep),
        }
        assert_eq!(asked, len, "every element is asked about");
    }

    /// A panic in the measure leaves the whole range, and one in a destructor none of it.
    fn remove(
        &mut self,
        range: Result<(usize, usize), Error>,
        remove: impl FnOnce(&mut MeasuredList<Item, K>),
    ) {
        let Side { list, numbers, .. } = &mut self.main;
        let finished = survive(|| remove(list));
        if finished.is_some() || list.len() < numbers.len() {
            cut(numbers, range.unwrap_or_default());
        }
        finished.unwrap_or_else(|| Fuse::After(0).burn());
    }
}
