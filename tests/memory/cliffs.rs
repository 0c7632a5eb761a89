//! Programs that would make a careless list hold far more than it needs.

use chunk_list::{ChunkList, End, Error, Mark};

use crate::support::{at, seeded};
use crate::{allocations, assert_at_most, bytes_held, numbers};

type List = ChunkList<u64>;

const MILLION: u64 = 1_000_000;

/// The default for `u64`.
const CHUNK: usize = 512;

fn bytes_each(build: impl FnOnce() -> List) -> f64 {
    let mut len = 0;
    let bytes = bytes_held(|| {
        let list = build();
        len = list.len();
        list
    });
    bytes as f64 / len as f64
}

fn mark_each(list: &mut List) -> Vec<Mark> {
    let cursors: Vec<_> = list.cursors_from(list.begin()).unwrap().map(|pair| pair.0).collect();
    cursors.into_iter().map(|cursor| list.mark(cursor).unwrap()).collect()
}

/// The model's bound on memory relies on this.
#[test]
fn heap_bytes_agrees_with_the_allocator() {
    let mut reported = 0;
    let held = bytes_held(|| {
        let mut list = numbers(8, 5000);
        let marks = mark_each(&mut list);
        list.retain(|n| n % 7 < 3);
        list.compact();
        list.move_before(list.locate(marks[7]).unwrap(), list.end()).unwrap();
        (0..9).for_each(|_| _ = list.pop_front());
        reported = list.heap_bytes();
        list
    });
    assert_eq!(reported, held);
}

#[test]
fn a_tiny_list_is_small() {
    let heap = bytes_held(|| ChunkList::from([1_u32, 2, 3, 4]));
    assert_at_most(size_of::<ChunkList<u32>>() + heap, 448);
}

#[test]
fn a_million_pushed_elements_cost_little_more_than_themselves() {
    assert_at_most(bytes_each(|| numbers(CHUNK, MILLION)), 8.3);
}

#[test]
fn a_million_cut_into_batches_hold_only_their_own() {
    let cuts: [fn(&mut List) -> List; 2] = [
        |list| list.split_to(at(list, 1000)).unwrap(),
        |list| list.split_off(at(list, list.len() - 1000)).unwrap(),
    ];
    for cut in cuts {
        let held = bytes_held(|| {
            let mut list = numbers(CHUNK, MILLION);
            (Vec::from_iter((0..1000).map(|_| cut(&mut list))), list)
        });
        assert_at_most(held, 12 * MILLION as usize);
    }
}

#[test]
fn pages_cut_from_the_front_by_split_off_hold_only_their_own() {
    for len in [50_000, 70_000, 100_000] {
        let held = bytes_held(|| {
            let (mut rest, mut pages) = (numbers(CHUNK, len), Vec::new());
            mark_each(&mut rest);
            while !rest.is_empty() {
                let later = rest.split_off(500).unwrap();
                pages.push(std::mem::replace(&mut rest, later));
            }
            pages
        });
        assert_at_most(held, 100 * len as usize);
    }
}

#[test]
fn appending_a_long_list_to_an_empty_one_takes_no_memory() {
    let (mut long, mut list) = (numbers(CHUNK, 100_000), List::new());
    let marks = mark_each(&mut long);
    assert_eq!(bytes_held(|| list.append(&mut long)), 0);
    assert_eq!(list[marks[777]], 777);
}

#[test]
fn one_element_split_from_a_long_list_is_a_tiny_list() {
    let long = || numbers(CHUNK, 100 * CHUNK as u64);
    let (mut a, mut b) = (long(), long());
    let head = a.split_to(at(&a, 1)).unwrap();
    let tail = b.split_off(at(&b, b.len() - 1)).unwrap();
    assert_at_most(head.heap_bytes().max(tail.heap_bytes()), 1000);
    // The same, where the one element is what stays.
    drop((a.split_off(1), b.split_to(b.len() - 1)));
    assert_at_most(a.heap_bytes().max(b.heap_bytes()), 1000);
}

#[test]
fn compact_frees_the_mark_table_whichever_mark_is_left() {
    const LEN: usize = 100_000;
    for kept in [0, LEN / 2, LEN - 1] {
        let mut list = numbers(CHUNK, LEN as u64);
        let marks = mark_each(&mut list);
        list.truncate(kept + 1);
        list.replace_range(..kept, []);
        list.compact();
        assert_at_most(list.heap_bytes(), 1000);

        list.extend(0..100);
        mark_each(&mut list);
        for (index, &mark) in marks.iter().enumerate() {
            let expected = if index == kept { Ok(list.begin()) } else { Err(Error::Stale) };
            assert_eq!(list.locate(mark), expected);
        }
    }
}

#[test]
fn compact_forgets_the_marks_that_it_moved_before_once_they_are_dead() {
    let mut list = numbers(512, 20_000);
    let marks = mark_each(&mut list);
    for kept in [10_000, 1] {
        list.retain(|&n| n >= 20_000 - kept);
        list.compact();
    }
    assert_eq!(list[marks[19_999]], 19_999);
    assert_at_most(list.heap_bytes(), 1000);
}

#[test]
fn compact_does_not_grow_the_heap_to_remember_the_marks_that_it_moved() {
    let mut list = numbers(CHUNK, 100_000);
    let marks = mark_each(&mut list);
    list.compact();
    for released in [&marks[..50_000], &marks[50_000..50_001], &marks[50_001..75_000]] {
        let before = list.heap_bytes();
        released.iter().for_each(|&mark| list.unmark(mark).unwrap());
        list.compact();
        assert_at_most(list.heap_bytes(), before - 10 * released.len());
    }
    assert!(marks[75_000..].iter().map(|&mark| list[mark]).eq(75_000..100_000));
}

#[test]
fn a_clone_holds_what_its_list_has_and_not_what_that_once_had() {
    let shrinks: [fn(&mut List); 3] = [
        |list| list.truncate(10),
        |list| list.replace_range(..list.len() - 10, []),
        |list| drop(list.split_range(at(list, 5), at(list, list.len() - 5))),
    ];
    for (shrink, marks_all) in shrinks.into_iter().flat_map(|way| [(way, true), (way, false)]) {
        // At chunk size 1, each of the ten elements that are left has a node of its own.
        for (chunk_size, len, most_bytes) in [(16, 100_000, 2000), (1, 20_000, 4000)] {
            let mut list = numbers(chunk_size, len);
            if marks_all {
                mark_each(&mut list);
            }
            shrink(&mut list);
            let marks = mark_each(&mut list);
            let copy = list.clone();
            assert!(marks.iter().map(|&mark| &copy[mark]).eq(&list));
            assert_at_most(copy.heap_bytes(), most_bytes);
        }
    }

    for marks_kept in [1, 10] {
        let mut list = numbers(CHUNK, 100_000);
        mark_each(&mut list)[marks_kept..].iter().for_each(|&mark| list.unmark(mark).unwrap());
        assert_at_most(bytes_each(|| list.clone()), 8.5);
    }
}

#[test]
fn dragging_between_lists_reuses_the_slots_of_their_marks() {
    let drags: [fn(&mut List, usize, &mut List); 2] = [
        |from, index, to| to.append(&mut from.split_range(index, index + 1).unwrap()),
        |from, index, to| _ = from.move_to(index, to, End).unwrap(),
    ];
    for drag in drags {
        let (mut lists, mut below) = ([numbers(CHUNK, 1000), numbers(CHUNK, 0)], seeded(1));
        mark_each(&mut lists[0]);
        for _ in 0..30_000 {
            let [from, to] = &mut lists;
            drag(from, below(from.len()), to);
            if from.is_empty() {
                lists.reverse();
            }
        }
        assert_at_most(lists[0].heap_bytes() + lists[1].heap_bytes(), 120 * 1000);
    }
}

#[test]
fn compact_does_not_grow_the_heap_for_its_counts() {
    for len in 1..600 {
        let mut list = numbers(1, len);
        for _ in 0..2 {
            let before = list.heap_bytes();
            list.compact();
            assert_at_most(list.heap_bytes(), before);
            list.pop_front();
        }
    }
}

#[test]
fn the_counts_do_not_grow_in_a_queue_that_stays_as_long() {
    let mut queue = numbers(1, 1000);
    queue.push_back(0);
    let at_first = queue.heap_bytes();
    for n in 0..30_000 {
        queue.pop_front();
        queue.push_back(n);
    }
    assert_at_most(queue.heap_bytes(), at_first * 11 / 10);
}

#[test]
fn the_counts_shrink_with_the_list() {
    let height_after = |shrink: fn(&mut List)| {
        let mut list = numbers(1, 10_000);
        shrink(&mut list);
        list.counts_height()
    };
    assert_eq!(height_after(|_| {}), 4);
    assert_eq!(height_after(|list| list.retain(|n| n % 200 == 0)), 2);
    assert_eq!(height_after(|list| drop(list.split_off(at(list, 50)))), 2);
}

#[test]
fn a_cache_with_a_few_hot_entries_stays_small() {
    for chunk_size in [64, CHUNK] {
        let hot_cache = || {
            let (mut list, mut below) = (numbers(chunk_size, 300), seeded(1));
            let marks = mark_each(&mut list);
            for cold in 4..marks.len() {
                for entry in (0..chunk_size).map(|_| below(4)).chain([cold]) {
                    list.move_before(list.locate(marks[entry]).unwrap(), list.end()).unwrap();
                }
            }
            list
        };
        assert_at_most(bytes_each(hot_cache), 400.0);
    }
}

#[test]
fn a_chunk_that_pops_emptied_shrinks_once_it_is_not_an_end() {
    fn pop(list: &mut List, pop: fn(&mut List) -> Option<u64>) {
        (1..CHUNK).for_each(|_| _ = pop(list));
    }
    let rounds: [fn(&mut List, List); 4] = [
        |list, mut full| {
            list.append(&mut full);
            pop(list, ChunkList::pop_back);
        },
        |list, mut full| {
            list.splice_before(list.begin(), &mut full).unwrap();
            pop(list, ChunkList::pop_front);
        },
        |list, mut full| {
            pop(&mut full, ChunkList::pop_front);
            list.splice_before(at(list, list.len() / 2), &mut full).unwrap();
        },
        |list, mut full| {
            list.append(&mut full);
            pop(list, ChunkList::pop_back);
            list.rotate_right(1);
        },
    ];
    for round in rounds {
        let build = || {
            let mut list = ChunkList::new();
            (0..200).for_each(|_| round(&mut list, numbers(CHUNK, CHUNK as u64)));
            list
        };
        assert_at_most(bytes_each(build), 400.0);
    }
}

#[test]
fn a_million_inserted_in_the_middle_leave_no_idle_room() {
    let ways: [fn(&mut List); 3] = [
        |list| _ = list.insert_many(at(list, 700), 0..MILLION),
        |list| list.replace_range(700..701, (0..MILLION).filter(|_| true)),
        |list| _ = list.splice_before(at(list, 700), &mut numbers(100, MILLION)),
    ];
    for insert in ways {
        let build = || {
            let mut list = numbers(CHUNK, 2000);
            insert(&mut list);
            list
        };
        assert_at_most(bytes_each(build), 9.0);
    }
}

/// `retain` does allocate in a chunk with marks, and when it shrinks a buffer or merges chunks.
#[test]
fn borrowed_cursors_and_retaining_half_with_no_marks_allocate_nothing() {
    for len in [0, 4, 100 * CHUNK as u64] {
        let mut list = numbers(CHUNK, len);
        let walk = || {
            let mut cursor = list.cursor_mut(list.begin()).unwrap();
            cursor.move_by(1000);
            if let Some(value) = cursor.remove_current() {
                cursor.insert_before(value);
            }
            list.retain(|n| n % 2 == 0);
        };
        assert_eq!(allocations(walk), 0);
    }
}

#[test]
fn marks_that_travelled_by_the_million_leave_no_buffer_behind() {
    let held_after = |swaps| {
        bytes_held(|| {
            let mut list = numbers(4, 8);
            let marks: Vec<_> = (0..MILLION).map(|_| list.mark(list.begin()).unwrap()).collect();
            (0..swaps).for_each(|_| list.swap(list.begin(), list.cursor_at(7).unwrap()).unwrap());
            marks.into_iter().for_each(|mark| list.unmark(mark).unwrap());
            list
        })
    };
    // The spare room for a few marks may differ.
    assert_at_most(held_after(1), held_after(0) + 1000);
}

#[test]
fn moving_an_element_with_one_mark_allocates_nothing() {
    let mut list = numbers(16, 8);
    mark_each(&mut list);
    let mut cycle = || _ = list.move_before(list.begin(), list.end()).unwrap();
    cycle();
    assert_eq!(crate::allocations(|| (0..100).for_each(|_| cycle())), 0);
}
