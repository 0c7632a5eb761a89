//! The standard traits. Comparisons and hashes see the elements, never the chunks.

use alloc::{collections::VecDeque, vec::Vec};
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::ChunkList;
use super::ring::Place;

impl<T> Default for ChunkList<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// O(*n*). A clone has the same chunk size and chunks, and refuses the original's cursors.
/// `clone_from` is an assignment, so the target refuses its own old cursors as well.
///
/// **A clone has no marks.** So `#[derive(Clone)]` on a struct that holds a list and its marks gives
/// a copy whose marks are all dead: its list refuses them as [foreign](crate::Error::Foreign). Write
/// `Clone` with [`fork`](ChunkList::fork) instead:
///
/// ```
/// use chunk_list::{ChunkList, Error, Mark};
///
/// struct Document {
///     text: ChunkList<char>,
///     caret: Mark,
/// }
///
/// impl Clone for Document {
///     fn clone(&self) -> Self {
///         Self { text: self.text.fork(), caret: self.caret }
///     }
/// }
///
/// let mut text = ChunkList::from(['a', 'b']);
/// let caret = text.mark(text.begin())?;
/// assert_eq!(text.clone().locate(caret), Err(Error::Foreign));
///
/// let snapshot = Document { text, caret }.clone();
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

impl<T: PartialEq> PartialEq for ChunkList<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().eq(other)
    }
}

impl<T: Eq> Eq for ChunkList<T> {}

impl<T: PartialOrd> PartialOrd for ChunkList<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.iter().partial_cmp(other)
    }
}

impl<T: Ord> Ord for ChunkList<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other)
    }
}

impl<T: Hash> Hash for ChunkList<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Not `hash_slice`: a hasher may tell one long write from several short ones.
        self.len().hash(state);
        self.iter().for_each(|element| element.hash(state));
    }
}

/// As one [`push_back`](ChunkList::push_back) per item. A false `size_hint` does no harm.
impl<T> Extend<T> for ChunkList<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.ring.insert_many(Place::end(), items.into_iter());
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
        list.extend(items);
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
    fn from(list: ChunkList<T>) -> Self {
        let mut items = Self::with_capacity(list.len());
        list.ring.into_buffers().iter_mut().for_each(|slice| items.append(slice));
        items
    }
}
