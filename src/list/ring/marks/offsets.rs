//! The offsets of a chunk's marks, and the passes over them that an edit makes.
//!
//! Within a block no pass branches, so the compiler turns each into vector instructions. Those take
//! more offsets the shorter they are, so offsets have 16 bits if the chunk size allows. The passes
//! are sensitive to their form: after a change, look at the assembly and run the benchmarks.

use alloc::vec::Vec;
use core::{mem, ops::Range};

use crate::work::tally;

/// A pass takes this many offsets at once.
const BLOCK: usize = 32;
const HALF: usize = BLOCK / 2;

/// A short offset that no element has.
pub const GONE: usize = u16::MAX as usize;

/// Each offset is stored plus `origin`, wrapping round, so that all of them can shift in O(1).
#[derive(Clone)]
pub struct Offsets {
    stored: Stored,
    origin: usize,
}

#[derive(Clone)]
enum Stored {
    Short(Vec<u16>),
    Long(Vec<usize>),
}

/// The marks that a pass has found on one element.
#[derive(Clone, Copy)]
pub struct Hits {
    pub count: u16,
    /// With just one hit, this is its number.
    pub sum_of_numbers: u16,
}

/// Evaluates `$body` on the vector, with `Width` as the type of its items.
macro_rules! either {
    ($stored:expr, |$vector:ident| $body:expr) => {
        match $stored {
            Stored::Short($vector) => either!(u16, $body),
            Stored::Long($vector) => either!(usize, $body),
        }
    };
    ($width:ty, $body:expr) => {{
        type Width = $width;
        $body
    }};
}

impl Offsets {
    pub fn new(chunk_size: usize) -> Self {
        // Every x86-64 can compare signed lanes in one step, but not unsigned ones.
        let fits = chunk_size <= i16::MAX as usize;
        let stored = if fits { Stored::Short(Vec::new()) } else { Stored::Long(Vec::new()) };
        Self { stored, origin: 0 }
    }

    #[inline]
    pub fn get(&self, number: usize) -> usize {
        either!(&self.stored, |stored| stored[number].wrapping_sub(self.origin as Width) as _)
    }

    #[inline]
    pub fn push(&mut self, offset: usize) {
        either!(&mut self.stored, |stored| stored.push(offset.wrapping_add(self.origin) as Width));
    }

    #[inline]
    pub fn extend(&mut self, offsets: impl Iterator<Item = usize>) {
        let shifted = offsets.map(|offset| offset.wrapping_add(self.origin));
        either!(&mut self.stored, |stored| stored.extend(shifted.map(|offset| offset as Width)));
    }

    #[inline]
    pub fn set(&mut self, number: usize, offset: usize) {
        let shifted = offset.wrapping_add(self.origin);
        either!(&mut self.stored, |stored| stored[number] = shifted as Width);
    }

    #[inline]
    pub fn swap_remove(&mut self, number: usize) {
        either!(&mut self.stored, |stored| {
            Vec::<Width>::swap_remove(stored, number);
        });
    }

    /// Adds `growth` to the offsets from `start` on. A loss is given as its wrapped negative.
    #[inline(always)]
    pub fn shift(&mut self, start: usize, growth: usize) {
        if start == 0 {
            self.origin = self.origin.wrapping_sub(growth);
        } else {
            self.shift_from(start, growth);
        }
    }

    #[inline]
    fn shift_from(&mut self, start: usize, growth: usize) {
        self.reset_origin();
        match &mut self.stored {
            Stored::Short(stored) => {
                let last_kept = (start - 1) as i16;
                let growth = growth as u16;
                map_all(stored, |at| at.wrapping_add(growth * u16::from(at as i16 > last_kept)));
            }
            Stored::Long(stored) => {
                map_all(stored, |at| at.wrapping_add(growth * usize::from(at >= start)));
            }
        }
    }

    /// After edits at the front, this saves each later pass a subtraction.
    #[inline]
    fn reset_origin(&mut self) {
        let origin = mem::take(&mut self.origin);
        if origin != 0 {
            either!(&mut self.stored, |stored| {
                map_all(stored, |at| at.wrapping_sub(origin as Width));
            });
        }
    }

    /// Follows the removal of the element at `offset` in one pass, which shifts the later offsets
    /// down and makes its own `GONE`.
    /// It does nothing unless the offsets and their numbers are short.
    #[inline]
    pub fn remove_element(&mut self, offset: usize) -> Option<Hits> {
        self.reset_origin();
        let removed = offset as i16;
        self.count_and_map(offset, |at, hit| at.wrapping_sub(u16::from(at as i16 > removed)) | hit)
    }

    /// Like `remove_element`, but it changes nothing.
    #[inline]
    pub fn find_element(&mut self, offset: usize) -> Option<Hits> {
        self.count_and_map(offset.wrapping_add(self.origin), |at, _| at)
    }

    /// Counts the stored values that are `wanted`. For those, `map` is also given all ones.
    #[inline(always)]
    fn count_and_map(&mut self, wanted: usize, map: impl Fn(u16, u16) -> u16) -> Option<Hits> {
        let Stored::Short(stored) = &mut self.stored else { return None };
        let len = u16::try_from(stored.len()).ok()?;
        let wanted = wanted as u16;
        tally(stored.len());
        let Some(&(mut last)) = stored.last_chunk::<HALF>() else {
            return Some(count_and_map(stored, wanted, &map, 0, |_| true));
        };
        // The last block overlaps the others, as in `map_all`. No hit may be counted in both.
        let in_blocks = len - len % HALF as u16;
        let last_start = len - HALF as u16;
        let late = count_and_map(&mut last, wanted, &map, last_start, |number| number >= in_blocks);
        let early = count_and_map(&mut stored[..in_blocks.into()], wanted, &map, 0, |_| true);
        *stored.last_chunk_mut()? = last;
        Some(Hits {
            count: early.count + late.count,
            sum_of_numbers: early.sum_of_numbers.wrapping_add(late.sum_of_numbers),
        })
    }

    /// The highest number below `below` whose offset is in `range`.
    #[inline]
    pub fn last_in(&self, range: &Range<usize>, below: usize) -> Option<usize> {
        either!(&self.stored, |stored| {
            let start = range.start.wrapping_add(self.origin);
            let len = range.len();
            rposition(&stored[..below], |value| value.wrapping_sub(start as Width) < len as Width)
        })
    }

    pub fn clear(&mut self) {
        either!(&mut self.stored, |stored| Vec::<Width>::clear(stored));
    }

    pub fn shrink_to(&mut self, capacity: usize) {
        either!(&mut self.stored, |stored| Vec::<Width>::shrink_to(stored, capacity));
    }

    pub fn heap_bytes(&self) -> usize {
        either!(&self.stored, |stored| stored.capacity() * size_of::<Width>())
    }
}

#[inline]
fn map_all<W: Copy>(values: &mut [W], map: impl Fn(W) -> W) {
    tally(values.len());
    // The last block overlaps the others, since a loop over the odd few would be mispredicted.
    let Some(&(mut last)) = values.last_chunk::<BLOCK>() else {
        map_each(values, &map);
        return;
    };
    map_each(&mut last, &map);
    for block in values.chunks_exact_mut(BLOCK) {
        map_each(block, &map);
    }
    *values.last_chunk_mut().expect("there is a block") = last;
}

#[inline(always)]
fn map_each<W: Copy>(values: &mut [W], map: impl Fn(W) -> W) {
    for value in values {
        *value = map(*value);
    }
}

#[inline]
fn rposition<W: Copy>(mut values: &[W], test: impl Fn(W) -> bool) -> Option<usize> {
    if test(*values.last()?) {
        return Some(values.len() - 1);
    }
    while let Some((earlier, block)) = values.split_last_chunk::<BLOCK>() {
        tally(BLOCK);
        if block.iter().fold(false, |any, &value| any | test(value)) {
            let hits = (0_i16..).zip(block).map(|(nth, &value)| if test(value) { nth } else { 0 });
            return Some(earlier.len() + hits.fold(0, i16::max) as usize);
        }
        values = earlier;
    }
    tally(values.len());
    values.iter().rposition(|&value| test(value))
}

/// One pass of `Offsets::count_and_map`, over offsets whose numbers start at `number`.
#[inline(always)]
fn count_and_map(
    offsets: &mut [u16],
    wanted: u16,
    map: impl Fn(u16, u16) -> u16,
    mut number: u16,
    counts: impl Fn(u16) -> bool,
) -> Hits {
    let mut count = 0_u16;
    let mut sum_of_numbers = 0_u16;
    for offset in offsets {
        let hit = all_ones_if(*offset == wanted);
        *offset = map(*offset, hit);
        let counted = hit & all_ones_if(counts(number));
        // All ones is -1, so this adds one for each hit.
        count = count.wrapping_sub(counted);
        sum_of_numbers = sum_of_numbers.wrapping_add(number & counted);
        number = number.wrapping_add(1);
    }
    Hits { count, sum_of_numbers }
}

#[inline(always)]
fn all_ones_if(holds: bool) -> u16 {
    u16::from(holds).wrapping_neg()
}
