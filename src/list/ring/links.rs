//! Adding and removing whole nodes, and moving the seam.
//!
//! Each of these ends in `set_head`, which knows what it means for a chunk to be *inner*, that is,
//! neither head nor tail. An inner chunk has a trimmed buffer and, in a long ring, a seat in the
//! counts. The ends have neither, which keeps pushes and pops O(1).

use alloc::{boxed::Box, vec::Vec};
use core::{iter, mem};

use slotmap::{Key, SlotMap};

use super::{Chunk, Counts, Node, NodeKey, Ring, Seat};

/// A ring gets counts at this many chunks. It keeps them down to half as many, so that going back
/// and forth over the threshold builds nothing.
pub const COUNTED_FROM: usize = 16;

/// Moving one chunk's seat costs about as much as building the counts for this many.
const RESEAT_COST: usize = 32;

impl<T> Ring<T> {
    /// Adds a node after `prev`, which is null only if the ring is empty.
    pub(super) fn link_after(&mut self, prev: NodeKey, chunk: Chunk<T>) -> NodeKey {
        let key = self.insert_node(prev, chunk);
        self.set_head(if prev.is_null() { key } else { self.head }, &[key]);
        key
    }

    /// Adds a node before `next`, which is null only if the ring is empty.
    pub(super) fn link_before(&mut self, next: NodeKey, chunk: Chunk<T>) -> NodeKey {
        let key = self.insert_node(self.nodes.get(next).map_or(next, |node| node.prev), chunk);
        self.set_head(if next == self.head { key } else { self.head }, &[key]);
        key
    }

    #[inline]
    fn insert_node(&mut self, prev: NodeKey, chunk: Chunk<T>) -> NodeKey {
        debug_assert!((1..=self.chunk_size).contains(&chunk.len()));
        debug_assert_eq!(prev.is_null(), self.nodes.is_empty());
        if self.nodes.capacity() == 0 {
            // Left to grow, the table would take room for three nodes. Most lists need one.
            self.nodes = SlotMap::with_capacity_and_key(1);
        }
        self.ledger.len = self.len().checked_add(chunk.len()).expect("length overflow");
        let (stamp, seat) = (self.ledger.clock.tick(), Seat::NONE);
        let node = |key| Node { prev: key, next: key, stamp, chunk, seat, pins: None };
        let key = self.nodes.insert_with_key(node);
        if let Some(&Node { next, .. }) = self.nodes.get(prev) {
            self.join(prev, key);
            self.join(key, next);
        }
        key
    }

    /// Takes out a node, and returns its chunk. Its marks end here, unless they were lifted first.
    pub(super) fn unlink(&mut self, key: NodeKey) -> Chunk<T> {
        self.unseat(key);
        let Node { prev, next, chunk, pins, .. } =
            self.nodes.remove(key).expect("the node is on the ring");
        self.ledger.len -= chunk.len();
        if let Some(pins) = pins {
            pins.release_all(&mut self.ledger.marks);
        }
        if next == key {
            (self.head, self.tail) = (NodeKey::null(), NodeKey::null());
        } else {
            self.join(prev, next);
            self.set_head(if key == self.head { next } else { self.head }, &[]);
        }
        chunk
    }

    /// Makes the nodes `first..second` and the nodes `second..end` change places.
    /// Neither arc crosses the seam, so an `end` after the tail is the head.
    pub(super) fn swap_arcs(&mut self, [first, second, end]: [NodeKey; 3]) {
        debug_assert!(first != second && second != end && end != first);
        let moved = self.unseat_either_arc([first, second, end]);
        let [before, first_last, second_last] =
            [first, second, end].map(|key| self.nodes[key].prev);
        self.join(before, second);
        self.join(second_last, first);
        self.join(first_last, end);
        self.set_head(if first == self.head { second } else { self.head }, &moved);
    }

    /// Unseats an arc that is short, and lists it. If both are long, drops the counts instead.
    fn unseat_either_arc(&mut self, [first, second, end]: [NodeKey; 3]) -> Vec<NodeKey> {
        let longest = self.nodes.len() / RESEAT_COST + 1;
        let short_arc = [(first, second), (second, end)].into_iter().find_map(|(start, stop)| {
            let len = self.keys_from(start).take(longest + 1).position(|key| key == stop)?;
            Some(self.keys_from(start).take(len).collect::<Vec<_>>())
        });
        match &short_arc {
            Some(arc) => arc.iter().for_each(|&key| self.unseat(key)),
            // The new counts will overwrite every seat, so no lap is spent on clearing them.
            None if self.nodes.len() >= COUNTED_FROM => self.ledger.counts = None,
            None => self.drop_counts(),
        }
        short_arc.unwrap_or_default()
    }

    #[inline]
    fn join(&mut self, prev: NodeKey, next: NodeKey) {
        self.nodes[prev].next = next;
        self.nodes[next].prev = prev;
    }

    /// Puts the seam before `head`, and settles the old ends, the new ends and the `unseated`.
    pub(super) fn set_head(&mut self, head: NodeKey, unseated: &[NodeKey]) {
        let tail = self.nodes[head].prev;
        let old_ends = [mem::replace(&mut self.tail, tail), mem::replace(&mut self.head, head)];
        for &key in unseated.iter().chain(&old_ends) {
            if key != head && key != tail {
                self.make_inner(key);
            }
        }
        if self.ledger.counts.is_some() || (self.may_count && self.nodes.len() >= COUNTED_FROM) {
            self.unseat(head);
            self.unseat(tail);
            self.mend_counts();
        }
    }

    fn make_inner(&mut self, key: NodeKey) {
        let Some(node) = self.nodes.get_mut(key) else { return };
        node.chunk.trim();
        let Some(counts) = self.ledger.counts.as_mut().filter(|_| node.seat == Seat::NONE) else {
            return;
        };
        let newcomer = (key, node.chunk.len());
        let nodes = &mut self.nodes;
        let earlier = iter::successors(Some(&nodes[key]), |node| Some(&nodes[node.prev]));
        let seat = earlier.map(|node| node.seat).find(|&seat| seat != Seat::NONE);
        let seat = seat.expect("a lap never ends");
        counts.insert_after(seat, newcomer, &mut |key, seat| nodes[key].seat = seat);
    }

    fn unseat(&mut self, key: NodeKey) {
        let seat = mem::replace(&mut self.nodes[key].seat, Seat::NONE);
        if let Some(counts) = self.ledger.counts.as_mut().filter(|_| seat != Seat::NONE) {
            counts.remove(seat, &mut |key, seat| self.nodes[key].seat = seat);
        }
    }

    fn mend_counts(&mut self) {
        if self.nodes.len() < COUNTED_FROM / 2 {
            return self.drop_counts();
        }
        let (mut key, inner) = (self.nodes[self.head].next, self.nodes.len() - 2);
        match &mut self.ledger.counts {
            Some(counts) if !counts.is_worn(inner) => counts.start_at(self.nodes[key].seat),
            _ => {
                let counts = Counts::build(inner, |seat| {
                    let node = &mut self.nodes[key];
                    node.seat = seat;
                    (mem::replace(&mut key, node.next), node.chunk.len())
                });
                self.ledger.counts = Some(Box::new(counts));
            }
        }
    }

    fn drop_counts(&mut self) {
        self.ledger.counts = None;
        let mut key = self.head;
        for _ in 0..self.nodes.len() {
            let node = &mut self.nodes[key];
            (node.seat, key) = (Seat::NONE, node.next);
        }
    }

    /// Stops counting if seating or unseating this many chunks would cost more than new counts.
    /// Says whether it did.
    pub(super) fn pause_counts_for(&mut self, chunks: usize) -> bool {
        let pauses = self.may_count && chunks > self.nodes.len() / RESEAT_COST + COUNTED_FROM;
        if pauses {
            self.stop_counting();
        }
        pauses
    }

    pub(super) fn resume_counts(&mut self, were_paused: bool) {
        self.may_count |= were_paused;
        if were_paused && self.nodes.len() >= COUNTED_FROM {
            self.mend_counts();
        }
    }

    /// Drops the counts for good. Nodes then come and go in O(1), and an index costs a walk.
    pub fn stop_counting(&mut self) {
        self.may_count = false;
        self.drop_counts();
    }
}
