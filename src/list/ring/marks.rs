//! Keeping each mark on its element as chunks are edited.
//!
//! The table says where each mark is, which makes `locate` O(1). A marked chunk lists its own
//! marks, so that an edit updates only those. Elements that change chunk have their marks
//! *lifted* from the old one and *pinned* to the new.

use alloc::{collections::VecDeque, vec::Vec};
use core::mem;

use super::{NodeKey, Place, Ring};

/// A slot in the table, and which of that slot's tenants is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::list) struct MarkId {
    slot: usize,
    serial: u64,
}

/// The serial of a slot that is not in use. The clock never issues it.
pub(super) const VACANT: u64 = 0;

#[derive(Default)]
pub(super) struct Entry {
    pub serial: u64,
    pub node: NodeKey,
    pub position: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub slot: usize,
    pub position: usize,
}

#[derive(Default)]
pub(super) struct MarkTable {
    pub entries: Vec<Entry>,
    /// The vacant slots.
    pub free: Vec<usize>,
    /// Marks between chunks, with positions counted from the first element lifted.
    /// Empty between edits, and kept to save an allocation on each.
    pub lifted: Vec<Pin>,
}

#[derive(Default)]
pub(super) struct ChunkMarks {
    /// The position of the chunk's first element. Moving it shifts every mark at once, so an edit
    /// near the front is as cheap as one near the back. Positions wrap round.
    origin: usize,
    /// In the elements' order, and never empty.
    pub pins: VecDeque<Pin>,
}

impl ChunkMarks {
    pub(super) fn offset(&self, position: usize) -> usize {
        position.wrapping_sub(self.origin)
    }

    fn count_before(&self, offset: usize) -> usize {
        self.pins.partition_point(|pin| self.offset(pin.position) < offset)
    }

    /// Moves the pins of `count` elements from `offset` on into `lifted`. Returns where they were.
    fn unpin(&mut self, offset: usize, count: usize, lifted: &mut Vec<Pin>) -> usize {
        let first = self.count_before(offset);
        let after = self.count_before(offset + count);
        let start = self.origin.wrapping_add(offset);
        lifted.extend(
            self.pins
                .drain(first..after)
                .map(|pin| Pin { position: pin.position.wrapping_sub(start), ..pin }),
        );
        first
    }

    /// Adds `by` to the offsets of `pins[from..]`, rewriting whichever side has fewer.
    fn shift(&mut self, from: usize, by: usize, entries: &mut [Entry]) {
        let (side, by) = if from < self.pins.len() - from {
            self.origin = self.origin.wrapping_sub(by);
            (0..from, by.wrapping_neg())
        } else {
            (from..self.pins.len(), by)
        };
        for pin in self.pins.range_mut(side) {
            pin.position = pin.position.wrapping_add(by);
            entries[pin.slot].position = pin.position;
        }
    }
}

impl MarkTable {
    fn release(&mut self, slot: usize) {
        self.entries[slot].serial = VACANT;
        self.free.push(slot);
    }

    /// Returns what memory it can. A live mark names its slot, so that has to stay.
    pub(super) fn shrink(&mut self) {
        let last_live = self.entries.iter().rposition(|entry| entry.serial != VACANT);
        self.entries.truncate(last_live.map_or(0, |slot| slot + 1));
        self.entries.shrink_to_fit();
        self.free.retain(|&slot| slot < self.entries.len());
        self.free.shrink_to_fit();
        self.lifted.shrink_to_fit();
    }
}

impl<T> Ring<T> {
    pub fn mark(&mut self, place: Place) -> MarkId {
        let slot = self.marks.free.pop().unwrap_or_else(|| {
            self.marks.entries.push(Entry::default());
            self.marks.entries.len() - 1
        });
        let serial = self.clock.tick();
        self.marks.entries[slot].serial = serial;
        self.pin(slot, place);
        MarkId { slot, serial }
    }

    #[inline]
    pub fn locate(&self, id: MarkId) -> Option<Place> {
        let entry = self.marks.entries.get(id.slot);
        let entry = entry.filter(|entry| entry.serial == id.serial)?;
        let marks = self.nodes[entry.node].marks.as_ref()?;
        Some(Place::new(entry.node, marks.offset(entry.position)))
    }

    /// Releases a mark, or returns `None` if it is already gone.
    pub fn unmark(&mut self, id: MarkId) -> Option<()> {
        let place = self.locate(id)?;
        self.edit_marks(place.node, |marks, table| {
            let mut candidates = marks.count_before(place.offset)..marks.pins.len();
            let index = candidates.find(|&index| marks.pins[index].slot == id.slot);
            marks.pins.remove(index.expect("a live mark is pinned"));
            table.release(id.slot);
        });
        Some(())
    }

    /// Runs `edit` on a chunk's marks if it has any, and frees their list if none is left.
    fn edit_marks(&mut self, key: NodeKey, edit: impl FnOnce(&mut ChunkMarks, &mut MarkTable)) {
        let node = &mut self.nodes[key];
        if let Some(marks) = &mut node.marks {
            edit(marks, &mut self.marks);
            node.marks.take_if(|marks| marks.pins.is_empty());
        }
    }

    fn pin(&mut self, slot: usize, place: Place) {
        let marks = self.nodes[place.node].marks.get_or_insert_default();
        let position = marks.origin.wrapping_add(place.offset);
        let index = marks.count_before(place.offset + 1);
        marks.pins.insert(index, Pin { slot, position });
        let entry = &mut self.marks.entries[slot];
        entry.node = place.node;
        entry.position = position;
    }

    /// Accounts for a new element at `place`.
    #[cold]
    pub(super) fn shift_marks_for_insert(&mut self, place: Place) {
        self.edit_marks(place.node, |marks, table| {
            marks.shift(marks.count_before(place.offset), 1, &mut table.entries);
        });
    }

    /// Lifts the marks of `count` elements that are leaving from `start` on, and closes the gap.
    pub(super) fn lift_marks(&mut self, start: Place, count: usize) {
        self.edit_marks(start.node, |marks, table| {
            let first = marks.unpin(start.offset, count, &mut table.lifted);
            marks.shift(first, count.wrapping_neg(), &mut table.entries);
        });
    }

    /// Pins the lifted marks to their elements, which now stand from `start` on.
    pub(super) fn pin_lifted_marks(&mut self, start: Place) {
        let lifted = mem::take(&mut self.marks.lifted);
        self.set_down_marks(lifted, start);
    }

    /// Unpins the marks of an element that is about to be removed and inserted again.
    /// The caller holds them, because that insert may split a chunk and lift others.
    pub(super) fn carry_marks(&mut self, place: Place) -> Vec<Pin> {
        let mut carried = mem::take(&mut self.marks.lifted);
        self.edit_marks(place.node, |marks, _| {
            marks.unpin(place.offset, 1, &mut carried);
        });
        carried
    }

    pub(super) fn set_down_marks(&mut self, mut carried: Vec<Pin>, start: Place) {
        for pin in carried.drain(..) {
            self.pin(pin.slot, Place::new(start.node, start.offset + pin.position));
        }
        self.marks.lifted = carried;
    }

    /// Ends the marks of `count` elements that are leaving the list from `start` on.
    #[cold]
    pub(super) fn release_marks(&mut self, start: Place, count: usize) {
        self.lift_marks(start, count);
        while let Some(pin) = self.marks.lifted.pop() {
            self.marks.release(pin.slot);
        }
    }
}
