//! The counts' part of the invariant checker.

use alloc::{string::String, vec::Vec};

use super::node::{Child, MAX_CHILDREN, TreeNode, TreePos};
use super::tree::Counts;
use super::upkeep::{COUNTED_DOWN_TO, COUNTED_FROM};
use crate::invariant::{expect_eq, expect_within};
use crate::list::ring::{NodeKey, Place, Ring};

#[derive(Clone, Copy, Debug, PartialEq)]
struct CountedChunk {
    key: NodeKey,
    pos: TreePos,
    len: usize,
}

impl<T> Ring<T> {
    pub fn check_counts(&self) -> Result<(), String> {
        let counts = &self.books.counts;
        let chunks = self.chunk_count;
        let mut counted = Vec::new();
        for key in self.keys() {
            let pos = self.nodes[key].tree_pos;
            let is_counted = counts.is_some() && (self.is_inner(key) || pos != TreePos::NONE);
            expect_eq("whether a chunk is counted", is_counted, pos != TreePos::NONE)?;
            if is_counted {
                counted.push(CountedChunk { key, pos, len: self.chunk_len(key) });
            }
        }
        match counts {
            Some(counts) => {
                expect_within("chunks in a ring with counts", COUNTED_DOWN_TO.., chunks)?;
                counts.check(&counted)
            }
            None if self.may_count => {
                expect_within("chunks in a ring without counts", ..COUNTED_FROM, chunks)
            }
            None => Ok(()),
        }
    }

    /// The levels in the tree of counts, or 0 if there is none.
    pub fn counts_height(&self) -> usize {
        self.books.counts.as_ref().map_or(0, |counts| counts.height())
    }
}

impl Counts {
    /// Checks the tree against the counted chunks, which are in the ring's order.
    fn check(&self, chunks: &[CountedChunk]) -> Result<(), String> {
        let mut listed = Vec::new();
        let total = self.check_node(self.root, TreePos::NONE, &mut listed)?;
        expect_eq("the counts' total", total, self.total)?;
        let first = listed.iter().position(|chunk| chunk.key == chunks[0].key);
        listed.rotate_left(first.unwrap_or(0));
        expect_eq("the chunks in the counts", chunks, &listed)?;
        let mut index = 0;
        for &CountedChunk { key, pos, len } in chunks {
            expect_eq("a chunk's index in the counts", index, self.index_of(pos))?;
            expect_eq("the place of an index", Place::new(key, 0), self.place_at(index))?;
            index += len;
        }
        expect_eq("whether the counts need a rebuild", false, self.needs_rebuild(chunks.len()))
    }

    /// Lists the chunks under a node, and returns its count.
    fn check_node(
        &self,
        number: usize,
        pos: TreePos,
        listed: &mut Vec<CountedChunk>,
    ) -> Result<usize, String> {
        let node = &self.nodes[number];
        expect_eq("a tree node's position", pos, node.pos)?;
        expect_within("a tree node's children", 1..=MAX_CHILDREN, node.len())?;
        let chunks = TreeNode::chunks_under(node.children(), &self.nodes);
        expect_eq("the chunks under a tree node", chunks, node.chunks)?;
        expect_eq("the first of them", node.child(0).first(&self.nodes), node.first)?;
        for index in 0..node.len() {
            let pos = TreePos::new(number, index);
            let count = node.count(index);
            match node.child(index) {
                Child::Chunk(key) => {
                    let len = if pos == self.pending.pos { self.pending.len } else { count };
                    listed.push(CountedChunk { key, pos, len });
                }
                Child::Node(below) => {
                    let total = self.check_node(below as usize, pos, listed)?;
                    expect_eq("a tree node's count", total, count)?;
                }
            }
        }
        for index in node.len()..=MAX_CHILDREN {
            expect_eq("a bound after the last child", node.total(), node.count_before(index))?;
        }
        Ok(node.total())
    }

    /// The number of nodes on a path from the root to a chunk.
    fn height(&self) -> usize {
        let mut height = 1;
        let mut node = &self.nodes[self.root];
        while let Child::Node(below) = node.child(0) {
            height += 1;
            node = &self.nodes[below as usize];
        }
        height
    }
}
