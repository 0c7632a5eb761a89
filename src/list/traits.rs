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
    let mut slices_of_a = a.slices(..);
    let mut slices_of_b = b.slices(..);
    let mut rest_of_a: &[T] = &[];
    let mut rest_of_b: &[T] = &[];
    iter::from_fn(move || {
        if rest_of_a.is_empty() {
            rest_of_a = slices_of_a.next()?;
        }
        if rest_of_b.is_empty() {
            rest_of_b = slices_of_b.next()?;
        }
        let len = rest_of_a.len().min(rest_of_b.len());
        let pair = (&rest_of_a[..len], &rest_of_b[..len]);
        rest_of_a = &rest_of_a[len..];
        rest_of_b = &rest_of_b[len..];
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
        for (ours, theirs) in side_by_side(self, other) {
            let order = ours.partial_cmp(theirs);
            if order != Some(Ordering::Equal) {
                return order;
            }
        }
        Some(self.len().cmp(&other.len()))
    }
}

impl<T: Ord> Ord for ChunkList<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        for (ours, theirs) in side_by_side(self, other) {
            let order = ours.cmp(theirs);
            if order != Ordering::Equal {
                return order;
            }
        }
        self.len().cmp(&other.len())
    }
}

impl<T: Hash> Hash for ChunkList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len().hash(state);
        for slice in self.slices(..) {
            // Not `hash_slice`: a hasher may tell one long write from several short ones.
            for element in slice {
                element.hash(state);
            }
        }
    }
}

/// As one [`push_back`](ChunkList::push_back) per item. If the iterator panics, the items that it gave
/// stay in the list. A false `size_hint` never changes the items, but it can make the last chunk
/// reserve up to 64 KiB that it does not need. So can a panic that cuts the items short.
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
        let len = list.len();
        let mut buffers = list.ring.take_all();
        let mut items = buffers.next().unwrap_or_default();
        items.reserve_exact(len - items.len());
        for mut buffer in buffers {
            items.append(&mut buffer);
        }
        items
    }
}
