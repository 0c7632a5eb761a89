//! The edits that make a block or a node split, merge or go. Each builds the node above it anew,
//! from its parts.

use alloc::{vec, vec::Vec};
use core::{iter, mem, ops::Range};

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
            let before = self.parts().take(first + usize::from(appends));
            let after = self.parts().skip(last + usize::from(!prepends));
            let blocks = before.chain(new.map(|piece| (piece.len(), measure(piece)))).chain(after);
            *self = Self::over_blocks(blocks, limits);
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

    /// The length and the sum of each entry.
    pub(super) fn parts(&self) -> impl Iterator<Item = (usize, S)> {
        let starts = iter::once(0).chain(self.entries.iter().map(|entry| entry.end));
        self.entries.iter().zip(starts).map(|(entry, start)| (entry.end - start, entry.sum))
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

    /// A node over these blocks, with short neighbours merged.
    fn over_blocks(blocks: impl Iterator<Item = (usize, S)>, limits: Limits) -> Self {
        let mut kept: Vec<(usize, S)> = Vec::with_capacity(limits.node);
        for (len, sum) in blocks {
            match kept.last_mut() {
                Some(left) if should_merge(left.0, len, limits.block) => {
                    *left = (left.0 + len, left.1 + sum)
                }
                _ => kept.push((len, sum)),
            }
        }
        Self::new(kept.into_iter())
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
            return Self::over_blocks(self.parts().chain(right.parts()), limits);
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
    use super::should_merge;

    /// The checker shares this rule, so it could not tell if the rule were wrong.
    #[test]
    fn neighbours_merge_once_they_fit_in_three_quarters() {
        assert_eq!([18, 19].map(|right| should_merge(18, right, 48)), [true, false]);
    }
}
