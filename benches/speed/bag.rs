//! `GrabBag` against a `Vec` with `swap_remove` and the same generator.

use std::hint::black_box;

use chunk_list::{ChunkList, GrabBag};

use crate::common::{MILLION, Random, SEED, mix};
use crate::race::{Lap, Track, timed};

trait Bag {
    fn empty() -> Self;
    fn put(&mut self, item: u64);
    fn take(&mut self) -> Option<u64>;
}

impl Bag for GrabBag<u64> {
    fn empty() -> Self {
        Self::with_seed(SEED)
    }

    #[inline]
    fn put(&mut self, item: u64) {
        self.insert(item);
    }

    #[inline]
    fn take(&mut self) -> Option<u64> {
        self.grab()
    }
}

impl Bag for (Vec<u64>, Random) {
    fn empty() -> Self {
        (Vec::new(), Random::new())
    }

    #[inline]
    fn put(&mut self, item: u64) {
        self.0.push(item);
    }

    #[inline]
    fn take(&mut self) -> Option<u64> {
        let (items, random) = self;
        (!items.is_empty()).then(|| items.swap_remove(random.below(items.len())))
    }
}

/// One operation is an insert and a grab. Each bag is reused, so the `Vec` keeps its capacity.
pub fn fill_and_drain(track: &mut Track, len: u64) {
    fn laps<B: Bag>(len: u64, repeats: u64) -> impl FnMut() -> Lap {
        let mut bag = B::empty();
        let mut work = move || {
            let mut checksum = 0;
            for _ in 0..repeats {
                (0..len).for_each(|item| bag.put(item));
                while let Some(item) = bag.take() {
                    checksum = mix(checksum, item);
                }
            }
            checksum
        };
        move || timed(&mut work, u64::from)
    }
    let repeats = MILLION.div_ceil(len);
    let race = &mut track.race(format!("bag fill and drain, {len}"), len * repeats);
    race.enter("GrabBag", laps::<GrabBag<u64>>(len, repeats));
    race.enter("Vec", laps::<(Vec<u64>, Random)>(len, repeats));
}

/// With one item in the last chunk, every grab removes a node and every insert makes one.
pub fn boundary(track: &mut Track) {
    let chunk_size = ChunkList::<u64>::new().chunk_size() as u64;
    let race = &mut track.race("bag grab and insert", MILLION);
    for (name, in_last_chunk) in [("mid-chunk", chunk_size / 2), ("at a boundary", 1)] {
        let mut bag = GrabBag::empty();
        bag.extend(0..4 * chunk_size + in_last_chunk);
        let mut churn = || {
            for _ in 0..MILLION {
                let item = bag.grab().unwrap();
                bag.insert(black_box(item));
            }
            // The bags differ in size, so they can agree only on having kept their items.
            bag.iter().sum::<u64>() - (0..bag.len() as u64).sum::<u64>()
        };
        race.enter(name, || timed(&mut churn, u64::from));
    }
}
