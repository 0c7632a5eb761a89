//! Each shortcut for `Circle` must do what the public calls it stands for would do.

use crate::{ChunkList, Error};

/// The numbers `0..len`, in every small shape. Pushing at the front makes buffers wrap round.
fn small_lists() -> impl Iterator<Item = ChunkList<usize>> {
    let shapes = (1..=6).flat_map(|size| (0..=9).map(move |len| (size, len)));
    shapes.flat_map(|(size, len)| {
        (0..=len).map(move |pushed_in_front| {
            let mut list = ChunkList::with_chunk_size(size).unwrap();
            list.extend(pushed_in_front..len);
            (0..pushed_in_front).rev().for_each(|value| list.push_front(value));
            list
        })
    })
}

fn layout(list: &ChunkList<usize>) -> String {
    assert_eq!(list.check_invariants(), Ok(()));
    format!("{:?}", list.chunks())
}

#[test]
fn find_pair_steps_round_the_circle_up_to_its_limit() {
    for list in small_lists() {
        let len = list.len();
        assert_eq!(list.find_pair(list.end(), 5, |_, _| true), None);
        for (start, steps) in (0..len).flat_map(|start| (0..len).map(move |steps| (start, steps))) {
            let wanted = (start + steps) % len;
            let is_pair = |first, second| first == wanted && second == (wanted + 1) % len;
            let find = |limit| list.find_pair(list.cursor_at(start).unwrap(), limit, is_pair);
            assert_eq!(find(steps + 1), Some((list.cursor_at(wanted).unwrap(), steps)));
            assert_eq!(find(steps), None);
        }
    }
}

#[test]
fn erase_pair_is_two_erases() {
    for index in 0..9 {
        for mut list in small_lists().filter(|list| index < list.len()) {
            let (mut twin, cursor) = (list.clone(), list.cursor_at(index).unwrap());
            let erased = list.erase_pair(cursor);
            if twin.len() < 2 {
                assert_eq!(erased, None);
            } else {
                let (first, next) = twin.erase(twin.cursor_at(index).unwrap()).unwrap();
                let (second, next) = twin.erase(next).unwrap();
                let next = list.cursor_at(twin.index_of(next).unwrap()).unwrap();
                assert_eq!(erased, Some(([first, second], next)));
                assert_eq!(list.get(cursor), Err(Error::Stale));
            }
            assert_eq!(layout(&list), layout(&twin));
        }
    }
}

#[test]
fn overwrite_is_clear_and_extend() {
    for new_len in 0..12 {
        let values: Vec<usize> = (100..100 + new_len).collect();
        for mut list in small_lists() {
            let (mut twin, old_cursor) = (list.clone(), list.begin());
            list.overwrite(&values);
            twin.clear();
            twin.extend(&values);
            assert_eq!(layout(&list), layout(&twin));
            assert!(list.get(old_cursor).is_err());
        }
    }
}
