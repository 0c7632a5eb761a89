//! No transfer hands a list the room that another has emptied.

use chunk_list::{ChunkList, End, Measure, MeasuredList};

use crate::{assert_at_most, bytes_held, numbers};

enum Cached {}

impl Measure<u64> for Cached {
    type Sum = u64;
    const CACHED: bool = true;

    fn of(&weight: &u64) -> u64 {
        weight
    }
}

const PEAK: u64 = 9000;

fn marked(chunk_size: usize) -> ChunkList<u64> {
    let mut list = numbers(chunk_size, PEAK);
    (0..list.len()).for_each(|index| _ = list.mark(index).unwrap());
    list
}

/// Lists of three elements, which once had many.
const EMPTIED: [fn() -> ChunkList<u64>; 5] = [
    // The tables of marks and of nodes.
    || with(marked(512), |list| list.retain(|n| n % 3000 == 0)),
    || with(numbers(4, PEAK), |list| list.truncate(3)),
    // The table of marks that came from another list.
    || with(marked(512).split_range(0, End).unwrap(), |list| list.truncate(3)),
    // The spare buffer, and the spare room for marks.
    || with(marked(3000), |list| (3..PEAK).for_each(|_| _ = list.pop_back())),
    // A popped head's buffer, beside a tail.
    || with(numbers(PEAK as usize, PEAK + 1), |list| (2..PEAK).for_each(|_| _ = list.pop_front())),
];

fn with(mut list: ChunkList<u64>, edit: fn(&mut ChunkList<u64>)) -> ChunkList<u64> {
    edit(&mut list);
    assert!(list.len() == 3 && list.heap_bytes() > 50_000);
    list
}

/// Each way returns the list that gained elements.
macro_rules! assert_each_way_gains_little {
    ($list:ty) => {
        let ways: [fn(&mut $list, $list) -> $list; 8] = [
            |old, mut new| (new.append(old), new).1,
            |old, mut new| (new.push_back(1), new.splice_before(0, old).unwrap(), new).2,
            |old, mut new| (new.extend([1; 4]), new.append(old), new).2,
            |old, mut new| (old.move_range_to(0, End, &mut new, End).unwrap(), new).1,
            |old, _| old.split_off(1).unwrap(),
            |old, _| old.split_to(2).unwrap(),
            |old, _| old.split_to(1).unwrap(),
            |old, _| old.split_range(0, 2).unwrap(),
        ];
        for (emptied, way) in EMPTIED.into_iter().flat_map(|list| ways.map(|way| (list, way))) {
            let bytes = bytes_held(|| {
                let mut old = <$list>::from(emptied());
                let new = <$list>::with_chunk_size(old.chunk_size()).unwrap();
                let marks = Vec::from_iter(old.marks_in(0, End).unwrap().map(|at| (at, old[at])));
                let new = way(&mut old, new);
                assert!(marks.iter().all(|(at, n)| old.get(*at).or(new.get(*at)) == Ok(n)));
                assert_eq!([old.check_invariants(), new.check_invariants()], [Ok(()), Ok(())]);
                new
            });
            assert_at_most(bytes, 2000);
        }
    };
}

#[test]
fn a_list_that_gains_a_few_elements_stays_small() {
    assert_each_way_gains_little!(ChunkList<u64>);
}

#[test]
fn so_does_one_with_sums() {
    assert_each_way_gains_little!(MeasuredList<u64, Cached>);
}

#[test]
fn the_shorter_side_of_a_split_is_small_even_if_it_stays() {
    for mut list in EMPTIED.map(|emptied| emptied()) {
        assert_eq!(list.split_off(1).unwrap().len(), 2);
        assert_at_most(list.heap_bytes(), 2000);
    }
}

#[test]
fn the_last_element_of_a_popped_chunk_leaves_without_its_buffer() {
    let bytes = bytes_held(|| {
        let mut list = numbers(500_000, 500_100);
        (1..500_000).for_each(|_| _ = list.pop_front());
        list.split_to(1).unwrap()
    });
    assert_at_most(bytes, 2000);
}
