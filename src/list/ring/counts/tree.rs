//! The tree of chunk lengths.
//!
//! It covers the inner chunks, and an end that has not been pushed or popped since it was inner. Its
//! indices count only their elements. The links stay the truth about order. Three things keep it cheap:
//!
//! - Its order is the ring's, but may start anywhere. Rotating the ring only moves `origin`.
//! - The edits to one chunk stay pending, and reach the tree when another chunk is edited.
//! - Nodes split but never merge. Now and then the tree [needs a rebuild](Counts::needs_rebuild).

use alloc::vec::Vec;

use super::node::{Child, MAX_CHILDREN, TreeNode, TreePos};
use crate::list::ring::place::{NodeKey, Place};
use crate::work::tally;

/// A new tree's nodes get this many children, which leaves room for more.
const FILL: usize = MAX_CHILDREN * 3 / 4;

/// Is given neighbouring chunks whose positions are new, and the position of the first. It is `dyn`
/// so that all element types share the tree's code.
type OnMove<'a> = &'a mut dyn FnMut(&[Child], TreePos);

/// Is given an empty leaf, its number, and how many of the next chunks to push into it.
type FillLeaf<'a> = &'a mut dyn FnMut(&mut TreeNode, usize, usize);

/// The chunk that was edited last.
#[derive(Clone)]
pub(super) struct Pending {
    pub pos: TreePos,
    key: NodeKey,
    /// The index of its first element.
    start: usize,
    pub len: usize,
    /// The length that the tree still has for it.
    count: usize,
}

impl Pending {
    fn none() -> Self {
        Self { pos: TreePos::NONE, key: NodeKey::default(), start: 0, len: 0, count: 0 }
    }
}

#[derive(Clone)]
pub struct Counts {
    /// A node that has emptied stays here, unused.
    pub(super) nodes: Vec<TreeNode>,
    pub(super) root: usize,
    /// The root's count.
    pub(super) total: usize,
    /// The count before the first chunk, in the tree's own order.
    pub(super) origin: usize,
    /// That chunk's position, unless the tree has changed its shape since.
    first: TreePos,
    pub(super) pending: Pending,
    /// How many chunks the tree was built for.
    built_for: usize,
}

/// How many nodes a tree built for this many chunks may grow to: half as many again.
#[inline]
fn node_budget(chunks: usize) -> usize {
    chunks / (FILL - 1) * 3 / 2 + 4
}

impl Counts {
    /// Builds a tree over `chunks` chunks. A `packed` tree has no room to grow, and no tree is smaller.
    pub fn build(chunks: usize, packed: bool, fill_leaf: FillLeaf) -> Self {
        debug_assert!(chunks > 0);
        tally(chunks);
        // The last edit before a rebuild may split a node on each level. A small tree may never grow.
        let room = node_budget(chunks) + chunks.ilog(FILL) as usize + 2;
        let mut nodes = Vec::with_capacity(if chunks < 2 * FILL { 1 } else { room });
        for len in node_sizes(chunks, packed) {
            let number = nodes.len();
            nodes.push(TreeNode::empty());
            let leaf = &mut nodes[number];
            fill_leaf(leaf, number, len);
            leaf.seal();
            leaf.chunks = len;
            leaf.first = leaf.children()[0].first(&[]);
        }
        // The nodes from `below` on have no parent yet.
        let mut below = 0;
        while nodes.len() - below > 1 {
            for len in node_sizes(nodes.len() - below, packed) {
                let number = nodes.len();
                let mut parent = TreeNode::empty();
                for index in 0..len {
                    nodes[below].pos = TreePos::new(number, index);
                    parent.push(Child::Node(below as u32), nodes[below].total());
                    below += 1;
                }
                push(&mut nodes, parent);
            }
        }
        if packed {
            nodes.shrink_to_fit();
        }
        let root = below;
        Self {
            total: nodes[root].total(),
            nodes,
            root,
            origin: 0,
            first: TreePos::NONE,
            pending: Pending::none(),
            built_for: chunks,
        }
    }

    /// Whether the tree has split too often, or is too large for the chunks that are left.
    /// Either takes enough edits to pay for a new tree, and until then the height is O(log *k*).
    #[inline]
    pub fn needs_rebuild(&self, chunks: usize) -> bool {
        self.nodes.len() > node_budget(self.built_for) || chunks < self.built_for / 2
    }

    pub fn heap_bytes(&self) -> usize {
        size_of::<Self>() + self.nodes.capacity() * size_of::<TreeNode>()
    }

    #[inline]
    pub fn place_at(&self, index: usize) -> Place {
        debug_assert!(index < self.total - self.pending.count + self.pending.len);
        let Pending { key, start, len, count, .. } = self.pending;
        if index.wrapping_sub(start) < len {
            return Place::new(key, index - start);
        }
        let unflushed = if start > index { 0 } else { len.wrapping_sub(count) };
        // The order goes round, and a branch on whether this index does would be mispredicted.
        let (beyond, is_short) =
            index.wrapping_sub(unflushed).overflowing_sub(self.total - self.origin);
        let mut rank = beyond.wrapping_add(self.total * usize::from(is_short));
        let mut node = &self.nodes[self.root];
        loop {
            tally(1);
            let (child, rank_within) = node.child_at(rank);
            rank = rank_within;
            match child {
                Child::Chunk(key) => return Place::new(key, rank),
                Child::Node(below) => node = &self.nodes[below as usize],
            }
        }
    }

    /// The index of a chunk's first element.
    #[inline]
    pub fn index_of(&self, pos: TreePos) -> usize {
        if pos == self.pending.pos {
            self.pending.start
        } else {
            self.index_of_rank(self.rank(pos))
        }
    }

    /// The same, for the chunk with this count before it in the tree's own order.
    #[inline]
    pub(super) fn index_of_rank(&self, rank: usize) -> usize {
        let Pending { start, len, count, .. } = self.pending;
        let index =
            if rank < self.origin { self.total - self.origin + rank } else { rank - self.origin };
        if index > start { index - count + len } else { index }
    }

    /// The count before `pos`, in the tree's own order.
    #[inline]
    fn rank(&self, mut pos: TreePos) -> usize {
        let mut rank = 0;
        while let Some(node) = self.nodes.get(pos.parent()) {
            tally(1);
            rank += node.count_before(pos.index());
            pos = node.pos;
        }
        rank
    }

    /// Adds to the count at `pos` and above it. A loss is given as its wrapped negative.
    fn add(&mut self, mut pos: TreePos, growth: usize) {
        self.total = self.total.wrapping_add(growth);
        while let Some(node) = self.nodes.get_mut(pos.parent()) {
            tally(1);
            node.add(pos.index(), growth);
            pos = node.pos;
        }
    }

    fn add_chunks(&mut self, mut pos: TreePos, growth: isize) {
        while let Some(node) = self.nodes.get_mut(pos.parent()) {
            node.chunks = node.chunks.wrapping_add_signed(growth);
            pos = node.pos;
        }
    }

    /// Notes a chunk's new length.
    #[inline]
    pub fn resize(&mut self, pos: TreePos, len: usize) {
        if pos != self.pending.pos {
            self.make_pending(pos);
        }
        self.pending.len = len;
    }

    #[inline(never)]
    fn make_pending(&mut self, pos: TreePos) {
        self.flush();
        let leaf = &self.nodes[pos.parent()];
        let count = leaf.count(pos.index());
        let Child::Chunk(key) = leaf.child(pos.index()) else {
            unreachable!("a chunk's position holds a chunk")
        };
        // With no count, a chunk at the origin could be the first or the last.
        debug_assert!(count > 0);
        self.pending = Pending { pos, key, start: self.index_of(pos), len: count, count };
    }

    /// Tells the tree what became of the pending chunk, and forgets it.
    fn flush(&mut self) {
        let Pending { pos, start, len, count, .. } = self.pending;
        if start >= self.total - self.origin {
            self.origin = self.origin - count + len;
        }
        self.add(pos, len.wrapping_sub(count));
        self.pending = Pending::none();
    }

    /// Says which chunk is the first. It must follow any `insert_after` or `remove`.
    #[inline]
    pub fn start_at(&mut self, first: TreePos) {
        if first != self.first {
            self.move_origin(first);
        }
    }

    #[inline(never)]
    fn move_origin(&mut self, first: TreePos) {
        self.flush();
        self.origin = self.rank(first);
        self.first = first;
    }

    /// Adds a chunk after another.
    pub fn insert_after(&mut self, pos: TreePos, key: NodeKey, len: usize, on_move: OnMove) {
        self.prepare_to_reshape();
        let pos = self.add_child_after(pos, Child::Chunk(key), 0, on_move);
        self.add(pos, len);
        self.add_chunks(pos, 1);
    }

    /// Removes a chunk, which is not the only one.
    pub fn remove(&mut self, mut pos: TreePos, on_move: OnMove) {
        self.prepare_to_reshape();
        let count = self.nodes[pos.parent()].count(pos.index());
        self.add(pos, count.wrapping_neg());
        self.add_chunks(pos, -1);
        // A node whose only child goes is removed in its place.
        while self.nodes[pos.parent()].len() == 1 {
            pos = self.nodes[pos.parent()].pos;
        }
        let node = pos.parent();
        self.nodes[node].remove(pos.index());
        self.tell_children(node, pos.index(), on_move);
        // A first child that has gone was also the first under some of the nodes above. The root's
        // position has an index other than 0.
        let first = self.nodes[node].children()[0].first(&self.nodes);
        while pos.index() == 0 {
            let above = &mut self.nodes[pos.parent()];
            above.first = first;
            pos = above.pos;
        }
    }

    fn prepare_to_reshape(&mut self) {
        self.flush();
        self.origin = 0;
        self.first = TreePos::NONE;
    }

    /// Puts `child` after the child at `pos`, which hands it `count`.
    fn add_child_after(
        &mut self,
        pos: TreePos,
        child: Child,
        count: usize,
        on_move: OnMove,
    ) -> TreePos {
        let mut node = pos.parent();
        let mut index = pos.index();
        if self.nodes[node].len() == MAX_CHILDREN {
            let upper = self.split(node, on_move);
            if index >= MAX_CHILDREN / 2 {
                node = upper;
                index -= MAX_CHILDREN / 2;
            }
        }
        self.nodes[node].insert_after(index, child, count);
        let new = index + 1;
        self.tell_children(node, new, on_move);
        TreePos::new(node, new)
    }

    /// Moves the upper half of a full node to a new one, and returns that.
    fn split(&mut self, lower: usize, on_move: OnMove) -> usize {
        if lower == self.root {
            self.root = self.nodes.len();
            let mut root = TreeNode::empty();
            root.push(Child::Node(lower as u32), self.total);
            push(&mut self.nodes, root);
            self.tell_children(self.root, 0, on_move);
        }
        let upper = self.nodes.len();
        let half = self.nodes[lower].split_off(MAX_CHILDREN / 2);
        let count = half.total();
        push(&mut self.nodes, half);
        self.tell_children(upper, 0, on_move);
        self.add_child_after(self.nodes[lower].pos, Child::Node(upper as u32), count, on_move);
        // Only now, since a split of the parent must find all these chunks under `lower`.
        self.nodes[lower].chunks -= self.nodes[upper].chunks;
        upper
    }

    /// Gives the children of `node` their positions, starting at index `from`.
    fn tell_children(&mut self, node: usize, from: usize, on_move: OnMove) {
        let children = self.nodes[node].children();
        if let Child::Chunk(_) = children[0] {
            on_move(&children[from..], TreePos::new(node, from));
            return;
        }
        for index in from..children.len() {
            if let Child::Node(below) = self.nodes[node].children()[index] {
                self.nodes[below as usize].pos = TreePos::new(node, index);
            }
        }
    }
}

fn push(nodes: &mut Vec<TreeNode>, mut node: TreeNode) {
    node.seal();
    node.chunks = TreeNode::chunks_under(node.children(), nodes);
    node.first = node.children()[0].first(nodes);
    nodes.push(node);
}

/// How many children each node of a new level gets.
fn node_sizes(children: usize, packed: bool) -> impl Iterator<Item = usize> {
    let fill = if packed || children <= MAX_CHILDREN { MAX_CHILDREN } else { FILL };
    (0..children).step_by(fill).map(move |first| fill.min(children - first))
}

#[cfg(test)]
mod tests {
    use super::{Child, Counts, NodeKey, TreePos};

    #[test]
    fn a_tree_needs_a_rebuild_once_it_has_lost_half_its_chunks_or_grown_by_half() {
        let key = NodeKey::default();
        let mut counts = Counts::build(1000, false, &mut |leaf, _, len| {
            for _ in 0..len {
                leaf.push(Child::Chunk(key), 1);
            }
        });
        assert_eq!(
            [1000, 600, 400].map(|chunks| counts.needs_rebuild(chunks)),
            [false, false, true]
        );
        let nodes = counts.nodes.len();
        let room = counts.nodes.capacity();
        assert_eq!(nodes, 84 + 7 + 1, "a new tree's nodes are three quarters full");
        for chunks in 1000..3000 {
            if !counts.needs_rebuild(chunks) {
                counts.insert_after(TreePos::new(0, 0), key, 1, &mut |_, _| {});
            }
        }
        let percent = 100 * counts.nodes.len() / nodes;
        assert!((148..158).contains(&percent), "it grew to {percent}% of its nodes");
        assert_eq!(counts.nodes.capacity(), room, "it had room for all of them");

        // One edit may split a node on each level, and so step over the budget.
        for _ in 0..100 {
            counts.insert_after(TreePos::new(0, 0), key, 1, &mut |_, _| {});
            assert!(counts.needs_rebuild(3000));
        }
    }
}
