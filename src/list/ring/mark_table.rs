//! The table that leads from a mark to its pin in O(1).

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::hash::{Hash, Hasher};

use super::NodeKey;
use super::pins::Pin;
use crate::invariant::expect_eq;

/// Names a mark by its serial. The slot is where to look first, and `compact` may outdate it.
#[derive(Clone, Copy, Debug)]
pub struct MarkId {
    slot: usize,
    serial: u64,
}

impl PartialEq for MarkId {
    fn eq(&self, other: &Self) -> bool {
        self.serial == other.serial
    }
}

impl Eq for MarkId {}

impl Hash for MarkId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.serial.hash(state);
    }
}

/// The serial of something that is not in use. The clock never issues it.
const VACANT: u64 = 0;

/// Where a mark's pin is: its node, and its number among that node's pins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Address {
    pub node: NodeKey,
    pub number: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    serial: u64,
    /// In a vacant entry, the number is what `next_free` was before it.
    address: Address,
}

#[derive(Default)]
pub struct MarkTable {
    entries: Vec<Entry>,
    /// One more than the slot that was released last, or 0 if none is vacant.
    next_free: usize,
    /// The marks that `compact` gave another slot, in a hash table that is at most half full.
    moved: Box<[MarkId]>,
    /// Empty, and kept to save an allocation each time marks travel.
    pub luggage: Vec<Pin>,
}

impl MarkTable {
    /// Returns the slot of a new mark, which the caller then pins.
    pub fn issue(&mut self, serial: u64) -> usize {
        let entry = Entry { serial, address: Address::default() };
        let Some(slot) = self.next_free.checked_sub(1) else {
            self.entries.push(entry);
            return self.entries.len() - 1;
        };
        self.next_free = self.entries[slot].address.number;
        self.entries[slot] = entry;
        slot
    }

    pub fn release(&mut self, slot: usize) {
        let entry = &mut self.entries[slot];
        debug_assert!(entry.serial != VACANT);
        (entry.serial, entry.address.number) = (VACANT, self.next_free);
        self.next_free = slot + 1;
    }

    pub fn id(&self, slot: usize) -> MarkId {
        MarkId { slot, serial: self.entries[slot].serial }
    }

    #[inline]
    pub fn address_mut(&mut self, slot: usize) -> &mut Address {
        &mut self.entries[slot].address
    }

    /// The address of a mark, if it is alive.
    #[inline]
    pub fn find(&self, id: MarkId) -> Option<Address> {
        self.in_slot(id).or_else(|| self.find_moved(id.serial))
    }

    #[inline]
    fn in_slot(&self, id: MarkId) -> Option<Address> {
        let entry = self.entries.get(id.slot).filter(|entry| entry.serial == id.serial)?;
        Some(entry.address)
    }

    fn find_moved(&self, serial: u64) -> Option<Address> {
        let id = self.moved[probe(&self.moved, serial)?];
        self.in_slot(id).filter(|_| id.serial == serial)
    }

    /// Packs the live marks into the first slots. `renamed` is told of each pin whose slot is new.
    pub fn compact(&mut self, mut renamed: impl FnMut(Address, usize)) {
        let live = self.entries.iter().filter(|entry| entry.serial != VACANT).count();
        let stays =
            |id: &MarkId| id.serial != VACANT && id.slot < live && self.in_slot(*id).is_some();
        let mut moved: Vec<MarkId> = self.moved.iter().copied().filter(stays).collect();

        let (kept, cut) = self.entries.split_at_mut(live);
        let holes = kept.iter_mut().enumerate().filter(|(_, entry)| entry.serial == VACANT);
        for ((slot, hole), entry) in holes.zip(cut.iter().filter(|entry| entry.serial != VACANT)) {
            *hole = *entry;
            renamed(entry.address, slot);
            moved.push(MarkId { slot, serial: entry.serial });
        }
        self.entries.truncate(live);
        self.entries.shrink_to_fit();
        (self.next_free, self.luggage) = (0, Vec::new());

        self.moved = vec![MarkId { slot: 0, serial: VACANT }; moved.len() * 2].into();
        for id in moved {
            let bucket = probe(&self.moved, id.serial).expect("the table has room");
            self.moved[bucket] = id;
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>()
            + size_of_val(&*self.moved)
            + self.luggage.capacity() * size_of::<Pin>()
    }

    /// Checks the table against the slot and address of every pin.
    pub fn check(&self, mut pinned: Vec<(usize, Address)>) -> Result<(), String> {
        pinned.sort_unstable_by_key(|&(slot, _)| slot);
        let live = self.entries.iter().enumerate().filter(|(_, entry)| entry.serial != VACANT);
        let live: Vec<_> = live.map(|(slot, entry)| (slot, entry.address)).collect();
        expect_eq("the live marks' slots and addresses", &pinned, &live)?;
        let vacant = |link: usize| {
            self.entries.get(link.checked_sub(1)?).filter(|entry| entry.serial == VACANT)
        };
        let free =
            core::iter::successors(vacant(self.next_free), |entry| vacant(entry.address.number));
        let free = free.take(self.entries.len() + 1).count();
        expect_eq("the free mark slots", self.entries.len() - live.len(), free)?;
        expect_eq("marks left in transit", 0, self.luggage.len())
    }
}

/// The bucket that holds `serial`, or the vacant one where it would go.
fn probe(buckets: &[MarkId], serial: u64) -> Option<usize> {
    // Serials come at regular intervals, so their bits are mixed before they are scaled.
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let hash = (serial.wrapping_mul(ODD) ^ serial.wrapping_mul(ODD) >> 32).wrapping_mul(ODD);
    let home = ((u128::from(hash) * buckets.len() as u128) >> 64) as usize;
    let mut order = (home..buckets.len()).chain(0..home).inspect(|_| super::work::tally(1));
    order.find(|&bucket| [serial, VACANT].contains(&buckets[bucket].serial))
}
