//! Indices out of bounds, and a long history of edits by index.

use std::ops::Bound::{Excluded, Unbounded};

use chunk_list::{Chunk, ChunkList, Cursor, GrabBag};

use crate::history;
use crate::support::{at, layout, list_of, panic_message, seeded};

#[test]
fn a_bad_index_panics_with_the_index_and_the_length_and_changes_nothing() {
    type Call = fn(&mut ChunkList<char>);
    let calls: [(usize, Call); 10] = [
        (3, |list| _ = list[3]),
        (3, |list| list[3] = 'x'),
        (4, |list| list.insert_at(4, 'x')),
        (4, |list| _ = list.range(..4)),
        (4, |list| _ = list.slices(1..4)),
        (3, |list| _ = list.range(..=3)),
        (3, |list| _ = list.range((Excluded(3), Unbounded))),
        (4, |list| _ = list.range_mut(4..)),
        (4, |list| list.replace_range(1..4, ['x'])),
        (usize::MAX, |list| list.replace_range(..=usize::MAX, [])),
    ];
    let mut list = list_of(2, "abc".chars());
    for (index, call) in calls {
        let expected = format!("index {index} is out of bounds: the list's length is 3");
        assert_eq!(panic_message(|| call(&mut list)), expected);
    }
    let backwards = panic_message(|| list.replace_range((Excluded(1), Excluded(1)), ['x']));
    assert_eq!(backwards, "the range starts at 2 but ends at 1: the list's length is 3");
    assert_eq!(layout(&list), "ab c");
}

#[test]
fn a_bad_handle_as_an_index_panics_with_its_error() {
    let mut list = list_of(2, "abc".chars());
    let (end, mark) = (list.end(), list.mark(list.begin()).unwrap());
    list.pop_front();
    assert!(panic_message(|| _ = list[end]).contains("AtEnd"));
    assert!(panic_message(|| list[Cursor::default()] = 'x').contains("Foreign"));
    assert!(panic_message(|| _ = list[mark]).contains("Stale"));
    assert!(panic_message(|| list[mark] = 'x').contains("Stale"));
}

#[test]
fn a_bad_pick_panics_and_leaves_the_bag_whole() {
    let mut bag = GrabBag::with_seed(1);
    bag.extend([7, 8]);
    let message = panic_message(|| _ = bag.grab_with(|len| len));
    assert_eq!(message, "index 2 is out of bounds: the bag's length is 2");
    assert!(bag.into_iter().eq([7, 8]));
}

#[test]
fn skipping_to_any_chunk_from_either_end_finds_the_one_that_a_walk_does() {
    let (mut list, mut below) = (list_of(2, []), seeded(1));
    for n in 0..900 {
        list.insert_at(below(n + 1), n);
    }
    list.rotate_left(333);
    assert_eq!(list.counts_height(), 3);
    let first = |chunk: Chunk<usize>| *chunk.iter().next().unwrap();
    let walked: Vec<_> = list.chunks().map(first).collect();
    for n in 0..=walked.len() {
        assert_eq!(list.chunks().nth(n).map(first).as_ref(), walked.get(n));
        assert_eq!(list.chunks().nth_back(n).map(first).as_ref(), walked.iter().nth_back(n));
    }
}

#[test]
fn an_editing_history_leaves_the_text_and_the_marks_where_a_vec_does() {
    for chunk_size in [1, 7, 1024] {
        let (mut list, mut below) = (list_of(chunk_size, []), seeded(2));
        // Each letter, and the number of its mark if it has one.
        let (mut model, mut marks) = (Vec::new(), Vec::new());
        for (position, deleted, text) in history::imitate(3, 4000, 3000) {
            list.replace_range(position..position + deleted, text.chars());
            model.splice(position..position + deleted, text.chars().map(|letter| (letter, None)));
            let index = below(4 * model.len() + 1);
            if let Some((_, number @ None)) = model.get_mut(index) {
                *number = Some(marks.len());
                marks.push(list.mark(at(&list, index)).unwrap());
            }
        }
        assert_eq!(list.check_invariants(), Ok(()));
        assert!(list.iter().eq(model.iter().map(|pair| &pair.0)));
        let found: Vec<_> = marks
            .iter()
            .map(|&mark| list.locate(mark).and_then(|c| list.index_of(c)).ok())
            .collect();
        for (number, &index) in found.iter().enumerate() {
            assert_eq!(index, model.iter().position(|pair| pair.1 == Some(number)));
        }
        assert!(found.contains(&None) && found.iter().flatten().count() > 100);
    }
}
