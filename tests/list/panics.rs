//! Callers' code that panics or lies midway. The list must stay sound, and drop each element once.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use chunk_list::{Around, ChunkList, Error, GrabBag};

use crate::support::{CHUNK_SIZES, at, list_of, panic_message};

const ON_PURPOSE: &str = "on purpose";

/// Panics without running the hook, which would print.
fn explode() -> ! {
    resume_unwind(Box::new(ON_PURPOSE))
}

/// It must be our own panic, and not one from inside the list.
#[track_caller]
fn assert_panics(work: impl FnOnce()) {
    assert_eq!(panic_message(work), ON_PURPOSE);
}

/// Keeps count of the live elements, and names one that panics when next dropped or cloned.
#[derive(Default)]
struct Ledger {
    alive: RefCell<Vec<usize>>,
    armed: Cell<Option<usize>>,
}

struct Tracked<'a>(usize, &'a Ledger);

impl Ledger {
    fn issue(&self, id: usize) -> Tracked<'_> {
        self.alive.borrow_mut().push(id);
        Tracked(id, self)
    }

    fn trip(&self, id: usize) {
        if self.armed.get() == Some(id) {
            self.armed.set(None);
            explode();
        }
    }

    /// The list holds exactly the live elements, and still works.
    #[track_caller]
    fn assert_settled<'a>(&'a self, mut list: ChunkList<Tracked<'a>>) {
        list.push_back(self.issue(99));
        assert_eq!(list.check_invariants(), Ok(()));
        assert_eq!(list.iter().map(|item| item.0).collect::<Vec<_>>(), *self.alive.borrow());
        drop(list);
        assert!(self.alive.borrow().is_empty());
    }
}

impl Clone for Tracked<'_> {
    fn clone(&self) -> Self {
        self.1.trip(self.0);
        self.1.issue(self.0 + 100)
    }
}

impl Drop for Tracked<'_> {
    fn drop(&mut self) {
        let index = self.1.alive.borrow().iter().position(|&id| id == self.0);
        self.1.alive.borrow_mut().remove(index.expect("dropped twice"));
        self.1.trip(self.0);
    }
}

#[test]
fn a_panicking_drop_or_clone_leaves_a_sound_list() {
    let calls: [fn(&mut ChunkList<Tracked>); 17] = [
        |list| list.clear(),
        |list| list.retain(|item| item.0 < 2),
        |list| _ = list.erase_range(at(list, 2), list.end()),
        |list| _ = list.erase_range(2, Around(1)),
        |list| drop(list.drain(at(list, 1), list.end())),
        |list| drop(list.split_off(at(list, 1))),
        |list| drop(list.split_off(at(list, 1)).unwrap().into_iter().next()),
        |list| drop(list.split_to(list.end())),
        |list| list.truncate(1),
        |list| list.resize_with(1, || unreachable!()),
        |list| while list.pop_back_if(|_| true).is_some() {},
        |list| list.replace_range(1.., []),
        |list| list.retain_mut(|item| item.0 < 2),
        |list| list.extract_if(|item| item.0 > 1).for_each(drop),
        |list| drop(list.split_range(at(list, 1), list.end())),
        |list| drop(list.clone()),
        |list| list.clone_from(&ChunkList::new()),
    ];
    for (chunk_size, call) in
        CHUNK_SIZES.into_iter().flat_map(|size| calls.map(|call| (size, call)))
    {
        for armed in 2..8 {
            let ledger = Ledger::default();
            let mut list = list_of(chunk_size, (0..8).map(|id| ledger.issue(id)));
            list.mark(at(&list, armed)).unwrap();
            ledger.armed.set(Some(armed));
            assert_panics(|| call(&mut list));
            ledger.assert_settled(list);
        }
    }
}

#[test]
fn a_panicking_predicate_loses_only_what_it_rejected() {
    for chunk_size in CHUNK_SIZES {
        for fatal in 0..12 {
            let mut list = list_of(chunk_size, 0..12);
            let marks: Vec<_> = (0..12).map(|index| list.mark(at(&list, index)).unwrap()).collect();
            assert_panics(|| list.retain(|&n| if n == fatal { explode() } else { n % 3 == 0 }));
            assert_panics(|| _ = list.find(|_| explode()));

            let survives = |n: &usize| n % 3 == 0 || *n >= fatal;
            assert_eq!(list.check_invariants(), Ok(()));
            assert!(list.iter().copied().eq((0..12).filter(survives)));
            for (n, mark) in marks.into_iter().enumerate() {
                let reached = list.locate(mark).and_then(|cursor| list.get(cursor));
                assert_eq!(reached, Some(&n).filter(|n| survives(n)).ok_or(Error::Stale));
            }
        }
    }
}

#[test]
fn what_an_iterator_gave_before_it_panicked_is_kept() {
    for chunk_size in CHUNK_SIZES {
        for given in 0..12 {
            let doomed = || (0..).map(|n| if n == given { explode() } else { n });
            let mut list = list_of(chunk_size, [100]);
            assert_panics(|| list.extend(doomed()));
            assert_panics(|| _ = list.insert_many(list.begin(), doomed()));
            assert_eq!(list.check_invariants(), Ok(()));
            assert!(list.into_iter().eq((0..given).chain([100]).chain(0..given)));

            let mut bag = GrabBag::with_seed_and_chunk_size(1, chunk_size).unwrap();
            assert_panics(|| bag.extend(doomed()));
            assert_eq!((bag.check_invariants(), bag.len()), (Ok(()), given));
        }
    }
}

/// Counts from 0 to 99, and panics at one call of `size_hint`.
struct Touchy<'a> {
    given: &'a Cell<usize>,
    calls_left: Cell<usize>,
    is_exact: bool,
}

impl Iterator for Touchy<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let number = self.given.get();
        (number < 100).then(|| self.given.replace(number + 1))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let Some(calls_left) = self.calls_left.get().checked_sub(1) else { explode() };
        self.calls_left.set(calls_left);
        let left = 100 - self.given.get();
        if self.is_exact { (left, Some(left)) } else { (0, None) }
    }
}

#[test]
fn a_panic_in_size_hint_loses_no_item_that_was_given() {
    let ways: [fn(&mut ChunkList<usize>, Touchy); 3] = [
        |list, items| list.extend(items),
        |list, items| _ = list.insert_many(0, items),
        |list, items| list.replace_range(0..0, items),
    ];
    let mut panics = 0;
    for chunk_size in [1, 3, 40, usize::MAX] {
        for (calls, is_exact) in (0..24).flat_map(|calls| [(calls, false), (calls, true)]) {
            let given = Cell::new(0);
            let touchy = || {
                given.set(0);
                Touchy { given: &given, calls_left: calls.into(), is_exact }
            };
            for add in ways {
                let mut list = list_of(chunk_size, [1000]);
                let outcome = catch_unwind(AssertUnwindSafe(|| add(&mut list, touchy())));
                panics += usize::from(outcome.is_err());
                assert_eq!(list.check_invariants(), Ok(()));
                assert!(list.into_iter().filter(|&item| item != 1000).eq(0..given.get()));
            }
            let mut bag = GrabBag::with_seed_and_chunk_size(1, chunk_size).unwrap();
            let _ = catch_unwind(AssertUnwindSafe(|| bag.extend(touchy())));
            assert_eq!((bag.check_invariants(), bag.len()), (Ok(()), given.get()));
        }
    }
    assert!(panics > 300, "{panics}");
}

#[test]
fn a_bag_survives_a_panicking_drop() {
    let ledger = Ledger::default();
    let mut bag = GrabBag::with_seed_and_chunk_size(1, 2).unwrap();
    bag.extend((0..5).map(|id| ledger.issue(id)));
    ledger.armed.set(Some(2));
    assert_panics(|| bag.retain(|item| item.0 != 2));
    assert_eq!((bag.check_invariants(), bag.len()), (Ok(()), 4));
    ledger.armed.set(Some(1));
    assert_panics(|| bag.clear());
    assert_eq!((bag.check_invariants(), bag.len(), ledger.alive.borrow().len()), (Ok(()), 0, 0));
}

/// Counts from 0 to 19, claims the length `hint`, and starts again after each `None`.
struct Liar {
    next: usize,
    hint: usize,
}

impl Iterator for Liar {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let number = self.next;
        self.next = (number + 1) % 21;
        (number < 20).then_some(number)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.hint, Some(self.hint))
    }
}

#[test]
fn a_false_size_hint_or_an_unfused_iterator_changes_no_item() {
    for chunk_size in CHUNK_SIZES {
        for hint in [0, 3, 1 << 30, usize::MAX] {
            let mut list = list_of(chunk_size, Liar { next: 0, hint });
            list.insert_many(list.begin(), Liar { next: 0, hint }).unwrap();
            assert_eq!(list.check_invariants(), Ok(()));
            assert!(list.into_iter().eq((0..20).chain(0..20)));
            assert!(ChunkList::from_iter(Liar { next: 0, hint }).into_iter().eq(0..20));
        }
    }
}
