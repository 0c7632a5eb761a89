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

/// The element that a search has found.
pub struct Found<S> {
    pub index: usize,
    /// The running sum without it, and with it.
    pub before: S,
    pub with: S,
}

impl<S: Sum> Found<S> {
    /// The same element, where the running sums start with `earlier`.
    #[inline]
    pub fn after(self, earlier: S) -> Self {
        Self { index: self.index, before: earlier + self.before, with: earlier + self.with }
    }
}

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
pub struct Joined<'a, S, const N: usize> {
    pieces: [Range<usize>; N],
    whole: &'a dyn Source<S>,
}

impl<'a, S, const N: usize> Joined<'a, S, N> {
    pub fn new(pieces: [Range<usize>; N], whole: &'a dyn Source<S>) -> Self {
        Self { pieces, whole }
    }

    pub fn len(&self) -> usize {
        self.pieces.iter().map(Range::len).sum()
    }

    /// The part of each piece that these indices cover, as indices of the whole sequence.
    fn parts(&self, mut indices: Range<usize>) -> [Range<usize>; N] {
        let mut parts = self.pieces.clone();
        for part in &mut parts {
            let start = indices.start.min(part.len());
            let end = indices.end.min(part.len());
            *part = part.start + start..part.start + end;
            // From here on they count from the next piece.
            indices = indices.start - start..indices.end - end;
        }
        parts
    }
}

impl<S: Sum, const N: usize> Source<S> for Joined<'_, S, N> {
    fn is_cached(&self) -> bool {
        self.whole.is_cached()
    }

    fn fold(&self, mut sum: S, indices: Range<usize>) -> S {
        for part in self.parts(indices) {
            sum = self.whole.fold(sum, part);
        }
        sum
    }

    fn measure(&self, start: usize, mut measures: &mut [S]) {
        for part in self.parts(start..start + measures.len()) {
            let (of_part, later) = measures.split_at_mut(part.len());
            self.whole.measure(part.start, of_part);
            measures = later;
        }
        measures.fill(S::default());
    }
}
