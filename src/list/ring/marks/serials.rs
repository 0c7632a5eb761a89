//! Serials that no two marks in a process share.
//!
//! A serial's high bits number a *batch*, which one list has drawn from a counter that all share.
//! Its low bits count within the batch, so that most marks touch no atomic.

use core::num::NonZeroU64;

use crate::counter::{Counter, WIDEST};

/// A narrow counter has few batches, but long ones. So it lasts as the lists' identities do.
const BATCH_BITS: u32 = if WIDEST < 56 { WIDEST } else { 56 };

/// What is left of one list's batch. It is not `Clone`, since a copy would repeat its serials.
#[derive(Default)]
pub struct Serials {
    next: u64,
}

impl Serials {
    #[inline]
    pub fn issue(&mut self) -> NonZeroU64 {
        static BATCHES: Counter<BATCH_BITS> = Counter::new();
        self.issue_from(&BATCHES)
    }

    #[inline]
    fn issue_from<const BITS: u32>(&mut self, batches: &Counter<BITS>) -> NonZeroU64 {
        let is_used_up = self.next << BITS == 0;
        if is_used_up {
            let batch = batches.draw().expect("every mark serial has been used");
            self.next = batch << (64 - BITS);
        }
        let serial = NonZeroU64::new(self.next).expect("the batches count from 1");
        self.next = self.next.wrapping_add(1);
        serial
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use alloc::string::String;
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::{BATCH_BITS, Counter, Serials};

    /// Two lists take the last two batches, and the earlier one's ends first.
    fn run_out<const BITS: u32>() {
        let batches = Counter::<BITS>::with_only(2);
        let batch_len = 1 << (64 - BITS);
        let mut lists = [Serials::default(), Serials::default()];
        let firsts = lists.each_mut().map(|serials| serials.issue_from(&batches).get());
        assert_eq!(firsts, [2, 1].map(|left| u64::MAX - (left * batch_len - 1)));

        for (mut serials, first) in lists.into_iter().zip(firsts) {
            assert_eq!(serials.issue_from(&batches).get(), first + 1);
            serials.next = first + (batch_len - 1);
            assert_eq!(serials.issue_from(&batches).get(), first + (batch_len - 1));
            for _ in 0..2 {
                let panic = catch_unwind(AssertUnwindSafe(|| serials.issue_from(&batches)));
                let message = panic.unwrap_err().downcast::<String>().unwrap();
                assert_eq!(*message, "every mark serial has been used");
            }
        }
    }

    #[test]
    fn serials_run_out_rather_than_repeat_at_any_width() {
        run_out::<8>();
        run_out::<32>();
        run_out::<BATCH_BITS>();
    }
}
