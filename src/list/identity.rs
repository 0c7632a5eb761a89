//! Telling lists apart, so that none accepts another's cursors.

use crate::counter::{Counter, WIDEST};

/// Unique among all the lists that a process ever makes. The default belongs to no list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct ListId(u64);

impl ListId {
    pub fn fresh() -> Self {
        static LISTS: Counter<WIDEST> = Counter::new();
        let drawn = LISTS.draw();
        #[cfg(test)]
        let drawn = if tests::HAVE_RUN_OUT.get() { None } else { drawn };
        Self(drawn.expect("every list identity has been used"))
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use core::cell::Cell;
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use crate::MeasuredList;
    use crate::measured::Itself;

    std::thread_local!(pub static HAVE_RUN_OUT: Cell<bool> = const { Cell::new(false) });

    type List = MeasuredList<usize, Itself>;

    #[test]
    fn a_split_that_gets_no_identity_loses_no_element_mark_or_sum() {
        let splits: [fn(&mut List, usize); 3] = [
            |list, index| drop(list.split_off(index)),
            |list, index| drop(list.split_to(index)),
            |list, index| drop(list.split_range(5, index)),
        ];
        for (split, index) in splits.into_iter().flat_map(|split| [(split, 10), (split, 90)]) {
            let mut list = List::from_iter(0..100);
            let marks = [0, 7, 99].map(|index| list.mark(index).unwrap());
            HAVE_RUN_OUT.set(true);
            catch_unwind(AssertUnwindSafe(|| split(&mut list, index))).unwrap_err();
            HAVE_RUN_OUT.set(false);
            assert!(list.iter().copied().eq(0..100));
            assert_eq!((marks.map(|mark| list[mark]), list.total()), ([0, 7, 99], 4950));
        }
    }
}
