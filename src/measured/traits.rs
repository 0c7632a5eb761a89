//! The standard traits, and serde's. Each sees only the elements, and asks nothing of the measure.

use alloc::{collections::VecDeque, vec::Vec};
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::{fmt, ops::Deref};

use super::tree::{Limits, Tree};
use super::{Elements, Measure, MeasuredList};
use crate::{ChunkList, IntoIter, Iter};

/// There is no `DerefMut`, since the sums would not hear of its edits.
impl<T, M: Measure<T>> Deref for MeasuredList<T, M> {
    type Target = ChunkList<T>;

    #[inline]
    fn deref(&self) -> &ChunkList<T> {
        &self.list
    }
}

/// O(*n*). It keeps the list's chunk size, cursors and marks.
impl<T, M: Measure<T>> From<ChunkList<T>> for MeasuredList<T, M> {
    fn from(list: ChunkList<T>) -> Self {
        Self::with_limits(list, Limits::DEFAULT)
    }
}

impl<T, M: Measure<T>> From<Vec<T>> for MeasuredList<T, M> {
    fn from(items: Vec<T>) -> Self {
        ChunkList::from(items).into()
    }
}

impl<T, M: Measure<T>> From<VecDeque<T>> for MeasuredList<T, M> {
    fn from(items: VecDeque<T>) -> Self {
        ChunkList::from(items).into()
    }
}

impl<T, M: Measure<T>> From<MeasuredList<T, M>> for Vec<T> {
    fn from(measured: MeasuredList<T, M>) -> Self {
        measured.list.into()
    }
}

impl<T, M: Measure<T>, const N: usize> From<[T; N]> for MeasuredList<T, M> {
    fn from(items: [T; N]) -> Self {
        ChunkList::from(items).into()
    }
}

impl<T, M: Measure<T>> Default for MeasuredList<T, M> {
    fn default() -> Self {
        Self::new()
    }
}

/// As a [`ChunkList`]'s clone, with its marks. Float sums are the original's, bit for bit, and stay
/// so through the same edits.
impl<T: Clone, M: Measure<T>> Clone for MeasuredList<T, M> {
    fn clone(&self) -> Self {
        let list = self.list.clone();
        let sums_untrusted = self.sums_untrusted;
        let sums = if sums_untrusted {
            Tree::new(self.sums.limits)
        } else {
            // Measured again, since an element's clone may differ from it, as in its capacity.
            self.sums.remeasured(&Elements::<T, M>::of(&list))
        };
        Self { list, sums, sums_untrusted, measure: self.measure }
    }
}

impl<T: fmt::Debug, M: Measure<T>> fmt::Debug for MeasuredList<T, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.list.fmt(f)
    }
}

impl<T: PartialEq, M: Measure<T>> PartialEq for MeasuredList<T, M> {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl<T: Eq, M: Measure<T>> Eq for MeasuredList<T, M> {}

impl<T: PartialOrd, M: Measure<T>> PartialOrd for MeasuredList<T, M> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.list.partial_cmp(&other.list)
    }
}

impl<T: Ord, M: Measure<T>> Ord for MeasuredList<T, M> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.list.cmp(&other.list)
    }
}

impl<T: Hash, M: Measure<T>> Hash for MeasuredList<T, M> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.list.hash(state);
    }
}

impl<T, M: Measure<T>> Extend<T> for MeasuredList<T, M> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.replace(self.len()..self.len(), |list| list.extend(items));
    }
}

impl<'a, T: Copy, M: Measure<T>> Extend<&'a T> for MeasuredList<T, M> {
    fn extend<I: IntoIterator<Item = &'a T>>(&mut self, items: I) {
        self.extend(items.into_iter().copied());
    }
}

impl<T, M: Measure<T>> FromIterator<T> for MeasuredList<T, M> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        ChunkList::from_iter(items).into()
    }
}

impl<T, M: Measure<T>> IntoIterator for MeasuredList<T, M> {
    type Item = T;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        self.list.into_iter()
    }
}

impl<'a, T, M: Measure<T>> IntoIterator for &'a MeasuredList<T, M> {
    type Item = &'a T;
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

/// Writes a plain sequence, as a [`ChunkList`] does, so either type opens what the other stored.
#[cfg(feature = "serde")]
impl<T: serde::Serialize, M: Measure<T>> serde::Serialize for MeasuredList<T, M> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, T: serde::Deserialize<'de>, M: Measure<T>> serde::Deserialize<'de>
    for MeasuredList<T, M>
{
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ChunkList::deserialize(deserializer).map(Self::from)
    }
}
