//! Finding a chunk by its number, for which each tree node knows how many chunks are under it.

use super::node::{Child, TreeNode, TreePos};
use super::tree::Counts;
use crate::list::ring::place::NodeKey;
use crate::work::tally;

impl Counts {
    /// The chunk `steps` after the one at `pos`, going round the tree's order.
    pub fn chunk_after(&self, mut pos: TreePos, steps: usize) -> NodeKey {
        let mut number = steps;
        while let Some(node) = self.nodes.get(pos.parent()) {
            tally(1);
            number += TreeNode::chunks_under(&node.children()[..pos.index()], &self.nodes);
            pos = node.pos;
        }
        number %= self.nodes[self.root].chunks;
        let mut children = self.nodes[self.root].children();
        loop {
            match children[0] {
                Child::Chunk(key) if number == 0 => return key,
                Child::Node(below) if number < self.nodes[below as usize].chunks => {
                    tally(1);
                    children = self.nodes[below as usize].children();
                }
                _ => {
                    number -= TreeNode::chunks_under(&children[..1], &self.nodes);
                    children = &children[1..];
                }
            }
        }
    }
}
