//! Lending several elements mutably at once.
//!
//! Safe code cannot follow links while it holds earlier nodes, so every node is borrowed up front.

use alloc::vec::Vec;
use core::iter;

use slotmap::SecondaryMap;

use crate::list::ring::{Node, NodeKey, Place, Ring, Span};
use crate::work::tally;

impl<T> Ring<T> {
    pub fn pair_mut(&mut self, a: Place, b: Place) -> (&mut T, &mut T) {
        debug_assert!(a != b);
        if a.node == b.node {
            return self.nodes[a.node].chunk.pair_mut(a.offset, b.offset);
        }
        let [of_a, of_b] = self.disjoint_nodes([a.node, b.node]);
        (of_a.chunk.get_mut(a.offset), of_b.chunk.get_mut(b.offset))
    }

    /// The slices of a span that does not cross the seam.
    pub fn slices_mut(&mut self, span: Span) -> impl Iterator<Item = &mut [T]> {
        let mut rest = span;
        let keys: Vec<_> =
            iter::from_fn(|| self.next_part(&mut rest)).map(|part| part.first.node).collect();
        let (mut skip, mut wanted) = (span.first.offset, span.len);
        let slices = self.lend_nodes(&keys).into_iter().flat_map(|node| node.chunk.slices_mut());
        slices.filter_map(move |slice| {
            let start = skip.min(slice.len());
            let len = wanted.min(slice.len() - start);
            (skip, wanted) = (skip - start, wanted - len);
            (len > 0).then(|| &mut slice[start..start + len])
        })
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
