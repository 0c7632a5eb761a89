//! Telling lists apart, so that none accepts another's cursors.

use crate::counter::{Counter, WIDEST};

/// Unique among all the lists that a process ever makes. The default belongs to no list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ListId(u64);

impl ListId {
    pub fn fresh() -> Self {
        static LISTS: Counter<WIDEST> = Counter::new();
        Self(LISTS.draw().expect("every list identity has been used"))
    }
}
