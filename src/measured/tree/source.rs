//! How the tree reads a sequence that it never sees.

use core::ops::{Add, Range};

/// What [`Measure::Sum`](crate::Measure::Sum) promises.
pub trait Sum: Copy + Default + Add<Output = Self> {}

impl<S: Copy + Default + Add<Output = S>> Sum for S {}

/// The measures of a sequence's elements, by their indices.
pub trait Source<S> {
    /// Whether the tree is to keep each measure, and so to ask only about elements that are new.
    fn is_cached(&self) -> bool;

    /// Adds the measures of these elements to a sum, one by one.
    fn fold(&self, sum: S, indices: Range<usize>) -> S;

    /// Fills `measures` with those of the elements from `start` on.
    fn measure(&self, start: usize, measures: &mut [S]);
}

/// An element's index, and the running sums without it and with it.
pub type Found<S> = (usize, [S; 2]);

/// How a search reads the sequence.
pub trait Measures<S> {
    /// Gives `stops` the measure of each of these elements in turn, and returns how many it went
    /// past before it stopped, if it did.
    fn scan(&self, indices: Range<usize>, stops: impl FnMut(S) -> bool) -> Option<usize>;

    /// The same, from the last element to the first.
    fn scan_back(&self, indices: Range<usize>, stops: impl FnMut(S) -> bool) -> Option<usize>;
}

/// A sequence that is made of some pieces of another. Past their end, every measure is zero.
///
/// The tree hears of a move in steps, and at each must see a sequence that the list does not hold.
pub struct Joined<'a, S, const N: usize>(pub [Range<usize>; N], pub &'a dyn Source<S>);

impl<S, const N: usize> Joined<'_, S, N> {
    /// The part of each piece that these indices cover, as indices of the other sequence.
    fn parts(&self, mut indices: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().map(move |piece| {
            let [first, last] = [indices.start, indices.end].map(|index| index.min(piece.len()));
            indices = indices.start - first..indices.end - last;
            piece.start + first..piece.start + last
        })
    }
}

impl<S: Sum, const N: usize> Source<S> for Joined<'_, S, N> {
    fn is_cached(&self) -> bool {
        self.1.is_cached()
    }

    fn fold(&self, sum: S, indices: Range<usize>) -> S {
        self.parts(indices).fold(sum, |sum, part| self.1.fold(sum, part))
    }

    fn measure(&self, start: usize, mut measures: &mut [S]) {
        for part in self.parts(start..start + measures.len()) {
            let filled;
            (filled, measures) = measures.split_at_mut(part.len());
            self.1.measure(part.start, filled);
        }
        measures.fill(S::default());
    }
}
