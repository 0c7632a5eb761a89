//! One node of the tree of sums, and its running sums.

use alloc::boxed::Box;
use core::ops::{Add, Range};

/// What [`Measure::Sum`](crate::Measure::Sum) promises.
pub trait Sum: Copy + Default + Add<Output = Self> {}

impl<S: Copy + Default + Add<Output = S>> Sum for S {}

/// The most entries that `Node::find` can search.
pub const MAX_ENTRIES: usize = 16;

/// A block, or a child, as its parent sees it.
#[derive(Clone, Copy)]
pub struct Entry<S> {
    pub sum: S,
    /// The length and the sum of this entry together with those before it in its node.
    pub end: usize,
    pub running: S,
}

#[derive(Default)]
pub struct Node<S> {
    /// Empty only in the root of an empty tree.
    pub entries: Box<[Entry<S>]>,
    /// One for each entry, or none if the entries are blocks.
    pub children: Box<[Node<S>]>,
}

impl<S: Sum> Node<S> {
    /// The length and the sum of the first `count` entries.
    #[inline]
    pub fn before(&self, count: usize) -> (usize, S) {
        let last = self.entries.get(count.wrapping_sub(1));
        last.map_or((0, S::default()), |entry| (entry.end, entry.running))
    }

    /// The length and the sum of everything under this node.
    #[inline]
    pub fn whole(&self) -> (usize, S) {
        self.before(self.entries.len())
    }

    /// Gives an entry a new sum, and adds to its length. A loss is given as its wrapped negative.
    /// Returns the node's new sum.
    #[inline]
    pub fn set_entry(&mut self, number: usize, growth: usize, sum: S) -> S {
        let (_, mut running) = self.before(number);
        self.entries[number].sum = sum;
        for entry in &mut self.entries[number..] {
            running = running + entry.sum;
            (entry.end, entry.running) = (entry.end.wrapping_add(growth), running);
        }
        running
    }

    /// The number of the first entry that `passes`, or else of the last.
    #[inline]
    pub fn find(&self, mut passes: impl FnMut(&Entry<S>) -> bool) -> usize {
        debug_assert!(self.entries.len() <= MAX_ENTRIES);
        let Some(last) = self.entries.len().checked_sub(1) else { return 0 };
        // Two rounds of three tests have no branch to mispredict, and half the wait of a bisection.
        let mut fails = |number: usize| usize::from(!passes(&self.entries[number.min(last)]));
        let quarter = 4 * (fails(3) + fails(7) + fails(11));
        (quarter + fails(quarter) + fails(quarter + 1) + fails(quarter + 2)).min(last)
    }

    /// The number of the entry that holds the element with this index.
    #[inline]
    pub fn entry_at(&self, index: usize) -> usize {
        self.find(|entry| entry.end > index)
    }

    /// Descends into the entry that `choose` numbers, given each node with the length and the sum
    /// before it. Returns the indices of the block that it reaches, and the sum before them.
    #[inline]
    pub fn descend(&self, mut choose: impl FnMut(&Self, usize, S) -> usize) -> (Range<usize>, S) {
        let (mut node, mut start, mut sum) = (self, 0, S::default());
        loop {
            let number = choose(node, start, sum);
            let (end, passed) = (start + node.entries[number].end, node.before(number));
            (start, sum) = (start + passed.0, sum + passed.1);
            let Some(child) = node.children.get(number) else { return (start..end, sum) };
            node = child;
        }
    }

    /// The sum of the elements in `range`, where this node's first has the index `start`.
    pub fn sum(
        &self,
        start: usize,
        range: &Range<usize>,
        measure: &impl Fn(Range<usize>) -> S,
    ) -> S {
        let mut sum = S::default();
        for number in self.entry_at(range.start.saturating_sub(start))..self.entries.len() {
            let (first, end) = (start + self.before(number).0, start + self.entries[number].end);
            let wanted = first.max(range.start)..end.min(range.end);
            sum = sum
                + match self.children.get(number) {
                    _ if wanted.is_empty() => break,
                    _ if wanted == (first..end) => self.entries[number].sum,
                    Some(child) => child.sum(first, range, measure),
                    None => measure(wanted),
                };
        }
        sum
    }
}
