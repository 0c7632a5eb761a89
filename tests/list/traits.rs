//! The traits that callers' code depends on, and the text of `Debug` and `Display`.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::{BuildHasher, Hash, RandomState};
use std::iter::FusedIterator;

use chunk_list::{
    Chunk, ChunkList, Chunks, Cursor, CursorMut, Drain, Error, GrabBag, InsertError, IntoIter,
    Iter, IterMut, Mark, Slices,
};

use crate::support::{at, list_of};

/// These hold if this file compiles.
const _: () = {
    const fn shareable<T: Send + Sync + Debug>() {}
    const fn sendable<T: Send>() {}
    const fn handle<T: Copy + Eq + Hash + Send + Sync + Debug>() {}
    const fn iterator<I: DoubleEndedIterator + ExactSizeIterator + FusedIterator>() {}

    shareable::<(ChunkList<u8>, GrabBag<u8>, CursorMut<u8>, InsertError<u8>, Chunk<u8>)>();
    shareable::<(Iter<u8>, IterMut<u8>, IntoIter<u8>, Drain<u8>, Chunks<u8>, Slices<u8>)>();
    type NotSync = Cell<u8>;
    sendable::<(ChunkList<NotSync>, GrabBag<NotSync>, CursorMut<NotSync>)>();
    sendable::<(IterMut<NotSync>, IntoIter<NotSync>, Drain<NotSync>)>();
    handle::<(Cursor, Mark, Error)>();
    iterator::<Iter<u8>>();
    iterator::<IterMut<u8>>();
    iterator::<IntoIter<u8>>();
    iterator::<Drain<u8>>();
    iterator::<Chunks<u8>>();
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
    let errors = [Error::Stale, Error::Foreign, Error::AtEnd, Error::Empty, Error::ZeroChunkSize];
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
