//! One node of the counts' tree. A child's *weight* is the number of elements under it.

use super::{NodeKey, Seat};

/// The most children in a group. `child_at` searches them as four quarters.
pub const FAN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Child {
    Chunk(NodeKey),
    Group(u32),
}

pub struct Group {
    /// The weight before each child. From `len` on, each entry is the total.
    bounds: [usize; FAN + 1],
    children: [Child; FAN],
    len: usize,
    pub seat: Seat,
}

impl Group {
    #[inline]
    pub fn new(weighed: impl IntoIterator<Item = (Child, usize)>) -> Self {
        let (mut bounds, mut children) = ([0; FAN + 1], [Child::Group(0); FAN]);
        let (mut len, mut total) = (0, 0);
        for (child, weight) in weighed {
            (children[len], bounds[len]) = (child, total);
            (len, total) = (len + 1, total + weight);
        }
        bounds[len..].fill(total);
        Self { bounds, children, len, seat: Seat::NONE }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn total(&self) -> usize {
        self.bounds[FAN]
    }

    #[inline]
    pub fn weight_before(&self, index: usize) -> usize {
        self.bounds[index]
    }

    /// A child and its weight.
    #[inline]
    pub fn child(&self, index: usize) -> (Child, usize) {
        debug_assert!(index < self.len);
        (self.children[index], self.bounds[index + 1] - self.bounds[index])
    }

    /// The child that holds the element with this rank, and its rank within that child.
    #[inline]
    pub fn child_at(&self, rank: usize) -> (Child, usize) {
        debug_assert!(rank < self.total());
        // Counting, unlike a search that stops, has no branch for a random rank to mispredict.
        let passed = |index: usize| usize::from(self.bounds[index] <= rank);
        let quarter = FAN / 4 * (1..4).map(|nth| passed(nth * FAN / 4)).sum::<usize>();
        let index = quarter + (1..FAN / 4).map(|nth| passed(quarter + nth)).sum::<usize>();
        (self.children[index], rank - self.bounds[index])
    }

    #[inline]
    pub fn add(&mut self, index: usize, growth: usize) {
        // Masks let every call take the same steps. A loop from `index` would be mispredicted.
        const MASKS: [[usize; FAN]; 2] = [[0; FAN], [usize::MAX; FAN]];
        let masks = &MASKS.as_flattened()[FAN - index..][..FAN];
        for (bound, mask) in self.bounds[1..].iter_mut().zip(masks) {
            *bound = bound.wrapping_add(growth & mask);
        }
    }

    /// Adds a child after the one at `index`, which hands it `weight`.
    pub fn insert_after(&mut self, index: usize, child: Child, weight: usize) {
        debug_assert!(index < self.len && self.len < FAN);
        let new = index + 1;
        self.bounds.copy_within(new..FAN, new + 1);
        self.bounds[new] -= weight;
        self.children.copy_within(new..self.len, new + 1);
        self.children[new] = child;
        self.len += 1;
    }

    pub fn remove(&mut self, index: usize) {
        debug_assert_eq!(self.child(index).1, 0, "only a child with no weight may go");
        self.bounds.copy_within(index + 1.., index);
        self.children.copy_within(index + 1.., index);
        self.len -= 1;
    }

    pub fn split_off(&mut self, index: usize) -> Self {
        let upper = Self::new((index..self.len).map(|index| self.child(index)));
        let total = self.bounds[index];
        self.bounds[index..].fill(total);
        self.len = index;
        upper
    }
}
