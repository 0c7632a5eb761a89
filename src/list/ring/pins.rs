//! A chunk's marks, as *pins* in their elements' order.
//!
//! The mark table knows a pin by its number, not its offset, so an edit need not visit the table.
//! Two things keep an edit's cost here down to its distance from the last:
//!
//! - The pins on each side of the last edit, the *gap*, store their offsets less a bias. Changing
//!   one bias shifts a whole side.
//! - A pin that goes leaves a *blank*, so the others keep their numbers. Blanks are swept out
//!   once they outnumber the pins.

use alloc::{boxed::Box, collections::VecDeque, string::String, vec::Vec};
use core::ops::Range;

use super::NodeKey;
use super::mark_table::{Address, MarkTable};
use super::work::tally;
use crate::invariant::{expect_eq, expect_within};

/// A mark's slot in the table, and how far its element stands from some start.
#[derive(Clone, Copy)]
pub struct Pin {
    pub slot: usize,
    pub offset: usize,
}

/// The slot of a blank.
const BLANK: usize = usize::MAX;

/// What pins are ordered by: the offset, and whether it is a mark. A blank thus stands between two
/// elements, where removing either does not have to pass it.
type Rank = (usize, bool);

#[derive(Default)]
pub struct Pins {
    /// In order of rank, with no blank at either end. Offsets here are less their side's bias.
    pins: VecDeque<Pin>,
    blanks: usize,
    /// The number of `pins[0]`. Numbers, like biases, wrap round.
    first_number: usize,
    /// How many pins stand before the last edit.
    gap: usize,
    /// For the pins before the gap, and for those after it.
    bias: [usize; 2],
}

/// Keeps a chunk's marks on their elements after an edit at `offset`, which left the chunk with
/// `new_len` elements. The marks of the elements that it removed are released.
#[inline(never)]
pub fn follow_edit(
    pins: &mut Option<Box<Pins>>,
    offset: usize,
    old_len: usize,
    new_len: usize,
    table: &mut MarkTable,
) {
    change(pins, table, |pins, table| {
        let removed = offset..offset + old_len.saturating_sub(new_len);
        pins.lift(removed, old_len, |pin| table.release(pin.slot));
        pins.bias[1] = pins.bias[1].wrapping_add(new_len).wrapping_sub(old_len);
    });
}

/// Runs `edit` on a chunk's pins if it has any. Then tidies them, or frees them if none is left.
#[inline]
pub fn change(
    pins: &mut Option<Box<Pins>>,
    table: &mut MarkTable,
    edit: impl FnOnce(&mut Pins, &mut MarkTable),
) {
    let Some(some) = pins else { return };
    let old_blanks = some.blanks;
    edit(some, table);
    if some.blanks == some.pins.len() {
        *pins = None;
    } else if some.blanks > old_blanks {
        some.tidy(table);
    }
}

impl Pins {
    #[inline]
    fn offset(&self, index: usize) -> usize {
        self.pins[index].offset.wrapping_add(self.bias[usize::from(index >= self.gap)])
    }

    #[inline]
    fn rank(&self, index: usize) -> Rank {
        (self.offset(index), self.pins[index].slot != BLANK)
    }

    /// The pin with this index, unless it is a blank.
    pub fn get(&self, index: usize) -> Option<Pin> {
        let slot = self.pins[index].slot;
        (slot != BLANK).then(|| Pin { slot, offset: self.offset(index) })
    }

    #[inline]
    pub fn offset_of(&self, number: usize) -> usize {
        self.offset(number.wrapping_sub(self.first_number))
    }

    /// The indices of the pins on these elements of a chunk of `chunk_len`.
    pub fn indices(&self, offsets: Range<usize>, chunk_len: usize) -> Range<usize> {
        let before = |offset| self.count_before((offset, true), chunk_len);
        before(offsets.start)..before(offsets.end)
    }

    #[inline]
    fn count_before(&self, rank: Rank, chunk_len: usize) -> usize {
        let (len, gap) = (self.pins.len(), self.gap);
        let is_before = |index| {
            tally(1);
            self.rank(index) < rank
        };
        if (gap == 0 || is_before(gap - 1)) && (gap == len || !is_before(gap)) {
            return gap;
        }
        // Guess that the pins are spread evenly, which is right at both ends of the chunk.
        // Widen until the answer is in `low..=high`, then halve.
        let guess = (rank.0.saturating_mul(len) / chunk_len).min(len);
        let (mut low, mut high, mut stride) = (guess, guess, 1);
        while low > 0 && !is_before(low - 1) {
            (low, high, stride) = (low.saturating_sub(stride), low - 1, stride * 2);
        }
        while high < len && is_before(high) {
            (low, high, stride) = (high + 1, len.min(high + stride), stride * 2);
        }
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if is_before(middle) { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    /// Moves the gap by rewriting the fewest pins: those passed, or all on one side of it.
    #[inline]
    fn move_gap(&mut self, to: usize) {
        let (gap, len, [before, after]) = (self.gap, self.pins.len(), self.bias);
        if gap == to {
            return;
        }
        // Once a whole side has joined the other, there is one bias, and any gap will do.
        let (rewritten, joins_before);
        if gap.abs_diff(to) <= gap.min(len - gap) {
            (rewritten, joins_before) = (gap.min(to)..gap.max(to), gap < to);
        } else if gap < len - gap {
            (rewritten, joins_before, self.bias) = (0..gap, false, [after; 2]);
        } else {
            (rewritten, joins_before, self.bias) = (gap..len, true, [before; 2]);
        }
        let change =
            if joins_before { after.wrapping_sub(before) } else { before.wrapping_sub(after) };
        tally(rewritten.len());
        self.pins.range_mut(rewritten).for_each(|pin| pin.offset = pin.offset.wrapping_add(change));
        self.gap = to;
    }

    /// Hands over the marks on these elements, with offsets counted from the first of them.
    /// Leaves the gap just before the pins on later elements.
    #[inline]
    pub fn lift(&mut self, offsets: Range<usize>, chunk_len: usize, mut take: impl FnMut(Pin)) {
        self.move_gap(self.count_before((offsets.start, true), chunk_len));
        while self.gap < self.pins.len() && self.offset(self.gap) < offsets.end {
            tally(1);
            if let Some(pin) = self.get(self.gap) {
                take(Pin { offset: pin.offset - offsets.start, ..pin });
                self.blanks += 1;
            }
            let offset = offsets.start.wrapping_sub(self.bias[0]);
            self.pins[self.gap] = Pin { slot: BLANK, offset };
            self.gap += 1;
        }
    }

    /// Pins `marks`, which are in order, adding `shift` to their offsets.
    /// No pin may stand between the first of them and the last.
    pub fn land(
        &mut self,
        marks: &[Pin],
        shift: usize,
        (node, chunk_len): (NodeKey, usize),
        table: &mut MarkTable,
    ) {
        let after_first = (marks[0].offset.wrapping_add(shift) + 1, false);
        self.move_gap(self.count_before(after_first, chunk_len));
        let before_gap = self.pins.range(..self.gap).rev().take(marks.len());
        let reused = before_gap.take_while(|pin| pin.slot == BLANK).count();
        self.blanks -= reused;
        self.widen_gap(marks.len() - reused, table);
        let shift = shift.wrapping_sub(self.bias[0]);
        for (index, mark) in (self.gap - marks.len()..).zip(marks) {
            self.pins[index] = Pin { offset: mark.offset.wrapping_add(shift), ..*mark };
            let number = self.first_number.wrapping_add(index);
            *table.address_mut(mark.slot) = Address { node, number };
        }
    }

    /// Makes room for `extra` pins just before the gap, renumbering whichever side has fewer.
    #[inline]
    fn widen_gap(&mut self, extra: usize, table: &mut MarkTable) {
        if extra == 0 {
            return;
        }
        let (gap, len, filler) = (self.gap, self.pins.len(), Pin { slot: BLANK, offset: 0 });
        if len + extra > self.pins.capacity() {
            // Unlike the deque's own growth, this starts at one pin.
            self.pins.reserve_exact(extra.max(len));
        }
        if gap < len - gap {
            (0..extra).for_each(|_| self.pins.push_front(filler));
            self.first_number = self.first_number.wrapping_sub(extra);
            (0..gap).for_each(|index| self.put(index, self.pins[index + extra], table));
        } else {
            (0..extra).for_each(|_| self.pins.push_back(filler));
            (gap..len).rev().for_each(|index| self.put(index + extra, self.pins[index], table));
        }
        self.gap += extra;
    }

    /// Writes a pin at another index in the same chunk, and tells the table.
    #[inline]
    fn put(&mut self, index: usize, pin: Pin, table: &mut MarkTable) {
        tally(1);
        self.pins[index] = pin;
        if pin.slot != BLANK {
            table.address_mut(pin.slot).number = self.first_number.wrapping_add(index);
        }
    }

    /// Takes out one pin, and returns its slot.
    pub fn unpin(&mut self, number: usize, chunk_len: usize, table: &mut MarkTable) -> usize {
        let index = number.wrapping_sub(self.first_number);
        let pin = self.pins[index];
        // The blank has to stand before the element's other pins, so the first of them moves here.
        let first = self.count_before(self.rank(index), chunk_len);
        self.put(index, Pin { slot: self.pins[first].slot, ..pin }, table);
        self.pins[first].slot = BLANK;
        self.blanks += 1;
        pin.slot
    }

    #[inline]
    fn tidy(&mut self, table: &mut MarkTable) {
        while self.pins[0].slot == BLANK {
            self.pins.pop_front();
            self.first_number = self.first_number.wrapping_add(1);
            (self.blanks, self.gap) = (self.blanks - 1, self.gap.saturating_sub(1));
        }
        while self.pins[self.pins.len() - 1].slot == BLANK {
            self.pins.pop_back();
            (self.blanks, self.gap) = (self.blanks - 1, self.gap.min(self.pins.len()));
        }
        let marks = self.pins.len() - self.blanks;
        if self.blanks > marks || self.pins.capacity() >= marks * 4 {
            self.sweep(table);
        }
    }

    /// Removes the blanks, and frees the room that they took.
    #[cold]
    fn sweep(&mut self, table: &mut MarkTable) {
        let mut kept = 0;
        for index in 0..self.pins.len() {
            if let Some(pin) = self.get(index) {
                self.put(kept, pin, table);
                kept += 1;
            }
        }
        self.pins.truncate(kept);
        self.pins.shrink_to_fit();
        (self.blanks, self.gap, self.bias) = (0, 0, [0; 2]);
    }

    /// For a chunk that has a new node. Also frees what it can.
    pub fn move_to(&mut self, node: NodeKey, table: &mut MarkTable) {
        self.sweep(table);
        self.pins.iter().for_each(|pin| table.address_mut(pin.slot).node = node);
    }

    pub fn set_slot(&mut self, number: usize, slot: usize) {
        self.pins[number.wrapping_sub(self.first_number)].slot = slot;
    }

    pub fn release_all(&self, table: &mut MarkTable) {
        self.pins.iter().filter(|pin| pin.slot != BLANK).for_each(|pin| table.release(pin.slot));
    }

    pub fn heap_bytes(&self) -> usize {
        size_of::<Self>() + self.pins.capacity() * size_of::<Pin>()
    }

    /// Checks the pins of a chunk, and lists the slot and address of each.
    pub fn check(
        &self,
        (node, chunk_len): (NodeKey, usize),
        pinned: &mut Vec<(usize, Address)>,
    ) -> Result<(), String> {
        let (len, earlier) = (self.pins.len(), pinned.len());
        expect_within("the gap in a chunk's pins", 0..=len, self.gap)?;
        let mut least = (0, true);
        for index in 0..len {
            expect_within("a pin's rank", least..(chunk_len, false), self.rank(index))?;
            least = self.rank(index);
            let address = Address { node, number: self.first_number.wrapping_add(index) };
            pinned.extend(self.get(index).map(|pin| (pin.slot, address)));
        }
        let marks = pinned.len() - earlier;
        expect_eq("a chunk's blanks", len - marks, self.blanks)?;
        expect_within("the marks in a marked chunk", self.blanks.max(1).., marks)
    }
}
