//! The standard traits. Comparisons and hashes see the elements, never the chunks.

use alloc::{collections::VecDeque, vec::Vec};
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::{fmt, iter};

use super::ChunkList;

impl<T> Default for ChunkList<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// O(*n* + marks). A clone has the same chunk size, chunks and [marks](crate::Mark), and refuses
/// the original's cursors. Its memory follows what it holds, however large the original once was.
/// `clone_from` is an assignment, so the target refuses its own old cursors as well.
///
/// ```
/// use chunk_list::{ChunkList, Error, Mark};
///
/// #[derive(Clone)]
/// struct Document {
///     text: ChunkList<char>,
///     caret: Mark,
/// }
///
/// let mut text = ChunkList::from(['a', 'b']);
/// let mut document = Document { caret: text.mark(0)?, text };
/// let snapshot = document.clone();
/// document.text.clear();
/// assert_eq!(snapshot.text[snapshot.caret], 'a');
/// # Ok::<(), Error>(())
/// ```
impl<T: Clone> Clone for ChunkList<T> {
    fn clone(&self) -> Self {
        Self::around(self.ring.clone())
    }
}

impl<T: fmt::Debug> fmt::Debug for ChunkList<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().fmt(f)
    }
}

/// Both lists' elements as pairs of equally long slices, until the shorter ends.
#[inline]
fn side_by_side<'a, T>(
    a: &'a ChunkList<T>,
    b: &'a ChunkList<T>,
) -> impl Iterator<Item = (&'a [T], &'a [T])> {
    let (mut a_slices, mut b_slices) = (a.slices(..), b.slices(..));
    let (mut a, mut b): (&[T], &[T]) = (&[], &[]);
    iter::from_fn(move || {
        a = if a.is_empty() { a_slices.next()? } else { a };
        b = if b.is_empty() { b_slices.next()? } else { b };
        let len = a.len().min(b.len());
        let pair = (&a[..len], &b[..len]);
        (a, b) = (&a[len..], &b[len..]);
        Some(pair)
    })
}

impl<T: PartialEq> PartialEq for ChunkList<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && side_by_side(self, other).all(|(ours, theirs)| ours == theirs)
    }
}

impl<T: Eq> Eq for ChunkList<T> {}

impl<T: PartialOrd> PartialOrd for ChunkList<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let mut orders = side_by_side(self, other).map(|(ours, theirs)| ours.partial_cmp(theirs));
        let is_unequal = |order: &Option<Ordering>| *order != Some(Ordering::Equal);
        orders.find(is_unequal).unwrap_or(Some(self.len().cmp(&other.len())))
    }
}

impl<T: Ord> Ord for ChunkList<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        let mut orders = side_by_side(self, other).map(|(ours, theirs)| ours.cmp(theirs));
        orders.find(|order| order.is_ne()).unwrap_or(self.len().cmp(&other.len()))
    }
}

impl<T: Hash> Hash for ChunkList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Not `hash_slice`: a hasher may tell one long write from several short ones.
        self.len().hash(state);
        self.iter().for_each(|element| element.hash(state));
    }
}

/// As one [`push_back`](ChunkList::push_back) per item. If the iterator panics, the items that it gave
/// stay in the list. A false `size_hint` never changes the items, but it can make the last chunk
/// reserve up to 64 KiB that it does not need.
impl<T> Extend<T> for ChunkList<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.ring.extend(items.into_iter());
    }
}

impl<'a, T: Copy> Extend<&'a T> for ChunkList<T> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T> FromIterator<T> for ChunkList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::new();
        list.ring.collect(items.into_iter());
        list
    }
}

impl<T, const N: usize> From<[T; N]> for ChunkList<T> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T> From<Vec<T>> for ChunkList<T> {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T> From<VecDeque<T>> for ChunkList<T> {
    fn from(items: VecDeque<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T> From<ChunkList<T>> for Vec<T> {
    fn from(mut list: ChunkList<T>) -> Self {
        let (len, mut buffers) = (list.len(), list.ring.take_all());
        let mut items = buffers.next().unwrap_or_default();
        items.reserve_exact(len - items.len());
        buffers.for_each(|mut buffer| items.append(&mut buffer));
        items
    }
}
