//! Numbers that are unique in the process, from which lists get identities and marks get serials.

#[cfg(not(target_has_atomic = "64"))]
use core::sync::atomic::AtomicU32 as Atomic;
#[cfg(target_has_atomic = "64")]
use core::sync::atomic::AtomicU64 as Atomic;
use core::sync::atomic::Ordering::Relaxed;

#[cfg(not(target_has_atomic = "32"))]
compile_error!("chunk-list needs atomic compare-and-swap, to give each list its own identity");

/// The bits of the widest counter that the target has.
pub const WIDEST: u32 = 8 * size_of::<Atomic>() as u32;

/// Gives each number from 1 to 2^`BITS` - 1 once, whichever threads ask. It never wraps.
pub struct Counter<const BITS: u32> {
    last: Atomic,
}

#[allow(clippy::useless_conversion, reason = "the atomic has 32 bits on some targets")]
impl<const BITS: u32> Counter<BITS> {
    pub const fn new() -> Self {
        const { assert!(BITS <= WIDEST) };
        Self { last: Atomic::new(0) }
    }

    #[cfg(test)]
    pub fn with_only(left: u32) -> Self {
        let counter = Self::new();
        counter.last.store(!0 >> (WIDEST - BITS), Relaxed);
        counter.last.fetch_sub(left.into(), Relaxed);
        counter
    }

    pub fn draw(&self) -> Option<u64> {
        let mut last = self.last.load(Relaxed);
        while last < !0 >> (WIDEST - BITS) {
            match self.last.compare_exchange_weak(last, last + 1, Relaxed, Relaxed) {
                Ok(_) => return Some((last + 1).into()),
                Err(newer) => last = newer,
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use alloc::vec::Vec;
    use core::iter;

    use super::{Counter, WIDEST};

    #[test]
    fn threads_share_out_each_number_once_and_then_get_none() {
        let counter = Counter::<16>::new();
        let draw_all = || Vec::from_iter(iter::from_fn(|| counter.draw()));
        let mut drawn = std::thread::scope(|scope| {
            let threads = [(); 4].map(|()| scope.spawn(draw_all));
            threads.map(|thread| thread.join().unwrap()).concat()
        });
        drawn.sort_unstable();
        assert!(drawn.into_iter().eq(1..1 << 16));
    }

    #[test]
    fn the_widest_counter_runs_out_rather_than_wrap() {
        let counter = Counter::<WIDEST>::with_only(1);
        assert_eq!([(); 3].map(|()| counter.draw()), [Some(u64::MAX >> (64 - WIDEST)), None, None]);
    }
}
