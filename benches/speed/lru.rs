//! An LRU cache of 100,000 entries, with a handle to each in a `HashMap`.

use std::collections::HashMap;

use chunk_list::{ChunkList, Mark};
use dlv_list::{Index, VecList};
use index_list::{IndexList, ListIndex};

use crate::common::contenders::Contender;
use crate::common::{MILLION, Random, mix};
use crate::race::{Race, Track, timed};

const CAPACITY: usize = 100_000;
/// Four requests in five are hits.
const KEYS: usize = CAPACITY * 5 / 4;

/// Keys from the oldest to the newest.
trait Recency {
    type Handle: Copy;
    fn add(&mut self, key: u64) -> Self::Handle;
    fn touch(&mut self, handle: Self::Handle);
    fn evict(&mut self) -> Option<u64>;
}

impl Recency for ChunkList<u64> {
    type Handle = Mark;

    fn add(&mut self, key: u64) -> Mark {
        let newest = self.insert(self.end(), key).unwrap();
        self.mark(newest).unwrap()
    }

    fn touch(&mut self, mark: Mark) {
        self.move_before(self.locate(mark).unwrap(), self.end()).unwrap();
    }

    fn evict(&mut self) -> Option<u64> {
        self.pop_front()
    }
}

impl Recency for VecList<u64> {
    type Handle = Index<u64>;

    fn add(&mut self, key: u64) -> Index<u64> {
        self.push_back(key)
    }

    fn touch(&mut self, index: Index<u64>) {
        if let Some(newest) = self.back_index().filter(|&newest| newest != index) {
            self.move_after(index, newest);
        }
    }

    fn evict(&mut self) -> Option<u64> {
        self.pop_front()
    }
}

impl Recency for IndexList<u64> {
    type Handle = ListIndex;

    fn add(&mut self, key: u64) -> ListIndex {
        self.insert_last(key)
    }

    fn touch(&mut self, index: ListIndex) {
        self.shift_index_to_back(index);
    }

    fn evict(&mut self) -> Option<u64> {
        self.remove_first()
    }
}

pub fn race(track: &mut Track) {
    let race = &mut track.race("LRU", MILLION);
    for size in [64, 1, 4, 16, 512] {
        let list = ChunkList::with_chunk_size(size).unwrap();
        enter(race, &format!("ChunkList, chunk size {size}"), list);
    }
    enter(race, "dlv-list", VecList::with_room(CAPACITY + 1));
    enter(race, "index_list", IndexList::with_room(CAPACITY + 1));
}

fn enter(race: &mut Race, name: &str, mut by_age: impl Recency) {
    let (mut handles, mut random) = (HashMap::new(), Random::new());
    let mut serve = || {
        let mut evictions = 0;
        for _ in 0..MILLION {
            let key = random.below(KEYS) as u64;
            handles
                .entry(key)
                .and_modify(|handle| by_age.touch(*handle))
                .or_insert_with(|| by_age.add(key));
            if handles.len() > CAPACITY {
                let oldest = by_age.evict().unwrap();
                handles.remove(&oldest);
                evictions = mix(evictions, oldest);
            }
        }
        evictions
    };
    race.enter(name, || timed(&mut serve, u64::from));
}
