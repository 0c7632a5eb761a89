//! Making and finding marks, and the one way that they travel.
//!
//! Before elements change place, their marks are *lifted*. Afterwards they *land*.

use alloc::vec::Vec;
use core::{iter, mem, ops::Range};

use super::pins::{self, Pin, Pins};
use super::{MarkId, NodeKey, Place, Ring, Stretch};

/// A walk over the marks of a stretch.
#[derive(Clone, Default)]
pub struct MarkWalk {
    /// The chunk being read, and the indices of its pins that are still to come.
    node: NodeKey,
    indices: Range<usize>,
    /// Turns an offset in that chunk into one in the whole stretch.
    shift: usize,
    /// The elements in later chunks, and how many come before them.
    rest: Stretch,
    passed: usize,
}

impl MarkWalk {
    pub fn new(stretch: Stretch) -> Self {
        Self { rest: stretch, ..Self::default() }
    }

    /// The next mark, and how far into the stretch its element stands.
    pub fn next<T>(&mut self, ring: &Ring<T>) -> Option<(MarkId, usize)> {
        loop {
            if let Some(pin) = self.indices.find_map(|index| ring.pins(self.node).get(index)) {
                return Some((ring.ledger.marks.id(pin.slot), pin.offset.wrapping_add(self.shift)));
            }
            let Stretch { first, len } = ring.next_span(&mut self.rest)?;
            let node = &ring.nodes[first.node];
            if let Some(pins) = &node.pins {
                self.indices = pins.indices(first.offset..first.offset + len, node.chunk.len());
                (self.node, self.shift) = (first.node, self.passed.wrapping_sub(first.offset));
            }
            self.passed += len;
        }
    }
}

/// New marks for the elements that another ring is handing over.
pub struct Renaming {
    pub old_and_new: Vec<(MarkId, MarkId)>,
    pins: Vec<Pin>,
}

impl<T> Ring<T> {
    #[inline]
    fn pins(&self, key: NodeKey) -> &Pins {
        self.nodes[key].pins.as_ref().expect("the chunk is marked")
    }

    fn issue_mark(&mut self) -> usize {
        self.ledger.marks.issue(self.ledger.clock.tick())
    }

    pub fn mark(&mut self, place: Place) -> MarkId {
        let slot = self.issue_mark();
        self.land_in(place.node, &[Pin { slot, offset: 0 }], place.offset);
        self.ledger.marks.id(slot)
    }

    #[inline]
    pub fn locate(&self, id: MarkId) -> Option<Place> {
        let address = self.ledger.marks.find(id)?;
        Some(Place::new(address.node, self.pins(address.node).offset_of(address.number)))
    }

    /// Takes a mark off its element and returns its slot, or `None` if it is already gone.
    fn unpin(&mut self, id: MarkId) -> Option<usize> {
        let address = self.ledger.marks.find(id)?;
        let (node, mut slot) = (&mut self.nodes[address.node], None);
        pins::change(&mut node.pins, &mut self.ledger.marks, |pins, table| {
            slot = Some(pins.unpin(address.number, node.chunk.len(), table));
        });
        slot
    }

    pub fn unmark(&mut self, id: MarkId) -> Option<()> {
        self.unpin(id).map(|slot| self.ledger.marks.release(slot))
    }

    pub fn move_mark(&mut self, id: MarkId, to: Place) -> Option<()> {
        self.unpin(id).map(|slot| self.land_in(to.node, &[Pin { slot, offset: 0 }], to.offset))
    }

    /// Lifts the marks of a stretch into `lifted`, in order, with offsets from its first element.
    #[inline]
    pub(super) fn lift_marks(&mut self, mut stretch: Stretch, lifted: &mut Vec<Pin>) {
        let mut passed = 0;
        while let Some(Stretch { first, len }) = self.next_span(&mut stretch) {
            let node = &mut self.nodes[first.node];
            pins::change(&mut node.pins, &mut self.ledger.marks, |pins, _| {
                pins.lift(first.offset..first.offset + len, node.chunk.len(), |pin| {
                    lifted.push(Pin { offset: passed + pin.offset, ..pin });
                });
            });
            passed += len;
        }
    }

    /// Lands `marks`, which are in order, on the unmarked elements from `first` on.
    #[inline]
    pub(super) fn land_marks(&mut self, first: Place, mut marks: &[Pin]) {
        let mut stretch = Stretch { first, len: marks.last().map_or(0, |last| last.offset + 1) };
        let mut passed = 0;
        while let Some(Stretch { first, len }) = self.next_span(&mut stretch) {
            let here;
            (here, marks) = marks.split_at(marks.partition_point(|pin| pin.offset < passed + len));
            if !here.is_empty() {
                self.land_in(first.node, here, first.offset.wrapping_sub(passed));
            }
            passed += len;
        }
    }

    fn land_in(&mut self, key: NodeKey, marks: &[Pin], shift: usize) {
        let node = &mut self.nodes[key];
        let pins = node.pins.get_or_insert_default();
        pins.land(marks, shift, (key, node.chunk.len()), &mut self.ledger.marks);
    }

    /// Takes the marks of `len` elements of one chunk along while `relocate` moves those elements.
    /// It returns where the first of them went, as does this.
    #[inline]
    pub(super) fn carry_marks(
        &mut self,
        first: Place,
        len: usize,
        relocate: impl FnOnce(&mut Self) -> Place,
    ) -> Place {
        let mut luggage = mem::take(&mut self.ledger.marks.luggage);
        self.lift_marks(Stretch { first, len }, &mut luggage);
        let landed = relocate(self);
        self.land_marks(landed, &luggage);
        luggage.clear();
        self.ledger.marks.luggage = luggage;
        landed
    }

    /// Issues a mark here for each on a stretch of `donor`. They must be landed once its elements
    /// have arrived, unless this ring is dropped.
    pub fn rename_marks(&mut self, donor: &Self, stretch: Stretch) -> Renaming {
        let mut walk = MarkWalk::new(stretch);
        let rename = |(old, offset)| {
            let slot = self.issue_mark();
            ((old, self.ledger.marks.id(slot)), Pin { slot, offset })
        };
        let (old_and_new, pins) = iter::from_fn(|| walk.next(donor)).map(rename).unzip();
        Renaming { old_and_new, pins }
    }

    /// Lands renamed marks on the elements that now stand from `index` on.
    pub fn land_renamed(&mut self, renaming: &Renaming, index: usize) {
        self.land_marks(self.place_at(index), &renaming.pins);
    }

    pub(super) fn compact_marks(&mut self) {
        self.ledger.marks.compact(|address, slot| {
            let pins = self.nodes[address.node].pins.as_mut().expect("the chunk is marked");
            pins.set_slot(address.number, slot);
        });
    }
}
