//! The table that leads from a mark to its chunk in O(1).
//!
//! A mark that the list made is in its *home* slot, which its name gives. Any other is `adopted`.

use alloc::{string::String, vec::Vec};
use core::{iter, num::NonZeroU64};

use super::adopted::Adopted;
use super::names::{Address, Located, MarkId, NO_SLOT, Slot};
use crate::invariant::expect_eq;
use crate::work::tally;

/// Packed, it takes 20 bytes in place of 24.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Entry {
    /// `None` if the slot is free. The address's number is then the next free slot.
    serial: Option<NonZeroU64>,
    address: Address,
}

impl Entry {
    fn is_live(&self) -> bool {
        { self.serial }.is_some()
    }
}

#[derive(Clone)]
pub struct MarkTable {
    homes: Vec<Entry>,
    next_free: Slot,
    adopted: Adopted,
    /// How many slots are in use, of both kinds.
    len: u32,
}

/// How many slots of each kind a table might have. Plans are ordered by their bytes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    bytes: usize,
    adopted: usize,
    homes: usize,
}

impl Plan {
    fn new(homes: usize, adopted: usize) -> Self {
        Self { bytes: homes * size_of::<Entry>() + Adopted::bytes_for(adopted), adopted, homes }
    }
}

impl Default for MarkTable {
    #[inline]
    fn default() -> Self {
        Self { homes: Vec::new(), next_free: NO_SLOT, adopted: Adopted::default(), len: 0 }
    }
}

impl MarkTable {
    /// How many slots there are, in use or free.
    #[inline]
    pub fn slots(&self) -> usize {
        self.homes.len() + self.adopted.slots()
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether under a third of its slots are in use.
    pub fn is_mostly_empty(&self) -> bool {
        self.len() < self.slots().div_ceil(3)
    }

    #[inline]
    fn assert_room(&self) {
        assert!(self.slots() < NO_SLOT as usize, "a list has at most {NO_SLOT} slots for marks");
    }

    /// Makes a mark, which the caller then attaches.
    #[inline]
    pub fn issue(&mut self, serial: NonZeroU64) -> MarkId {
        let entry = Entry { serial: Some(serial), address: Address::default() };
        let home = self.next_free;
        if let Some(free) = self.homes.get_mut(home as usize) {
            self.next_free = free.address.number;
            *free = entry;
            self.len += 1;
            return MarkId { serial, home };
        }
        self.assert_room();
        self.homes.push(entry);
        self.len += 1;
        MarkId { serial, home: (self.homes.len() - 1) as Slot }
    }

    /// Takes in another list's mark, which the caller then attaches, unless it is here already.
    #[inline]
    pub fn adopt(&mut self, id: MarkId) -> Option<Slot> {
        self.assert_room();
        if self.find(id).is_some() {
            return None;
        }
        self.len += 1;
        Some(self.adopted.insert(id, Address::default()))
    }

    #[inline]
    pub fn release(&mut self, slot: Slot) {
        self.len -= 1;
        let Some(entry) = self.homes.get_mut(slot as usize) else {
            self.adopted.release(slot);
            return;
        };
        debug_assert!(entry.is_live());
        entry.serial = None;
        entry.address.number = self.next_free;
        self.next_free = slot;
    }

    #[inline]
    pub fn id(&self, slot: Slot) -> MarkId {
        match self.homes.get(slot as usize) {
            Some(entry) => MarkId { serial: entry.serial.expect("the mark is alive"), home: slot },
            None => self.adopted.id(slot),
        }
    }

    #[inline]
    pub fn address_mut(&mut self, slot: Slot) -> &mut Address {
        match self.homes.get_mut(slot as usize) {
            Some(entry) => &mut entry.address,
            None => self.adopted.address_mut(slot),
        }
    }

    /// The address of a mark, if this list has it.
    #[inline]
    pub fn find(&self, id: MarkId) -> Option<&Address> {
        tally(1);
        match self.homes.get(id.home as usize) {
            Some(entry) if { entry.serial } == Some(id.serial) => Some(&entry.address),
            _ => self.adopted.find(id.serial),
        }
    }

    fn live(&self) -> impl Iterator<Item = Located> {
        let at_home = (0..).zip(&self.homes).filter(|(_, entry)| entry.is_live());
        let at_home = at_home.map(|(slot, entry)| Located { slot, address: entry.address });
        at_home.chain(self.adopted.live())
    }

    /// Keeps the number of home slots that takes the least memory, and adopts the marks beyond
    /// them. `on_move` is told of each mark whose slot is new.
    pub fn compact(&mut self, mut on_move: impl FnMut(Address, Slot)) {
        tally(self.slots());
        let plan = self.smallest_plan();
        let mut adopted = Adopted::with_capacity(plan.adopted);
        for Located { slot, address } in self.live() {
            if slot as usize >= plan.homes {
                let new_slot = adopted.insert(self.id(slot), address);
                on_move(address, new_slot);
            }
        }
        self.adopted = adopted;
        self.homes.truncate(plan.homes);
        self.homes.shrink_to_fit();

        self.next_free = NO_SLOT;
        for (slot, entry) in (0..).zip(&mut self.homes) {
            if !entry.is_live() {
                entry.address.number = self.next_free;
                self.next_free = slot;
            }
        }
    }

    /// Tries each number of home slots, from all of them down to none.
    fn smallest_plan(&self) -> Plan {
        let mut plan = Plan::new(self.homes.len(), self.adopted.live().count());
        let mut smallest = plan;
        for entry in self.homes.iter().rev() {
            plan = Plan::new(plan.homes - 1, plan.adopted + usize::from(entry.is_live()));
            smallest = smallest.min(plan);
        }
        smallest
    }

    pub fn heap_bytes(&self) -> usize {
        self.homes.capacity() * size_of::<Entry>() + self.adopted.heap_bytes()
    }

    /// Checks the table against the slot and address of every mark in the chunks.
    pub fn check(&self, mut attached: Vec<Located>) -> Result<(), String> {
        let mut live: Vec<Located> = self.live().collect();
        live.sort_unstable_by_key(|mark| mark.slot);
        attached.sort_unstable_by_key(|mark| mark.slot);
        expect_eq("the live marks' slots and addresses", &attached, &live)?;
        expect_eq("the number of marks", live.len(), self.len())?;
        self.adopted.check()?;
        for Located { slot, address } in &live {
            expect_eq("where a mark's name leads", Some(address), self.find(self.id(*slot)))?;
        }
        let free = |slot: Slot| self.homes.get(slot as usize).filter(|entry| !entry.is_live());
        let list = iter::successors(free(self.next_free), |entry| free(entry.address.number));
        let unused = self.homes.iter().filter(|entry| !entry.is_live()).count();
        expect_eq("the free mark slots", unused, list.take(self.homes.len() + 1).count())
    }
}
