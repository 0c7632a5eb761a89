//! [`GrabBag`].

#[cfg(feature = "serde")]
mod serde;

use alloc::{string::String, vec::Vec};
use core::{fmt, mem};

use crate::invariant::expect_eq;
use crate::list::NodeKey;
use crate::random::Xoshiro;
use crate::{ChunkList, Error, IntoIter, Iter, IterMut};

/// Fewer items than this are quicker to insert one by one.
const WORTH_A_FILL: usize = 4;

/// Like a stack, but it gives back a random item. Inserting and grabbing are both O(1).
///
/// A seed and a sequence of calls decide what comes out, on every platform and at every chunk
/// size. The generator is xoshiro256++, which is not fit for secrets.
///
/// ```
/// use chunk_list::GrabBag;
///
/// let mut hat = GrabBag::with_seed(7);
/// hat.extend(["red", "green", "blue"]);
///
/// let drawn = hat.grab().unwrap();
/// assert_eq!(hat.len(), 2);
/// assert!(hat.iter().all(|&colour| colour != drawn));
/// ```
pub struct GrabBag<T> {
    /// Grows and shrinks only at the back, so every chunk but the last is full.
    items: ChunkList<T>,
    /// The key of each node, in order: item `i` is in node `i / chunk_size`.
    directory: Vec<NodeKey>,
    generator: Xoshiro,
}

impl<T> GrabBag<T> {
    /// Makes an empty bag with a fresh seed. O(1). Needs the `std` feature.
    ///
    /// The seed comes from the randomness that std keeps for hash maps, as it does for `default`
    /// and `collect`. On `wasm32-unknown-unknown` that is the same on every run, and a process
    /// that starts as a copy of its parent inherits the parent's. There, give
    /// [`with_seed`](Self::with_seed) a seed of your own.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn new() -> Self {
        Self::with_seed(crate::random::fresh_seed())
    }

    /// Makes an empty bag whose grabs can be repeated. O(1).
    #[must_use]
    pub fn with_seed(seed: u64) -> Self {
        Self::from_parts(ChunkList::new(), Xoshiro::new(seed))
    }

    /// Like [`with_seed`](Self::with_seed), storing up to `chunk_size` items in a chunk. O(1).
    ///
    /// # Errors
    ///
    /// [`Error::ZeroChunkSize`] if `chunk_size` is 0.
    pub fn with_seed_and_chunk_size(seed: u64, chunk_size: usize) -> Result<Self, Error> {
        let items = ChunkList::with_chunk_size(chunk_size)?;
        Ok(Self::from_parts(items, Xoshiro::new(seed)))
    }

    fn from_parts(items: ChunkList<T>, generator: Xoshiro) -> Self {
        Self { directory: items.node_keys().collect(), items: items.without_counts(), generator }
    }

    /// The number of items. O(1).
    #[must_use]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items. O(1).
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Adds an item. O(1) amortized.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn insert(&mut self, item: T) {
        if let Err(item) = self.items.push_within_tail(item) {
            self.push_updating_directory(item);
        }
    }

    #[cold]
    fn push_updating_directory(&mut self, item: T) {
        let old_tail = self.items.tail_key();
        self.items.push_back(item);
        if self.items.tail_key() != old_tail {
            self.directory.push(self.items.tail_key());
        }
    }

    /// Removes a random item, if there is any. Each is exactly as likely as the others. O(1).
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[doc(alias = "pop", alias = "remove")]
    pub fn grab(&mut self) -> Option<T> {
        let index = self.draw()?;
        self.remove(index)
    }

    /// Removes the item whose index `pick` gives, so that the caller can bring any generator. O(1).
    ///
    /// `pick` is given `len()`, and is not called if that is 0. Indices count in the order of
    /// [`iter`](Self::iter). The bag's own generator is not used.
    ///
    /// # Panics
    ///
    /// If the index is not below `len()`, before anything has changed.
    ///
    /// # Examples
    ///
    /// ```
    /// let mut bag = chunk_list::GrabBag::with_seed(0);
    /// bag.extend(['a', 'b', 'c']);
    /// assert_eq!(bag.grab_with(|len| len / 2), Some('b'));
    /// ```
    #[inline]
    #[track_caller]
    pub fn grab_with(&mut self, pick: impl FnOnce(usize) -> usize) -> Option<T> {
        let len = self.len();
        if len == 0 {
            return None;
        }
        let index = pick(len);
        assert!(index < len, "index {index} is out of bounds: the bag's length is {len}");
        self.remove(index)
    }

    /// A random item, if there is any, which stays in the bag. O(1).
    ///
    /// It draws from the generator, and so changes which items later grabs give.
    pub fn choose(&mut self) -> Option<&T> {
        let index = self.draw()?;
        Some(self.item(index))
    }

    /// Drops the items that `keep` rejects, asking once about each. O(*n*).
    ///
    /// If `keep` panics, the items it had rejected are gone and the rest are in the bag.
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        // From the back, so that the item which fills a hole has been asked about already.
        for index in (0..self.len()).rev() {
            if !keep(self.item(index)) {
                self.remove(index);
            }
        }
    }

    #[inline]
    fn draw(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        Some(self.generator.index_below(self.items.len()))
    }

    /// The one way out for a single item. The last fills the hole, unless it is the one removed.
    #[inline(always)]
    fn remove(&mut self, index: usize) -> Option<T> {
        // In a bag of one chunk the list can fill the hole itself, which saves finding it again.
        if self.directory.len() == 1 {
            if let Some(removed) = self.items.pop_within_tail(Some(index)) {
                return Some(removed);
            }
        }
        let (node, offset) = self.address(index);
        let last = match self.items.pop_within_tail(None) {
            Some(last) => last,
            None => self.pop_updating_directory()?,
        };
        if index < self.len() {
            let hole = self.items.element_in(node, offset);
            Some(mem::replace(hole, last))
        } else {
            Some(last)
        }
    }

    #[cold]
    fn pop_updating_directory(&mut self) -> Option<T> {
        let old_tail = self.items.tail_key();
        let last = self.items.pop_back();
        if self.items.tail_key() != old_tail {
            self.directory.pop();
        }
        last
    }

    fn item(&mut self, index: usize) -> &mut T {
        let (node, offset) = self.address(index);
        self.items.element_in(node, offset)
    }

    /// An item's node, and its offset there.
    #[inline(always)]
    fn address(&self, index: usize) -> (NodeKey, usize) {
        let chunk_size = self.items.chunk_size();
        // A shift is much quicker than a division, and the usual chunk sizes allow one.
        let chunk;
        let offset;
        if chunk_size.is_power_of_two() {
            chunk = index >> chunk_size.trailing_zeros();
            offset = index & (chunk_size - 1);
        } else {
            chunk = index / chunk_size;
            offset = index % chunk_size;
        }
        (self.directory[chunk], offset)
    }

    /// Iterates over the items in an order that is unspecified, but not random. O(1) to start.
    ///
    /// The iterator's `nth` is O(1) too.
    pub fn iter(&self) -> Iter<'_, T> {
        self.items.iter_by(&self.directory)
    }

    /// Like [`iter`](Self::iter), to change items in place.
    ///
    /// It starts as [`ChunkList::iter_mut`] does. Only [`clear`](Self::clear) resets the peak *k*.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        self.items.iter_mut()
    }

    /// Drops every item and frees their memory. The generator carries on where it was.
    ///
    /// O(*n* + the most chunks that the bag has held since it was last cleared).
    pub fn clear(&mut self) {
        self.directory = Vec::new();
        self.items.clear();
    }

    /// Starts afresh. Cheaper than a new bag, whose identity comes from a counter that threads share.
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn reset(&mut self, seed: u64) {
        self.clear();
        self.generator = Xoshiro::new(seed);
    }

    #[cfg(any(feature = "cli", test))]
    pub(crate) fn chunk_size(&self) -> usize {
        self.items.chunk_size()
    }

    #[cfg(any(feature = "cli", test))]
    pub(crate) fn chunks(&self) -> impl Iterator<Item = impl Iterator<Item = &T>> {
        self.items.chunks().map(|chunk| chunk.iter())
    }

    /// Describes the first broken invariant, if any. For this crate's tests; not stable.
    #[doc(hidden)]
    pub fn check_invariants(&self) -> Result<(), String> {
        self.items.check_invariants()?;
        expect_eq("the height of the bag's counts", 0, self.items.counts_height())?;
        let keys: Vec<NodeKey> = self.items.node_keys().collect();
        expect_eq("the bag's directory", &keys, &self.directory)?;
        for chunk in self.items.chunks().rev().skip(1) {
            expect_eq("a chunk before the bag's last", self.items.chunk_size(), chunk.len())?;
        }
        Ok(())
    }
}

/// O(*n*). The generator is copied too, so both bags give the same grabs from here on.
impl<T: Clone> Clone for GrabBag<T> {
    fn clone(&self) -> Self {
        Self::from_parts(self.items.clone(), self.generator.clone())
    }
}

impl<T: fmt::Debug> fmt::Debug for GrabBag<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

#[cfg(feature = "std")]
impl<T> Default for GrabBag<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "std")]
impl<T> FromIterator<T> for GrabBag<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut bag = Self::new();
        bag.extend(items);
        bag
    }
}

impl<T> Extend<T> for GrabBag<T> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        let mut items = items.into_iter().fuse();
        while let Some(item) = items.next() {
            self.insert(item);
            // The rest of the chunk is filled in one go, which leaves the directory as it is.
            if items.size_hint().0 >= WORTH_A_FILL {
                let (_, last_offset) = self.address(self.len() - 1);
                let room = self.items.chunk_size() - 1 - last_offset;
                self.items.extend(items.by_ref().take(room));
            }
        }
    }
}

impl<'a, T: Copy> Extend<&'a T> for GrabBag<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

/// The items come in the order of [`iter`](GrabBag::iter). For a random order, grab them.
impl<T> IntoIterator for GrabBag<T> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        self.items.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a GrabBag<T> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut GrabBag<T> {
    type Item = &'a mut T;
    type IntoIter = IterMut<'a, T>;

    fn into_iter(self) -> IterMut<'a, T> {
        self.iter_mut()
    }
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use super::GrabBag;

    #[test]
    fn a_reset_bag_acts_as_a_new_one() {
        let mut used = GrabBag::with_seed(1);
        let mut new = GrabBag::with_seed(2);
        used.extend(0..5);
        used.reset(2);
        used.extend(10..20);
        new.extend(10..20);
        for _ in 0..11 {
            assert_eq!(used.grab(), new.grab());
        }
    }

    #[test]
    fn a_bag_shows_its_chunks() {
        let mut bag = GrabBag::with_seed_and_chunk_size(0, 2).unwrap();
        bag.extend(0..3);
        let chunks: Vec<Vec<_>> = bag.chunks().map(Iterator::collect).collect();
        assert_eq!((chunks, bag.chunk_size()), (vec![vec![&0, &1], vec![&2]], 2));
    }

    #[test]
    fn the_checker_reports_a_wrong_directory_and_a_short_chunk() {
        let mut bag = GrabBag::with_seed_and_chunk_size(0, 2).unwrap();
        bag.extend(0..5);
        assert_eq!(bag.check_invariants(), Ok(()));
        bag.items.pop_front();
        let short_chunk = "a chunk before the bag's last: expected 2, found 1";
        assert_eq!(bag.check_invariants().unwrap_err(), short_chunk);
        bag.directory.swap(0, 1);
        assert!(bag.check_invariants().unwrap_err().starts_with("the bag's directory"));
    }
}
