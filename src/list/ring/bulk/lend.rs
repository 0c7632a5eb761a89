//! Lending several elements mutably at once.
//!
//! Safe code cannot follow links while it holds earlier nodes, so every node is borrowed up front.

use alloc::vec::Vec;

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

    /// Whether a span starts at an element, and ends in the same chunk.
    #[inline]
    pub fn is_in_one_chunk(&self, Span { first, len }: Span) -> bool {
        self.nodes.get(first.node).is_some_and(|node| len <= node.chunk.len() - first.offset)
    }

    /// The slices of a span that is in one chunk.
    #[inline]
    pub fn chunk_slices_mut(&mut self, part: Span) -> impl DoubleEndedIterator<Item = &mut [T]> {
        self.nodes[part.first.node].chunk.slices_mut(part.offsets())
    }

    /// The slices of a span that does not cross the seam.
    pub fn slices_mut(&mut self, mut span: Span) -> impl DoubleEndedIterator<Item = &mut [T]> {
        let mut parts = Vec::with_capacity(span.len / self.chunk_size + 2);
        while let Some(part) = self.next_part(&mut span) {
            parts.push(part);
        }
        let nodes = self.lend_nodes(&parts).into_iter();
        nodes.zip(parts).flat_map(|(node, part)| node.chunk.slices_mut(part.offsets()))
    }

    /// A slotmap lends either a fixed number of nodes, or all of them by visiting every slot.
    fn lend_nodes(&mut self, parts: &[Span]) -> Vec<&mut Node<T>> {
        macro_rules! lend_exactly {
            ($($count:literal)+) => {$(
                if let Ok(parts) = <[Span; $count]>::try_from(parts) {
                    return self.disjoint_nodes(parts.map(|part| part.first.node)).into();
                }
            )+};
        }
        lend_exactly!(0 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16);
        tally(self.nodes.capacity());
        let mut all = SecondaryMap::<NodeKey, _>::with_capacity(self.nodes.capacity());
        all.extend(self.nodes.iter_mut());
        let mut lent = Vec::with_capacity(parts.len());
        for part in parts {
            lent.push(all.remove(part.first.node).expect("each node is lent once"));
        }
        lent
    }

    #[inline]
    pub(super) fn disjoint_nodes<const N: usize>(
        &mut self,
        keys: [NodeKey; N],
    ) -> [&mut Node<T>; N] {
        self.nodes.get_disjoint_mut(keys).expect("the nodes exist and differ")
    }
}
