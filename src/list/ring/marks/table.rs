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
pub const NO_SLOT: Slot = Slot::MAX;

/// Names a mark by its serial. The slot is the one that it was issued in, where to look first.
#[derive(Clone, Copy, Debug)]
pub struct MarkId {
    slot: Slot,
    serial: NonZeroU64,
}

impl MarkId {
    #[inline]
    pub fn serial(self) -> u64 {
        self.serial.get()
    }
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

/// A mark that `compact` moved out of the slot that it was issued in.
#[derive(Clone, Copy)]
struct Moved {
    slot: Slot,
    /// Its id keeps this slot, since a fork may still have the mark there.
    issued_in: Slot,
}

#[derive(Clone)]
pub struct MarkTable {
    entries: Vec<Entry>,
    next_free: Slot,
    /// Hashed by serial, and at most half full.
    moved: Box<[Moved]>,
    /// No moved mark has a later serial, though a later mark may reuse a moved one's slot.
    last_moved: u64,
}

impl Default for MarkTable {
    fn default() -> Self {
        Self { entries: Vec::new(), next_free: NO_SLOT, moved: Box::default(), last_moved: 0 }
    }
}

impl MarkTable {
    /// Makes a mark, which the caller then attaches.
    #[inline]
    pub fn issue(&mut self, serial: u64) -> (Slot, MarkId) {
        let serial = NonZeroU64::new(serial).expect("the clock starts at 1");
        let slot = self.store(Entry { serial: Some(serial), address: Address::default() });
        (slot, MarkId { slot, serial })
    }

    #[inline]
    fn store(&mut self, entry: Entry) -> Slot {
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
        let serial = self.entries[slot as usize].serial.expect("the mark is alive");
        let moved = self.moved_near(serial).find(|moved| moved.slot == slot);
        MarkId { slot: moved.map_or(slot, |moved| moved.issued_in), serial }
    }

    /// The slot and the serial of each live mark.
    pub fn live(&self) -> impl Iterator<Item = (Slot, u64)> {
        (0..).zip(&self.entries).filter_map(|(slot, entry)| Some((slot, entry.serial?.get())))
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
        tally(1);
        let entry = self.entries.get(slot as usize)?;
        ({ entry.serial } == Some(serial)).then_some(&entry.address)
    }

    fn find_moved(&self, serial: NonZeroU64) -> Option<&Address> {
        self.moved_near(serial).find_map(|moved| self.in_slot(moved.slot, serial))
    }

    /// The buckets among which this mark is, if it has moved.
    #[inline]
    fn moved_near(&self, serial: NonZeroU64) -> impl Iterator<Item = Moved> {
        let len = if serial.get() <= self.last_moved { self.moved.len() } else { 0 };
        let buckets = probes(len, serial).map(|bucket| self.moved[bucket]);
        buckets.take_while(|moved| moved.slot != NO_SLOT)
    }

    /// Packs the live marks into the first slots. `on_move` is told of each whose slot is new.
    /// Such a mark takes two buckets, which is less than the entry that it frees.
    pub fn compact(&mut self, mut on_move: impl FnMut(Address, Slot)) {
        let is_free = |entry: &Entry| { entry.serial }.is_none();
        let (live, mut hole, mut moved) = (self.live().count(), 0, Vec::new());
        for old in 0..self.entries.len() {
            let entry = self.entries[old];
            if is_free(&entry) {
                continue;
            }
            let (id, mut slot) = (self.id(old as Slot), old as Slot);
            if old >= live {
                hole += self.entries[hole..].iter().position(is_free).expect("there is a hole");
                (self.entries[hole], slot) = (entry, hole as Slot);
                on_move(entry.address, slot);
            }
            if slot != id.slot {
                moved.push((id.serial, Moved { slot, issued_in: id.slot }));
            }
        }
        self.entries.truncate(live);
        self.entries.shrink_to_fit();
        self.next_free = NO_SLOT;

        self.last_moved = moved.iter().map(|(serial, _)| serial.get()).max().unwrap_or(0);
        self.moved = vec![Moved { slot: NO_SLOT, issued_in: NO_SLOT }; moved.len() * 2].into();
        for (serial, moved) in moved {
            let mut buckets = probes(self.moved.len(), serial);
            let bucket = buckets.find(|&bucket| self.moved[bucket].slot == NO_SLOT);
            self.moved[bucket.expect("the table has room")] = moved;
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>() + size_of_val(&*self.moved)
    }

    /// Checks the table against the slot and address of every mark in the chunks.
    pub fn check(&self, mut attached: Vec<(Slot, Address)>) -> Result<(), String> {
        attached.sort_unstable_by_key(|&(slot, _)| slot);
        let addressed = |(slot, _)| (slot, self.entries[slot as usize].address);
        let live: Vec<_> = self.live().map(addressed).collect();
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
    (home..len).chain(0..home)
}
