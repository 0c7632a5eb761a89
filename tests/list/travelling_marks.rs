//! A mark has one name, in clones and from list to list. The model tries families of lists at random.

use std::collections::HashSet;
use std::rc::Rc;
use std::thread;

use chunk_list::{ChunkList, Error, Mark};

use crate::support::{CHUNK_SIZES, at, list_of};

type List = ChunkList<usize>;

fn mark(list: &mut List, index: usize) -> Mark {
    list.mark(at(list, index)).unwrap()
}

fn marked(chunk_size: usize, len: usize) -> (List, Vec<Mark>) {
    let mut list = list_of(chunk_size, 0..len);
    let marks = (0..len).map(|index| mark(&mut list, index)).collect();
    (list, marks)
}

fn all_marks(list: &List) -> Vec<Mark> {
    list.marks_in(list.begin(), list.end()).unwrap().collect()
}

#[test]
fn the_default_mark_is_stale_in_every_list() {
    let (native, marks) = marked(3, 10);
    let adopted = native.clone().split_range(0, 10).unwrap();
    assert!(!marks.contains(&Mark::default()) && Mark::default() == Mark::default());
    for mut list in [List::new(), native, adopted] {
        assert_eq!(list.get(Mark::default()), Err(Error::Stale));
        assert_eq!(list.unmark(Mark::default()), Err(Error::Stale));
    }
}

#[test]
fn a_derived_clone_keeps_its_marks_even_in_a_list_of_lists() {
    #[derive(Clone)]
    struct Board {
        columns: ChunkList<List>,
        selected: (Mark, Mark),
    }
    let (cards, marks) = marked(4, 10);
    let mut columns = ChunkList::from([List::new(), cards]);
    let selected = (columns.mark(at(&columns, 1)).unwrap(), marks[7]);
    let original = Rc::new(Board { columns, selected });

    let mut edited = Rc::clone(&original);
    let Board { columns, selected: (column, card) } = Rc::make_mut(&mut edited);
    columns[*column][*card] = 777;
    let selected = |board: &Board| board.columns[board.selected.0][board.selected.1];
    assert_eq!([selected(&original), selected(&edited)], [7, 777]);
}

#[test]
fn after_a_clone_a_mark_has_a_life_in_each_list() {
    for chunk_size in CHUNK_SIZES {
        let mut original = list_of(chunk_size, 0..100);
        let [dead, early, late] = [5, 10, 90].map(|index| mark(&mut original, index));
        original.unmark(dead).unwrap();
        let mut copy = original.clone();
        assert_eq!((all_marks(&copy), copy.locate(dead)), (vec![early, late], Err(Error::Stale)));

        copy.remove_at(10);
        original.unmark(late).unwrap();
        assert_eq!((original[early], copy.locate(early)), (10, Err(Error::Stale)));
        assert_eq!((copy[late], original.locate(late)), (90, Err(Error::Stale)));
    }
}

#[test]
fn a_later_mark_is_in_one_list_only_though_its_relatives_use_the_same_slot() {
    let (original, _) = marked(4, 10);
    let mut family = [original.clone(), original.clone(), original];
    let marks = [0, 1, 2].map(|nth| mark(&mut family[nth], nth));
    for (nth, list) in family.iter().enumerate() {
        let expected = [0, 1, 2].map(|at| if at == nth { Ok(nth) } else { Err(Error::Stale) });
        assert_eq!(marks.map(|mark| list.index_of(mark)), expected);
    }
}

#[test]
fn no_two_marks_are_equal_whichever_threads_and_clones_make_them() {
    let (original, _) = marked(4, 1);
    let make = || {
        let of_clone = |count| {
            let mut list = original.clone();
            Vec::from_iter((0..count).map(|_| mark(&mut list, 0)))
        };
        Vec::from_iter([1, 255, 256, 257, 1000].repeat(5).into_iter().flat_map(of_clone))
    };
    let marks = thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(make)).map(|thread| thread.join().unwrap()).concat()
    });
    assert_eq!(marks.iter().collect::<HashSet<_>>().len(), 4 * 5 * 1769);
}

#[test]
fn marks_go_along_through_every_split_and_join_whatever_the_chunk_sizes() {
    let splits: [fn(&mut List) -> List; 3] = [
        |list| list.split_off(at(list, 60)).unwrap(),
        |list| list.split_to(at(list, 40)).unwrap(),
        |list| list.split_range(at(list, 30), at(list, 70)).unwrap(),
    ];
    for (size, other_size) in CHUNK_SIZES.into_iter().flat_map(|a| CHUNK_SIZES.map(|b| (a, b))) {
        for split in splits {
            let ((mut list, marks), mut other) = (marked(size, 100), list_of(other_size, [777]));
            other.append(&mut split(&mut list));
            assert_eq!((all_marks(&list).len(), all_marks(&other).len()), (60, 40));
            for (number, &mark) in marks.iter().enumerate() {
                let [has, lacks] =
                    if list.contains(&number) { [&list, &other] } else { [&other, &list] };
                assert_eq!((has[mark], lacks.locate(mark)), (number, Err(Error::Stale)));
            }

            // As in an undo, they work again when their elements come back.
            list.splice_before(at(&list, 5), &mut other).unwrap();
            assert!(marks.iter().map(|&mark| list[mark]).eq(0..100));
        }
    }
}

#[test]
fn pasting_a_copy_into_its_original_leaves_each_bookmark_where_it_is() {
    for chunk_size in CHUNK_SIZES {
        let (mut list, marks) = marked(chunk_size, 10);
        let mut copy = list.clone();
        let only_in_copy = mark(&mut copy, 3);
        list.unmark(marks[9]).unwrap();
        list.splice_before(list.begin(), &mut copy).unwrap();
        let indices = [marks[0], marks[8], marks[9], only_in_copy].map(|m| list.index_of(m));
        assert_eq!((indices, all_marks(&list).len()), ([10, 18, 9, 3].map(Ok), 11));
    }
}

#[test]
fn a_mark_that_one_list_gives_out_works_in_every_list_that_has_it() {
    let (original, marks) = marked(4, 100);
    let (mut packed, mut adopted) = (original.clone(), List::new());
    adopted.append(&mut original.clone());
    for (list, kept) in [(&mut packed, 75), (&mut adopted, 50)] {
        list.retain(|&number| number >= kept);
        list.compact();
        for list in [&*list, &list.clone()] {
            assert_eq!(all_marks(list), marks[kept..]);
            assert!(all_marks(list).into_iter().map(|mark| original[mark]).eq(kept..100));
        }
    }
}

#[test]
fn an_element_that_is_handed_out_bare_comes_back_without_its_mark() {
    let (mut list, marks) = marked(4, 3);
    let (popped, erased) = (list.pop_back().unwrap(), list.erase(list.begin()).unwrap().0);
    let drained = Vec::from_iter(list.drain(list.begin(), list.end()).unwrap());
    list.extend([erased, drained[0], popped]);
    assert!(marks.iter().all(|&mark| list.locate(mark) == Err(Error::Stale)));
}
