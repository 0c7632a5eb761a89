//! The edits that make a block or a node split, merge or go. Each builds the node above it anew,
//! from its parts. Throughout, `start` is the index of the first element of the node being built.

use alloc::{vec, vec::Vec};
use core::{mem, ops::Range};

use super::cache::{self, Cache};
use super::node::{Child, Entry, MAX_ENTRIES, Node, whole_of};
use super::source::{Source, Sum};

/// The most elements in a block, and the most entries in a node.
#[derive(Clone, Copy)]
pub struct Limits {
    pub block: usize,
    pub node: usize,
}

impl Limits {
    /// Smaller blocks are quicker to measure, and take more memory.
    pub const DEFAULT: Self = Self { block: 48, node: MAX_ENTRIES };
}

/// A length, and a sum unless it has yet to be added up.
type Block<S> = (usize, Option<S>);

/// Neighbours merge once they fit in three quarters of `most`. So they stay over a third full on
/// average, and the next edit does not merge the halves of a split again.
#[inline]
fn most_merged(most: usize) -> usize {
    most * 3 / 4
}

#[inline]
pub(super) fn should_merge(left: usize, right: usize, most: usize) -> bool {
    left + right <= most_merged(most)
}

/// Cuts a range into the fewest even pieces of at most `most`.
fn pieces(mut range: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    (0..range.len().div_ceil(most)).rev().map(move |later| {
        let start = range.start;
        range.start += range.len() / (later + 1);
        start..range.start
    })
}

/// Cuts `old_len` elements into blocks, once those in `edited` have become `added` others.
///
/// A block that overflows at one of its ends stays nearly full, so that pushes fill blocks. It hands
/// a few elements to its new neighbour, so that the next pop does not remove that one again.
fn blocks_after_edit(
    old_len: usize,
    edited: Range<usize>,
    added: usize,
    most: usize,
) -> impl Iterator<Item = Range<usize>> + Clone {
    let (len, kept) = (old_len - edited.len() + added, most - most / 12);
    let cut = match len > most && old_len > 0 {
        true if edited.start == old_len => kept,
        true if edited.end == 0 => len - kept,
        _ => 0,
    };
    pieces(0..cut, most).chain(pieces(cut..len, most))
}

impl<S: Sum> Node<S> {
    fn node_mut(&mut self, number: usize) -> &mut Self {
        self.child_mut(number).expect("this is a node of nodes")
    }

    fn into_nodes(self) -> impl Iterator<Item = Self> {
        self.children.into_iter().map(|child| {
            let Child::Node(node) = child else { unreachable!("this is a node of nodes") };
            node
        })
    }

    /// The sizes at which an entry need not split, merge or go. A block's size is its length, and a
    /// child's is its number of entries.
    #[inline]
    pub fn stable_sizes(&self, number: usize, most: usize) -> Range<usize> {
        let size = |other: usize| match self.child(other) {
            Some(child) => child.entries.len(),
            None => self.entries.get(other).map_or(most, |entry| entry.end - self.before(other).0),
        };
        let smaller_neighbour = size(number.wrapping_sub(1)).min(size(number + 1));
        most_merged(most).saturating_sub(smaller_neighbour) + 1..most + 1
    }

    /// Any edit, after which the tree may have another height.
    #[cold]
    pub fn reshape_root(
        &mut self,
        range: Range<usize>,
        added: usize,
        limits: Limits,
        source: &dyn Source<S>,
    ) {
        self.reshape(0, range, added, limits, source);
        while self.entries.len() > limits.node {
            *self = Self::over_children(0, vec![mem::take(self)], limits, source);
        }
        while let [Child::Node(only)] = &mut *self.children {
            *self = mem::take(only);
        }
    }

    /// `range` counts from this node's first element, which now has the index `start`.
    /// The node may end up with any number of entries, which its parent then sees to.
    fn reshape(
        &mut self,
        start: usize,
        range: Range<usize>,
        added: usize,
        limits: Limits,
        source: &dyn Source<S>,
    ) {
        let last = self.entry_at(range.end.saturating_sub(1));
        let first = self.entry_at(range.start).min(last);
        let (passed, end) = (self.before(first).0, self.before(last + 1).0);
        if self.child(0).is_none() {
            let (count, within) = (self.entries.len(), range.start - passed..range.end - passed);
            let new = blocks_after_edit(end - passed, within.clone(), added, limits.block);
            let mut caches = mem::take(&mut self.children).into_vec();
            if source.is_cached() {
                let old = caches.drain(first..count.min(last + 1)).map(Child::into_cache);
                let at = start + range.start;
                let all = cache::edited(old, within, at..at + added, source);
                caches.splice(first..first, new.clone().map(|cut| Child::Cached(all[cut].into())));
            }
            let after = (last + 1..count).map(|number| self.block(number));
            let blocks = new.map(|piece| (piece.len(), None)).chain(after);
            let kept = &self.entries[..first];
            *self = Self::over_blocks(start, kept, blocks, caches, limits, source);
            return;
        }
        if first < last {
            let rest = 0..range.end - self.before(last).0;
            self.node_mut(last).reshape(start + range.start + added, rest, 0, limits, source);
        }
        let within = range.start - passed..range.end.min(self.entries[first].end) - passed;
        let child = self.node_mut(first);
        child.reshape(start + passed, within, added, limits, source);
        let (size, (_, sum)) = (child.entries.len(), child.whole());
        if first == last && self.stable_sizes(first, limits.node).contains(&size) {
            self.set_entry(first, added.wrapping_sub(range.len()), sum);
            return;
        }
        let mut children = Vec::from_iter(mem::take(self).into_nodes());
        children.drain(first + 1..last.max(first + 1));
        *self = Self::over_children(start, children, limits, source);
    }

    /// The length and the sum of an entry.
    fn part(&self, number: usize) -> (usize, S) {
        (self.entries[number].end - self.before(number).0, self.entries[number].sum)
    }

    fn block(&self, number: usize) -> Block<S> {
        let (len, sum) = self.part(number);
        (len, Some(sum))
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = (usize, S)> {
        (0..self.entries.len()).map(|number| self.part(number))
    }

    fn new(parts: impl ExactSizeIterator<Item = (usize, S)>) -> Self {
        let (mut end, mut running) = (0, S::default());
        let entry = |(len, sum)| {
            (end, running) = (end + len, running + sum);
            Entry { sum, end, running }
        };
        Self { entries: parts.map(entry).collect(), children: [].into() }
    }

    fn parent_of(children: Vec<Self>) -> Self {
        Self {
            entries: Self::new(children.iter().map(Self::whole)).entries,
            children: children.into_iter().map(Child::Node).collect(),
        }
    }

    pub fn remeasured(&self, start: usize, limits: Limits, source: &dyn Source<S>) -> Self {
        let ranges = (0..self.entries.len()).map(|number| self.locate(start, number).0);
        if self.child(0).is_some() {
            let children = (0..).map_while(|number| self.child(number)).zip(ranges);
            return Self::parent_of(
                children.map(|(child, at)| child.remeasured(at.start, limits, source)).collect(),
            );
        }
        let cached = ranges.clone().filter(|_| source.is_cached());
        let caches = cached.map(|block| Child::Cached(cache::measured(block, source))).collect();
        let blocks = ranges.map(|block| (block.len(), None));
        Self::over_blocks(start, &[], blocks, caches, limits, source)
    }

    /// A node over the blocks in `kept` and then these, with short neighbours merged. `caches` has the
    /// measures of them all, or is empty.
    fn over_blocks(
        start: usize,
        kept: &[Entry<S>],
        blocks: impl Iterator<Item = Block<S>>,
        mut caches: Vec<Child<S>>,
        limits: Limits,
        source: &dyn Source<S>,
    ) -> Self {
        let mut entries = Vec::with_capacity(kept.len() + blocks.size_hint().0);
        entries.extend_from_slice(kept);
        for (len, sum) in blocks {
            let ((passed, _), number) = (whole_of(&entries), entries.len());
            let (indices, end) = (start + passed..start + passed + len, passed + len);
            let fold = |sum| match caches.get(number) {
                Some(Child::Cached(cache)) => Cache(cache, indices.start).fold(sum, indices),
                _ => source.fold(sum, indices),
            };
            let sum = match &entries[..] {
                [earlier @ .., left]
                    if should_merge(passed - whole_of(earlier).0, len, limits.block) =>
                {
                    // Adding the two sums would round differently from one fold.
                    let merged = fold(left.sum);
                    entries.pop();
                    if !caches.is_empty() {
                        let both =
                            cache::joined(caches.drain(number - 1..=number).map(Child::into_cache));
                        caches.insert(number - 1, Child::Cached(both));
                    }
                    merged
                }
                _ => sum.unwrap_or_else(|| fold(S::default())),
            };
            entries.push(Entry { sum, end, running: whole_of(&entries).1 + sum });
        }
        Self { entries: entries.into(), children: caches.into() }
    }

    /// A node over these children, with empty ones gone, full ones split and short ones merged.
    fn over_children(
        mut start: usize,
        children: Vec<Self>,
        limits: Limits,
        source: &dyn Source<S>,
    ) -> Self {
        let (count, mut kept) = (children.len(), Vec::with_capacity(children.len()));
        let mut keep = |child: Self| {
            let child_start = start;
            start += child.whole().0;
            child.push_onto(child_start, &mut kept, limits, source);
        };
        for (later, child) in (0..count).rev().zip(children) {
            match child.entries.len() {
                0 => {}
                len if len <= limits.node => keep(child),
                _ => child.split(later == 0, limits).into_iter().for_each(&mut keep),
            }
        }
        Self::parent_of(kept)
    }

    fn push_onto(
        self,
        start: usize,
        siblings: &mut Vec<Self>,
        limits: Limits,
        source: &dyn Source<S>,
    ) {
        match siblings.pop() {
            Some(left) if should_merge(left.entries.len(), self.entries.len(), limits.node) => {
                // Entries merge where the two meet, which may leave it short enough to merge again.
                let start = start - left.whole().0;
                left.merge(start, self, limits, source).push_onto(start, siblings, limits, source);
            }
            left => {
                siblings.extend(left);
                siblings.push(self);
            }
        }
    }

    fn merge(self, start: usize, mut right: Self, limits: Limits, source: &dyn Source<S>) -> Self {
        if self.child(0).is_none() {
            let caches = self.children.into_iter().chain(mem::take(&mut right.children)).collect();
            let blocks = (0..right.entries.len()).map(|number| right.block(number));
            return Self::over_blocks(start, &self.entries, blocks, caches, limits, source);
        }
        let children = self.into_nodes().chain(right.into_nodes()).collect();
        Self::over_children(start, children, limits, source)
    }

    /// A last child's pieces are full but for one, so a list that grows at its back has a shallow
    /// tree. Any other's are even, so the next insert does not split them again.
    fn split(self, is_last: bool, limits: Limits) -> Vec<Self> {
        let parts: Vec<_> = self.parts().collect();
        let mut children = self.children.into_vec().into_iter();
        let mut piece = |parts: &[(usize, S)]| Self {
            children: children.by_ref().take(parts.len()).collect(),
            ..Self::new(parts.iter().copied())
        };
        if is_last {
            parts.chunks(limits.node).map(piece).collect()
        } else {
            pieces(0..parts.len(), limits.node).map(|range| piece(&parts[range])).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{ONES, Tree};
    use super::{Limits, should_merge};

    /// The checker shares this rule, so it could not tell if the rule were wrong.
    #[test]
    fn neighbours_merge_once_they_fit_in_three_quarters() {
        assert_eq!([18, 19].map(|right| should_merge(18, right, 48)), [true, false]);
    }

    #[test]
    fn a_full_node_splits_evenly_unless_it_is_the_last() {
        for (index, expected) in [(3, [4, 5, 8]), (16, [8, 8, 1])] {
            let mut tree = Tree::over(16, Limits { block: 1, node: 8 }, ONES);
            tree.replace(index..index, 1, ONES);
            assert!(tree.root.into_nodes().map(|child| child.entries.len()).eq(expected));
        }
    }
}
