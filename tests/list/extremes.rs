//! Sizes and counts at their limits.

use std::thread;

use chunk_list::{Around, ChunkList, GrabBag};

use crate::support::{CHUNK_SIZES, at, list_of};

#[test]
fn a_million_chunks_fit_a_small_stack() {
    let work = || {
        let list =
            list_of(1, 0..if crate::sampling::takes_every_case() { 1_000_000 } else { 50_000 });
        let copy = list.clone();
        assert!(list == copy);
    };
    thread::Builder::new().stack_size(64 * 1024).spawn(work).unwrap().join().unwrap();
}

/// Taken one at a time, these steps would never finish.
#[test]
fn the_longest_strides_wrap_exactly() {
    for chunk_size in CHUNK_SIZES {
        let mut list = list_of(chunk_size, 0..1000);
        for steps in [isize::MIN, isize::MIN + 1, isize::MAX] {
            let expected = (steps.rem_euclid(1000) + 999) % 1000;
            let last = at(&list, 999);
            assert_eq!(list.get(list.advance(last, steps).unwrap()), Ok(&expected));
            let mut cursor = list.cursor_mut(last).unwrap();
            cursor.move_by(steps);
            assert_eq!(cursor.current().copied(), Some(expected));
        }
    }
}

#[test]
fn zero_sized_elements_are_counted() {
    for chunk_size in CHUNK_SIZES {
        let mut list = ChunkList::with_chunk_size(chunk_size).unwrap();
        list.cursor_mut(list.end()).unwrap().insert_before(());
        list.extend([(); 29]);
        list.push_front(());
        list.insert(at(&list, 9), ()).unwrap();
        list.insert_many(at(&list, 9), [(); 8]).unwrap();
        let mark = list.mark(at(&list, 20)).unwrap();
        list.erase(at(&list, 3)).unwrap();
        assert_eq!(list.drain(30, Around(5)).unwrap().count(), 14);
        list.rotate_to(at(&list, 4)).unwrap();
        list.compact();
        assert_eq!(list.index_of(list.locate(mark).unwrap()), Ok(10));
        assert_eq!(list.check_invariants(), Ok(()));
        assert_eq!([list.len(), list.iter().count(), list.iter_mut().rev().count()], [25; 3]);
        assert_eq!(list.into_iter().count(), 25);

        let mut bag = GrabBag::with_seed_and_chunk_size(1, chunk_size).unwrap();
        bag.extend([(); 25]);
        assert_eq!(std::iter::from_fn(|| bag.grab()).count(), 25);
    }
}

#[test]
fn elements_larger_than_any_spare_buffer_work() {
    let mut list = list_of(2, (0..5).map(|n| [n; 70_000]));
    list.pop_back();
    list.erase(at(&list, 1)).unwrap();
    assert_eq!(list.check_invariants(), Ok(()));
    assert!(list.iter().map(|block| block[0]).eq([0u8, 2, 3]));
}
