//! A B-tree of sums over the indices of a sequence that it never sees.
//!
//! Its leaves are *blocks*: neighbouring elements, of which it keeps only a length and a sum. When
//! it needs the sum of some elements, it gives their indices to a function called `measure`.

mod check;
mod node;
mod reshape;

use core::ops::Range;

use self::node::{Node, Sum};
pub use self::reshape::Limits;

/// The last edit's block, summed on each side of the index at which that edit ended. Edits and
/// queries often come back to that index, and then need not measure the block again.
#[derive(Clone, Copy)]
struct Finger<S> {
    index: usize,
    block_start: usize,
    before_block: S,
    head: S,
    tail: S,
}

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
            Some(finger) if finger.index == range.end => finger.before_block + finger.head,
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
        let (old_finger, limits) = (self.finger.take(), self.limits);
        let mut block_sum = |block: Range<usize>, before_block, old_sum| {
            let (index, end) = (range.start + added, block.end - range.len() + added);
            let (head, tail) = match old_finger
                .filter(|old| old.block_start == block.start && old.index == range.end)
            {
                _ if range.start == block.end => {
                    (old_sum + measure(range.start..index), S::default())
                }
                Some(old) if range.is_empty() => (old.head + measure(range.start..index), old.tail),
                Some(old) => (measure(block.start..index), old.tail),
                None if range.is_empty() => (measure(block.start..index), measure(index..end)),
                // Unlike an insert, a lone change or removal is seldom followed up.
                None => return measure(block.start..end),
            };
            self.finger =
                Some(Finger { index, block_start: block.start, before_block, head, tail });
            head + tail
        };
        if self
            .root
            .replace_in_block((0, S::default()), &range, added, limits, &mut block_sum)
            .is_none()
        {
            self.root.reshape_root(range, added, limits, &measure);
        }
    }
}
