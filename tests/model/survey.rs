//! What must be true after an edit that cuts and joins chunks, however it goes about that.
//!
//! - A chunk whose cursors still work holds exactly what it held.
//! - Cursors go stale only where the operation's docs allow it.
//! - Two chunks that meet at a join do not fit in one, nor does a cut piece with a neighbour.

use std::collections::HashMap;

use chunk_list::{Cursor, Error};

use super::shadowed::{Census, Shadowed};

struct Surveyed {
    ids: Vec<u32>,
    version: u64,
    /// A cursor into the chunk, which shows whether they have gone stale.
    witness: Cursor,
}

/// A list's chunks before the edit.
pub struct Survey {
    identity: u32,
    chunks: Vec<Surveyed>,
    may_go_stale: Vec<usize>,
    expects_merging: bool,
    may_pop: bool,
}

fn ids_by_chunk<C: Census>(subject: &Shadowed<C>) -> Vec<Vec<u32>> {
    subject.list.chunks().map(|chunk| chunk.iter().map(|item| item.0.id).collect()).collect()
}

impl Survey {
    /// `may_go_stale` numbers the chunks that the edit may touch, beside those that leave the list.
    pub fn new<C: Census>(
        subject: &Shadowed<C>,
        may_go_stale: impl IntoIterator<Item = usize>,
    ) -> Self {
        let mut index = 0;
        let survey = |(ids, version): (Vec<u32>, u64)| {
            let witness = subject.list.cursor_at(index).unwrap();
            index += ids.len();
            Surveyed { ids, version, witness }
        };
        let chunks = ids_by_chunk(subject).into_iter().zip(subject.shadow.layout.versions());
        Self {
            identity: subject.shadow.identity,
            chunks: chunks.map(survey).collect(),
            may_go_stale: may_go_stale.into_iter().collect(),
            expects_merging: true,
            may_pop: false,
        }
    }

    /// For a split or a join in which what stays is the shorter side.
    pub fn with_any_cursor_stale(self) -> Self {
        Self { may_go_stale: (0..self.chunks.len()).collect(), ..self }
    }

    /// For an edit that inserts its elements one by one, and so may leave half-full chunks.
    pub fn without_merging(self) -> Self {
        Self { expects_merging: false, ..self }
    }

    /// For a rotation that may go as pops and pushes, which leave any length at the end that they pop.
    pub fn with_pops_if(self, may_pop: bool) -> Self {
        Self { may_pop, ..self }
    }

    /// Judges the surveyed list or one split from it, and takes its chunks as the layout.
    /// `joins` are the indices of elements that have a new neighbour before them.
    pub fn judge<C: Census>(&self, subject: &mut Shadowed<C>, joins: &[usize]) {
        let chunks = ids_by_chunk(subject);
        let numbered = chunks.iter().enumerate();
        let homes: HashMap<u32, usize> =
            numbered.flat_map(|(number, ids)| ids.iter().map(move |&id| (id, number))).collect();
        let size = subject.list.chunk_size();
        let assert_apart = |number: usize| {
            if self.expects_merging && (1..chunks.len()).contains(&number) {
                assert!(chunks[number - 1].len() + chunks[number].len() > size, "{chunks:?}");
            }
        };

        let mut layout: Vec<_> = chunks.iter().map(|ids| (ids.len(), None)).collect();
        for (old_number, old) in self.chunks.iter().enumerate() {
            let mut numbers: Vec<_> =
                old.ids.iter().filter_map(|id| homes.get(id).copied()).collect();
            numbers.dedup();
            match subject.list.get(old.witness) {
                Ok(_) => {
                    assert_eq!(chunks[numbers[0]], old.ids, "an edited chunk kept its cursors");
                    layout[numbers[0]].1 = Some(old.version);
                }
                Err(error) if subject.shadow.identity == self.identity => {
                    assert_eq!(error, Error::Stale);
                    let is_allowed = numbers.is_empty() || self.may_go_stale.contains(&old_number);
                    assert!(is_allowed, "chunk {old_number} went stale");
                }
                Err(error) => assert_eq!(error, Error::Foreign),
            }
            let is_piece = |ids: &[u32]| {
                ids.len() < old.ids.len() && ids.iter().all(|id| old.ids.contains(id))
            };
            let is_popped = |number| self.may_pop && (number == 0 || number == chunks.len() - 1);
            for number in numbers.into_iter().filter(|&n| is_piece(&chunks[n]) && !is_popped(n)) {
                assert_apart(number);
                assert_apart(number + 1);
            }
        }
        let mut start = 0;
        for (number, ids) in chunks.iter().enumerate() {
            if joins.contains(&start) {
                assert_apart(number);
            }
            start += ids.len();
        }
        subject.shadow.layout.accept(layout);
    }
}
