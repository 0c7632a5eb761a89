//! A B-tree of sums over the indices of a sequence that it never sees.
//!
//! Its leaves are *blocks*: neighbouring elements, of which it keeps only a length and a sum. When
//! it needs the sum of some elements, it gives their indices to a function called `measure`.

mod check;
mod finger;
mod node;
mod reshape;

use core::ops::Range;

use self::finger::Finger;
use self::node::{Node, Sum};
pub use self::reshape::Limits;

pub struct Tree<S> {
    root: Node<S>,
    finger: Option<Finger<S>>,
    pub limits: Limits,
}

impl<S: Sum> Tree<S> {
    pub fn new(limits: Limits) -> Self {
        Self { root: Node::default(), finger: None, limits }
    }

    #[inline]
    pub fn total(&self) -> S {
        self.root.whole().1
    }

    #[inline]
    pub fn sum(&self, range: Range<usize>, measure: impl Fn(Range<usize>) -> S) -> S {
        match &self.finger {
            _ if range.start > 0 => self.root.sum(0, &range, &measure),
            Some(finger) if finger.index == range.end => finger.before + finger.head,
            _ if range.end == self.root.whole().0 => self.total(),
            _ => {
                let (block, before) =
                    self.root.descend(|node, start, _| node.entry_at(range.end - start));
                before + measure(block.start..range.end)
            }
        }
    }

    /// The first block at whose end the running sum passes, or else the last, and the sum before it.
    #[inline]
    pub fn seek(&self, mut passes: impl FnMut(&S) -> bool) -> (Range<usize>, S) {
        self.root.descend(|node, _, before| node.find(|entry| passes(&(before + entry.running))))
    }

    /// The one edit: the elements in `range` have become `added` others. `measure` is asked about
    /// the sequence as it now is.
    #[inline]
    pub fn replace(
        &mut self,
        range: Range<usize>,
        added: usize,
        measure: impl Fn(Range<usize>) -> S,
    ) {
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
                finger.replace(&mut self.root, range, added, measure);
            }
            _ => {
                self.finger = None;
                self.root.reshape_root(range, added, self.limits, &measure);
            }
        }
    }
}
