//! Making a measured list, and taking it apart.

use alloc::string::String;
use core::{fmt::Debug, marker::PhantomData};

use super::tree::{Limits, Tree};
use super::{Elements, Measure, MeasuredList};
use crate::{ChunkList, Error};

/// # Making a list
///
/// It can also be collected, or made `from` a [`ChunkList`], a `Vec`, a `VecDeque` or an array.
impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// Makes an empty list with the default chunk size. O(1).
    #[must_use]
    pub fn new() -> Self {
        ChunkList::new().into()
    }

    /// As [`ChunkList::with_chunk_size`].
    ///
    /// # Errors
    ///
    /// [`Error::ZeroChunkSize`] if `chunk_size` is 0.
    pub fn with_chunk_size(chunk_size: usize) -> Result<Self, Error> {
        ChunkList::with_chunk_size(chunk_size).map(Self::from)
    }

    pub(super) fn with_limits(list: ChunkList<T>, limits: Limits) -> Self {
        let sums = Tree::over(list.len(), limits, &Elements::<T, M>::of(&list));
        Self { list, sums, sums_untrusted: false, measure: PhantomData }
    }

    /// Drops the sums, and returns the list with its chunk size, cursors and marks. O(*n*).
    #[must_use]
    pub fn into_inner(self) -> ChunkList<T> {
        self.list
    }

    /// Like `from`, with at most so many elements in a block of sums and so many entries in a node
    /// of their tree, which is from 3 to 16. For this crate's tests; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn with_block_and_node_size(list: ChunkList<T>, block: usize, node: usize) -> Self {
        Self::with_limits(list, Limits { block, node })
    }

    /// The height of the tree of sums, which is 0 after a panic, or the first broken invariant.
    /// For this crate's tests; not stable.
    #[doc(hidden)]
    pub fn check_sums(&self) -> Result<usize, String>
    where
        M::Sum: PartialEq + Debug,
    {
        if self.sums_untrusted { Ok(0) } else { self.sums.check(self.len(), &self.elements()) }
    }
}
