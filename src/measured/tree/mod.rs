//! A B-tree of sums over the indices of a sequence that it never sees.
//!
//! Its leaves are *blocks*: neighbouring elements, of which it keeps a length and a sum. When it needs
//! the measures of some elements, it gives their indices to a [`Source`]. If the source is *cached*,
//! each block also keeps its elements' measures. The tree has the same shape either way.
//!
//! Float sums depend on the order of their additions, so each has just one. A block's sum is a fold
//! over its elements, and a node's is a fold over its entries. A *prefix*, the sum before an index,
//! is added from the inside out: `a + (b + within)`, for what stands before the index in the root,
//! in the node below and in the block. At the end of a block or a node, that is the stored sum.
//!
//! Each file uses only those before it: `source`, `cache`, `node`, `reshape`, `finger`, `search`.

mod cache;
mod check;
mod finger;
mod node;
mod reshape;
mod search;
mod source;

use core::ops::Range;

use self::finger::Finger;
use self::node::Node;
pub use self::reshape::Limits;
pub use self::search::{Search, first_passing};
pub use self::source::{Found, Joined, Measures, Source, Sum};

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
    pub fn over(len: usize, limits: Limits, source: &dyn Source<S>) -> Self {
        let mut tree = Self::new(limits);
        tree.root.reshape_root(0..0, len, limits, source);
        tree
    }

    /// A tree of the same shape, and so the same order of additions, over a copy of the sequence.
    pub fn remeasured(&self, source: &dyn Source<S>) -> Self {
        Self { root: self.root.remeasured(0, self.limits, source), ..Self::new(self.limits) }
    }

    #[inline]
    pub fn total(&self) -> S {
        self.root.whole().sum
    }

    #[inline]
    pub fn sum(&self, range: Range<usize>, source: &impl Source<S>) -> S {
        match &self.finger {
            _ if range.start > 0 => self.root.sum(0, &range, source),
            Some(finger) if finger.index == range.end => finger.prefix,
            _ => {
                let path = self.path_if(source, |finger| finger.block.contains(&range.end));
                self.root.prefix(0, range.end, path, source)
            }
        }
    }

    /// The first element at which the prefix that ends with it passes, or else the last.
    #[inline]
    pub fn seek(
        &self,
        mut passes: impl FnMut(S) -> bool,
        measures: &(impl Measures<S> + Source<S>),
    ) -> Found<S> {
        // `&` spares a random search a branch that would be mispredicted.
        let is_near =
            |finger: &Finger<S>| passes(finger.outside + finger.sum) & !passes(finger.outside);
        let path = self.path_if(measures, is_near);
        let guess = self.root.guess(0, S::default(), path, &mut passes, measures);
        if passes(guess.with) && (guess.index == 0 || !passes(guess.before)) {
            return guess;
        }
        self.root.seek_exactly(0, &mut passes, measures)
    }

    /// Runs a search over a range that is not empty.
    pub fn search(
        &self,
        search: &mut Search<S, impl FnMut(&S) -> bool>,
        measures: &impl Measures<S>,
    ) -> Option<usize> {
        self.root.search(0, search, measures)
    }

    /// The finger's path, if a query `is_near` it. Where the block must then be measured, skipping
    /// the search saves too little to pay for the test.
    #[inline]
    fn path_if(
        &self,
        source: &impl Source<S>,
        is_near: impl FnOnce(&Finger<S>) -> bool,
    ) -> Option<u64> {
        let finger = self.finger.as_ref()?;
        if source.is_cached() && is_near(finger) { Some(finger.path) } else { None }
    }

    /// A quicker `replace` of one element by one, in a tree that keeps its measures.
    #[inline]
    pub fn set(&mut self, index: usize, measure: S) {
        match &mut self.finger {
            Some(finger) if finger.block.contains(&index) => {
                let within = index - finger.block.start;
                finger.edit_cache(&mut self.root, 0, |cache| cache[within] = measure);
            }
            _ => {
                self.finger = None;
                self.root.set(index, measure);
            }
        }
    }

    /// Any edit: the elements in `range` have become `added` others. `source` is asked about
    /// the sequence as it now is.
    #[inline]
    pub fn replace(&mut self, range: Range<usize>, added: usize, source: &impl Source<S>) {
        if range.is_empty() && added == 0 {
            return;
        }
        let suits = |finger: &Finger<S>| finger.can_replace(&range, added, self.limits);
        if !self.finger.as_ref().is_some_and(suits) {
            self.finger = Finger::find(&self.root, &range, added, self.limits).filter(suits);
        }
        match &mut self.finger {
            Some(finger) => finger.replace(&mut self.root, range, added, self.limits, source),
            None => self.root.reshape_root(range, added, self.limits, source),
        }
    }
}

/// The sequence in which each element counts 1, but the one with this index counts 2.
#[cfg(test)]
struct Ones {
    heavy: usize,
    is_cached: bool,
}

#[cfg(test)]
const ONES: &Ones = &Ones { heavy: usize::MAX, is_cached: false };

#[cfg(test)]
impl Source<usize> for Ones {
    fn is_cached(&self) -> bool {
        self.is_cached
    }

    fn fold(&self, sum: usize, indices: Range<usize>) -> usize {
        sum + indices.len() + usize::from(indices.contains(&self.heavy))
    }

    fn measure(&self, start: usize, measures: &mut [usize]) {
        for (index, measure) in (start..).zip(measures) {
            *measure = self.fold(0, index..index + 1);
        }
    }
}
