//! An LRU cache as a user would write it. `tests/memory/` uses it too.

use std::collections::HashMap;

use chunk_list::{ChunkList, Error, Mark};

pub struct Lru {
    /// Keys and values, oldest first.
    pub entries: ChunkList<(usize, usize)>,
    marks: HashMap<usize, Mark>,
    capacity: usize,
}

impl Lru {
    pub fn new(capacity: usize, chunk_size: usize) -> Result<Self, Error> {
        let entries = ChunkList::with_chunk_size(chunk_size)?;
        // Roomy enough that evictions never make the map grow.
        Ok(Self { entries, marks: HashMap::with_capacity(4 * capacity), capacity })
    }

    pub fn get_or_insert(&mut self, key: usize, value: usize) -> Result<usize, Error> {
        let entries = &mut self.entries;
        if let Some(&mark) = self.marks.get(&key) {
            let newest = entries.move_before(entries.locate(mark)?, entries.end())?;
            return Ok(entries.get(newest)?.1);
        }
        if entries.len() == self.capacity {
            let (oldest, _) = entries.pop_front().expect("the capacity is not 0");
            self.marks.remove(&oldest);
        }
        let newest = entries.insert(entries.end(), (key, value))?;
        self.marks.insert(key, entries.mark(newest)?);
        Ok(value)
    }
}
