//! Chunk rule 4, and what `compact` and `clear` give back.

use allocation_counter::measure;
use chunk_list::{ChunkList, GrabBag};

use crate::lru::Lru;
use crate::support::{at, seeded};
use crate::{allocations, assert_at_most, bytes_held, numbers};

/// More than the tables of a list with a few chunks.
const OVERHEAD: usize = 500;

#[test]
fn a_buffer_grows_with_its_elements_in_few_steps_and_stops_at_the_chunk_size() {
    for chunk_size in [1100, usize::MAX] {
        let mut list = numbers(chunk_size, 0);
        let steps = allocations(|| {
            for len in 1..=1100 {
                list.push_back(0);
                assert_at_most(list.heap_bytes(), OVERHEAD + 8 * chunk_size.min(2 * len));
            }
        });
        assert_at_most(steps, 12);
    }
}

#[test]
fn later_chunks_are_allocated_whole_unless_they_are_huge() {
    let mut list = numbers(256, 256);
    // The buffer, and perhaps a larger node table.
    assert_at_most(allocations(|| (0..256).for_each(|n| list.push_back(n))), 2);
    let mut list = numbers(100_000, 100_000);
    assert_at_most(bytes_held(|| list.push_back(0)), 64 * 1024 + OVERHEAD);
}

#[test]
fn pops_never_shrink_a_buffer() {
    let mut list = numbers(1024, 1024);
    let changes = measure(|| (0..511).for_each(|_| _ = (list.pop_front(), list.pop_back())));
    assert_eq!((changes.count_total, changes.bytes_current), (0, 0));
}

#[test]
fn erasing_shrinks_a_buffer_with_its_elements_in_few_steps() {
    let mut list = numbers(1024, 1024);
    let steps = allocations(|| {
        while list.len() > 1 {
            list.erase(list.begin()).unwrap();
            let room: usize = list.buffer_capacities().sum();
            assert!((list.len()..=4 * list.len()).contains(&room), "{room} for {}", list.len());
        }
    });
    assert_at_most(steps, 10);
}

#[test]
fn inserting_and_erasing_in_turn_resizes_a_buffer_once_at_most() {
    let mut list = numbers(1024, 1024);
    while list.len() > 2 {
        list.remove_at(1);
        let churn = || (0..3).for_each(|n| _ = (list.insert_at(1, n), list.remove_at(1)));
        assert_at_most(allocations(churn), 1);
    }
}

#[test]
fn a_chunks_marks_shrink_in_few_steps_and_then_have_room_to_grow() {
    let mut list = numbers(8, 8);
    let mut marks: Vec<_> = (0..1024).map(|_| list.mark(list.begin()).unwrap()).collect();
    let full = list.heap_bytes();
    let steps = allocations(|| marks.drain(255..).for_each(|mark| list.unmark(mark).unwrap()));
    // Once for the offsets, and once for the slots.
    assert_eq!((steps, list.heap_bytes() < full), (2, true));
    assert_eq!(allocations(|| (0..250).for_each(|_| _ = list.mark(list.begin()))), 0);
}

#[test]
fn every_other_removal_shrinks_a_mostly_empty_buffer() {
    let ways_to_keep_two: [fn(&mut ChunkList<u64>); 8] = [
        |list| list.retain(|&n| n < 2),
        |list| _ = list.erase_range(2, list.end()).unwrap(),
        |list| _ = list.drain(1, 9999).unwrap(),
        |list| _ = list.split_off(at(list, 2)),
        |list| _ = list.split_to(at(list, 9998)),
        |list| list.truncate(2),
        |list| list.replace_range(1.., [1]),
        |list| list.extract_if(|n| *n >= 2).for_each(drop),
    ];
    for keep_two in ways_to_keep_two {
        let held = bytes_held(|| {
            let mut list = numbers(usize::MAX, 10_000);
            keep_two(&mut list);
            assert_eq!(list.len(), 2);
            list
        });
        assert!(held < 1000, "{held}");
    }
}

#[test]
fn going_back_and_forth_over_a_boundary_allocates_nothing() {
    let mut list = numbers(256, 257);
    let churn = measure(|| {
        list.pop_back();
        list.push_front(0);
        list.erase(list.begin()).unwrap();
        list.push_back(0);
    });
    assert_eq!(churn.count_total, 0);
}

#[test]
fn the_spare_buffer_is_bounded() {
    let left_after_popping = |len| {
        bytes_held(|| {
            let mut list = numbers(usize::MAX, len);
            while list.pop_back().is_some() {}
            list
        })
    };
    assert!(left_after_popping(8192) > 64 * 1024);
    assert!(left_after_popping(8193) < 1000);
}

#[test]
fn compact_and_clear_give_back_the_node_and_mark_tables() {
    let thinned = |finish: fn(&mut ChunkList<u64>)| {
        bytes_held(|| {
            let mut list = numbers(4, 4000);
            let mut cursor = list.cursor_mut(list.begin()).unwrap();
            for _ in 0..4000 {
                cursor.mark();
                cursor.move_next();
            }
            list.retain(|&n| n < 3);
            finish(&mut list);
            list
        })
    };
    assert!(thinned(|_| {}) > 100_000);
    assert!(thinned(ChunkList::compact) < 500);
    assert_eq!(thinned(ChunkList::clear), bytes_held(ChunkList::<u64>::new));
}

#[test]
fn compact_leaves_no_room_in_any_buffer() {
    let mut list = numbers(64, 100);
    list.compact();
    assert_eq!(list.buffer_capacities().sum::<usize>(), 100);
}

#[test]
fn a_cleared_bag_holds_no_more_than_a_new_one() {
    let cleared = bytes_held(|| {
        let mut bag = GrabBag::with_seed(1);
        bag.extend(0..10_000u64);
        bag.clear();
        bag
    });
    assert_eq!(cleared, bytes_held(|| GrabBag::<u64>::with_seed(1)));
}

#[test]
fn an_lru_cache_does_not_grow_over_a_million_operations() {
    let mut below = seeded(1);
    let mut cache = Lru::new(100, 16).unwrap();
    let mut serve = |count| {
        measure(|| (0..count).for_each(|n| _ = cache.get_or_insert(below(150), n).unwrap()))
    };
    let warm = serve(10_000).bytes_current;
    // Chunks come and go, so the total wavers. A leak of a byte in fifty operations would show.
    let later = serve(1_000_000);
    assert!((later.bytes_max as i64) < warm / 2, "{warm} bytes when warm, then {later:?}");
    assert_eq!((cache.entries.len(), cache.entries.check_invariants()), (100, Ok(())));
}

#[cfg(feature = "serde")]
#[test]
fn a_declared_length_allocates_nothing() {
    use serde_test::{Token, assert_de_tokens};
    let peak = |declared| {
        let tokens = [Token::Seq { len: Some(declared) }, Token::U64(0), Token::SeqEnd];
        measure(|| assert_de_tokens(&numbers(1, 1), &tokens)).bytes_max
    };
    assert_eq!([peak(1000), peak(usize::MAX)], [peak(1); 2]);
}

#[test]
fn everyday_calls_on_a_short_list_allocate_nothing_or_once() {
    let mut list = numbers(512, 10);
    for _ in 0..10 {
        // This moves the point at which the buffer wraps.
        assert_eq!(allocations(|| list.rotate_left(3)), 0);
        assert_eq!(allocations(|| list.swap(2, 7).unwrap()), 0);
        assert_eq!(allocations(|| list.iter_mut().for_each(|number| *number += 1)), 0);
        assert_eq!(allocations(|| list.range_mut(3..8).for_each(|number| *number += 1)), 0);
    }
    assert_eq!(list.iter().sum::<u64>(), 45 + 100 + 50);
    assert_eq!(allocations(|| assert_eq!(list.drain(0, 4).unwrap().len(), 4)), 1);
    list.clear();
    // One for the node, and one for its buffer.
    assert_eq!(allocations(|| list.extend(0..100)), 2);
}

#[test]
fn stepping_from_mark_to_mark_allocates_nothing() {
    let mut list = numbers(64, 200);
    let marks = Vec::from_iter((0..200).map(|index| list.mark(index).unwrap()));
    let walk = || {
        for pair in marks.windows(2) {
            assert_eq!(list.mark_at(list.next(pair[0]).unwrap()), Ok(Some(pair[1])));
            assert_eq!(list.mark_at(list.before(pair[1]).unwrap().unwrap()), Ok(Some(pair[0])));
        }
    };
    assert_eq!(allocations(walk), 0);
}
