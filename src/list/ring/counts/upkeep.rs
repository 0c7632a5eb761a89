//! Keeping the tree in step with the ring, as chunks come, go and move.

use alloc::{boxed::Box, vec::Vec};
use core::{iter, mem};

use super::node::TreePos;
use super::tree::Counts;
use crate::list::ring::{NodeKey, Ring};

/// A ring gets counts at this many chunks. It keeps them down to half as many, so that going back
/// and forth over the threshold builds nothing.
pub const COUNTED_FROM: usize = 16;

/// Moving one chunk within the tree costs about as much as building a tree for this many.
const MOVE_COST: usize = 32;

impl<T> Ring<T> {
    /// Counts an inner chunk, if there is a tree and it is not there yet.
    pub fn add_to_tree(&mut self, key: NodeKey) {
        let (nodes, Some(counts)) = (&mut self.nodes, &mut self.books.counts) else { return };
        if nodes[key].tree_pos != TreePos::NONE {
            return;
        }
        let earlier = iter::successors(Some(&nodes[key]), |node| Some(&nodes[node.prev]));
        let pos = earlier.map(|node| node.tree_pos).find(|&pos| pos != TreePos::NONE);
        let (pos, len) = (pos.expect("a lap never ends"), nodes[key].chunk.len());
        counts.insert_after(pos, (key, len), &mut |key, pos| nodes[key].tree_pos = pos);
    }

    pub fn remove_from_tree(&mut self, key: NodeKey) {
        let pos = mem::replace(&mut self.nodes[key].tree_pos, TreePos::NONE);
        if let Some(counts) = self.books.counts.as_mut().filter(|_| pos != TreePos::NONE) {
            counts.remove(pos, &mut |key, pos| self.nodes[key].tree_pos = pos);
        }
    }

    /// Takes the nodes `first..second` or `second..end` out of the tree, if they are few, and lists
    /// them. If both arcs are long, the tree is dropped instead.
    pub fn remove_arc_from_tree(&mut self, [first, second, end]: [NodeKey; 3]) -> Vec<NodeKey> {
        let too_long = self.nodes.len() / MOVE_COST + 2;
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
            None if self.nodes.len() >= COUNTED_FROM => self.books.counts = None,
            None => self.drop_counts(),
        }
        short_arc.unwrap_or_default()
    }

    /// Ends every change to the links. Leaves the ends out of the tree, and builds or drops it.
    pub fn update_counts(&mut self) {
        if self.books.counts.is_none() && !(self.may_count && self.nodes.len() >= COUNTED_FROM) {
            return;
        }
        if self.nodes.len() < COUNTED_FROM / 2 {
            return self.drop_counts();
        }
        self.remove_from_tree(self.head);
        self.remove_from_tree(self.tail);
        match &mut self.books.counts {
            Some(counts) if !counts.needs_rebuild(self.nodes.len() - 2) => {
                counts.start_at(self.nodes[self.nodes[self.head].next].tree_pos);
            }
            _ => self.build_counts(false),
        }
    }

    fn build_counts(&mut self, packed: bool) {
        let mut key = self.nodes[self.head].next;
        let counts = Counts::build(self.nodes.len() - 2, packed, |pos| {
            let node = &mut self.nodes[key];
            node.tree_pos = pos;
            (mem::replace(&mut key, node.next), node.chunk.len())
        });
        self.books.counts = Some(Box::new(counts));
    }

    fn drop_counts(&mut self) {
        self.books.counts = None;
        self.for_each_node(|node| node.tree_pos = TreePos::NONE);
    }

    /// Stops counting if adding or removing this many chunks would cost more than a new tree.
    /// The result goes to `resume_counts` afterwards.
    pub fn pause_counts_for(&mut self, chunks: usize) -> bool {
        let may_count = self.may_count;
        if may_count && chunks > self.nodes.len() / MOVE_COST + COUNTED_FROM {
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
        if may_count && self.nodes.len() >= COUNTED_FROM {
            self.build_counts(true);
        }
    }

    /// Drops the counts for good. Nodes then come and go in O(1), and an index costs a walk.
    pub fn stop_counting(&mut self) {
        self.may_count = false;
        self.drop_counts();
    }
}
