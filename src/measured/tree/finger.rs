//! The common edit, which stays within one block and makes nothing split, merge or go.

use alloc::vec::Vec;
use core::{num::NonZeroUsize, ops::Range};

use super::cache::{make_room, total};
use super::node::{Child, LEVEL_BITS, MAX_ENTRIES, Node};
use super::reshape::Limits;
use super::source::{Source, Sum};

/// The element by which an edit belongs to a block. An insert between two blocks extends the earlier.
#[inline]
fn last_of(range: &Range<usize>) -> usize {
    range.end.saturating_sub(1)
}

/// The last edit's block, and the way to it. Edits and queries often come back to it, and then need
/// no search.
pub struct Finger<S> {
    pub block: Range<usize>,
    /// A shorter block might merge or go. Its neighbours are asked only for an edit that shrinks it.
    shortest: NonZeroUsize,
    /// The sum before the block, added from the outside in, and the block's own.
    pub outside: S,
    pub sum: S,
    /// Its entry's number on each level, with the root's in the lowest bits.
    pub path: u64,
    /// Where the last edit ended. The next, if it starts here, need not measure what is before.
    pub index: usize,
    /// The sums before that index, from the start of the block and from the start of the sequence.
    pub head: S,
    pub prefix: S,
}

impl<S: Sum> Finger<S> {
    /// Finds the block in which an edit ends, unless the tree is empty or too deep for a path.
    /// Its prefix is unknown until the edit is made.
    #[inline(always)]
    pub fn find(
        mut node: &Node<S>,
        range: &Range<usize>,
        added: usize,
        limits: Limits,
    ) -> Option<Self> {
        let mut start = 0;
        let mut outside = S::default();
        let mut path = 0;
        for level in 0..u64::BITS / LEVEL_BITS {
            let number = node.entry_at(last_of(range) - start);
            let entry = node.entries.get(number)?;
            let end = start + entry.end;
            let before = node.before(number);
            start += before.len;
            outside = outside + before.sum;
            path |= (number as u64) << (level * LEVEL_BITS);
            if let Some(child) = node.child(number) {
                node = child;
                continue;
            }
            let is_shrinking = added < range.len();
            let shortest = if is_shrinking {
                node.stable_sizes(number, limits.block).start
            } else {
                end - start
            };
            return Some(Self {
                block: start..end,
                shortest: NonZeroUsize::new(shortest)?,
                outside,
                sum: entry.sum,
                path,
                index: end,
                head: entry.sum,
                prefix: S::default(),
            });
        }
        None
    }

    /// Whether an edit is the common one, and in this block.
    #[inline]
    pub fn can_replace(&self, range: &Range<usize>, added: usize, limits: Limits) -> bool {
        let lens = self.shortest.get()..=limits.block;
        self.block.contains(&last_of(range))
            && self.block.start <= range.start
            && lens.contains(&(self.block.len() - range.len() + added))
    }

    #[inline(always)]
    pub fn replace(
        &mut self,
        root: &mut Node<S>,
        range: Range<usize>,
        added: usize,
        limits: Limits,
        source: &impl Source<S>,
    ) {
        let growth = added.wrapping_sub(range.len());
        self.block.end = self.block.end.wrapping_add(growth);
        if source.is_cached() {
            let within = range.start - self.block.start..range.end - self.block.start;
            self.edit_cache(root, growth, |cache| {
                let room = make_room(cache, within, added, limits.block);
                source.measure(range.start, room);
            });
        } else {
            self.sum = self.add_up(range, added, source);
            self.store_sum(root, growth);
        }
    }

    /// Lets `edit` change the block's cached measures, and adds them up again.
    #[inline(always)]
    pub fn edit_cache(
        &mut self,
        root: &mut Node<S>,
        growth: usize,
        edit: impl FnOnce(&mut Vec<S>),
    ) {
        let cache = root.cache_mut(self.path);
        edit(cache);
        self.sum = total(cache);
        self.index = self.block.end;
        self.head = self.sum;
        self.store_sum(root, growth);
    }

    /// Gives the tree the block's new sum, and learns the finger's prefix on the way.
    #[inline(always)]
    fn store_sum(&mut self, root: &mut Node<S>, growth: usize) {
        let of_block = Sums { total: self.sum, prefix: self.head };
        self.prefix = root.set_block(self.path, growth, of_block).prefix;
    }

    /// Moves to the end of an edit, and returns the block's new sum.
    #[inline(always)]
    fn add_up(&mut self, range: Range<usize>, added: usize, source: &impl Source<S>) -> S {
        let Range { start, end } = self.block;
        let known = self.index;
        self.index = range.start + added;
        if known == range.start {
            self.head = source.fold(self.head, known..self.index);
        } else if known != range.end && range.len() == 1 {
            // A lone change or removal is seldom followed up, and one range is quicker than two.
            self.index = end;
            self.head = source.fold(S::default(), start..end);
        } else {
            self.head = source.fold(S::default(), start..self.index);
        }
        source.fold(self.head, self.index..end)
    }
}

/// The sum of a block or a node, and of its part before the finger's index.
struct Sums<S> {
    total: S,
    prefix: S,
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
    /// block's sums, this returns the node's.
    fn set_block(&mut self, path: u64, growth: usize, of_block: Sums<S>) -> Sums<S> {
        let number = path as usize % MAX_ENTRIES;
        let of_entry = match self.child_mut(number) {
            Some(child) => child.set_block(path >> LEVEL_BITS, growth, of_block),
            None => of_block,
        };
        let prefix = self.before(number).sum + of_entry.prefix;
        let total = self.set_entry(number, growth, of_entry.total);
        Sums { total, prefix }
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
