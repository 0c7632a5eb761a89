//! Lending several elements mutably at once.
//!
//! Safe code cannot follow links while it holds earlier nodes, so every node is borrowed up front.

use alloc::vec::Vec;
use core::iter;

use slotmap::SecondaryMap;

use super::work::tally;
use super::{Node, NodeKey, Place, Ring, Stretch};

impl<T> Ring<T> {
    pub fn pair_mut(&mut self, a: Place, b: Place) -> (&mut T, &mut T) {
        debug_assert!(a != b);
        if a.node == b.node {
            return self.nodes[a.node].chunk.pair_mut(a.offset, b.offset);
        }
        let [of_a, of_b] = self.disjoint_nodes([a.node, b.node]);
        (of_a.chunk.get_mut(a.offset), of_b.chunk.get_mut(b.offset))
    }

    /// The contiguous runs of a stretch that does not cross the seam.
    pub fn runs_mut(&mut self, stretch: Stretch) -> Vec<&mut [T]> {
        let mut rest = stretch;
        let keys: Vec<_> =
            iter::from_fn(|| self.next_span(&mut rest)).map(|span| span.first.node).collect();
        let (mut skip, mut wanted) = (stretch.first.offset, stretch.len);
        let runs = self.lend_nodes(&keys).into_iter().flat_map(|node| node.chunk.runs_mut());
        runs.filter_map(|run| {
            let start = skip.min(run.len());
            let len = wanted.min(run.len() - start);
            (skip, wanted) = (skip - start, wanted - len);
            (len > 0).then(|| &mut run[start..start + len])
        })
        .collect()
    }

    /// A slotmap lends either a fixed number of nodes, or all of them by visiting every slot.
    fn lend_nodes(&mut self, keys: &[NodeKey]) -> Vec<&mut Node<T>> {
        macro_rules! lend_exactly {
            ($($count:literal)+) => {$(
                if let Ok(keys) = <[NodeKey; $count]>::try_from(keys) {
                    return self.disjoint_nodes(keys).into();
                }
            )+};
        }
        lend_exactly!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
        tally(self.nodes.capacity());
        let mut all: SecondaryMap<NodeKey, &mut Node<T>> = self.nodes.iter_mut().collect();
        keys.iter().map(|&key| all.remove(key).expect("each node is asked for once")).collect()
    }

    pub(super) fn disjoint_nodes<const N: usize>(
        &mut self,
        keys: [NodeKey; N],
    ) -> [&mut Node<T>; N] {
        self.nodes.get_disjoint_mut(keys).expect("the nodes exist and differ")
    }
}
