//! Forks: copies that accept the marks of the list that they were made from.
//!
//! A fork's clock runs on from its parent's. So along one line of descent each list issues a
//! stretch of serials of its own, and a serial says which of them issued a mark.

use alloc::{boxed::Box, vec};

use super::identity::ListId;
use super::ring::MarkId;
use super::{ChunkList, Error, Mark};

/// A list from which this one descends.
#[derive(Clone, Copy)]
pub(super) struct Ancestor {
    id: ListId,
    /// Its clock at the fork. Its later marks are foreign here.
    last_serial: u64,
}

/// How many of these, which are sorted, had passed the clock on before this serial was issued.
#[inline]
fn older_than(serial: u64, ancestors: &[Ancestor]) -> usize {
    ancestors.partition_point(|ancestor| ancestor.last_serial < serial)
}

impl<T> ChunkList<T> {
    /// A mark under the name that it was first given.
    #[inline]
    pub(super) fn mark_named(&self, id: MarkId) -> Mark {
        let issuer = self.ancestors.get(older_than(id.serial(), &self.ancestors));
        Mark { list: issuer.map_or(self.id, |ancestor| ancestor.id), id }
    }

    /// The id of a mark that this list issued or inherited, alive or not.
    #[inline]
    pub(super) fn own_mark(&self, mark: Mark) -> Result<MarkId, Error> {
        let is_own = mark.list == self.id || self.has_inherited(mark);
        is_own.then_some(mark.id).ok_or(Error::Foreign)
    }

    #[inline(never)]
    fn has_inherited(&self, mark: Mark) -> bool {
        self.mark_named(mark.id) == mark
    }

    /// A new fork's ancestors: of this list and its own, those that issued a live mark.
    pub(super) fn ancestors_of_fork(&self) -> Box<[Ancestor]> {
        let mut is_needed = vec![false; self.ancestors.len() + 1];
        for serial in self.ring.live_serials() {
            is_needed[older_than(serial, &self.ancestors)] = true;
        }
        let parent = Ancestor { id: self.id, last_serial: self.ring.last_serial() };
        let line = self.ancestors.iter().copied().chain([parent]).zip(is_needed);
        line.filter_map(|(ancestor, is_needed)| is_needed.then_some(ancestor)).collect()
    }
}
