//! One chunk's marks, as two parallel vectors in no order: their offsets, and their table slots.
//!
//! The table knows a mark by its number in these vectors, so a shift of offsets need not visit it.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::{iter, ops::Range};

use super::names::{Address, Located, Slot};
use super::offsets::{GONE, Hits, Offsets};
use super::table::MarkTable;
use crate::invariant::expect_within;
use crate::list::ring::place::{NodeKey, Place};
use crate::work::tally;

/// An end chunk keeps room for this many marks, since a short list would soon want it back.
const FEW: usize = 64;

#[derive(Clone)]
pub struct ChunkMarks {
    offsets: Offsets,
    slots: Vec<Slot>,
}

/// A mark on its way, and how far from some first element it is to stand.
#[derive(Clone, Copy)]
pub struct Detached {
    pub slot: Slot,
    pub offset: usize,
}

impl ChunkMarks {
    pub fn new(chunk_size: usize) -> Box<Self> {
        Box::new(Self { offsets: Offsets::new(chunk_size), slots: Vec::new() })
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn offset(&self, number: u32) -> usize {
        self.offsets.get(number as usize)
    }

    /// The slot of any one mark on the element with this offset.
    #[inline]
    pub fn any_at(&self, offset: usize) -> Option<Slot> {
        let number = self.offsets.last_in(&(offset..offset + 1), self.slots.len())?;
        Some(self.slots[number])
    }

    /// Each mark on these elements, with its offset in the chunk.
    pub fn in_range(&self, range: Range<usize>) -> impl Iterator<Item = Detached> {
        let mut below = self.slots.len();
        iter::from_fn(move || {
            let number = self.offsets.last_in(&range, below)?;
            below = number;
            Some(Detached { slot: self.slots[number], offset: self.offsets.get(number) })
        })
    }

    #[inline]
    pub fn attach(&mut self, slot: Slot, place: Place, table: &mut MarkTable) {
        tally(1);
        *table.address_mut(slot) = Address { node: place.node, number: self.slots.len() as u32 };
        self.slots.push(slot);
        self.offsets.push(place.offset);
    }

    /// Attaches marks to the chunk at `node`, whose first element stands at their offset `start`.
    #[inline(never)]
    pub fn attach_all(
        &mut self,
        marks: &[Detached],
        node: NodeKey,
        start: usize,
        table: &mut MarkTable,
    ) {
        tally(marks.len());
        for (number, mark) in (self.slots.len() as u32..).zip(marks) {
            *table.address_mut(mark.slot) = Address { node, number };
        }
        self.slots.extend(marks.iter().map(|mark| mark.slot));
        self.offsets.extend(marks.iter().map(|mark| mark.offset.wrapping_sub(start)));
    }

    /// Every mark, with offsets that count the chunk's first element as `start`.
    #[inline]
    pub fn all(&self, start: usize) -> impl Iterator<Item = Detached> {
        tally(self.slots.len());
        let numbered = self.slots.iter().enumerate();
        numbered.map(move |(n, &slot)| Detached { slot, offset: start + self.offsets.get(n) })
    }

    /// Gives each mark its element's new offset, or releases it if there is none.
    pub fn renumber(&mut self, new_offset: impl Fn(usize) -> Option<usize>, table: &mut MarkTable) {
        tally(self.slots.len());
        // From the back, so that the mark which fills a hole has been looked at already.
        for number in (0..self.slots.len()).rev() {
            match new_offset(self.offsets.get(number)) {
                Some(offset) => self.offsets.set(number, offset),
                None => {
                    let slot = self.detach(number as u32, table);
                    table.release(slot);
                }
            }
        }
    }

    /// Takes out one mark, and returns its slot. The last mark gets its number.
    #[inline(always)]
    pub fn detach(&mut self, number: u32, table: &mut MarkTable) -> Slot {
        tally(1);
        table.address_mut(self.slots[self.slots.len() - 1]).number = number;
        self.offsets.swap_remove(number as usize);
        self.slots.swap_remove(number as usize)
    }

    /// Takes out the marks on these elements, and gives them to `take` with offsets from the first.
    #[inline]
    pub fn detach_range(
        &mut self,
        range: &Range<usize>,
        table: &mut MarkTable,
        mut take: impl FnMut(&mut MarkTable, Detached),
    ) {
        // From the back, so that the mark which fills a hole has been looked at already.
        let mut below = self.slots.len();
        while let Some(number) = self.offsets.last_in(range, below) {
            let offset = self.offsets.get(number) - range.start;
            let slot = self.detach(number as u32, table);
            take(table, Detached { slot, offset });
            below = number;
        }
    }

    /// Follows the arrival of `count` elements at `offset`.
    #[inline]
    pub fn open_up(&mut self, offset: usize, count: usize) {
        self.offsets.shift(offset, count);
    }

    /// Follows the removal of some of the chunk's `old_len` elements. Their marks go to `take`, as
    /// from `detach_range`, and the later ones shift down.
    #[inline]
    pub fn close_up(
        &mut self,
        removed: Range<usize>,
        old_len: usize,
        table: &mut MarkTable,
        mut take: impl FnMut(&mut MarkTable, Detached),
    ) {
        if removed.len() == old_len {
            for mark in self.all(0) {
                take(table, mark);
            }
            self.offsets.clear();
            self.slots.clear();
            return;
        }
        let is_one = removed.len() == 1;
        let is_inner_one = is_one && removed.start > 0 && removed.end < old_len;
        let hits = if is_inner_one {
            self.offsets.remove_element(removed.start)
        } else if is_one {
            // At either end no offset has to change, and a search alone is quicker.
            self.offsets.find_element(removed.start)
        } else {
            None
        };
        let has_shifted = is_inner_one && hits.is_some();
        match hits {
            Some(Hits { count: 0, .. }) => {}
            Some(Hits { count: 1, sum_of_numbers: number }) => {
                let slot = self.detach(number.into(), table);
                take(table, Detached { slot, offset: 0 });
            }
            _ => {
                let offsets = if has_shifted { GONE..GONE + 1 } else { removed.clone() };
                self.detach_range(&offsets, table, take);
            }
        }
        if !has_shifted && removed.end < old_len {
            self.offsets.shift(removed.start, removed.len().wrapping_neg());
        }
    }

    #[inline]
    pub fn is_mostly_empty(&self) -> bool {
        self.slots.len() < self.slots.capacity() / 4
    }

    #[inline]
    pub fn trim(&mut self, is_inner: bool) {
        if self.is_mostly_empty() && (is_inner || self.slots.capacity() > FEW) {
            self.shrink_to(self.slots.len() * 2);
        }
    }

    #[inline(never)]
    pub fn shrink_to(&mut self, capacity: usize) {
        self.slots.shrink_to(capacity);
        self.offsets.shrink_to(capacity);
    }

    /// For a chunk that has a new node.
    pub fn readdress(&self, node: NodeKey, table: &mut MarkTable) {
        tally(self.slots.len());
        for &slot in &self.slots {
            table.address_mut(slot).node = node;
        }
    }

    pub fn set_slot(&mut self, number: u32, slot: Slot) {
        self.slots[number as usize] = slot;
    }

    pub fn heap_bytes(&self) -> usize {
        size_of::<Self>() + self.slots.capacity() * size_of::<Slot>() + self.offsets.heap_bytes()
    }

    /// Checks the marks of a chunk, and lists the slot and address of each.
    pub fn check(
        &self,
        node: NodeKey,
        chunk_len: usize,
        attached: &mut Vec<Located>,
    ) -> Result<(), String> {
        expect_within("the marks in a marked chunk", 1.., self.slots.len())?;
        for (number, &slot) in (0..).zip(&self.slots) {
            attached.push(Located { slot, address: Address { node, number } });
            expect_within("a mark's offset", 0..chunk_len, self.offset(number))?;
        }
        Ok(())
    }
}
