//! The edits that make a block or a node split, merge or go. Each builds the node above it anew,
//! from its parts.

use alloc::{vec, vec::Vec};
use core::{mem, ops::Range};

use super::node::{Entry, MAX_ENTRIES, Node, Sum};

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
fn pieces(mut range: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    (1..=range.len().div_ceil(most)).rev().map(move |left| {
        let start = range.start;
        range.start += range.len() / left;
        start..range.start
    })
}

impl<S: Sum> Node<S> {
    /// The sizes at which an entry need not split, merge or go. A block's size is its length, and a
    /// child's is its number of entries.
    #[inline]
    pub fn stable_sizes(&self, number: usize, most: usize) -> Range<usize> {
        let size = |other: usize| match self.children.get(other) {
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
        measure: &impl Fn(Range<usize>) -> S,
    ) {
        self.reshape(0, range, added, limits, measure);
        while self.entries.len() > limits.node {
            *self = Self::over_children(vec![mem::take(self)], limits);
        }
        while let [only] = &mut *self.children {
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
        measure: &impl Fn(Range<usize>) -> S,
    ) {
        let last = self.entry_at(range.end.saturating_sub(1));
        let first = self.entry_at(range.start).min(last);
        let (passed, end) = (self.before(first).0, self.before(last + 1).0);
        if self.children.is_empty() {
            // A block that only gains elements at one of its ends is kept, so pushes fill blocks.
            let (appends, prepends) = (range.start == end, range.end == passed);
            let new = if appends || prepends {
                range.start..range.start + added
            } else {
                passed..end - range.len() + added
            };
            let new = pieces(start + new.start..start + new.end, limits.block);
            let count = self.entries.len();
            let before = &self.entries[..count.min(first + usize::from(appends))];
            let after = (last + usize::from(!prepends)..count).map(|number| self.part(number));
            let blocks = new.map(|piece| (piece.len(), measure(piece))).chain(after);
            *self = Self::over_blocks(before, blocks, limits);
            return;
        }
        if first < last {
            let rest = 0..range.end - self.before(last).0;
            self.children[last].reshape(start + range.start + added, rest, 0, limits, measure);
        }
        let within = range.start - passed..range.end.min(self.entries[first].end) - passed;
        self.children[first].reshape(start + passed, within, added, limits, measure);
        let child = &self.children[first];
        if first == last && self.stable_sizes(first, limits.node).contains(&child.entries.len()) {
            let sum = child.whole().1;
            self.set_entry(first, added.wrapping_sub(range.len()), sum);
            return;
        }
        let mut children = mem::take(&mut self.children).into_vec();
        children.drain(first + 1..last.max(first + 1));
        *self = Self::over_children(children, limits);
    }

    /// The length and the sum of an entry.
    fn part(&self, number: usize) -> (usize, S) {
        (self.entries[number].end - self.before(number).0, self.entries[number].sum)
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
            children: children.into(),
        }
    }

    /// A node over the blocks in `kept` and then these, with short neighbours merged.
    fn over_blocks(
        kept: &[Entry<S>],
        blocks: impl Iterator<Item = (usize, S)>,
        limits: Limits,
    ) -> Self {
        let mut entries = Vec::with_capacity(kept.len() + blocks.size_hint().0);
        entries.extend_from_slice(kept);
        let (mut end, mut running) =
            kept.last().map_or((0, S::default()), |last| (last.end, last.running));
        let mut left_start = kept.iter().nth_back(1).map_or(0, |entry| entry.end);
        for (len, sum) in blocks {
            running = running + sum;
            match entries.last_mut() {
                Some(left) if should_merge(end - left_start, len, limits.block) => {
                    *left = Entry { sum: left.sum + sum, end: end + len, running };
                }
                _ => {
                    entries.push(Entry { sum, end: end + len, running });
                    left_start = end;
                }
            }
            end += len;
        }
        Self { entries: entries.into(), children: [].into() }
    }

    /// A node over these children, with empty ones gone, full ones split and short ones merged.
    fn over_children(children: Vec<Self>, limits: Limits) -> Self {
        let mut kept = Vec::with_capacity(children.len());
        for (later, child) in (0..children.len()).rev().zip(children) {
            match child.entries.len() {
                0 => {}
                len if len <= limits.node => child.push_onto(&mut kept, limits),
                _ => child
                    .split(later == 0, limits)
                    .into_iter()
                    .for_each(|piece| piece.push_onto(&mut kept, limits)),
            }
        }
        Self::parent_of(kept)
    }

    fn push_onto(self, siblings: &mut Vec<Self>, limits: Limits) {
        match siblings.pop() {
            Some(left) if should_merge(left.entries.len(), self.entries.len(), limits.node) => {
                // Entries merge where the two meet, which may leave it short enough to merge again.
                left.merge(self, limits).push_onto(siblings, limits);
            }
            left => {
                siblings.extend(left);
                siblings.push(self);
            }
        }
    }

    fn merge(self, right: Self, limits: Limits) -> Self {
        if self.children.is_empty() {
            return Self::over_blocks(&self.entries, right.parts(), limits);
        }
        Self::over_children(
            self.children.into_vec().into_iter().chain(right.children).collect(),
            limits,
        )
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
    use super::super::Tree;
    use super::{Limits, should_merge};

    /// The checker shares this rule, so it could not tell if the rule were wrong.
    #[test]
    fn neighbours_merge_once_they_fit_in_three_quarters() {
        assert_eq!([18, 19].map(|right| should_merge(18, right, 48)), [true, false]);
    }

    #[test]
    fn a_full_node_splits_evenly_unless_it_is_the_last() {
        for (index, expected) in [(3, [4, 5, 8]), (16, [8, 8, 1])] {
            let mut tree = Tree::new(Limits { block: 1, node: 8 });
            tree.replace(0..0, 16, |range| range.len());
            tree.replace(index..index, 1, |range| range.len());
            assert!(tree.root.children.iter().map(|child| child.entries.len()).eq(expected));
        }
    }
}
