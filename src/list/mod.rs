//! [`ChunkList`] itself. These files check handles and document; `ring` does the work.
//!
//! The hottest methods are inlined by force, but not in a debug build, where each call would then
//! put several copies of an element in its caller's stack frame.

// rustdoc lists the methods in the order of these modules. The gaps keep rustfmt from sorting them.
mod basics;

mod index;

mod iter;

mod cursor;

mod cursor_mut;

mod mark;

mod bulk;

mod reorder;

mod search;

mod transfer;

mod bag_support;
mod error;
mod identity;
mod inspect;
mod position;
mod ring;
#[cfg(feature = "serde")]
mod serde;
mod traits;

pub use self::cursor::Cursor;
pub use self::cursor_mut::CursorMut;
pub use self::error::{Error, InsertError};
use self::identity::ListId;
#[cfg(feature = "cli")]
pub(crate) use self::inspect::ChunkInfo;
pub use self::iter::{
    Chunk, Chunks, Cursors, Drain, ExtractIf, IntoIter, Iter, IterMut, Marks, Slices,
};
pub use self::mark::Mark;
pub use self::position::{Around, End, Position, RangeEnd};
pub(crate) use self::ring::NodeKey;
use self::ring::Ring;

/// A circular, doubly linked list whose nodes each hold a chunk of elements.
///
/// The [crate's front page](crate) explains positions and ranges, and the letters in which
/// costs are given: *n* elements in *k* chunks of at most *C*.
///
/// # Chunk rules
///
/// 1. An insert goes into its cursor's chunk. A full chunk first splits into even halves.
/// 2. A push onto a full end chunk starts a new chunk, so pushed lists are packed.
/// 3. A node is removed when its last element is. Erasing never merges chunks;
///    [`retain`](Self::retain) merges very short ones, and [`compact`](Self::compact) packs all.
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
/// adding more panics, and leaves the list valid. It also holds at most 2³² − 2 chunks, which take
/// over 300 GB. Starting one more panics, and the elements that were to go in it are dropped.
///
/// # Large elements
///
/// Box elements of over about 32 KiB. Elements are passed by value, and in a debug build one call can
/// put up to 36 copies on the stack. That may overflow it.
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
    ring: Ring<T>,
}
