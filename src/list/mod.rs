//! [`ChunkList`] itself. These files check handles and document; `ring` does the work.
//!
//! The hottest methods are inlined by force, but not in a debug build, where each call would then
//! put several copies of an element in its caller's stack frame.

mod bag_support;
mod bulk;
mod cursor;
mod cursor_mut;
mod error;
mod fork;
mod identity;
mod index;
mod iter;
mod mark;
mod reorder;
mod ring;
#[cfg(feature = "serde")]
mod serde;
mod traits;
mod transfer;

use alloc::{boxed::Box, string::String};
use core::ops::Range;

pub use self::cursor::Cursor;
pub use self::cursor_mut::CursorMut;
pub use self::error::{Error, InsertError};
use self::fork::Ancestor;
use self::identity::ListId;
pub use self::iter::{
    Chunk, Chunks, Cursors, Drain, ExtractIf, IntoIter, Iter, IterMut, Marks, Slices,
};
pub use self::mark::Mark;
pub(crate) use self::ring::NodeKey;
use self::ring::{Place, Ring};

/// A circular, doubly linked list whose nodes each hold a chunk of elements.
///
/// The [crate's front page](crate) explains the three kinds of position, and the letters in which
/// costs are given: *n* elements in *k* chunks of at most *C*.
///
/// # Chunk rules
///
/// 1. An insert goes into its cursor's chunk. A full chunk first splits into even halves.
/// 2. A push onto a full end chunk starts a new chunk, so pushed lists are packed.
/// 3. A node is removed when its last element is. Removing elements never merges chunks;
///    [`compact`](Self::compact) does.
/// 4. Buffers grow and shrink with the elements they hold, so any chunk size works. Pops never
///    shrink a buffer.
///
/// ```
/// use chunk_list::ChunkList;
///
/// let mut list = ChunkList::with_chunk_size(3)?;
/// list.extend([1, 2, 3, 4]);
/// list.insert(list.begin(), 0)?;
/// assert_eq!(format!("{:?}", list.chunks()), "[[0, 1], [2, 3], [4]]");
/// # Ok::<(), chunk_list::Error>(())
/// ```
///
/// Equality, order and hashing look only at the elements. The order in which a list drops its
/// elements is unspecified.
///
/// A list holds at most `usize::MAX` elements, which only zero-sized ones can reach. Every way of
/// adding more panics, and leaves the list valid.
///
/// # Elements that borrow
///
/// Unlike std's collections, a list must be dropped before any data that its elements borrow. So
/// declare the data first. This does not compile:
///
/// ```compile_fail,E0597
/// let mut words = chunk_list::ChunkList::new();
/// let text = String::from("too late");
/// words.extend(text.split(' '));
/// ```
pub struct ChunkList<T> {
    id: ListId,
    /// From the oldest, and empty unless this is a fork.
    ancestors: Box<[Ancestor]>,
    ring: Ring<T>,
}

impl<T> ChunkList<T> {
    /// Makes an empty list whose chunks hold about 4 KiB, and from 16 to 1,024 elements. O(1).
    ///
    /// # Panics
    ///
    /// List identities are never reused. On a target without 64-bit atomics, making a list in any
    /// way panics once the process has made about 2³² of them.
    #[must_use]
    pub fn new() -> Self {
        let fitting = 4096 / size_of::<T>().max(1);
        Self::around(Ring::new(fitting.clamp(16, 1024)))
    }

    /// Makes an empty list whose chunks hold up to `chunk_size` elements. O(1).
    ///
    /// Large chunks are quicker to iterate and take less memory. Edits at scattered places are
    /// quickest near the default size.
    ///
    /// # Errors
    ///
    /// [`Error::ZeroChunkSize`] if `chunk_size` is 0.
    pub fn with_chunk_size(chunk_size: usize) -> Result<Self, Error> {
        match chunk_size {
            0 => Err(Error::ZeroChunkSize),
            _ => Ok(Self::around(Ring::new(chunk_size))),
        }
    }

    fn around(ring: Ring<T>) -> Self {
        Self { id: ListId::fresh(), ancestors: Box::default(), ring }
    }

    /// The number of elements. O(1).
    #[must_use]
    pub fn len(&self) -> usize {
        self.ring.len()
    }

    /// Whether there are no elements. O(1).
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The most elements that one chunk may hold. O(1).
    #[must_use]
    pub fn chunk_size(&self) -> usize {
        self.ring.chunk_size()
    }

    /// Drops every element and frees their memory. O(*n* + the peak *k*).
    ///
    /// Every mark goes stale, as does every cursor but [`end()`](Self::end).
    pub fn clear(&mut self) {
        drop(self.ring.take());
    }

    /// The first element, if any. O(1).
    #[must_use]
    pub fn front(&self) -> Option<&T> {
        self.ring.get(self.ring.first())
    }

    /// The last element, if any. O(1).
    #[must_use]
    pub fn back(&self) -> Option<&T> {
        self.ring.get(self.ring.last())
    }

    /// The first element, to change in place. O(1). Makes nothing stale.
    pub fn front_mut(&mut self) -> Option<&mut T> {
        self.ring.get_mut(self.ring.first())
    }

    /// The last element, to change in place. O(1). Makes nothing stale.
    pub fn back_mut(&mut self) -> Option<&mut T> {
        self.ring.get_mut(self.ring.last())
    }

    /// Adds a first element. O(1) amortized, plus O(log *k*) if it starts a chunk.
    ///
    /// Cursors into the first chunk go stale, unless it was full and a new one is started.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push_front(&mut self, value: T) {
        self.ring.push_front(value);
    }

    /// Adds a last element. O(1) amortized, plus O(log *k*) if it starts a chunk.
    ///
    /// Cursors into the last chunk go stale, unless it was full and a new one is started.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn push_back(&mut self, value: T) {
        self.ring.push_back(value);
    }

    /// Removes the first element, if any. O(1) amortized, plus O(log *k*) if that empties a chunk.
    ///
    /// Cursors into its chunk go stale.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pop_front(&mut self) -> Option<T> {
        self.ring.pop_front()
    }

    /// Removes the last element, if any. O(1) amortized, plus O(log *k*) if that empties a chunk.
    ///
    /// Cursors into its chunk go stale.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pop_back(&mut self) -> Option<T> {
        self.ring.pop_back()
    }

    /// Removes the first element if there is one and `predicate`, which may change it, accepts it.
    ///
    /// Cost and stale cursors are as for [`pop_front`](Self::pop_front), if it is removed.
    pub fn pop_front_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        if predicate(self.front_mut()?) { self.pop_front() } else { None }
    }

    /// Removes the last element if there is one and `predicate`, which may change it, accepts it.
    ///
    /// Cost and stale cursors are as for [`pop_back`](Self::pop_back), if it is removed.
    pub fn pop_back_if(&mut self, predicate: impl FnOnce(&mut T) -> bool) -> Option<T> {
        if predicate(self.back_mut()?) { self.pop_back() } else { None }
    }

    /// Describes the first broken invariant, if any. For this crate's tests; not stable.
    #[doc(hidden)]
    pub fn check_invariants(&self) -> Result<(), String> {
        self.ring.check()
    }

    /// The levels in the tree of counts, or 0. For this crate's tests; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn counts_height(&self) -> usize {
        self.ring.counts_height()
    }

    /// The heap bytes that the list holds. For this crate's tests; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn heap_bytes(&self) -> usize {
        self.ring.heap_bytes() + size_of_val(&*self.ancestors)
    }

    /// The number, indices and capacity of the chunk that holds the element at `index`, in
    /// O(log² *k*). For the playground; not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn chunk_holding(&self, index: usize) -> (usize, Range<usize>, usize) {
        let (ring, Place { node, offset }) = (&self.ring, self.ring.place_at(index));
        let start_of = |number| ring.index_of(Place::new(ring.node_at(number), 0));
        let (mut number, mut beyond) = (0, ring.chunk_count());
        while number + 1 < beyond {
            let middle = number.midpoint(beyond);
            *(if start_of(middle) <= index { &mut number } else { &mut beyond }) = middle;
        }
        let start = index - offset;
        (number, start..start + ring.chunk_len(node), ring.chunk_capacity(node))
    }

    /// How many elements each chunk's buffer has room for. For the playground; not stable.
    #[doc(hidden)]
    pub fn buffer_capacities(&self) -> impl Iterator<Item = usize> {
        self.ring.keys().map(|key| self.ring.chunk_capacity(key))
    }
}
