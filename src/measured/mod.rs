//! [`MeasuredList`], which uses only the list's public API.

// rustdoc lists the methods in the order of these modules. The gaps keep rustfmt from sorting them.
mod basics;

mod queries;

mod edits;

mod bulk;

mod marks;

mod reorder;

mod transfer;

mod elements;
mod traits;
mod tree;
mod upkeep;

use core::marker::PhantomData;
use core::mem::needs_drop;
use core::ops::{Add, Bound, Range, RangeBounds};

use self::elements::Elements;
use self::tree::Tree;
use crate::ChunkList;

/// What a [`MeasuredList`] adds up. The implementing type is only a name, and is never made.
///
/// The sums form a monoid: `+` must be associative, with `Default` as its zero. It need not commute
/// or have an inverse, so a maximum, a line and column, or a struct of several counts all work. Sums
/// are added from left to right and nothing is subtracted, so a float sum does not drift, though it
/// [rounds](MeasuredList#sums-that-round). No edit ever counts an element twice, so an
/// unsigned sum overflows only if the total does. Over untrusted input, let `+` saturate.
///
/// An element's measure must not change through a shared reference while it is in the list. If it
/// does, sums may be wrong, as lookups are in a `HashMap` whose keys change.
pub trait Measure<T> {
    /// The measure of one element, or of many together.
    type Sum: Copy + Default + Add<Output = Self::Sum>;

    /// Whether the list caches each element's measure, so that no query or removal calls
    /// [`of`](Self::of). Otherwise a query or an edit measures some dozens of neighbours again.
    /// Every result is the same either way.
    ///
    /// For a `Sum` of *S* bytes, a long list's sums take from *S* / 24 to *S* / 6 + 2 bytes an
    /// element. Caching adds from *S* to 3 *S* + 2. The high figures come only after many removals.
    ///
    /// By default it holds for an element that is larger than its measure or has a destructor, such
    /// as a record or a `String`. Set it to `true` if a small element is slow to measure, as a key
    /// into a table of yours is. Set it to `false` if memory matters more than speed.
    const CACHED: bool = size_of::<T>() > size_of::<Self::Sum>() || needs_drop::<T>();

    /// Measures one element.
    fn of(element: &T) -> Self::Sum;
}

/// A [`ChunkList`] with prefix sums and range sums, such as the line of a character, the pixel at
/// which a row starts, or the quantity ahead of an order.
///
/// It has every method of the list, and dereferences to it for those that only read. It lacks those
/// that hand out a `&mut T`, since the sums would miss the change: the `_mut` accessors,
/// `extract_if` and `IndexMut`. Use [`update`](Self::update) or [`edit`](Self::edit) instead.
///
/// # Cost
///
/// A query or an edit of one element adds O(log *n*) to what the list takes, and measures a bounded
/// number of elements, whatever the chunk size. An edit of a range also adds O(1) for each element
/// that comes, goes, moves or changes. [`Measure::CACHED`] says how much memory the sums take.
///
/// # Sums that round
///
/// With `f32` or `f64` measures that are not negative, these hold from one edit to the next:
///
/// - `sum(..i)`, [`sum_before`](Self::sum_before), [`total`](Self::total) and the sum that
///   [`seek`](Self::seek) gives agree bit for bit.
/// - That sum never falls as the index rises, and an element that measures zero does not change it.
/// - `seek`, [`seek_in`](Self::seek_in) and [`rseek_in`](Self::rseek_in) give exactly what their
///   definitions over [`sum`](Self::sum) give. So with `|&s| s > y`, a row is found at its own top,
///   and a hidden row or a weight of zero is never found.
///
/// The sums may differ by rounding from those of a plain loop, and any edit may change them by
/// rounding. So may `sum(a..b)` differ from `sum(..b) - sum(..a)`.
///
/// **`f32` runs out of digits near 16 million**, from where adding 1 may change nothing. If the
/// total can get that far, let `of` give an `f64`.
///
/// # Panics in your code
///
/// After a panic in `of`, `+`, a closure, an iterator or a `Drop`, every sum is still correct.
/// The next edit measures every element again. Until then, each query may take O(*n*).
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
///     type Sum = u64;
///
///     fn of(row: &Row) -> u64 {
///         row.height.into()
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
/// let place = feed.mark(index)?;
/// feed.push_front(Row { title: "banner", height: 30 });
/// feed.update(2, |photo| photo.height = 500)?;
/// assert_eq!(feed.sum_before(place), Ok(570));
/// # Ok::<(), chunk_list::Error>(())
/// ```
///
/// # Cut and paste, with marks
///
/// [`split_range`](Self::split_range) cuts a range out into a list of its own, and measures only
/// that range. Its marks go along.
///
/// ```
/// # use chunk_list::{Measure, MeasuredList};
/// # enum Bytes {}
/// # impl Measure<char> for Bytes {
/// #     type Sum = usize;
/// #     fn of(letter: &char) -> usize { letter.len_utf8() }
/// # }
/// let mut text: MeasuredList<char, Bytes> = "un café noir ".chars().collect();
/// let anchor = text.mark(3)?;
///
/// let mut clipboard = text.split_range(anchor, 8)?;
/// assert_eq!((text.total(), clipboard.total()), ("un noir ".len(), "café ".len()));
///
/// text.splice_before(0, &mut clipboard)?;
/// assert_eq!(String::from_iter(&text), "café un noir ");
/// assert_eq!(text.index_of(anchor), Ok(0));
/// # Ok::<(), chunk_list::Error>(())
/// ```
#[doc(alias = "fenwick", alias = "sum_tree")]
pub struct MeasuredList<T, M: Measure<T>> {
    list: ChunkList<T>,
    sums: Tree<M::Sum>,
    /// Set during an edit, and so after a panic in one.
    sums_untrusted: bool,
    measure: PhantomData<fn() -> M>,
}

impl<T, M: Measure<T>> MeasuredList<T, M> {
    #[inline]
    fn elements(&self) -> Elements<'_, T, M> {
        Elements::of(&self.list)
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
        match (start, end) {
            (Some(start), Some(end)) if start <= end && end <= self.len() => start..end,
            _ => unreachable!("the list gave {} elements for a bad range", self.range(range).len()),
        }
    }
}

/// The measure under which a number counts for itself, for the library's own tests.
#[cfg(test)]
pub enum Itself {}

#[cfg(test)]
impl Measure<usize> for Itself {
    type Sum = usize;

    fn of(&number: &usize) -> usize {
        number
    }
}
