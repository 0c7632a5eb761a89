//! One node of the tree of sums, and its running sums.

use alloc::{boxed::Box, vec::Vec};
use core::ops::Range;

use super::cache::{Cache, total};
use super::source::{Source, Sum};

/// The most entries that `Node::find` can search.
pub const MAX_ENTRIES: usize = 16;

/// The bits that number an entry in its node.
pub const LEVEL_BITS: u32 = MAX_ENTRIES.ilog2();

/// A block, or a child, as its parent sees it.
#[derive(Clone, Copy)]
pub struct Entry<S> {
    pub sum: S,
    /// The length and the sum of this entry together with those before it in its node.
    pub end: usize,
    pub running: S,
}

/// The length and the sum of some neighbouring elements.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Extent<S> {
    pub len: usize,
    pub sum: S,
}

impl<S: Sum> Extent<S> {
    /// From the start of a node up to the end of this entry. With no entry, it is empty.
    #[inline]
    pub fn up_to(entry: Option<&Entry<S>>) -> Self {
        match entry {
            Some(entry) => Self { len: entry.end, sum: entry.running },
            None => Self::default(),
        }
    }
}

#[derive(Default)]
pub struct Node<S> {
    /// Empty only in the root of an empty tree.
    pub entries: Box<[Entry<S>]>,
    /// One for each entry, or none if the entries are blocks that keep no measures.
    pub children: Box<[Child<S>]>,
}

/// A node's children are all of one kind.
pub enum Child<S> {
    Node(Node<S>),
    /// The measures of a block's elements.
    Cached(Vec<S>),
}

impl<S> Child<S> {
    pub fn into_cache(self) -> Vec<S> {
        let Self::Cached(cache) = self else { unreachable!("this is a block") };
        cache
    }
}

impl<S: Sum> Node<S> {
    /// The node under an entry, unless that is a block.
    #[inline]
    pub fn child(&self, number: usize) -> Option<&Self> {
        let Child::Node(child) = self.children.get(number)? else { return None };
        Some(child)
    }

    #[inline]
    pub fn child_mut(&mut self, number: usize) -> Option<&mut Self> {
        let Child::Node(child) = self.children.get_mut(number)? else { return None };
        Some(child)
    }

    /// The length and the sum of the first `count` entries.
    #[inline]
    pub fn before(&self, count: usize) -> Extent<S> {
        // For a count of 0 this wraps round, and finds no entry.
        Extent::up_to(self.entries.get(count.wrapping_sub(1)))
    }

    /// The length and the sum of everything under this node.
    #[inline]
    pub fn whole(&self) -> Extent<S> {
        Extent::up_to(self.entries.last())
    }

    /// Gives an entry a new sum, and adds to its length. A loss is given as its wrapped negative.
    /// Returns the node's new sum.
    #[inline]
    pub fn set_entry(&mut self, number: usize, growth: usize, sum: S) -> S {
        let mut running = self.before(number).sum;
        let later = &mut self.entries[number..];
        later[0].sum = sum;
        for entry in later {
            running = running + entry.sum;
            entry.running = running;
            entry.end = entry.end.wrapping_add(growth);
        }
        running
    }

    /// Changes a cached measure, whose index counts from this node's first. Returns the node's new sum.
    pub fn set(&mut self, index: usize, measure: S) -> S {
        let number = self.entry_at(index);
        let index = index - self.before(number).len;
        let sum = match &mut self.children[number] {
            Child::Node(child) => child.set(index, measure),
            Child::Cached(cache) => {
                cache[index] = measure;
                total(cache)
            }
        };
        self.set_entry(number, 0, sum)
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

    /// The number of the entry that `path` starts with, and the rest of the path. With no path, it
    /// is the first entry that `passes`.
    #[inline]
    pub fn choose(
        &self,
        path: Option<u64>,
        passes: impl FnMut(&Entry<S>) -> bool,
    ) -> (usize, Option<u64>) {
        match path {
            Some(path) => (path as usize % MAX_ENTRIES, Some(path >> LEVEL_BITS)),
            None => (self.find(passes), None),
        }
    }

    /// The number of the entry that holds the element with this index.
    #[inline]
    pub fn entry_at(&self, index: usize) -> usize {
        self.find(|entry| entry.end > index)
    }

    /// The indices under an entry, where this node's first is `start`.
    #[inline]
    pub fn indices_under(&self, start: usize, number: usize) -> Range<usize> {
        start + self.before(number).len..start + self.entries[number].end
    }

    /// The sum of this node's elements before the one at `index`. Its first has the index `start`.
    pub fn prefix(
        &self,
        start: usize,
        index: usize,
        path: Option<u64>,
        source: &impl Source<S>,
    ) -> S {
        let (number, path) = self.choose(path, |entry| entry.end > index - start);
        let before = self.before(number);
        let start = start + before.len;
        let within = match self.children.get(number) {
            Some(Child::Node(child)) => child.prefix(start, index, path, source),
            Some(Child::Cached(measures)) => {
                Cache { measures, start }.fold(S::default(), start..index)
            }
            None => source.fold(S::default(), start..index),
        };
        before.sum + within
    }

    /// The sum of the elements in `range`, where this node's first has the index `start`.
    pub fn sum(&self, start: usize, range: &Range<usize>, source: &impl Source<S>) -> S {
        let mut sum = S::default();
        let first = self.entry_at(range.start.saturating_sub(start));
        for number in first..self.entries.len() {
            let indices = self.indices_under(start, number);
            let wanted = indices.start.max(range.start)..indices.end.min(range.end);
            if wanted.is_empty() {
                break;
            }
            let part = match self.children.get(number) {
                _ if wanted == indices => self.entries[number].sum,
                Some(Child::Node(child)) => child.sum(indices.start, range, source),
                Some(Child::Cached(measures)) => {
                    Cache { measures, start: indices.start }.fold(S::default(), wanted)
                }
                None => source.fold(S::default(), wanted),
            };
            sum = sum + part;
        }
        sum
    }
}
