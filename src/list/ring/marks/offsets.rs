//! The offsets of a chunk's marks, and the two passes over them that an edit makes.
//!
//! Within a block neither pass branches, so the compiler turns both into vector instructions.
//! Those take more offsets the shorter they are, so offsets have 16 bits if the chunk size allows.

use alloc::vec::Vec;
use core::ops::Range;

use crate::work::tally;

/// A pass takes this many offsets at once.
const BLOCK: usize = 32;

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
        let fits = chunk_size <= u16::MAX.into();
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
        either!(&mut self.stored, |stored| _ = Vec::<Width>::swap_remove(stored, number));
    }

    /// Adds `growth` to the offsets from `start` on. A loss is given as its wrapped negative.
    #[inline]
    pub fn shift(&mut self, start: usize, growth: usize) {
        if start == 0 {
            self.origin = self.origin.wrapping_sub(growth);
            return;
        }
        either!(&mut self.stored, |stored| {
            let [origin, start, growth] = [self.origin, start, growth].map(|n| n as Width);
            let is_later = |value: Width| value.wrapping_sub(origin) >= start;
            map_all(stored, |value| value.wrapping_add(if is_later(value) { growth } else { 0 }));
        });
    }

    /// The highest number below `below` whose offset is in `range`.
    #[inline]
    pub fn last_in(&self, range: &Range<usize>, below: usize) -> Option<usize> {
        either!(&self.stored, |stored| {
            let (start, len) = (range.start.wrapping_add(self.origin), range.len());
            rposition(&stored[..below], |value| value.wrapping_sub(start as Width) < len as Width)
        })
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
    let map_each = |block: &mut [W]| block.iter_mut().for_each(|value| *value = map(*value));
    // The last block overlaps the others, since a loop over the odd few would be mispredicted.
    let Some(&(mut last)) = values.last_chunk::<BLOCK>() else { return map_each(values) };
    map_each(&mut last);
    values.chunks_exact_mut(BLOCK).for_each(map_each);
    *values.last_chunk_mut().expect("there is a block") = last;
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
