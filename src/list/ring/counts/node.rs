//! One node of the counts' tree. A child's count is the number of elements under it.

use crate::list::ring::place::NodeKey;

/// The most children in a node. `child_at` searches them as four quarters.
pub const MAX_CHILDREN: usize = 16;

/// Where a chunk or a tree node stands among its parent's children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TreePos(usize);

impl TreePos {
    /// For the root, and for a chunk that is not counted. No tree node has this number.
    pub const NONE: Self = Self(usize::MAX);

    pub fn new(parent: usize, index: usize) -> Self {
        Self(parent * MAX_CHILDREN + index)
    }

    /// The parent's number.
    #[inline]
    pub fn parent(self) -> usize {
        self.0 / MAX_CHILDREN
    }

    /// The index among the parent's children.
    #[inline]
    pub fn index(self) -> usize {
        self.0 % MAX_CHILDREN
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Child {
    Chunk(NodeKey),
    Node(u32),
}

impl Child {
    /// The first chunk under it, given all the tree's nodes.
    #[inline]
    pub fn first(self, nodes: &[TreeNode]) -> NodeKey {
        match self {
            Self::Chunk(key) => key,
            Self::Node(number) => nodes[number as usize].first,
        }
    }
}

#[derive(Clone)]
pub struct TreeNode {
    /// The count before each child. From `len` on, each entry is the total.
    bounds: [usize; MAX_CHILDREN + 1],
    children: [Child; MAX_CHILDREN],
    len: usize,
    pub pos: TreePos,
    /// How many chunks are under it, and the first of them.
    pub chunks: usize,
    pub first: NodeKey,
}

impl TreeNode {
    /// A node with no children yet. They are added by `push`, and then it must be `seal`ed.
    #[inline]
    pub fn empty() -> Self {
        Self {
            bounds: [0; MAX_CHILDREN + 1],
            children: [Child::Node(0); MAX_CHILDREN],
            len: 0,
            pos: TreePos::NONE,
            chunks: 0,
            first: NodeKey::default(),
        }
    }

    #[inline]
    pub fn push(&mut self, child: Child, count: usize) {
        let index = self.len;
        self.children[index] = child;
        self.bounds[index + 1] = self.bounds[index] + count;
        self.len = index + 1;
    }

    /// Makes every bound after the last child the total.
    #[inline]
    pub fn seal(&mut self) {
        let total = self.bounds[self.len];
        self.bounds[self.len..].fill(total);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn total(&self) -> usize {
        self.bounds[MAX_CHILDREN]
    }

    #[inline]
    pub fn count_before(&self, index: usize) -> usize {
        self.bounds[index]
    }

    pub fn children(&self) -> &[Child] {
        &self.children[..self.len]
    }

    /// How many chunks are under these children, given all the tree's nodes.
    pub fn chunks_under(children: &[Child], nodes: &[Self]) -> usize {
        let chunks = |child: &Child| match *child {
            Child::Chunk(_) => 1,
            Child::Node(number) => nodes[number as usize].chunks,
        };
        children.iter().map(chunks).sum()
    }

    #[inline]
    pub fn child(&self, index: usize) -> Child {
        debug_assert!(index < self.len);
        self.children[index]
    }

    #[inline]
    pub fn count(&self, index: usize) -> usize {
        debug_assert!(index < self.len);
        self.bounds[index + 1] - self.bounds[index]
    }

    /// The child that holds the element with this rank, and its rank within that child.
    #[inline]
    pub fn child_at(&self, rank: usize) -> (Child, usize) {
        debug_assert!(rank < self.total());
        // Counting, unlike a search that stops, has no branch for a random rank to mispredict.
        let passed = |index: usize| usize::from(self.bounds[index] <= rank);
        const QUARTER: usize = MAX_CHILDREN / 4;
        let quarters_passed: usize = (1..4).map(|nth| passed(nth * QUARTER)).sum();
        let first = quarters_passed * QUARTER;
        let children_passed: usize = (1..QUARTER).map(|nth| passed(first + nth)).sum();
        let index = first + children_passed;
        (self.children[index], rank - self.bounds[index])
    }

    #[inline]
    pub fn add(&mut self, index: usize, growth: usize) {
        // Masks let every call take the same steps. A loop from `index` would be mispredicted.
        const MASKS: [[usize; MAX_CHILDREN]; 2] = [[0; MAX_CHILDREN], [usize::MAX; MAX_CHILDREN]];
        let masks = &MASKS.as_flattened()[MAX_CHILDREN - index..][..MAX_CHILDREN];
        for (bound, mask) in self.bounds[1..].iter_mut().zip(masks) {
            *bound = bound.wrapping_add(growth & mask);
        }
    }

    /// Adds a child after the one at `index`, which hands it `count`.
    pub fn insert_after(&mut self, index: usize, child: Child, count: usize) {
        debug_assert!(index < self.len && self.len < MAX_CHILDREN);
        let new = index + 1;
        self.bounds.copy_within(new..MAX_CHILDREN, new + 1);
        self.bounds[new] -= count;
        self.children.copy_within(new..self.len, new + 1);
        self.children[new] = child;
        self.len += 1;
    }

    pub fn remove(&mut self, index: usize) {
        debug_assert_eq!(self.count(index), 0, "only a child with no count may go");
        self.bounds.copy_within(index + 1.., index);
        self.children.copy_within(index + 1.., index);
        self.len -= 1;
    }

    pub fn split_off(&mut self, index: usize) -> Self {
        let mut upper = Self::empty();
        for moving in index..self.len {
            upper.push(self.child(moving), self.count(moving));
        }
        upper.seal();
        self.len = index;
        self.seal();
        upper
    }
}
