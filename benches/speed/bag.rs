//! `GrabBag` against a `Vec` with `swap_remove` and the same generator.

use chunk_list::GrabBag;

use crate::common::{MILLION, Random, SEED, mix};
use crate::race::{self, Finish, Lap, timed};
use crate::report::short;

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
pub fn fill_and_drain(len: u64) -> Option<Finish> {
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
    race::run(&format!("Bag: an insert and a grab, {}", short(len)), len * repeats, |race| {
        race.enter("GrabBag", laps::<GrabBag<u64>>(len, repeats));
        race.enter("Vec", laps::<(Vec<u64>, Random)>(len, repeats));
    })
}
