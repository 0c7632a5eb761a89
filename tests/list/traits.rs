//! The traits that callers' code depends on, and the text of `Debug` and `Display`.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, RandomState};
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};

use chunk_list::{
    Chunk, ChunkList, Chunks, Cursor, CursorMut, Cursors, Drain, Error, ExtractIf, GrabBag,
    InsertError, IntoIter, Iter, IterMut, Mark, Marks, Slices,
};

use crate::support::{at, list_of};

/// These hold if this file compiles.
const _: () = {
    const fn shareable<T: Send + Sync + Debug>() {}
    const fn unwind_safe<T: UnwindSafe + RefUnwindSafe + Unpin>() {}
    const fn sendable<T: Send>() {}
    const fn handle<T: Copy + Eq + Hash + Send + Sync + Debug>() {}
    const fn iterator<I: DoubleEndedIterator + ExactSizeIterator + FusedIterator>() {}

    shareable::<(ChunkList<u8>, GrabBag<u8>, CursorMut<u8>, InsertError<u8>, Chunk<u8>)>();
    shareable::<(Iter<u8>, IterMut<u8>, IntoIter<u8>, Drain<u8>, Chunks<u8>, Slices<u8>)>();
    shareable::<(Cursors<u8>, Marks<u8>, ExtractIf<u8, fn(&mut u8) -> bool>)>();
    unwind_safe::<(ChunkList<u8>, GrabBag<u8>, Iter<u8>, IntoIter<u8>, Chunks<u8>)>();
    type NotSync = Cell<u8>;
    sendable::<(ChunkList<NotSync>, GrabBag<NotSync>, CursorMut<NotSync>)>();
    sendable::<(IterMut<NotSync>, IntoIter<NotSync>, Drain<NotSync>)>();
    handle::<(Cursor, Mark, Error)>();
    iterator::<Iter<u8>>();
    iterator::<IterMut<u8>>();
    iterator::<IntoIter<u8>>();
    iterator::<Drain<u8>>();
    iterator::<Chunks<u8>>();
    iterator::<Cursors<u8>>();
};

/// Compiles only while these types are covariant.
fn _shorten<'a>(long: _Holders<'a, &'static str>) -> _Holders<'a, &'a str> {
    long
}
type _Holders<'a, T> = (ChunkList<T>, Iter<'a, T>, IntoIter<T>, GrabBag<T>);

#[test]
fn an_element_needs_no_traits() -> Result<(), Error> {
    struct Opaque;
    let mut list = ChunkList::default();
    list.insert(list.end(), Opaque).unwrap();
    list.insert(list.begin(), Opaque)?;
    assert_eq!(list.iter().clone().count(), 2);
    let refused = list.insert(Cursor::default(), Opaque).unwrap_err();
    assert_eq!(format!("{refused:?}"), "InsertError { error: Foreign, .. }");
    let boxed: Box<dyn std::error::Error> = refused.into();
    assert_eq!(boxed.to_string(), format!("cannot insert: {}", Error::Foreign));
    Ok(())
}

#[test]
fn each_error_has_its_own_message() {
    let errors = [
        Error::Stale,
        Error::Foreign,
        Error::AtEnd,
        Error::Empty,
        Error::ZeroChunkSize,
        Error::SameElement,
        Error::InsideRange,
        Error::OutOfBounds,
        Error::Backward,
    ];
    assert_eq!(HashSet::from(errors.map(|error| error.to_string())).len(), errors.len());
}

#[test]
fn iterators_show_what_is_left() {
    fn middle(mut items: impl DoubleEndedIterator + Debug) -> String {
        items.next();
        items.next_back();
        format!("{items:?}")
    }
    let mut list = list_of(2, 1..=6);
    assert_eq!(middle(list.chunks().clone()), "[[3, 4]]");
    assert_eq!(middle(list.iter()), "[2, 3, 4, 5]");
    assert_eq!(middle(list.iter_mut()), "[2, 3, 4, 5]");
    assert_eq!(middle(list.clone().into_iter().clone()), "[2, 3, 4, 5]");
    assert_eq!(middle(list.drain(list.begin(), list.end()).unwrap()), "[2, 3, 4, 5]");
}

#[test]
fn iterators_of_handles_show_what_is_left() {
    let mut list = list_of(2, 1..=2);
    let (first, last) = (list.begin(), at(&list, 1));
    let mark = list.mark(last).unwrap();
    let cursors = list.cursors_from(last).unwrap();
    assert_eq!(format!("{cursors:?}"), format!("{:?}", [(last, 2), (first, 1)]));
    assert_eq!(format!("{:?}", list.marks_in(first, list.end()).unwrap()), format!("[{mark:?}]"));
    let extracting = list.extract_if(|_| true);
    assert_eq!(extracting.size_hint(), (0, Some(2)));
    assert_eq!(format!("{extracting:?}"), "ExtractIf { unasked: 2, .. }");
}

#[test]
fn default_iterators_are_empty() {
    fn is_empty<I: Iterator + Default>() -> bool {
        I::default().size_hint().0 == 0
            && I::default().nth(3).is_none()
            && I::default().count() == 0
    }
    assert!(is_empty::<Iter<u8>>() && is_empty::<IterMut<u8>>() && is_empty::<IntoIter<u8>>());
    assert!(is_empty::<Chunks<u8>>() && is_empty::<Slices<u8>>());
    assert!(is_empty::<Cursors<u8>>() && is_empty::<Marks<u8>>());
}

#[test]
fn a_mark_is_the_same_key_after_compact_has_moved_it() {
    let mut list = list_of(2, 0..3);
    let marks = [0, 1, 2].map(|index| list.mark(at(&list, index)).unwrap());
    list.pop_front();
    list.compact();
    let listed: HashSet<_> = list.marks_in(list.begin(), list.end()).unwrap().collect();
    assert_eq!(marks.map(|mark| listed.contains(&mark)), [false, true, true]);
    let hasher = RandomState::new();
    assert!(marks[1] != marks[2] && hasher.hash_one(marks[1]) != hasher.hash_one(marks[2]));
}

#[test]
fn views_show_their_contents() {
    let mut list = list_of(2, 1..=3);
    let head = list.chunks().next().unwrap().clone();
    assert_eq!(format!("{head:?} {:?}", head.slices()), "[1, 2] [[1, 2]]");
    assert!((&head).into_iter().eq(&[1, 2]));
    assert_eq!(format!("{:?}", list.cursor_mut(at(&list, 1)).unwrap()), "CursorMut { len: 3, .. }");

    let mut bag = GrabBag::with_seed(1);
    bag.extend([7, 7]);
    assert_eq!(format!("{bag:?}"), "{7, 7}");
}

#[test]
fn hashes_tell_where_one_list_ends_and_the_next_begins() {
    let hasher = RandomState::new();
    let hash = |a: &[u8], b: &[u8]| hasher.hash_one((list_of(2, a), list_of(2, b)));
    assert_ne!(hash(b"ab", b"c"), hash(b"a", b"bc"));
}

#[test]
fn lists_of_floats_are_only_partly_ordered() {
    let list = ChunkList::from([1.0, f64::NAN]);
    assert_eq!((list == list.clone(), list.partial_cmp(&list)), (false, None));
}

#[test]
fn an_optional_mark_is_no_larger_than_a_mark() {
    assert_eq!(size_of::<Option<chunk_list::Mark>>(), size_of::<chunk_list::Mark>());
}

#[test]
fn marks_have_one_order_in_every_list_and_it_agrees_with_equality() {
    let mut list = list_of(2, 0..40);
    let marks = Vec::from_iter((0..40).map(|index| list.mark(index).unwrap()));
    let names = std::collections::BTreeMap::from_iter(marks.iter().copied().zip(0..));
    let mut moved = list.split_range(30, 40).unwrap();
    list.replace_range(..25, []);
    list.compact();
    moved.append(&mut list);
    assert_eq!((names.len(), moved.marks_in(0, 15).unwrap().count()), (40, 15));
    for mark in moved.marks_in(0, 15).unwrap() {
        assert_eq!(names[&mark], moved[mark]);
        assert!(marks.iter().all(|other| mark.cmp(other).is_eq() == (mark == *other)));
    }
    assert!(!names.contains_key(&chunk_list::Mark::default()));
}

#[test]
fn collecting_makes_the_chunks_that_pushing_does() {
    let size = ChunkList::<usize>::new().chunk_size();
    for len in [0, 1, size - 1, size, size + 1, 20 * size, 20 * size + 7] {
        let (mut pushed, unsized_items) = (ChunkList::new(), (0..len).filter(|_| true));
        (0..len).for_each(|number| pushed.push_back(number));
        for list in [(0..len).collect(), unsized_items.collect(), Vec::from_iter(0..len).into()] {
            let list: ChunkList<usize> = list;
            assert_eq!(list.check_invariants(), Ok(()));
            assert_eq!(format!("{:?}", list.chunks()), format!("{:?}", pushed.chunks()));
            assert!(list.heap_bytes() <= pushed.heap_bytes(), "{len}");
        }
    }
}

#[test]
fn comparisons_see_one_difference_wherever_the_chunks_end() {
    for (sizes, index) in
        [[1, 9], [3, 4], [4, 3]].into_iter().flat_map(|s| (0..9).map(move |i| (s, i)))
    {
        for odd_one in [-1.0, 1.0, f64::NAN] {
            let [plain, mut other] = sizes.map(|size| list_of(size, [0.0; 9]));
            other[index] = odd_one;
            assert!(plain != other);
            assert_eq!(plain.partial_cmp(&other), 0.0.partial_cmp(&odd_one));
            other.truncate(index);
            assert_eq!([plain > other, other > plain], [true, false]);
        }
    }
}
