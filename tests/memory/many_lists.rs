//! Short lists that fill, empty and trade their elements all the time.

use chunk_list::{ChunkList, End};

use crate::support::seeded;
use crate::{allocations, assert_at_most, bytes_held, numbers};

/// The slice's own `get_disjoint_mut` is newer than Rust 1.85.
fn two_of<T>(all: &mut [T], a: usize, b: usize) -> Option<[&mut T; 2]> {
    let [low, .., high] = &mut all[a.min(b)..=a.max(b)] else { return None };
    Some(if a < b { [low, high] } else { [high, low] })
}

#[test]
fn a_marked_queue_that_empties_allocates_nothing_once_warm() {
    for (burst, pop) in [1, 20, 512].into_iter().flat_map(|n| [(n, 0), (n, 1)]) {
        let (mut queue, pop) = (numbers(512, 0), [ChunkList::pop_front, ChunkList::pop_back][pop]);
        let mut serve = || {
            (0..burst).for_each(|task| _ = queue.insert_marked(End, task).unwrap());
            assert_eq!(std::iter::from_fn(|| pop(&mut queue)).count() as u64, burst);
        };
        serve();
        assert_eq!(allocations(|| (0..10).for_each(|_| serve())), 0);
    }
}

#[test]
fn a_drag_seldom_allocates_once_warm() {
    const DRAGS: u64 = 50_000;
    let (mut lists, mut below) = (Vec::from_iter((0..64).map(|_| numbers(512, 0))), seeded(1));
    let mut cards = Vec::from_iter(
        (0..64 * 20)
            .map(|nth| nth % 64)
            .map(|home| (lists[home].insert_marked(End, 0).unwrap(), home)),
    );
    let mut drag = || {
        let (card, home) = &mut cards[below(64 * 20)];
        let target = (*home + 1 + below(63)) % 64;
        let [from, to] = two_of(&mut lists, *home, target).unwrap();
        from.move_to(*card, to, below(to.len() + 1)).unwrap();
        *home = target;
    };
    (0..DRAGS).for_each(|_| drag());
    assert_at_most(allocations(|| (0..DRAGS).for_each(|_| drag())), DRAGS / 100);
}

/// A short list is as likely to lose a card as a long one, so many are nearly empty. Their buffers
/// then shrink and grow all the time, by chunk rule 4.
#[test]
fn a_drag_seldom_allocates_among_lists_whose_lengths_wander() {
    let (mut lists, mut below) = (Vec::from_iter((0..64).map(|_| numbers(512, 20))), seeded(1));
    for list in &mut lists {
        (0..20).for_each(|index| _ = list.mark(index).unwrap());
    }
    let mut drag = |mut count: u64| {
        while count > 0 {
            let Some([from, to]) = two_of(&mut lists, below(64), below(64)) else { continue };
            let (card, before) = (below(from.len().max(1)), below(to.len() + 1));
            count -= u64::from(from.move_to(card, to, before).is_ok());
        }
    };
    drag(50_000);
    assert_at_most(allocations(|| drag(50_000)), 50_000 * 6 / 100);
}

#[test]
fn the_room_that_pops_leave_for_marks_is_bounded_and_stays_at_the_ends() {
    let emptied = |len| {
        let mut list = numbers(usize::MAX, len);
        (0..list.len()).for_each(|index| _ = list.mark(index).unwrap());
        list.truncate(0);
        list.heap_bytes()
    };
    // The table takes 20 bytes for each mark at its peak, and the spare room would take 12.
    assert_at_most(emptied(8192), 20 * 8192 + 1000);

    let mut list = numbers(512, 2048);
    (0..512).for_each(|index| _ = list.mark(index).unwrap());
    (0..512).for_each(|_| _ = list.pop_front());
    let before = list.heap_bytes();
    list.mark(600).unwrap();
    assert!(list.heap_bytes() > before, "an inner chunk took the spare room");
}

#[test]
fn clear_marks_gives_back_all_that_marks_took() {
    let cleared = bytes_held(|| {
        let (mut list, mut donor) = (numbers(64, 1000), numbers(64, 0));
        (0..1000).for_each(|index| _ = list.mark(index).unwrap());
        let adopted = donor.insert_marked(End, 0).unwrap();
        donor.move_to(adopted, &mut list, End).unwrap();
        list.clear_marks();
        list
    });
    assert_eq!(cleared, bytes_held(|| numbers(64, 1001)));
}
