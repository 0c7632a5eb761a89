//! Cutting and joining must not grind a list into tiny chunks.

use chunk_list::{ChunkList, End};

use crate::support::{at, list_of, seeded};

const LEN: usize = 10_000;
const SIZES: [usize; 4] = [16, 100, 256, 1024];

#[track_caller]
fn assert_half_full(list: &ChunkList<u8>) {
    assert_eq!((list.check_invariants(), list.len()), (Ok(()), LEN));
    // Neighbours that fit in one chunk get merged, so only an odd one out can be short.
    let (chunks, size) = (list.chunks().len(), list.chunk_size());
    assert!((chunks - 2) * size <= 2 * LEN, "{chunks} chunks of up to {size}");
}

/// Repeats `edit`, and gives it a source of random positions.
fn after_many(edit: impl Fn(&mut ChunkList<u8>, &mut dyn FnMut(usize) -> usize)) {
    for (chunk_size, debug_edits) in [(5, 200), (16, 500), (256, 2000), (1024, 5000)] {
        // Moving thousands of small chunks is slow in a debug build.
        let edits = if cfg!(debug_assertions) { debug_edits } else { 100_000 };
        let (mut list, mut below) = (list_of(chunk_size, [0; LEN]), seeded(1));
        (0..edits).for_each(|_| edit(&mut list, &mut below));
        assert_half_full(&list);
    }
}

#[test]
fn rotating() {
    after_many(|list, below| _ = list.rotate_to(at(list, below(LEN))).unwrap());
}

/// Any two inner chunks hold more than a chunk's worth. Only an end may be as short as a pop leaves it.
#[track_caller]
fn assert_no_inner_pair_fits(list: &ChunkList<u8>) {
    let lens = Vec::from_iter(list.chunks().map(|chunk| chunk.len()));
    let mut inner_pairs = lens[1..lens.len() - 1].windows(2);
    assert!(inner_pairs.all(|pair| pair[0] + pair[1] > list.chunk_size()), "{lens:?}");
}

/// Each way takes about a chunk's worth from the front to the back.
const FAR_ROTATIONS: [fn(&mut ChunkList<u8>, usize); 5] = [
    |list, count| list.rotate_left(count),
    |list, count| _ = list.move_range(0, count, End).unwrap(),
    |list, count| _ = list.move_range(count, End, 0).unwrap(),
    |list, count| {
        let mut front = list.split_to(count).unwrap();
        list.append(&mut front);
    },
    |list, count| {
        let mut back = list.split_off(count).unwrap();
        list.splice_before(0, &mut back).unwrap();
    },
];

/// The short rotations wear the last chunk down to one element, and the far one then makes it inner.
#[test]
fn wearing_down_an_end_between_far_rotations() {
    const SIZE: usize = 32;
    for rotate_far in FAR_ROTATIONS {
        let mut list = list_of(SIZE, [0; 20 * SIZE]);
        for _ in 0..12 * SIZE {
            list.move_range(3 * SIZE, 3 * SIZE + 1, End).unwrap();
            rotate_far(&mut list, SIZE);
            list.rotate_right(SIZE + 1);
            for _ in 1..SIZE {
                list.rotate_right(1);
            }
            rotate_far(&mut list, SIZE);
            assert_no_inner_pair_fits(&list);
        }
        assert!(list.chunks().len() <= 42, "{} chunks", list.chunks().len());
    }
}

#[test]
fn mixing_short_and_far_rotations() {
    for chunk_size in [4, 16, 64] {
        let mut list = list_of(chunk_size, vec![0; 12 * chunk_size]);
        let mut below = seeded(3);
        for _ in 0..3000 {
            let rotate = [ChunkList::rotate_left, ChunkList::rotate_right][below(2)];
            for _ in 0..below(chunk_size) {
                rotate(&mut list, 1 + below(2));
            }
            let count = 1 + below(list.len() - 1);
            FAR_ROTATIONS[below(FAR_ROTATIONS.len())](&mut list, count);
            assert_no_inner_pair_fits(&list);
        }
        assert_eq!(list.check_invariants(), Ok(()));
    }
}

#[test]
fn splitting_and_appending() {
    after_many(|list, below| {
        let mut back = list.split_off(at(list, below(LEN + 1))).unwrap();
        list.append(&mut back);
    });
}

/// Unlike the two above, this joins pieces that were never one chunk.
#[test]
fn moving_a_stretch_to_the_back() {
    after_many(|list, below| {
        let mut back = list.split_off(at(list, below(LEN + 1))).unwrap();
        let mut middle = list.split_off(at(list, below(list.len() + 1))).unwrap();
        list.append(&mut back);
        list.append(&mut middle);
    });
}

#[test]
fn moving_a_few_elements_at_a_time() {
    for most in [1, 4, 60] {
        after_many(|list, below| {
            let (start, count) = (below(LEN - most), below(most) + 1);
            let before = (start + count + below(LEN - count)) % LEN;
            let [from, to, before] = [start, start + count, before].map(|index| at(list, index));
            list.move_range(from, to, before).unwrap();
        });
    }
}

/// Each chunk would otherwise keep one element, while the rest pile up at the back.
#[test]
fn dragging_most_of_each_chunk_away() {
    for (chunk_size, by_splicing) in SIZES.into_iter().flat_map(|n| [(n, false), (n, true)]) {
        let mut list = list_of(chunk_size, [0; LEN]);
        for index in (0..LEN - 2 * chunk_size).map(|nth| nth / (chunk_size - 1) + 1) {
            let (from, to) = (at(&list, index), at(&list, index + 1));
            if by_splicing {
                let mut dragged = list.split_range(from, to).unwrap();
                list.append(&mut dragged);
            } else {
                list.move_range(from, to, list.end()).unwrap();
            }
        }
        assert_half_full(&list);
    }
}

#[test]
fn joining_many_short_lists() {
    for chunk_size in SIZES {
        for longest in [1, 3, chunk_size + 1] {
            let (mut list, mut below) = (list_of(chunk_size, []), seeded(2));
            while list.len() < LEN {
                let len = (below(longest) + 1).min(LEN - list.len());
                list.append(&mut list_of(chunk_size, vec![0; len]));
            }
            assert_half_full(&list);
        }
    }
}

#[test]
fn retaining_one_in_300() {
    let mut list = list_of(512, 0..1_000_000);
    list.retain(|number| number % 300 == 0);
    assert_eq!((list.check_invariants(), list.len(), list.chunks().len()), (Ok(()), 3334, 14));
}
