//! Keeping the tree in step with the ring, as chunks come, go and move.

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use slotmap::SlotMap;

use super::node::{Child, TreePos};
use super::tree::Counts;
use crate::list::ring::{Node, NodeKey, Ring};

/// A ring gets counts at this many chunks.
pub const COUNTED_FROM: usize = 6;

/// It keeps them down to this many, so that going back and forth over the threshold builds nothing.
/// The tree must never empty, so it needs two inner chunks before one leaves.
pub const COUNTED_DOWN_TO: usize = 4;

/// Moving one chunk within the tree costs about as much as building a tree for this many.
const MOVE_COST: usize = 32;

/// This many moves cost less than any new tree.
const FEW_MOVES: usize = 16;

/// Tells neighbouring chunks where the tree now has them.
#[inline(never)]
fn note_positions<T>(nodes: &mut SlotMap<NodeKey, Node<T>>, chunks: &[Child], first: TreePos) {
    for (nth, child) in chunks.iter().enumerate() {
        if let Child::Chunk(key) = *child {
            nodes[key].tree_pos = TreePos::new(first.parent(), first.index() + nth);
        }
    }
}

impl<T> Ring<T> {
    /// Counts an inner chunk, if there is a tree and it is not there yet.
    #[inline(always)]
    pub fn add_to_tree(&mut self, key: NodeKey) {
        if self.books.counts.is_some() && self.nodes[key].tree_pos == TreePos::NONE {
            self.insert_in_tree(key);
        }
    }

    #[inline(never)]
    fn insert_in_tree(&mut self, key: NodeKey) {
        let Some(counts) = &mut self.books.counts else { return };
        let nodes = &mut self.nodes;
        let len = nodes[key].chunk.len();
        // It goes after the nearest earlier chunk that is counted. The tree is never empty.
        let mut earlier = &nodes[key];
        while earlier.tree_pos == TreePos::NONE {
            earlier = &nodes[earlier.prev];
        }
        let pos = earlier.tree_pos;
        counts.insert_after(pos, key, len, &mut |moved, first| note_positions(nodes, moved, first));
    }

    #[inline]
    pub fn remove_from_tree(&mut self, key: NodeKey) {
        let pos = mem::replace(&mut self.nodes[key].tree_pos, TreePos::NONE);
        if pos == TreePos::NONE {
            return;
        }
        if let Some(counts) = &mut self.books.counts {
            counts.remove(pos, &mut |moved, first| note_positions(&mut self.nodes, moved, first));
        }
    }

    /// Takes an end chunk out of the tree before a push or a pop, so that the next ones are O(1).
    /// Until then it stays, in case it is about to be inner again.
    #[inline]
    pub fn uncount_end(&mut self, key: NodeKey) {
        if self.nodes[key].tree_pos != TreePos::NONE {
            self.remove_from_tree(key);
            self.update_counts();
        }
    }

    /// Takes the nodes `first..second` or `second..end` out of the tree, if they are few, and lists
    /// them. If both arcs are long, the tree is dropped instead.
    pub fn remove_arc_from_tree(
        &mut self,
        first: NodeKey,
        second: NodeKey,
        end: NodeKey,
    ) -> Vec<NodeKey> {
        let Some(arc) = self.short_arc(first, second, end) else {
            if self.chunk_count >= COUNTED_FROM {
                // A new tree will overwrite every position, so no lap is spent on clearing them.
                self.books.counts = None;
            } else {
                self.drop_counts();
            }
            return Vec::new();
        };
        for &key in &arc {
            self.remove_from_tree(key);
        }
        arc
    }

    /// The nodes `first..second` or `second..end`, whichever are fewer, unless both are many.
    fn short_arc(&self, first: NodeKey, second: NodeKey, end: NodeKey) -> Option<Vec<NodeKey>> {
        let too_long = self.chunk_count / MOVE_COST + 2;
        // Both arcs are walked together, so that the search costs only what the shorter does.
        let both = self.keys_from(first).zip(self.keys_from(second));
        for (len, (from_first, from_second)) in both.enumerate().take(too_long) {
            if from_first == second {
                return Some(self.keys_from(first).take(len).collect());
            }
            if from_second == end {
                return Some(self.keys_from(second).take(len).collect());
            }
        }
        None
    }

    /// Ends every change to the links. Says where the tree starts, or builds or drops it.
    #[inline(always)]
    pub fn update_counts(&mut self) {
        match &mut self.books.counts {
            None if self.chunk_count < COUNTED_FROM || !self.may_count => {}
            Some(_) if self.chunk_count < COUNTED_DOWN_TO => self.drop_counts(),
            Some(counts) if !counts.needs_rebuild(self.chunk_count - 2) => {
                let mut first_counted = &self.nodes[self.head];
                if first_counted.tree_pos == TreePos::NONE {
                    first_counted = &self.nodes[first_counted.next];
                }
                counts.start_at(first_counted.tree_pos);
            }
            _ => self.build_counts(false),
        }
    }

    #[cold]
    #[inline(never)]
    fn build_counts(&mut self, packed: bool) {
        for end in [self.head, self.tail] {
            self.nodes[end].tree_pos = TreePos::NONE;
        }
        let mut key = self.nodes[self.head].next;
        let counts = Counts::build(self.chunk_count - 2, packed, &mut |leaf, number, len| {
            for index in 0..len {
                let node = &mut self.nodes[key];
                node.tree_pos = TreePos::new(number, index);
                leaf.push(Child::Chunk(key), node.chunk.len());
                key = node.next;
            }
        });
        self.books.counts = Some(Box::new(counts));
    }

    #[cold]
    #[inline(never)]
    fn drop_counts(&mut self) {
        self.books.counts = None;
        self.for_each_node(|node| node.tree_pos = TreePos::NONE);
    }

    /// Stops counting if adding or removing this many chunks would cost more than a new tree.
    /// The result goes to `resume_counts` afterwards.
    pub fn pause_counts_for(&mut self, chunks: usize) -> bool {
        let may_count = self.may_count;
        if may_count && chunks > self.chunk_count / MOVE_COST + FEW_MOVES {
            self.stop_counting();
        }
        may_count
    }

    pub fn resume_counts(&mut self, may_count: bool) {
        if self.may_count != may_count {
            self.may_count = may_count;
            self.update_counts();
        }
    }

    /// Runs `edit` without counts, and then builds the smallest tree that will do.
    pub fn pack_counts_after(&mut self, edit: impl FnOnce(&mut Self)) {
        let may_count = self.may_count;
        self.stop_counting();
        edit(self);
        self.may_count = may_count;
        if may_count && self.chunk_count >= COUNTED_FROM {
            self.build_counts(true);
        }
    }

    /// Drops the counts for good. Nodes then come and go in O(1), and an index costs a walk.
    pub fn stop_counting(&mut self) {
        self.may_count = false;
        self.drop_counts();
    }
}
