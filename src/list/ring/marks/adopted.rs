//! A hash table of the marks that are not in their home slots: those that came from another list,
//! and those that `compact` moved.
//!
//! Each bucket is a chain through the entries. So an entry never moves, and its index serves as a
//! slot. These slots count down from the top, where they do not meet the home slots.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::{iter, num::NonZeroU64};

use super::names::{Address, Located, MarkId, NO_SLOT, Slot};
use crate::invariant::expect_eq;
use crate::work::tally;

/// Packed, it takes 28 bytes in place of 32.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    /// `None` if the slot is free.
    serial: Option<NonZeroU64>,
    /// It stays in the mark's name, since a clone may still have the mark there.
    home: Slot,
    address: Address,
    /// The next slot in its bucket, or in the free list.
    next: Slot,
}

#[derive(Clone)]
pub struct Adopted {
    entries: Vec<Entry>,
    /// The first slot in each bucket. There are a power of two, and no fewer than the entries.
    buckets: Box<[Slot]>,
    next_free: Slot,
}

/// The index of the entry in this slot. `NO_SLOT` has none.
#[inline]
fn index(slot: Slot) -> usize {
    (NO_SLOT - 1).wrapping_sub(slot) as usize
}

fn slot_at(index: usize) -> Slot {
    NO_SLOT - 1 - index as Slot
}

fn buckets_for(marks: usize) -> usize {
    if marks == 0 { 0 } else { marks.next_power_of_two() }
}

/// A hash, whose high bits are the best.
#[inline]
fn mix(bits: u64) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let product = bits.wrapping_mul(ODD);
    (product ^ product >> 32).wrapping_mul(ODD)
}

impl Default for Adopted {
    #[inline]
    fn default() -> Self {
        Self { entries: Vec::new(), buckets: Box::default(), next_free: NO_SLOT }
    }
}

impl Adopted {
    pub fn with_capacity(marks: usize) -> Self {
        let buckets = vec![NO_SLOT; buckets_for(marks)].into();
        Self { entries: Vec::with_capacity(marks), buckets, next_free: NO_SLOT }
    }

    /// The heap bytes of a table that was made for this many marks.
    pub fn bytes_for(marks: usize) -> usize {
        marks * size_of::<Entry>() + buckets_for(marks) * size_of::<Slot>()
    }

    pub fn heap_bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>() + size_of_val(&*self.buckets)
    }

    /// How many slots there are, in use or free.
    #[inline]
    pub fn slots(&self) -> usize {
        self.entries.len()
    }

    /// Close serials get close buckets, so that the marks of a range share cache lines and do not
    /// collide. The higher bits are mixed, so that serials at regular intervals do not either.
    #[inline]
    fn bucket_of(&self, serial: NonZeroU64) -> usize {
        let mask = self.buckets.len().wrapping_sub(1) as u64;
        let start = mix(serial.get() & !mask) >> 32;
        (start.wrapping_add(serial.get()) & mask) as usize
    }

    #[inline]
    fn chain(&self, first: Slot) -> impl Iterator<Item = &Entry> {
        let entry = |slot| self.entries.get(index(slot));
        iter::successors(entry(first), move |earlier| entry(earlier.next))
    }

    #[inline]
    pub fn find(&self, serial: NonZeroU64) -> Option<&Address> {
        let mut slot = *self.buckets.get(self.bucket_of(serial))?;
        loop {
            let entry = self.entries.get(index(slot))?;
            tally(1);
            if { entry.serial } == Some(serial) {
                return Some(&entry.address);
            }
            slot = entry.next;
        }
    }

    #[inline]
    pub fn id(&self, slot: Slot) -> MarkId {
        let Entry { serial, home, .. } = self.entries[index(slot)];
        MarkId { serial: serial.expect("the mark is alive"), home }
    }

    #[inline]
    pub fn address_mut(&mut self, slot: Slot) -> &mut Address {
        &mut self.entries[index(slot)].address
    }

    pub fn live(&self) -> impl Iterator<Item = Located> {
        let live = self.entries.iter().enumerate().filter(|(_, entry)| { entry.serial }.is_some());
        live.map(|(index, entry)| Located { slot: slot_at(index), address: entry.address })
    }

    #[inline]
    pub fn insert(&mut self, MarkId { serial, home }: MarkId, address: Address) -> Slot {
        tally(1);
        if self.next_free == NO_SLOT {
            self.add_slot();
        }
        let slot = self.next_free;
        let bucket = self.bucket_of(serial);
        let entry = &mut self.entries[index(slot)];
        self.next_free = entry.next;
        *entry = Entry { serial: Some(serial), home, address, next: self.buckets[bucket] };
        self.buckets[bucket] = slot;
        slot
    }

    /// Adds a free slot, when every one is in use.
    #[inline]
    fn add_slot(&mut self) {
        if self.entries.len() == self.buckets.len() {
            self.double_buckets();
        }
        self.next_free = slot_at(self.entries.len());
        self.entries.push(Entry {
            serial: None,
            home: 0,
            address: Address::default(),
            next: NO_SLOT,
        });
    }

    #[cold]
    fn double_buckets(&mut self) {
        tally(self.entries.len());
        self.buckets = vec![NO_SLOT; buckets_for(self.entries.len() + 1)].into();
        for slot in (0..self.entries.len()).map(slot_at) {
            let bucket = self.bucket_of(self.id(slot).serial);
            self.entries[index(slot)].next = self.buckets[bucket];
            self.buckets[bucket] = slot;
        }
    }

    #[inline]
    pub fn release(&mut self, slot: Slot) {
        let bucket = self.bucket_of(self.id(slot).serial);
        let entry = &mut self.entries[index(slot)];
        let next = entry.next;
        entry.serial = None;
        entry.next = self.next_free;
        self.next_free = slot;

        // Whatever led to this slot in its bucket now leads past it.
        let mut link = &mut self.buckets[bucket];
        while *link != slot {
            tally(1);
            let earlier = index(*link);
            link = &mut self.entries[earlier].next;
        }
        *link = next;
    }

    /// Checks that each slot is in just one chain: its serial's bucket, or the free list.
    pub fn check(&self) -> Result<(), String> {
        let mut chained = 0;
        for (bucket, &first) in self.buckets.iter().enumerate() {
            chained += self.check_chain(first, Some(bucket))?;
        }
        chained += self.check_chain(self.next_free, None)?;
        expect_eq("the adopted slots in chains", self.slots(), chained)
    }

    /// Returns the chain's length. The free list has no bucket.
    fn check_chain(&self, first: Slot, bucket: Option<usize>) -> Result<usize, String> {
        let mut len = 0;
        for entry in self.chain(first).take(self.slots() + 1) {
            let expected = { entry.serial }.map(|serial| self.bucket_of(serial));
            expect_eq("an adopted mark's bucket", expected, bucket)?;
            len += 1;
        }
        Ok(len)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::{Address, Adopted, MarkId, NO_SLOT};

    #[test]
    fn a_table_takes_the_bytes_that_were_foretold() {
        for marks in [0, 1, 5, 64] {
            assert_eq!(Adopted::with_capacity(marks).heap_bytes(), Adopted::bytes_for(marks));
        }
    }

    #[test]
    fn close_serials_get_neighbouring_buckets() {
        let table = Adopted::with_capacity(64);
        let buckets = Vec::from_iter((640..704).map(|n| table.bucket_of(n.try_into().unwrap())));
        assert!(buckets.is_sorted_by(|a, b| (a + 1) % 64 == *b), "{buckets:?}");
    }

    #[test]
    fn the_checker_reports_a_slot_in_the_wrong_chain_or_in_none() {
        let mut table = Adopted::with_capacity(2);
        table.insert(MarkId { serial: 7.try_into().unwrap(), home: 0 }, Address::default());
        assert_eq!(table.check(), Ok(()));
        table.buckets.reverse();
        assert!(table.check().unwrap_err().starts_with("an adopted mark's bucket"));
        table.buckets.fill(NO_SLOT);
        assert_eq!(table.check().unwrap_err(), "the adopted slots in chains: expected 1, found 0");
    }
}
