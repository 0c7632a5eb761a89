//! The tree's invariant checker, which the tests and the fuzzer share.

use alloc::{string::String, vec::Vec};
use core::fmt::Debug;

use super::finger::Finger;
use super::node::Node;
use super::reshape::{Limits, should_merge};
use super::{Fold, Sum, Tree};
use crate::invariant::{expect_eq, expect_within};

impl<S: Sum + PartialEq + Debug> Tree<S> {
    /// Checks the tree against a sequence of `len` elements, and returns its height.
    pub fn check(&self, len: usize, fold: impl Fold<S>) -> Result<usize, String> {
        expect_eq("the elements under the sums", len, self.root.whole().0)?;
        let height = self.root.check(0, self.limits, &fold)?;
        if let Some(Finger { block, index, head, prefix, .. }) = &self.finger {
            let sums =
                [fold(S::default(), block.start..*index), self.root.prefix(0, *index, &fold)];
            expect_eq("the finger's sums", sums, [*head, *prefix])?;
        }
        Ok(height)
    }
}

impl<S: Sum + PartialEq + Debug> Node<S> {
    /// Checks the node whose first element has the index `start`, and returns its height.
    fn check(&self, start: usize, limits: Limits, fold: &impl Fold<S>) -> Result<usize, String> {
        expect_within("a node's entries", ..=limits.node, self.entries.len())?;
        let (mut sizes, mut heights) = (Vec::new(), Vec::new());
        let most = if self.children.is_empty() { limits.block } else { limits.node };
        for (number, (len, sum)) in self.parts().enumerate() {
            let (passed, before) = self.before(number);
            expect_eq("a running sum", before + sum, self.entries[number].running)?;
            if self.children.is_empty() {
                expect_eq("a block's sum", fold(S::default(), self.locate(start, number).0), sum)?;
                sizes.push(len);
            } else {
                let child = &self.children[number];
                expect_eq("a child's length and sum", child.whole(), (len, sum))?;
                heights.push(child.check(start + passed, limits, fold)?);
                sizes.push(child.entries.len());
            }
        }
        sizes.iter().try_for_each(|&size| expect_within("an entry's size", 1..=most, size))?;
        let unmerged = sizes.windows(2).find(|two| should_merge(two[0], two[1], most));
        expect_eq("neighbours that should have merged", None, unmerged)?;
        expect_eq("the heights of a node's children", heights.iter().min(), heights.iter().max())?;
        Ok(heights.first().map_or(1, |height| height + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::super::count;
    use super::{Limits, Node, Tree};

    #[track_caller]
    fn assert_reported(expected: &str, damage: impl FnOnce(&mut Tree<usize>)) {
        let mut tree = Tree::new(Limits { block: 4, node: 4 });
        tree.replace(0..0, 47, count);
        tree.replace(1..1, 1, count);
        assert_eq!(tree.check(48, count), Ok(2));
        damage(&mut tree);
        let report = tree.check(48, count).unwrap_err();
        assert!(report.starts_with(expected), "{report}");
    }

    #[test]
    fn each_broken_invariant_is_reported() {
        assert_reported("the elements under", |tree| tree.replace(0..1, 0, count));
        assert_reported("the finger's sums", |tree| tree.finger.as_mut().unwrap().head += 1);
        assert_reported("the finger's sums", |tree| tree.finger.as_mut().unwrap().prefix += 1);
        assert_reported("a block's sum", |tree| tree.replace(9..10, 1, |_, _| 99));
        assert_reported("a node's entries", |tree| tree.limits.node = 2);
        assert_reported("an entry's size", |tree| tree.limits.block = 3);
        assert_reported("neighbours that", |tree| tree.limits.block = 64);
        assert_reported("a running sum", |tree| tree.root.entries[1].running += 1);
        assert_reported("a child's length", |tree| tree.root.entries[0].end += 1);
        assert_reported("the heights", |Tree { root, .. }| {
            let children = [core::mem::take(&mut root.children[0])].into();
            root.children[0] = Node { entries: [root.entries[0]].into(), children };
        });
    }
}
