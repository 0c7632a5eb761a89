//! Lists built by inserting 0, 1, 2 and so on at the same random places.

use chunk_list::ChunkList;

use super::Random;

/// Where one value went.
#[derive(Clone, Copy)]
pub struct Insertion {
    pub index: usize,
    /// The value it went in front of, for lists that cannot index. `None` at the back.
    pub before: Option<u64>,
}

pub fn scattered(len: u64, mut record: impl FnMut(Insertion)) -> ChunkList<u64> {
    let (mut list, mut random) = (ChunkList::new(), Random::new());
    for value in 0..len {
        let index = random.below(list.len() + 1);
        let cursor = list.cursor_at(index).unwrap();
        record(Insertion { index, before: list.get(cursor).ok().copied() });
        list.insert(cursor, value).unwrap();
    }
    list
}
