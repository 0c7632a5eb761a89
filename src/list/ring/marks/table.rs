//! The table that leads from a mark to its chunk in O(1).

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::hash::{Hash, Hasher};
use core::num::NonZeroU64;

use crate::invariant::expect_eq;
use crate::list::ring::place::NodeKey;
use crate::work::tally;

/// An index into the table.
pub type Slot = u32;

/// Ends the free list, and stands in an empty bucket.
const NO_SLOT: Slot = Slot::MAX;

/// Names a mark by its serial. The slot is where to look first, and `compact` may outdate it.
#[derive(Clone, Copy, Debug)]
pub struct MarkId {
    slot: Slot,
    serial: NonZeroU64,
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

/// Where a mark is: its node, and its number among that chunk's marks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Address {
    pub node: NodeKey,
    pub number: u32,
}

/// Packed, it takes 20 bytes in place of 24.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    /// `None` if the slot is free. The address's number is then the next free slot.
    serial: Option<NonZeroU64>,
    address: Address,
}

pub struct MarkTable {
    entries: Vec<Entry>,
    next_free: Slot,
    /// The slots of the marks that `compact` moved, hashed by serial. At most half full.
    moved: Box<[Slot]>,
}

impl Default for MarkTable {
    fn default() -> Self {
        Self { entries: Vec::new(), next_free: NO_SLOT, moved: Box::default() }
    }
}

impl MarkTable {
    /// Makes a mark, which the caller then attaches.
    #[inline]
    pub fn issue(&mut self, serial: u64) -> Slot {
        let entry = Entry { serial: NonZeroU64::new(serial), address: Address::default() };
        if let Some(free) = self.entries.get_mut(self.next_free as usize) {
            let next_free = core::mem::replace(free, entry).address.number;
            return core::mem::replace(&mut self.next_free, next_free);
        }
        assert!(self.entries.len() < NO_SLOT as usize, "a list holds at most {NO_SLOT} marks");
        self.entries.push(entry);
        (self.entries.len() - 1) as Slot
    }

    #[inline]
    pub fn release(&mut self, slot: Slot) {
        let entry = &mut self.entries[slot as usize];
        debug_assert!({ entry.serial }.is_some());
        (entry.serial, entry.address.number) = (None, self.next_free);
        self.next_free = slot;
    }

    #[inline]
    pub fn id(&self, slot: Slot) -> MarkId {
        MarkId { slot, serial: self.entries[slot as usize].serial.expect("the mark is alive") }
    }

    #[inline]
    pub fn address_mut(&mut self, slot: Slot) -> &mut Address {
        &mut self.entries[slot as usize].address
    }

    /// The address of a mark, if it is alive.
    #[inline]
    pub fn find(&self, id: MarkId) -> Option<&Address> {
        self.in_slot(id.slot, id.serial).or_else(|| self.find_moved(id.serial))
    }

    #[inline]
    fn in_slot(&self, slot: Slot, serial: NonZeroU64) -> Option<&Address> {
        let entry = self.entries.get(slot as usize)?;
        ({ entry.serial } == Some(serial)).then_some(&entry.address)
    }

    fn find_moved(&self, serial: NonZeroU64) -> Option<&Address> {
        let slots = probes(self.moved.len(), serial).map(|bucket| self.moved[bucket]);
        slots.take_while(|&slot| slot != NO_SLOT).find_map(|slot| self.in_slot(slot, serial))
    }

    /// Packs the live marks into the first slots. `on_move` is told of each whose slot is new.
    /// Such a mark takes two buckets, which is less than the entry that it frees.
    pub fn compact(&mut self, mut on_move: impl FnMut(Address, Slot)) {
        let is_live = |entry: &Entry| { entry.serial }.is_some();
        let live = self.entries.iter().filter(|entry| is_live(entry)).count();
        let (kept, cut) = self.entries.split_at_mut(live);
        let stays = |&slot: &Slot| kept.get(slot as usize).is_some_and(is_live);
        let mut moved: Vec<Slot> = self.moved.iter().copied().filter(stays).collect();

        let holes = (0..).zip(kept).filter(|(_, entry)| !is_live(entry));
        for ((slot, hole), entry) in holes.zip(cut.iter().filter(|entry| is_live(entry))) {
            *hole = *entry;
            on_move(entry.address, slot);
            moved.push(slot);
        }
        self.entries.truncate(live);
        self.entries.shrink_to_fit();
        self.next_free = NO_SLOT;

        self.moved = vec![NO_SLOT; moved.len() * 2].into();
        for slot in moved {
            let mut buckets = probes(self.moved.len(), self.id(slot).serial);
            let bucket = buckets.find(|&bucket| self.moved[bucket] == NO_SLOT);
            self.moved[bucket.expect("the table has room")] = slot;
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>() + size_of_val(&*self.moved)
    }

    /// Checks the table against the slot and address of every mark in the chunks.
    pub fn check(&self, mut attached: Vec<(Slot, Address)>) -> Result<(), String> {
        attached.sort_unstable_by_key(|&(slot, _)| slot);
        let live = (0..).zip(&self.entries).filter(|(_, entry)| { entry.serial }.is_some());
        let live: Vec<_> = live.map(|(slot, entry)| (slot, entry.address)).collect();
        expect_eq("the live marks' slots and addresses", &attached, &live)?;
        let free = |slot: Slot| self.entries.get(slot as usize).filter(|e| { e.serial }.is_none());
        let list = core::iter::successors(free(self.next_free), |entry| free(entry.address.number));
        let listed = list.take(self.entries.len() + 1).count();
        expect_eq("the free mark slots", self.entries.len() - live.len(), listed)
    }
}

/// The buckets of a hash table of this length, in the order in which `serial` tries them.
fn probes(len: usize, serial: NonZeroU64) -> impl Iterator<Item = usize> {
    // Serials come at regular intervals, so their bits are mixed before they are scaled.
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let product = serial.get().wrapping_mul(ODD);
    let hash = (product ^ product >> 32).wrapping_mul(ODD);
    let home = ((u128::from(hash) * len as u128) >> 64) as usize;
    (home..len).chain(0..home).inspect(|_| tally(1))
}
