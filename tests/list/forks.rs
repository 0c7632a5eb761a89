//! `fork`: copies that keep their marks. The model tries families of them at random.

use chunk_list::{ChunkList, Error, Mark};

use crate::support::{CHUNK_SIZES, at, list_of};

fn mark(list: &mut ChunkList<usize>, index: usize) -> Mark {
    list.mark(at(list, index)).unwrap()
}

fn all_marks(list: &ChunkList<usize>) -> Vec<Mark> {
    list.marks_in(list.begin(), list.end()).unwrap().collect()
}

#[test]
fn a_mark_works_in_both_lists_and_then_has_a_life_in_each() {
    for chunk_size in CHUNK_SIZES {
        let mut parent = list_of(chunk_size, 0..100);
        let [dead, early, late] = [5, 10, 90].map(|index| mark(&mut parent, index));
        parent.unmark(dead).unwrap();
        let mut fork = parent.fork();
        assert_eq!((&fork, all_marks(&fork)), (&parent, vec![early, late]));
        assert!(fork.locate(dead).is_err());
        assert_eq!(fork.get(parent.begin()), Err(Error::Foreign));

        fork[late] = 777;
        fork.remove_at(10);
        assert_eq!((parent[early], parent[late], fork[late]), (10, 90, 777));
        assert_eq!(fork.locate(early), Err(Error::Stale));
        fork.clear();
        fork.compact();
        assert_eq!(fork.locate(late), Err(Error::Stale));
    }
}

#[test]
fn later_marks_are_foreign_though_they_share_a_slot_and_a_serial() {
    let mut parent = list_of(4, 0..10);
    mark(&mut parent, 0);
    let mut family = [parent.fork(), parent.fork(), parent];
    let marks = [0, 1, 2].map(|nth| mark(&mut family[nth], nth));
    for (nth, list) in
        family.iter().enumerate().flat_map(|(n, l)| [(n, l.fork()), (n, l.fork().fork())])
    {
        let expected =
            [0, 1, 2].map(|index| if index == nth { Ok(nth) } else { Err(Error::Foreign) });
        assert_eq!(marks.map(|mark| list.index_of_mark(mark)), expected);
    }
}

#[test]
fn a_mark_that_one_list_has_packed_into_another_slot_still_works_in_the_other() {
    let mut parent = list_of(4, 0..100);
    let marks: Vec<_> = (0..100).map(|index| mark(&mut parent, index)).collect();
    let mut fork = parent.fork();
    for kept in [50, 75] {
        fork.retain(|&number| number >= kept);
        fork.compact();
        assert_eq!(all_marks(&fork), marks[kept..]);
        assert!(all_marks(&fork).into_iter().map(|mark| parent[mark]).eq(kept..100));
    }
}

#[test]
fn on_mark_is_given_an_inherited_marks_own_name() {
    let mut parent = list_of(4, 0..10);
    let inherited = mark(&mut parent, 7);
    let (mut fork, mut names) = (parent.fork(), Vec::new());
    drop(fork.clone_with_marks(|old, _| names.push(old)));
    fork.split_off_with_marks(fork.begin(), |old, _| names.push(old)).unwrap();

    // Back in its first list, the copy of the element gets a mark of its own.
    let (mut twin, mut renamed) = (parent.fork(), inherited);
    let on_mark = |old, new| (_, renamed) = (names.push(old), new);
    parent.splice_before_with_marks(parent.end(), &mut twin, on_mark).unwrap();
    assert_eq!(names, [inherited; 3]);
    assert_eq!([inherited, renamed].map(|mark| parent.index_of_mark(mark)), [Ok(7), Ok(17)]);
}

#[test]
fn a_long_ancestry_costs_only_what_its_live_marks_need() {
    let mut list = list_of(4, 0..10);
    let (oldest, mut newest) = (mark(&mut list, 3), mark(&mut list, 4));
    let mut bytes = Vec::new();
    for _ in 0..1000 {
        list.unmark(newest).unwrap();
        newest = mark(&mut list, 4);
        list = list.fork();
        bytes.push(list.heap_bytes());
    }
    assert_eq!((list[oldest], list[newest], bytes[999]), (3, 4, bytes[1]));
}
