//! Telling lists apart, so that none accepts another's cursors.

#[cfg(not(target_has_atomic = "64"))]
use core::sync::atomic::AtomicU32 as Counter;
#[cfg(target_has_atomic = "64")]
use core::sync::atomic::AtomicU64 as Counter;
use core::sync::atomic::Ordering::Relaxed;

#[cfg(not(target_has_atomic = "32"))]
compile_error!("chunk-list needs atomic compare-and-swap, to give each list its own identity");

/// Unique among all the lists that a process ever makes. The default belongs to no list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ListId(u64);

impl ListId {
    pub fn fresh() -> Self {
        static NEXT: Counter = Counter::new(1);
        Self::draw(&NEXT).expect("every list identity has been used")
    }

    #[allow(clippy::useless_conversion, reason = "the counter has 32 bits on some targets")]
    fn draw(counter: &Counter) -> Option<Self> {
        let mut id = counter.load(Relaxed);
        while let Err(newer) =
            counter.compare_exchange_weak(id, id.checked_add(1)?, Relaxed, Relaxed)
        {
            id = newer;
        }
        Some(Self(id.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::{Counter, ListId};

    #[test]
    fn identities_run_out_rather_than_wrap() {
        let counter = Counter::new(!0 - 1);
        assert!(ListId::draw(&counter).is_some());
        assert_eq!([ListId::draw(&counter), ListId::draw(&counter)], [None, None]);
    }
}
