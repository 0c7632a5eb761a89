//! The checker must be able to fail: each case breaks one invariant of a sound ring.

use slotmap::Key;

use crate::ChunkList;
use crate::list::ring::{ChunkMarks, Node, NodeKey, Place, Ring, TreePos};

/// Twenty chunks of three, with marks on the first and third elements.
fn sound_ring() -> Ring<u64> {
    let mut ring = Ring::new(3);
    ring.insert_many(Place::end(), 0..60);
    ring.mark(ring.first());
    ring.mark(Place::new(ring.head, 2));
    ring
}

fn second(ring: &mut Ring<u64>) -> &mut Node<u64> {
    let key = head(ring).next;
    &mut ring.nodes[key]
}

fn head(ring: &mut Ring<u64>) -> &mut Node<u64> {
    &mut ring.nodes[ring.head]
}

#[track_caller]
fn assert_reported(expected: &str, damage: impl FnOnce(&mut Ring<u64>)) {
    let mut ring = sound_ring();
    assert_eq!(ring.check(), Ok(()));
    damage(&mut ring);
    let report = ChunkList::around(ring).check_invariants().unwrap_err();
    assert!(report.starts_with(expected), "{report}");
}

#[test]
fn broken_links_are_reported() {
    assert_reported("the next node's prev link", |ring| head(ring).prev = ring.head);
    assert_reported("the next node's prev link", |ring| head(ring).next = NodeKey::null());
    assert_reported("nodes reachable from the head: expected 20, found 1", |ring| {
        head(ring).prev = ring.head;
        head(ring).next = ring.head;
    });
    assert_reported("the tail", |ring| ring.tail = ring.head);
    assert_reported("a null head", |ring| {
        ring.head = ring.take().head;
    });
}

#[test]
fn broken_chunks_are_reported() {
    assert_reported("a chunk's length: expected 1..=3, found 0", |ring| {
        head(ring).chunk.deque_in_order().clear()
    });
    assert_reported("a chunk's length: expected 1..=3, found 4", |ring| {
        head(ring).chunk.deque_in_order().push_back(9);
    });
    assert_reported("a chunk's stamp", |ring| head(ring).stamp = u64::MAX);
    assert_reported("the list's length: expected 60, found 61", |ring| ring.books.len += 1);
    assert_reported("a mostly empty buffer", |ring| {
        second(ring).chunk.deque_in_order().reserve(20)
    });
}

#[test]
fn a_broken_spare_is_reported() {
    fn spare(ring: &mut Ring<u64>) -> &mut Node<u64> {
        ring.push_back(9);
        ring.pop_back();
        &mut ring.nodes[ring.spare]
    }
    assert_reported("a spare with no", |ring| spare(ring).chunk.deque_in_order().push_back(9));
    assert_reported("a spare with no", |ring| spare(ring).tree_pos = TreePos::new(0, 0));
    assert_reported("the spare's bytes", |ring| spare(ring).chunk.reserve(20_000, usize::MAX));
    assert_reported("the nodes in the table", |ring| _ = ring.new_node(Default::default()));
}

#[test]
fn broken_counts_are_reported() {
    assert_reported("whether a chunk is counted", |ring| second(ring).tree_pos = TreePos::NONE);
    assert_reported("the chunks in the counts", |ring| head(ring).tree_pos = second(ring).tree_pos);
    assert_reported("the chunks in the counts", |ring| {
        second(ring).chunk.deque_in_order().pop_back();
        ring.books.len -= 1;
    });
    assert_reported("a chunk's index in the counts", |ring| {
        let last_inner = ring.nodes[ring.nodes[ring.tail].prev].tree_pos;
        ring.books.counts.as_mut().unwrap().start_at(last_inner);
    });
    assert_reported("chunks in a ring with counts", |ring| {
        let counts = ring.books.counts.take();
        *ring = Ring::new(3);
        ring.insert_many(Place::end(), 0..6);
        ring.books.counts = counts;
    });
    assert_reported("chunks in a ring without counts", |ring| {
        ring.stop_counting();
        ring.may_count = true;
    });
}

#[test]
fn broken_marks_are_reported() {
    assert_reported("the marks in a marked chunk", |ring| {
        second(ring).marks = Some(ChunkMarks::new(3))
    });
    assert_reported("a mark's offset", |ring| {
        head(ring).chunk.deque_in_order().pop_back();
        ring.books.len -= 1;
    });
    assert_reported("the live marks'", |ring| head(ring).marks = None);
    assert_reported("the live marks'", |ring| ring.books.marks.address_mut(1).number = 0);
    assert_reported("the free mark slots", |ring| {
        let id = ring.mark(ring.last());
        ring.unmark(id);
        ring.books.marks.address_mut(2).number = 2;
    });
}
