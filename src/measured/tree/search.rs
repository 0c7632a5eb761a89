//! Finding the element at which a running sum passes a test.

use core::ops::Range;

use super::cache::Cache;
use super::node::{Child, Node};
use super::source::{Found, Measures, Sum};

/// The first of these elements at which their running sum passes, or else the last.
#[inline]
pub fn first_passing<S: Sum>(
    indices: Range<usize>,
    measures: &impl Measures<S>,
    mut passes: impl FnMut(S) -> bool,
) -> Found<S> {
    debug_assert!(!indices.is_empty());
    let mut next = indices.start;
    let mut before = S::default();
    let mut with = S::default();
    measures.scan(indices, |measure| {
        next += 1;
        before = with;
        with = before + measure;
        passes(with)
    });
    Found { index: next - 1, before, with }
}

impl<S: Sum> Node<S> {
    /// Like `seek_exactly`, but on the way down it adds from the outside in, which takes one
    /// addition for each test. So rounding may mislead it. The sums that it gives are exact.
    pub fn guess(
        &self,
        start: usize,
        outside: S,
        path: Option<u64>,
        passes: &mut impl FnMut(S) -> bool,
        measures: &impl Measures<S>,
    ) -> Found<S> {
        let (number, path) = self.choose(path, |entry| passes(outside + entry.running));
        let indices = self.indices_under(start, number);
        let before = self.before(number).sum;
        let outside = outside + before;
        let found = match self.children.get(number) {
            Some(Child::Node(child)) => child.guess(indices.start, outside, path, passes, measures),
            Some(Child::Cached(cache)) => Cache { measures: cache, start: indices.start }
                .first_passing(|sum| passes(outside + sum)),
            None => first_passing(indices, measures, |sum| passes(outside + sum)),
        };
        found.after(before)
    }

    /// `Tree::seek`, where this node's first element has the index `start`. Each test takes an
    /// addition for each level above it.
    #[cold]
    pub fn seek_exactly(
        &self,
        start: usize,
        passes: &mut dyn FnMut(S) -> bool,
        measures: &impl Measures<S>,
    ) -> Found<S> {
        let number = self.find(|entry| passes(entry.running));
        let indices = self.indices_under(start, number);
        let before = self.before(number).sum;
        let mut passes = |sum| passes(before + sum);
        let found = match self.children.get(number) {
            Some(Child::Node(child)) => child.seek_exactly(indices.start, &mut passes, measures),
            Some(Child::Cached(cache)) => {
                Cache { measures: cache, start: indices.start }.first_passing(passes)
            }
            None => first_passing(indices, measures, passes),
        };
        found.after(before)
    }

    pub fn search(
        &self,
        start: usize,
        search: &mut Search<S, impl FnMut(&S) -> bool>,
        measures: &impl Measures<S>,
    ) -> Option<usize> {
        let range = search.range.clone();
        let first = self.entry_at(range.start.saturating_sub(start));
        let last = self.entry_at(range.end - 1 - start);
        for nth in 0..last + 1 - first {
            let number = if search.is_backward { last - nth } else { first + nth };
            let indices = self.indices_under(start, number);
            let wanted = indices.start.max(range.start)..indices.end.min(range.end);
            let is_whole = wanted == indices;
            if is_whole && search.skip(self.entries[number].sum) {
                continue;
            }
            let far_end = search.far_end(&wanted);
            let found = match self.children.get(number) {
                Some(Child::Node(child)) => child.search(indices.start, search, measures),
                Some(Child::Cached(cache)) => {
                    search.scan(wanted, &Cache { measures: cache, start: indices.start })
                }
                None => search.scan(wanted, measures),
            };
            if found.is_some() {
                return found;
            }
            // An entry may pass as a whole, though rounding makes each of its parts fail.
            if is_whole {
                return Some(far_end);
            }
        }
        None
    }
}

/// A search that starts at either end of a range.
pub struct Search<S, P> {
    pub range: Range<usize>,
    pub is_backward: bool,
    pub passes: P,
    /// The sum of the elements that it has gone past.
    pub skipped: S,
}

impl<S: Sum, P: FnMut(&S) -> bool> Search<S, P> {
    /// Goes past the next elements, which have this sum, unless the search passes with them.
    #[inline]
    fn skip(&mut self, sum: S) -> bool {
        let with = if self.is_backward { sum + self.skipped } else { self.skipped + sum };
        let fails = !(self.passes)(&with);
        if fails {
            self.skipped = with;
        }
        fails
    }

    /// The last of these elements that it comes to.
    fn far_end(&self, indices: &Range<usize>) -> usize {
        if self.is_backward { indices.start } else { indices.end - 1 }
    }

    /// Tries these elements one by one.
    pub fn scan(&mut self, indices: Range<usize>, measures: &impl Measures<S>) -> Option<usize> {
        let Range { start, end } = indices;
        if self.is_backward {
            let passed = measures.scan_back(indices, |measure| !self.skip(measure))?;
            Some(end - 1 - passed)
        } else {
            let passed = measures.scan(indices, |measure| !self.skip(measure))?;
            Some(start + passed)
        }
    }
}
