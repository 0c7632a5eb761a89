//! What a mark is called, and where it is.

use core::hash::{Hash, Hasher};
use core::num::NonZeroU64;

use crate::list::ring::place::NodeKey;

/// Where one list's table keeps a mark.
pub type Slot = u32;

/// Ends a chain of slots.
pub const NO_SLOT: Slot = Slot::MAX;

/// A mark's name, which is the same in every list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarkId {
    /// No other mark in the process has it.
    pub(super) serial: NonZeroU64,
    /// The slot that it was issued in, where to look first.
    pub(super) home: Slot,
}

/// No list has it, since the serials of batch 0 are never issued.
impl Default for MarkId {
    fn default() -> Self {
        Self { serial: NonZeroU64::MIN, home: NO_SLOT }
    }
}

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

/// A live mark's slot, and the address that the slot holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Located {
    pub slot: Slot,
    pub address: Address,
}
