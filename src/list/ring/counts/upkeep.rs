//! Keeping the tree in step with the ring, as chunks come, go and move.

use alloc::{boxed::Box, vec::Vec};
use core::{iter, mem};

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
    let (leaf, first_index) = first.parts();
    for (nth, child) in chunks.iter().enumerate() {
        if let Child::Chunk(key) = *child {
            nodes[key].tree_pos = TreePos::new(leaf, first_index + nth);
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
        let (nodes, Some(counts)) = (&mut self.nodes, &mut self.books.counts) else { return };
        let earlier = iter::successors(Some(&nodes[key]), |node| Some(&nodes[node.prev]));
        let pos = earlier.map(|node| node.tree_pos).find(|&pos| pos != TreePos::NONE);
        let (pos, len) = (pos.expect("a lap never ends"), nodes[key].chunk.len());
        counts
            .insert_after(pos, (key, len), &mut |moved, first| note_positions(nodes, moved, first));
    }

    #[inline]
    pub fn remove_from_tree(&mut self, key: NodeKey) {
        let pos = mem::replace(&mut self.nodes[key].tree_pos, TreePos::NONE);
        if let Some(counts) = self.books.counts.as_mut().filter(|_| pos != TreePos::NONE) {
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
    pub fn remove_arc_from_tree(&mut self, [first, second, end]: [NodeKey; 3]) -> Vec<NodeKey> {
        let too_long = self.chunk_count / MOVE_COST + 2;
        // Both arcs are walked together, so that the search costs only what the shorter does.
        let mut both = self.keys_from(first).zip(self.keys_from(second)).enumerate().take(too_long);
        let short_arc = both.find_map(|(len, keys)| {
            let start = (keys.0 == second).then_some(first).or((keys.1 == end).then_some(second))?;
            Some(self.keys_from(start).take(len).collect::<Vec<_>>())
        });
        drop(both);
        match &short_arc {
            Some(arc) => arc.iter().for_each(|&key| self.remove_from_tree(key)),
            // A new tree will overwrite every position, so no lap is spent on clearing them.
            None if self.chunk_count >= COUNTED_FROM => self.books.counts = None,
            None => self.drop_counts(),
        }
        short_arc.unwrap_or_default()
    }

    /// Ends every change to the links. Says where the tree starts, or builds or drops it.
    #[inline(always)]
    pub fn update_counts(&mut self) {
        match &mut self.books.counts {
            None if self.chunk_count < COUNTED_FROM || !self.may_count => {}
            Some(_) if self.chunk_count < COUNTED_DOWN_TO => self.drop_counts(),
            Some(counts) if !counts.needs_rebuild(self.chunk_count - 2) => {
                counts.start_at(match &self.nodes[self.head] {
                    head if head.tree_pos == TreePos::NONE => self.nodes[head.next].tree_pos,
                    head => head.tree_pos,
                });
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
        if mem::replace(&mut self.may_count, may_count) != may_count {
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
