//! The common edit, which stays within one block and makes nothing split, merge or go.

use core::ops::Range;

use super::node::{MAX_ENTRIES, Node, Sum};
use super::reshape::Limits;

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
    pub before: S,
    /// The block is summed on each side of this index, so an edit here need not measure it all.
    pub index: usize,
    pub head: S,
    pub tail: S,
}

impl<S: Sum> Finger<S> {
    /// Finds the block of the element at `index`, unless the tree is empty or too deep for a path.
    #[inline(always)]
    pub fn find(mut node: &Node<S>, index: usize, limits: Limits) -> Option<Self> {
        let (mut start, mut before, mut path) = (0, S::default(), 0);
        for level in 0..u64::BITS / LEVEL_BITS {
            let number = node.entry_at(index - start);
            let (entry, passed) = (node.entries.get(number)?, node.before(number));
            let end = start + entry.end;
            (start, before) = (start + passed.0, before + passed.1);
            path |= (number as u64) << (level * LEVEL_BITS);
            let Some(child) = node.children.get(number) else {
                let stable_lens = node.stable_sizes(number, limits.block);
                let (block, head, tail) = (start..end, entry.sum, S::default());
                return Some(Self { block, stable_lens, path, before, index: end, head, tail });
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
        measure: impl Fn(Range<usize>) -> S,
    ) {
        let growth = added.wrapping_sub(range.len());
        self.block.end = self.block.end.wrapping_add(growth);
        let (Range { start, end }, index) = (self.block.clone(), range.start + added);
        (self.index, self.head, self.tail) = match (self.index == range.end, range.len()) {
            (true, 0) => (index, self.head + measure(range.start..index), self.tail),
            (true, _) => (index, measure(start..index), self.tail),
            // A lone change or removal is seldom followed up, and one range is quicker than two.
            (false, 1) => (end, measure(start..end), S::default()),
            (false, _) => (index, measure(start..index), measure(index..end)),
        };
        root.set_block(self.path, growth, self.head + self.tail);
    }
}

impl<S: Sum> Node<S> {
    /// As `set_entry`, for the block at the end of `path` and every entry above it.
    fn set_block(&mut self, path: u64, growth: usize, mut sum: S) -> S {
        let number = path as usize % MAX_ENTRIES;
        if let Some(child) = self.children.get_mut(number) {
            sum = child.set_block(path >> LEVEL_BITS, growth, sum);
        }
        self.set_entry(number, growth, sum)
    }
}

#[cfg(test)]
mod tests {
    use core::ops::Range;

    use super::super::{Limits, Tree};

    #[test]
    fn a_tree_too_deep_for_a_path_is_edited_without_a_finger() {
        for (len, height, has_finger) in [(1 << 16, 16, true), ((1 << 16) + 1, 17, false)] {
            let mut tree = Tree::new(Limits { block: 1, node: 2 });
            tree.replace(0..0, len, |range| range.len());
            let weigh = |range: Range<usize>| range.len() + usize::from(range.contains(&(len - 1)));
            tree.replace(len - 1..len, 1, weigh);
            assert_eq!((tree.check(len, weigh), tree.finger.is_some()), (Ok(height), has_finger));
        }
    }
}
