//! [`MeasuredList`] and its queries. It uses only the list's public API.

mod edits;
mod traits;
mod tree;

use alloc::string::String;
use core::fmt::Debug;
use core::marker::PhantomData;
use core::ops::{Add, Bound, Range, RangeBounds};

use self::tree::{Limits, Tree};
use crate::{ChunkList, Cursor, Error};

/// What a [`MeasuredList`] adds up. The implementing type is only a name, and is never made.
///
/// `+` must be associative, with `Default` as its zero. It need not commute or have an inverse, so
/// a maximum, a line and column, or a struct of several counts all work. Sums are added from left
/// to right and nothing is subtracted, so a float sum does not drift.
///
/// An element's measure must not change through a shared reference while it is in the list. If it
/// does, sums may be wrong, as lookups are in a `HashMap` whose keys change.
pub trait Measure<T> {
    /// The measure of one element, or of many together.
    type Sum: Copy + Default + Add<Output = Self::Sum>;

    /// Measures one element.
    fn of(element: &T) -> Self::Sum;
}

/// A [`ChunkList`] that also knows the sum of any range of its elements: the line of a character,
/// the pixel at which a row starts, the quantity ahead of an order.
///
/// It dereferences to the list, for everything that only reads. Edits go through its own methods,
/// which keep the sums right. For any edit that it lacks, there is [`edit`](Self::edit).
///
/// # Cost
///
/// A query or an edit of one element adds O(log *n*) to what the list takes, and measures a bounded
/// number of elements, whatever the chunk size. An edit of a range also adds O(1) for each element
/// that comes or goes. With a `u64` sum, the sums take about a byte an element.
///
/// # Panics in your code
///
/// After a panic in `of`, `+`, a closure, an iterator or a `Drop`, every sum is still right for the
/// elements then in the list. Queries may take O(*n*) until the next edit, which measures all again.
///
/// # A scrolling list
///
/// ```
/// use chunk_list::{Measure, MeasuredList};
///
/// struct Row {
///     title: &'static str,
///     height: u32,
/// }
///
/// enum Pixels {}
///
/// impl Measure<Row> for Pixels {
///     type Sum = u32;
///
///     fn of(row: &Row) -> u32 {
///         row.height
///     }
/// }
///
/// let rows = [("heading", 40), ("photo", 200), ("caption", 20), ("reply", 60)];
/// let mut feed: MeasuredList<Row, Pixels> =
///     rows.into_iter().map(|(title, height)| Row { title, height }).collect();
/// assert_eq!(feed.total(), 320);
///
/// // The window starts at pixel 250, which is 10 pixels into the caption.
/// let (index, top) = feed.seek(|&bottom| bottom > 250).unwrap();
/// assert_eq!((feed[index].title, 250 - top), ("caption", 10));
///
/// // A mark keeps the reader's place while rows above it come and grow.
/// let place = feed.mark(feed.cursor_at(index).unwrap())?;
/// feed.push_front(Row { title: "banner", height: 30 });
/// feed.update(feed.cursor_at(2).unwrap(), |photo| photo.height = 500)?;
/// assert_eq!(feed.sum_before(feed.locate(place)?), Ok(570));
/// # Ok::<(), chunk_list::Error>(())
/// ```
pub struct MeasuredList<T, M: Measure<T>> {
    list: ChunkList<T>,
    sums: Tree<M::Sum>,
    /// Set during an edit, and so after a panic in one. The sums cannot be trusted while it is.
    is_editing: bool,
    measure: PhantomData<fn() -> M>,
}

/// Adds up these elements one by one.
#[inline(never)]
fn measure<T, M: Measure<T>>(list: &ChunkList<T>, range: Range<usize>) -> M::Sum {
    match range.len() {
        0 => M::Sum::default(),
        1 => M::of(&list[range.start]),
        _ => list.range(range).fold(M::Sum::default(), |sum, element| sum + M::of(element)),
    }
}

impl<T, M: Measure<T>> MeasuredList<T, M> {
    /// Makes an empty list with the default chunk size. O(1).
    ///
    /// For another size, convert a [`ChunkList`] with `from`.
    #[must_use]
    pub fn new() -> Self {
        ChunkList::new().into()
    }

    fn with_limits(list: ChunkList<T>, limits: Limits) -> Self {
        let mut measured =
            Self { list, sums: Tree::new(limits), is_editing: true, measure: PhantomData };
        measured.edit(|_| {});
        measured
    }

    /// Drops the sums, and returns the list with its chunk size, cursors and marks. O(*n*).
    #[must_use]
    pub fn into_inner(self) -> ChunkList<T> {
        self.list
    }

    /// The sum of all the elements. O(1).
    #[must_use]
    #[inline]
    pub fn total(&self) -> M::Sum {
        if self.is_editing { measure::<T, M>(self, 0..self.len()) } else { self.sums.total() }
    }

    /// The sum of a range of indices. O(log *n*).
    ///
    /// # Panics
    ///
    /// If the range starts after its end or ends after `len()`.
    #[must_use]
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> M::Sum {
        let (range, measure) = (self.indices(range), |range| measure::<T, M>(self, range));
        if self.is_editing { measure(range) } else { self.sums.sum(range, measure) }
    }

    /// The sum of the elements before `cursor`, which is the total for `end()`. O(log *n*).
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    #[inline]
    pub fn sum_before(&self, cursor: Cursor) -> Result<M::Sum, Error> {
        Ok(self.sum(..self.index_of(cursor)?))
    }

    /// Finds the first element at which the running sum, that element included, `passes`.
    /// O(log *n*).
    ///
    /// Returns its index and the sum before it, or `None` if the total does not pass or the list is
    /// empty. Once `passes` holds it must go on holding, as for
    /// [`partition_point`](ChunkList::partition_point). Otherwise the answer is some element or `None`.
    #[inline]
    pub fn seek(&self, mut passes: impl FnMut(&M::Sum) -> bool) -> Option<(usize, M::Sum)> {
        if self.is_empty() || !passes(&self.total()) {
            return None;
        }
        let (block, mut before) = match self.is_editing {
            true => (0..self.len(), M::Sum::default()),
            false => self.sums.seek(&mut passes),
        };
        // If no other element of the block passes, its last does, but for rounding.
        let offset = self.range(block.start..block.end - 1).position(|element| {
            let running = before + M::of(element);
            let has_passed = passes(&running);
            before = if has_passed { before } else { running };
            has_passed
        });
        Some((offset.map_or(block.end - 1, |offset| block.start + offset), before))
    }

    /// The indices that `range` names. The list itself refuses a bad one, in its own words.
    #[inline]
    #[track_caller]
    fn indices(&self, range: impl RangeBounds<usize>) -> Range<usize> {
        let start = match range.start_bound() {
            Bound::Included(&index) => Some(index),
            Bound::Excluded(&index) => index.checked_add(1),
            Bound::Unbounded => Some(0),
        };
        let end = match range.end_bound() {
            Bound::Included(&index) => index.checked_add(1),
            Bound::Excluded(&index) => Some(index),
            Bound::Unbounded => Some(self.len()),
        };
        match start.zip(end) {
            Some((start, end)) if start <= end && end <= self.len() => start..end,
            _ => unreachable!("the list gave {} elements for a bad range", self.range(range).len()),
        }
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
        if self.is_editing {
            return Ok(0);
        }
        self.sums.check(self.len(), |range| measure::<T, M>(self, range))
    }
}
