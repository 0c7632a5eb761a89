//! A B-tree of sums over the indices of a sequence that it never sees.
//!
//! Its leaves are *blocks*: neighbouring elements, of which it keeps only a length and a sum. When
//! it needs the sum of some elements, it gives their indices to a [`Fold`].
//!
//! Float sums depend on the order of their additions, so each has just one. A block's sum is a fold
//! over its elements, and a node's is a fold over its entries. A *prefix*, the sum before an index,
//! is added from the inside out: `a + (b + within)`, for what stands before the index in the root,
//! in the node below and in the block. At the end of a block or a node, that is the stored sum.

mod check;
mod finger;
mod node;
mod reshape;
mod search;

use core::ops::{Add, Range};

use self::finger::Finger;
use self::node::Node;
pub use self::reshape::Limits;
pub use self::search::{Measures, Search, first_passing};

/// What [`Measure::Sum`](crate::Measure::Sum) promises.
pub trait Sum: Copy + Default + Add<Output = Self> {}

impl<S: Copy + Default + Add<Output = S>> Sum for S {}

/// Adds the measures of the elements with these indices to a sum, one by one.
pub trait Fold<S>: Fn(S, Range<usize>) -> S {}

impl<S, F: Fn(S, Range<usize>) -> S> Fold<S> for F {}

pub struct Tree<S> {
    root: Node<S>,
    finger: Option<Finger<S>>,
    pub limits: Limits,
}

impl<S: Sum> Tree<S> {
    pub fn new(limits: Limits) -> Self {
        Self { root: Node::default(), finger: None, limits }
    }

    /// A tree over the first `len` elements.
    pub fn over(len: usize, limits: Limits, fold: &dyn Fold<S>) -> Self {
        let mut tree = Self::new(limits);
        tree.root.reshape_root(0..0, len, limits, fold);
        tree
    }

    /// A tree of the same shape, and so the same order of additions, over a copy of the sequence.
    pub fn remeasured(&self, fold: &dyn Fold<S>) -> Self {
        Self { root: self.root.remeasured(0, fold), ..Self::new(self.limits) }
    }

    #[inline]
    pub fn total(&self) -> S {
        self.root.whole().1
    }

    #[inline]
    pub fn sum(&self, range: Range<usize>, fold: impl Fold<S>) -> S {
        match &self.finger {
            _ if range.start > 0 => self.root.sum(0, &range, &fold),
            Some(finger) if finger.index == range.end => finger.prefix,
            _ => self.root.prefix(0, range.end, &fold),
        }
    }

    /// The one edit: the elements in `range` have become `added` others. `fold` is asked about
    /// the sequence as it now is.
    #[inline]
    pub fn replace(&mut self, range: Range<usize>, added: usize, fold: impl Fold<S>) {
        if range.is_empty() && added == 0 {
            return;
        }
        // An insert between two blocks extends the earlier.
        let last = range.end.saturating_sub(1);
        if !self.finger.as_ref().is_some_and(|finger| finger.block.contains(&last)) {
            self.finger = Finger::find(&self.root, last, self.limits);
        }
        match &mut self.finger {
            Some(finger) if finger.can_replace(&range, added) => {
                finger.replace(&mut self.root, range, added, fold);
            }
            _ => {
                self.finger = None;
                self.root.reshape_root(range, added, self.limits, &fold);
            }
        }
    }
}

/// The fold under which each element counts 1.
#[cfg(test)]
fn count(sum: usize, range: Range<usize>) -> usize {
    sum + range.len()
}
