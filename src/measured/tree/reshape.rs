//! The edits that make a block or a node split, merge or go. Each builds the node above it anew,
//! from its parts. Throughout, `start` is the index of the first element of the node being built.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{mem, ops::Range};

use super::cache::{self, Cache};
use super::node::{Child, Entry, Extent, MAX_ENTRIES, Node};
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

struct Block<S> {
    len: usize,
    /// `None` if it has yet to be added up.
    sum: Option<S>,
}

/// An edit under one node, whose first element now has the index `start`.
struct Edit {
    start: usize,
    /// The elements in this range, which counts from the node's first, have become `added` others.
    range: Range<usize>,
    added: usize,
    /// The numbers of the first and last entries that it reaches.
    first: usize,
    last: usize,
}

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
fn pieces(range: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let count = range.len().div_ceil(most);
    let short_len = range.len() / count.max(1);
    // The short pieces come first, and the rest have one element more.
    let short_pieces = count - (range.len() - count * short_len);
    let start_of =
        move |nth: usize| range.start + nth * short_len + nth.saturating_sub(short_pieces);
    (0..count).map(move |nth| start_of(nth)..start_of(nth + 1))
}

/// Cuts `old_len` elements into blocks, once those in `edited` have become `added` others.
///
/// A block that overflows at one of its ends stays nearly full, so that pushes fill blocks. It hands
/// a few elements to its new neighbour, or else pushes that alternate with pops would make and remove
/// that neighbour every time.
fn blocks_after_edit(
    old_len: usize,
    edited: Range<usize>,
    added: usize,
    most: usize,
) -> impl Iterator<Item = Range<usize>> + Clone {
    let len = old_len - edited.len() + added;
    let nearly_full = most - most / 12;
    let has_overflowed = len > most && old_len > 0;
    let cut = if has_overflowed && edited.start == old_len {
        nearly_full
    } else if has_overflowed && edited.end == 0 {
        len - nearly_full
    } else {
        0
    };
    pieces(0..cut, most).chain(pieces(cut..len, most))
}

/// Joins the measures of a block and the next, if there are any.
fn merge_caches<S: Sum>(caches: &mut Vec<Child<S>>, left: usize) {
    if !caches.is_empty() {
        let both = cache::joined(caches.drain(left..=left + 1).map(Child::into_cache));
        caches.insert(left, Child::Cached(both));
    }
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
            None => {
                self.entries.get(other).map_or(most, |entry| entry.end - self.before(other).len)
            }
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
        let edit = Edit { start, range, added, first, last };
        if self.child(0).is_none() {
            self.reshape_blocks(edit, limits, source);
        } else {
            self.reshape_children(edit, limits, source);
        }
    }

    /// `reshape`, for a node whose entries are blocks.
    fn reshape_blocks(&mut self, edit: Edit, limits: Limits, source: &dyn Source<S>) {
        let Edit { start, range, added, first, last } = edit;
        let count = self.entries.len();
        let passed = self.before(first).len;
        let old_len = self.before(last + 1).len - passed;
        let within = range.start - passed..range.end - passed;
        let new_blocks = blocks_after_edit(old_len, within.clone(), added, limits.block);

        let mut caches = mem::take(&mut self.children).into_vec();
        if source.is_cached() {
            let old_caches = caches.drain(first..count.min(last + 1)).map(Child::into_cache);
            let first_added = start + range.start;
            let measures =
                cache::edited(old_caches, within, first_added..first_added + added, source);
            let new_caches = new_blocks.clone().map(|block| Child::Cached(measures[block].into()));
            caches.splice(first..first, new_caches);
        }

        let new_blocks = new_blocks.map(|block| Block { len: block.len(), sum: None });
        let later_blocks = (last + 1..count).map(|number| self.block(number));
        let kept = &self.entries[..first];
        *self =
            Self::over_blocks(start, kept, new_blocks.chain(later_blocks), caches, limits, source);
    }

    /// `reshape`, for a node of nodes. The first child that the edit reaches gets the new elements.
    fn reshape_children(&mut self, edit: Edit, limits: Limits, source: &dyn Source<S>) {
        let Edit { start, range, added, first, last } = edit;
        if first < last {
            let removed = 0..range.end - self.before(last).len;
            let start_of_last = start + range.start + added;
            self.node_mut(last).reshape(start_of_last, removed, 0, limits, source);
        }
        let passed = self.before(first).len;
        let within = range.start - passed..range.end.min(self.entries[first].end) - passed;
        let child = self.node_mut(first);
        child.reshape(start + passed, within, added, limits, source);

        let size = child.entries.len();
        let sum = child.whole().sum;
        if first == last && self.stable_sizes(first, limits.node).contains(&size) {
            self.set_entry(first, added.wrapping_sub(range.len()), sum);
            return;
        }
        let mut children = Vec::from_iter(mem::take(self).into_nodes());
        if first < last {
            children.drain(first + 1..last);
        }
        *self = Self::over_children(start, children, limits, source);
    }

    /// The length and the sum of an entry.
    fn part(&self, number: usize) -> Extent<S> {
        let entry = &self.entries[number];
        Extent { len: entry.end - self.before(number).len, sum: entry.sum }
    }

    fn block(&self, number: usize) -> Block<S> {
        let Extent { len, sum } = self.part(number);
        Block { len, sum: Some(sum) }
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Extent<S>> {
        (0..self.entries.len()).map(|number| self.part(number))
    }

    fn entries_for(parts: impl ExactSizeIterator<Item = Extent<S>>) -> Box<[Entry<S>]> {
        let mut entries = Vec::with_capacity(parts.len());
        let mut end = 0;
        let mut running = S::default();
        for Extent { len, sum } in parts {
            end += len;
            running = running + sum;
            entries.push(Entry { sum, end, running });
        }
        entries.into()
    }

    fn parent_of(children: Vec<Self>) -> Self {
        Self {
            entries: Self::entries_for(children.iter().map(Self::whole)),
            children: children.into_iter().map(Child::Node).collect(),
        }
    }

    pub fn remeasured(&self, start: usize, limits: Limits, source: &dyn Source<S>) -> Self {
        let ranges = (0..self.entries.len()).map(|number| self.indices_under(start, number));
        if self.child(0).is_some() {
            let mut children = Vec::with_capacity(self.entries.len());
            for (number, indices) in ranges.enumerate() {
                let child = self.child(number).expect("this is a node of nodes");
                children.push(child.remeasured(indices.start, limits, source));
            }
            return Self::parent_of(children);
        }
        let mut caches = Vec::new();
        if source.is_cached() {
            caches
                .extend(ranges.clone().map(|block| Child::Cached(cache::measured(block, source))));
        }
        let blocks = ranges.map(|block| Block { len: block.len(), sum: None });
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
        for block in blocks {
            let number = entries.len();
            let passed = Extent::up_to(entries.last()).len;
            let indices = start + passed..start + passed + block.len;
            let add_block_to = |sum| match caches.get(number) {
                Some(Child::Cached(measures)) => {
                    Cache { measures, start: indices.start }.fold(sum, indices)
                }
                _ => source.fold(sum, indices),
            };
            let sum = match entries.split_last() {
                Some((left, earlier))
                    if should_merge(
                        passed - Extent::up_to(earlier.last()).len,
                        block.len,
                        limits.block,
                    ) =>
                {
                    // Adding the two sums would round differently from one fold.
                    let merged = add_block_to(left.sum);
                    entries.pop();
                    merge_caches(&mut caches, number - 1);
                    merged
                }
                _ => block.sum.unwrap_or_else(|| add_block_to(S::default())),
            };
            let running = Extent::up_to(entries.last()).sum + sum;
            entries.push(Entry { sum, end: passed + block.len, running });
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
        let count = children.len();
        let mut kept = Vec::with_capacity(count);
        let mut keep = |child: Self| {
            let len = child.whole().len;
            child.push_onto(start, &mut kept, limits, source);
            start += len;
        };
        for (number, child) in children.into_iter().enumerate() {
            if child.entries.len() > limits.node {
                let is_last = number == count - 1;
                for piece in child.split(is_last, limits) {
                    keep(piece);
                }
            } else if !child.entries.is_empty() {
                keep(child);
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
                let start = start - left.whole().len;
                let merged = left.merge(start, self, limits, source);
                merged.push_onto(start, siblings, limits, source);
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
        let sizes: Vec<usize> = if is_last {
            parts.chunks(limits.node).map(<[_]>::len).collect()
        } else {
            pieces(0..parts.len(), limits.node).map(|piece| piece.len()).collect()
        };
        let mut parts = parts.into_iter();
        let mut nodes = Vec::with_capacity(sizes.len());
        for size in sizes {
            nodes.push(Self {
                children: children.by_ref().take(size).collect(),
                entries: Self::entries_for(parts.by_ref().take(size)),
            });
        }
        nodes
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
