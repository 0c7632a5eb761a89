//! The common edit, which stays within one block and makes nothing split, merge or go.

use alloc::vec::Vec;
use core::ops::Range;

use super::cache::{Cache, make_room};
use super::node::{Child, MAX_ENTRIES, Node};
use super::{Limits, Source, Sum};

/// The bits that number an entry in its node.
const LEVEL_BITS: u32 = MAX_ENTRIES.ilog2();

/// The last edit's block, and the way to it. Edits and queries often come back to it, and then need
/// no search.
pub struct Finger<S> {
    pub block: Range<usize>,
    /// The lengths that the block may take without a change of shape.
    stable_lens: Range<usize>,
    /// Its entry's number on each level, with the root's in the lowest bits.
    path: u64,
    /// Where the last edit ended. The next, if it starts here, need not measure what is before.
    pub index: usize,
    /// The sums before that index, from the start of the block and from the start of the sequence.
    pub head: S,
    pub prefix: S,
}

impl<S: Sum> Finger<S> {
    /// Finds the block of the element at `index`, unless the tree is empty or too deep for a path.
    /// Its prefix is unknown until the edit is made.
    #[inline(always)]
    pub fn find(mut node: &Node<S>, index: usize, limits: Limits) -> Option<Self> {
        let (mut start, mut path) = (0, 0);
        for level in 0..u64::BITS / LEVEL_BITS {
            let number = node.entry_at(index - start);
            let entry = node.entries.get(number)?;
            let end = start + entry.end;
            start += node.before(number).0;
            path |= (number as u64) << (level * LEVEL_BITS);
            let Some(child) = node.child(number) else {
                let stable_lens = node.stable_sizes(number, limits.block);
                let (block, head, prefix) = (start..end, entry.sum, S::default());
                return Some(Self { block, stable_lens, path, index: end, head, prefix });
            };
            node = child;
        }
        None
    }

    /// Whether an edit that ends in this block is the common one.
    #[inline]
    pub fn can_replace(&self, range: &Range<usize>, added: usize) -> bool {
        self.block.start <= range.start
            && self.stable_lens.contains(&(self.block.len() - range.len() + added))
    }

    #[inline]
    pub fn replace(
        &mut self,
        root: &mut Node<S>,
        range: Range<usize>,
        added: usize,
        source: &impl Source<S>,
    ) {
        let (start, growth) = (self.block.start, added.wrapping_sub(range.len()));
        self.block.end = self.block.end.wrapping_add(growth);
        let sum = if source.is_cached() {
            let (cache, within) =
                (root.cache_mut(self.path), range.start - start..range.end - start);
            source.measure(range.start, make_room(cache, within, added, self.stable_lens.end - 1));
            self.add_up(range, added, |sum, indices| Cache(cache, start).fold(sum, indices))
        } else {
            self.add_up(range, added, |sum, indices| source.fold(sum, indices))
        };
        (_, self.prefix) = root.set_block(self.path, growth, (sum, self.head));
    }

    /// Moves to the end of an edit, and returns the block's new sum.
    #[inline(always)]
    fn add_up(
        &mut self,
        range: Range<usize>,
        added: usize,
        fold: impl Fn(S, Range<usize>) -> S,
    ) -> S {
        let (Range { start, end }, index) = (self.block.clone(), range.start + added);
        (self.index, self.head) = match self.index {
            known if known == range.start => (index, fold(self.head, known..index)),
            // A lone change or removal is seldom followed up, and one range is quicker than two.
            known if known != range.end && range.len() == 1 => {
                (end, fold(S::default(), start..end))
            }
            _ => (index, fold(S::default(), start..index)),
        };
        fold(self.head, self.index..end)
    }
}

impl<S: Sum> Node<S> {
    /// The measures of the block at the end of `path`.
    #[inline]
    fn cache_mut(&mut self, path: u64) -> &mut Vec<S> {
        match &mut self.children[path as usize % MAX_ENTRIES] {
            Child::Node(child) => child.cache_mut(path >> LEVEL_BITS),
            Child::Cached(cache) => cache,
        }
    }

    /// As `set_entry`, for the block at the end of `path` and every entry above it. Given the
    /// block's sum and a prefix of it, this returns the node's sum and that prefix of the node.
    fn set_block(&mut self, path: u64, growth: usize, mut sums: (S, S)) -> (S, S) {
        let number = path as usize % MAX_ENTRIES;
        if let Some(child) = self.child_mut(number) {
            sums = child.set_block(path >> LEVEL_BITS, growth, sums);
        }
        (self.set_entry(number, growth, sums.0), self.before(number).1 + sums.1)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Limits, ONES, Ones, Tree};

    #[test]
    fn a_tree_too_deep_for_a_path_is_edited_without_a_finger() {
        for (len, height, has_finger) in [(1 << 16, 16, true), ((1 << 16) + 1, 17, false)] {
            let mut tree = Tree::over(len, Limits { block: 1, node: 2 }, ONES);
            let weigh = &Ones { heavy: len - 1, ..*ONES };
            tree.replace(len - 1..len, 1, weigh);
            assert_eq!((tree.check(len, weigh), tree.finger.is_some()), (Ok(height), has_finger));
        }
    }
}
