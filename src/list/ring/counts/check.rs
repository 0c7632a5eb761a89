//! The counts' part of the invariant checker.

use alloc::{string::String, vec::Vec};

use super::group::{Child, FAN};
use super::{Counts, NodeKey, Place, Seat};
use crate::invariant::{expect_eq, expect_within};

impl Counts {
    /// Checks the tree against the inner chunks' keys, seats and lengths, in the ring's order.
    pub fn check(&self, chunks: &[(NodeKey, Seat, usize)]) -> Result<(), String> {
        let mut seated = Vec::new();
        let total = self.check_group(self.root, Seat::NONE, &mut seated)?;
        expect_eq("the counts' total", total, self.total)?;
        let first = seated.iter().position(|&(key, ..)| key == chunks[0].0);
        seated.rotate_left(first.unwrap_or(0));
        expect_eq("the chunks in the counts", chunks, &seated)?;
        let mut index = 0;
        for &(key, seat, len) in chunks {
            expect_eq("a chunk's index in the counts", index, self.index_of(seat))?;
            expect_eq("the place of an index", Place::new(key, 0), self.place_at(index))?;
            index += len;
        }
        expect_eq("worn counts", false, self.is_worn(chunks.len()))
    }

    /// Lists the chunks under a group, and returns its weight.
    fn check_group(
        &self,
        number: usize,
        seat: Seat,
        seated: &mut Vec<(NodeKey, Seat, usize)>,
    ) -> Result<usize, String> {
        let group = &self.groups[number];
        expect_eq("a group's seat", seat, group.seat)?;
        expect_within("a group's children", 1..=FAN, group.len())?;
        for index in 0..group.len() {
            let seat = Seat::new(number, index);
            match group.child(index) {
                (Child::Chunk(key), weight) => {
                    let len = if seat == self.recent.seat { self.recent.len } else { weight };
                    seated.push((key, seat, len));
                }
                (Child::Group(below), weight) => {
                    let total = self.check_group(below as usize, seat, seated)?;
                    expect_eq("a group's weight", total, weight)?;
                }
            }
        }
        (group.len()..=FAN).try_for_each(|index| {
            expect_eq("a bound after the last child", group.total(), group.weight_before(index))
        })?;
        Ok(group.total())
    }

    /// The number of groups on a path from the root to a chunk.
    pub fn height(&self) -> usize {
        let below = |&number: &usize| match self.groups[number].child(0).0 {
            Child::Group(below) => Some(below as usize),
            Child::Chunk(_) => None,
        };
        core::iter::successors(Some(self.root), below).count()
    }
}
