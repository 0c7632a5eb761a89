//! Each error, and the ways in which a dead handle might come back to life.

use std::mem;

use chunk_list::{ChunkList, Cursor, End, Error, GrabBag, InsertError};

use crate::support::{at, layout, list_of};

/// Gives `bad` to every call that takes a cursor, and sees that nothing changed.
#[track_caller]
fn assert_refused(list: &mut ChunkList<char>, bad: Cursor, error: Error) {
    let (before, good) = (layout(list), list.begin());
    let cursors: Vec<Cursor> = (0..list.len()).map(|index| at(list, index)).collect();
    let (mut items, mut other) = ("xyz".chars(), ChunkList::from(['o']));
    let mark = list.mark(good).unwrap();
    let errors = [
        list.get(bad).err(),
        list.get_mut(bad).err(),
        list.next(bad).err(),
        list.prev(bad).err(),
        list.advance(bad, 0).err(),
        list.advance(bad, 5).err(),
        list.index_of(bad).err(),
        list.iter_from(bad).err(),
        list.erase(bad).err(),
        list.erase_range(bad, good).err(),
        list.erase_range(good, bad).err(),
        list.drain(bad, good).err(),
        list.drain(good, bad).err(),
        list.move_before(bad, good).err(),
        list.move_before(good, bad).err(),
        list.mark(bad).err(),
        list.cursor_mut(bad).err(),
        list.insert_many(bad, &mut items).err(),
        list.split_off(bad).err(),
        list.rotate_to(bad).err(),
        list.split_to(bad).err(),
        list.cursors_from(bad).err(),
        list.get_pair_mut(bad, good).err(),
        list.get_pair_mut(good, bad).err(),
        list.swap(bad, good).err(),
        list.swap(good, bad).err(),
        list.reverse_range(bad, good).err(),
        list.reverse_range(good, bad).err(),
        list.move_range(bad, good, good).err(),
        list.move_range(good, bad, good).err(),
        list.move_range(good, good, bad).err(),
        list.marks_in(bad, good).err(),
        list.marks_in(good, bad).err(),
        list.move_mark(mark, bad).err(),
        list.splice_before(bad, &mut other).err(),
        list.split_range(bad, good).err(),
        list.split_range(good, bad).err(),
        list.move_to(bad, &mut other, End).err(),
        other.move_to(0, list, bad).err(),
        list.move_range_to(bad, good, &mut other, End).err(),
        list.move_range_to(good, bad, &mut other, End).err(),
        other.move_range_to(0, End, list, bad).err(),
    ];
    assert_eq!(errors, [Some(error); 42]);
    assert_eq!((list.locate(mark), other.len()), (Ok(good), 1));
    assert_eq!(list.insert_after(bad, 'x'), Err(InsertError { error, value: 'x' }));
    assert_eq!(list.insert(bad, 'x'), Err(InsertError { error, value: 'x' }));
    assert_eq!((layout(list), items.as_str()), (before, "xyz"));
    assert!(cursors.iter().all(|&cursor| list.get(cursor).is_ok()));
}

#[test]
fn an_edit_makes_only_its_own_chunk_stale() {
    let mut list = list_of(2, "abcd".chars());
    let (a, c) = (at(&list, 0), at(&list, 2));
    list.pop_back();
    assert_refused(&mut list, c, Error::Stale);
    assert_eq!(list.get(a), Ok(&'a'));
}

#[test]
fn a_clone_a_successor_and_the_default_are_foreign() {
    let list = list_of(2, "abc".chars());
    let (cursor, end) = (list.begin(), list.end());
    let mut clone = list.clone();
    drop(list);
    // This probably gets the dropped list's memory, and certainly gets its keys and stamps.
    let mut successor = list_of(2, "abc".chars());
    for other in [&mut clone, &mut successor] {
        for bad in [cursor, end, Cursor::default()] {
            assert_refused(other, bad, Error::Foreign);
        }
    }
}

#[test]
fn the_end_is_not_an_element() {
    let mut list = list_of(2, "abc".chars());
    let (first, end) = (list.begin(), list.end());
    let mark = list.mark(first).unwrap();
    let errors = [
        list.get(end).err(),
        list.get_mut(end).err(),
        list.erase(end).err(),
        list.mark(end).err(),
        list.move_before(end, end).err(),
        list.cursor_mut(end).err(),
        list.insert_after(end, 'x').err().map(Error::from),
        list.get_pair_mut(first, end).err(),
        list.swap(end, first).err(),
        list.move_mark(mark, end).err(),
    ];
    assert_eq!(errors, [Some(Error::AtEnd); 10]);
    assert_eq!(layout(&list), "ab c");
}

#[test]
fn an_empty_list_has_nowhere_to_step() {
    let list = ChunkList::<char>::new();
    let end = list.end();
    assert_eq!([list.next(end), list.prev(end), list.advance(end, 3)], [Err(Error::Empty); 3]);
    assert_eq!((list.begin(), list.advance(end, 0)), (end, Ok(end)));
}

#[test]
fn a_chunk_size_of_zero_is_refused() {
    assert_eq!(ChunkList::<u8>::with_chunk_size(0), Err(Error::ZeroChunkSize));
    assert_eq!(GrabBag::<u8>::with_seed_and_chunk_size(1, 0).err(), Some(Error::ZeroChunkSize));
}

#[test]
fn emptying_and_refilling_revives_nothing() {
    let ways_to_empty: [fn(&mut ChunkList<char>); 8] = [
        ChunkList::clear,
        |list| while list.pop_back().is_some() {},
        |list| list.retain(|_| false),
        |list| drop(list.drain(list.begin(), list.end())),
        |list| mem::forget(list.drain(list.begin(), list.end())),
        |list| drop(list.split_to(list.end())),
        |list| drop(list.split_off(list.begin())),
        |list| ChunkList::new().append(list),
    ];
    for (empty, compact) in ways_to_empty.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut list = list_of(2, "abc".chars());
        let (cursor, end) = (list.begin(), list.end());
        let mark = list.mark(cursor).unwrap();
        empty(&mut list);
        if compact {
            list.compact();
        }
        list.extend("abc".chars());
        list.mark(list.begin()).unwrap();
        assert_refused(&mut list, cursor, Error::Stale);
        assert_eq!((list.locate(mark), list.end()), (Err(Error::Stale), end));
    }
}

/// Each way gives the list the nodes of another, whose keys and stamps are those of its own.
#[test]
fn taking_over_a_longer_lists_nodes_revives_nothing() {
    type Text = ChunkList<char>;
    let twin = |text: &str| list_of(2, text.chars());
    let ways: [fn(&mut Text, Text); 4] = [
        |list, mut longer| list.append(&mut longer),
        |list, mut longer| _ = list.splice_before(0, &mut longer).unwrap(),
        |list, _| _ = list.split_off(2).unwrap(),
        |list, _| _ = list.split_to(4).unwrap(),
    ];
    for way in ways {
        let mut list = twin("abcdef");
        let end = list.end();
        for _ in 0..2 {
            let old = Vec::from_iter((0..list.len()).map(|index| at(&list, index)));
            way(&mut list, twin("mnopqrstuvwxyz"));
            old.into_iter().for_each(|cursor| assert_refused(&mut list, cursor, Error::Stale));
            list.resize(6, '-');
        }
        assert_eq!(list.end(), end);
    }
}

#[test]
fn clone_from_revives_nothing() {
    let mut list = list_of(2, "abc".chars());
    let (snapshot, cursor) = (list.clone(), list.begin());
    list.pop_front();
    list.clone_from(&snapshot);
    assert_refused(&mut list, cursor, Error::Foreign);
    assert_refused(&mut list, snapshot.begin(), Error::Foreign);
}

#[test]
#[ignore = "reuses one slot 2³¹ times; see docs/testing.md"]
fn a_wrapped_slot_version_revives_nothing() {
    let mut list = list_of(1, ['a']);
    let first = list.begin();
    for _ in 0..1u64 << 31 {
        // A pop would keep the node as the spare.
        list.truncate(0);
        list.push_back('b');
    }
    // The premise: the slotmap has issued the same key again.
    let key = |cursor: Cursor| format!("{cursor:?}").split("stamp").next().map(String::from);
    assert_eq!(key(first), key(list.begin()));
    assert_refused(&mut list, first, Error::Stale);
}

#[test]
fn a_cursor_into_a_node_that_went_and_came_back_is_stale() {
    let ways: [fn(&mut ChunkList<char>); 3] = [
        |list| _ = list.pop_back(),
        |list| _ = list.erase(list.len() - 1),
        |list| list.retain(|&letter| letter != 'z'),
    ];
    for (size, len) in [(1, 0), (1, 1), (1, 9), (3, 30), (usize::MAX, 0)] {
        for (remove, has_moved) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
            let mut list = list_of(size, std::iter::repeat_n('a', len).chain(['z']));
            if has_moved {
                // After an exchange, old stamps all read as one.
                list = list.split_off(0).unwrap();
            }
            let (cursor, mark) = (at(&list, len), list.mark(len).unwrap());
            remove(&mut list);
            assert_eq!((list.get(cursor), list.get(mark)), (Err(Error::Stale), Err(Error::Stale)));
            list.push_back('y');
            assert_refused(&mut list, cursor, Error::Stale);
            assert_eq!(list.get(mark), Err(Error::Stale));
        }
    }
}
