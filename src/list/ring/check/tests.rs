//! The checker must be able to fail: each case breaks one invariant of a sound ring.

use alloc::vec;

use slotmap::Key;

use crate::ChunkList;
use crate::list::ring::marks::Pin;
use crate::list::ring::{Node, NodeKey, Place, Ring};

/// `[0 1 2] [3 4 5] [6]`, with marks on 0 and 2.
fn sound_ring() -> Ring<u32> {
    let mut ring = Ring::new(3);
    ring.extend(0..7);
    ring.mark(ring.first());
    ring.mark(Place::new(ring.head, 2));
    ring
}

fn head(ring: &mut Ring<u32>) -> &mut Node<u32> {
    &mut ring.nodes[ring.head]
}

#[track_caller]
fn assert_reported(expected: &str, damage: impl FnOnce(&mut Ring<u32>)) {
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
    assert_reported("nodes reachable from the head: expected 3, found 1", |ring| {
        (head(ring).prev, head(ring).next) = (ring.head, ring.head);
    });
    assert_reported("the tail", |ring| ring.tail = ring.head);
    assert_reported("a null head", |ring| {
        ring.head = ring.take().head;
    });
}

#[test]
fn broken_chunks_are_reported() {
    assert_reported("a chunk's length: expected 1..=3, found 0", |ring| head(ring).items.clear());
    assert_reported("a chunk's length: expected 1..=3, found 4", |ring| {
        head(ring).items.push_back(9);
    });
    assert_reported("a chunk's stamp", |ring| head(ring).stamp = u64::MAX);
    assert_reported("the list's length: expected 7, found 8", |ring| ring.len += 1);
    assert_reported("elements in the spare buffer", |ring| ring.spare.push_back(9));
    assert_reported("the spare buffer's bytes", |ring| ring.spare.reserve_exact(20_000));
}

#[test]
fn broken_marks_are_reported() {
    fn pins(ring: &mut Ring<u32>) -> &mut alloc::collections::VecDeque<Pin> {
        &mut head(ring).marks.as_mut().unwrap().pins
    }
    assert_reported("marks in a marked chunk", |ring| pins(ring).clear());
    assert_reported("a mark's offset: expected 2..3, found 0", |ring| pins(ring).swap(0, 1));
    assert_reported("a mark's place in the table", |ring| pins(ring)[1].position = 1);
    assert_reported("the pinned mark slots", |ring| pins(ring).truncate(1));
    assert_reported("the free mark slots", |ring| ring.marks.free.push(0));
    assert_reported("marks left lifted", |ring| ring.marks.lifted = vec![pins(ring)[0]]);
}
