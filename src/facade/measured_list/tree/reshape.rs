//! Changing the nodes, when the elements in a range have become so many others.
//!
//! Most edits change one block and the entries above it. One that makes a block or a node split,
//! merge or go builds the node above it anew, from its parts.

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
pub(super) fn should_merge(left: usize, right: usize, most: usize) -> bool {
    left + right <= most * 3 / 4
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
    /// The common case: the edit stays within one block, and nothing splits, merges or goes. For
    /// any other this changes nothing, and gives `None`. Otherwise it gives the node's new sum.
    ///
    /// The first argument is the length and the sum before this node. `block_sum` gives the
    /// block's new sum, from its old indices, the sum before it and its old sum.
    pub fn replace_in_block(
        &mut self,
        (start, before): (usize, S),
        range: &Range<usize>,
        added: usize,
        limits: Limits,
        block_sum: &mut impl FnMut(Range<usize>, S, S) -> S,
    ) -> Option<S> {
        // An insert between two entries extends the earlier.
        let number = self.entry_at(range.end.saturating_sub(start + 1));
        let (old, passed) = (*self.entries.get(number)?, self.before(number));
        let (block, before) = (start + passed.0..start + old.end, before + passed.1);
        let growth = added.wrapping_sub(range.len());
        let len = block.len().wrapping_add(growth);
        let sum = if range.start < block.start {
            return None;
        } else if let Some(child) = self.children.get_mut(number) {
            child.replace_in_block((block.start, before), range, added, limits, block_sum)?
        } else if !(1..=limits.block).contains(&len)
            || len < block.len() && self.would_merge(number, len, limits)
        {
            return None;
        } else {
            block_sum(block, before, old.sum)
        };
        Some(self.set_entry(number, growth, sum))
    }

    /// Whether a block would merge with a neighbour if it had this length.
    #[inline]
    fn would_merge(&self, number: usize, len: usize, limits: Limits) -> bool {
        [number.wrapping_sub(1), number + 1].into_iter().any(|other| {
            let other_len = self.entries.get(other).map(|entry| entry.end - self.before(other).0);
            other_len.is_some_and(|other_len| should_merge(len, other_len, limits.block))
        })
    }

    /// Gives an entry a new sum, and adds to its length. A loss is given as its wrapped negative.
    /// Returns the node's new sum.
    #[inline]
    fn set_entry(&mut self, number: usize, growth: usize, sum: S) -> S {
        let (_, mut running) = self.before(number);
        self.entries[number].sum = sum;
        for entry in &mut self.entries[number..] {
            running = running + entry.sum;
            (entry.end, entry.running) = (entry.end.wrapping_add(growth), running);
        }
        running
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
        let child = &mut self.children[first];
        let old_entries = child.entries.len();
        child.reshape(start + passed, within, added, limits, measure);
        // A child that has grown and is not too full need neither merge nor split.
        if first == last && (old_entries..=limits.node).contains(&child.entries.len()) {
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
        for child in children {
            match child.entries.len() {
                0 => {}
                len if len <= limits.node => child.push_onto(&mut kept, limits),
                _ => child
                    .split(limits)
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

    /// Every piece but the last is full, so a list that grows at its back has a shallow tree.
    fn split(self, limits: Limits) -> Vec<Self> {
        let parts: Vec<_> = self.parts().collect();
        let mut children = self.children.into_vec().into_iter();
        let piece = |parts: &[(usize, S)]| Self {
            children: children.by_ref().take(parts.len()).collect(),
            ..Self::new(parts.iter().copied())
        };
        parts.chunks(limits.node).map(piece).collect()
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
