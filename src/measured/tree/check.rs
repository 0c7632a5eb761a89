//! The tree's invariant checker, which the tests and the fuzzer share.

use alloc::{string::String, vec::Vec};
use core::fmt::Debug;

use super::cache::measured;
use super::finger::Finger;
use super::node::{Child, Extent, Node};
use super::reshape::{Limits, should_merge};
use super::{Source, Sum, Tree};
use crate::invariant::{expect_eq, expect_within};

impl<S: Sum + PartialEq + Debug> Tree<S> {
    /// Checks the tree against a sequence of `len` elements, and returns its height.
    pub fn check(&self, len: usize, source: &impl Source<S>) -> Result<usize, String> {
        expect_eq("the elements under the sums", len, self.root.whole().len)?;
        let height = self.root.check(0, self.limits, source)?;
        if let Some(Finger { block, sum, path, index, head, prefix, .. }) = &self.finger {
            let sums = [*index, block.end].map(|end| source.fold(S::default(), block.start..end));
            expect_eq("the finger's sums", sums, [*head, *sum])?;
            let sums = [None, Some(*path)].map(|path| self.root.prefix(0, *index, path, source));
            expect_eq("the finger's sums", sums, [*prefix; 2])?;
        }
        Ok(height)
    }
}

impl<S: Sum + PartialEq + Debug> Node<S> {
    /// Checks the node whose first element has the index `start`, and returns its height.
    fn check(
        &self,
        start: usize,
        limits: Limits,
        source: &impl Source<S>,
    ) -> Result<usize, String> {
        expect_within("a node's entries", ..=limits.node, self.entries.len())?;
        let mut sizes = Vec::new();
        let mut heights = Vec::new();
        expect_within("a node's children", ..=self.entries.len(), self.children.len())?;
        let most = if self.child(0).is_none() { limits.block } else { limits.node };
        for (number, part) in self.parts().enumerate() {
            let Extent { len, sum } = part;
            expect_eq(
                "a running sum",
                self.before(number).sum + sum,
                self.entries[number].running,
            )?;
            let indices = self.indices_under(start, number);
            let cache = match self.children.get(number) {
                Some(Child::Node(child)) => {
                    expect_eq("a child's length and sum", child.whole(), part)?;
                    heights.push(child.check(indices.start, limits, source)?);
                    sizes.push(child.entries.len());
                    continue;
                }
                Some(Child::Cached(cache)) => Some(cache),
                None => None,
            };
            expect_eq("a block's sum", source.fold(S::default(), indices.clone()), sum)?;
            let measures = source.is_cached().then(|| measured(indices, source));
            expect_eq("a block's cached measures", measures.as_ref(), cache)?;
            expect_within("the room for them", ..4 * len, cache.map_or(0, Vec::capacity))?;
            sizes.push(len);
        }
        for &size in &sizes {
            expect_within("an entry's size", 1..=most, size)?;
        }
        let unmerged = sizes.windows(2).find(|pair| should_merge(pair[0], pair[1], most));
        expect_eq("neighbours that should have merged", None, unmerged)?;
        expect_eq("the heights of a node's children", heights.iter().min(), heights.iter().max())?;
        Ok(heights.first().map_or(1, |height| height + 1))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::super::{ONES, Ones};
    use super::{Child, Limits, Node, Tree};

    #[track_caller]
    fn assert_reported_of(ones: &Ones, expected: &str, damage: impl FnOnce(&mut Tree<usize>)) {
        let mut tree = Tree::new(Limits { block: 4, node: 4 });
        tree.replace(0..0, 47, ones);
        tree.replace(1..1, 1, ones);
        assert_eq!(tree.check(48, ones), Ok(2));
        damage(&mut tree);
        let report = tree.check(48, ones).unwrap_err();
        assert!(report.starts_with(expected), "{report}");
    }

    #[track_caller]
    fn assert_reported(expected: &str, damage: impl FnOnce(&mut Tree<usize>)) {
        assert_reported_of(ONES, expected, damage);
    }

    #[test]
    fn a_cache_that_is_wrong_or_wasteful_or_missing_or_left_over_is_reported() {
        type Damage = fn(&mut Vec<Child<usize>>);
        let damages: [(&str, Damage); 4] = [
            ("a block's cached", |caches| caches[0] = Child::Cached([0, 2, 1, 1].into())),
            ("a block's cached", |caches| caches.clear()),
            ("a node's children", |caches| caches.push(Child::Cached(Vec::new()))),
            ("the room for them", |caches| {
                let Child::Cached(cache) = &mut caches[0] else { unreachable!() };
                cache.reserve_exact(12);
            }),
        ];
        for (expected, damage) in damages {
            assert_reported_of(&Ones { is_cached: true, ..*ONES }, expected, |tree| {
                let node = tree.root.child_mut(0).unwrap();
                let mut caches = core::mem::take(&mut node.children).into_vec();
                damage(&mut caches);
                node.children = caches.into();
            });
        }
    }

    #[test]
    fn each_broken_invariant_is_reported() {
        assert_reported("the elements under", |tree| tree.replace(0..1, 0, ONES));
        assert_reported("the finger's sums", |tree| tree.finger.as_mut().unwrap().head += 1);
        assert_reported("the finger's sums", |tree| tree.finger.as_mut().unwrap().prefix += 1);
        assert_reported("a block's sum", |tree| {
            tree.replace(9..10, 1, &Ones { heavy: 9, ..*ONES })
        });
        assert_reported("a node's entries", |tree| tree.limits.node = 2);
        assert_reported("an entry's size", |tree| tree.limits.block = 3);
        assert_reported("neighbours that", |tree| tree.limits.block = 64);
        assert_reported("a running sum", |tree| tree.root.entries[1].running += 1);
        assert_reported("a child's length", |tree| tree.root.entries[0].end += 1);
        assert_reported("the heights", |Tree { root, .. }| {
            let children = [Child::Node(core::mem::take(root.child_mut(0).unwrap()))].into();
            root.children[0] = Child::Node(Node { entries: [root.entries[0]].into(), children });
        });
    }
}
