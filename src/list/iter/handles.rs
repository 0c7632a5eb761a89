//! [`Cursors`] and [`Marks`], which give handles.

use core::{fmt, iter::FusedIterator};

use crate::list::ring::{MarkWalk, Place, Span};
use crate::work::tally;
use crate::{ChunkList, Cursor, Error, Mark};

/// An iterator over elements and their cursors, from [`ChunkList::cursors_from`]. O(1) a step.
///
/// `nth` and `nth_back` cost what [`ChunkList::advance`] does. `count` and `last` are O(1).
#[must_use = "iterators are lazy"]
pub struct Cursors<'a, T> {
    list: Option<&'a ChunkList<T>>,
    /// The first and last elements that are left, if `remaining` is not 0.
    first: Place,
    last: Place,
    remaining: usize,
}

/// An iterator over the live marks in a range, from [`ChunkList::marks_in`] and
/// [`ChunkList::marks_at`].
#[must_use = "iterators are lazy"]
pub struct Marks<'a, T> {
    list: Option<&'a ChunkList<T>>,
    walk: MarkWalk,
}

impl<T> ChunkList<T> {
    /// Like [`iter_from`](Self::iter_from), with a cursor for each element. O(1) to start.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`].
    pub fn cursors_from(&self, cursor: Cursor) -> Result<Cursors<'_, T>, Error> {
        let first = self.lap_start(cursor)?;
        Ok(Cursors { list: Some(self), first, last: self.ring.prev(first), remaining: self.len() })
    }

    /// Iterates over the live marks in the [range](crate#ranges) `from..to`, in their elements'
    /// order. Marks on one element come in no particular order.
    ///
    /// O(log *k*) to start. Each chunk that it reaches costs a pass over that chunk's marks, and a
    /// sort of those in the range. That goes for either end, so the nearest mark before a place is
    /// as cheap as the one after.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`] or [`Error::Foreign`], for either cursor.
    pub fn marks_in(&self, from: Cursor, to: Cursor) -> Result<Marks<'_, T>, Error> {
        Ok(Marks { list: Some(self), walk: MarkWalk::new(&self.ring, self.span(from, to)?) })
    }

    /// Iterates over the live marks on the element at `cursor`, in no particular order.
    ///
    /// It costs a pass over its chunk's marks, and a sort of those that it gives.
    ///
    /// # Errors
    ///
    /// [`Error::Stale`], [`Error::Foreign`] or [`Error::AtEnd`].
    pub fn marks_at(&self, cursor: Cursor) -> Result<Marks<'_, T>, Error> {
        let element = Span { first: self.element_place(cursor)?, len: 1 };
        Ok(Marks { list: Some(self), walk: MarkWalk::new(&self.ring, element) })
    }
}

impl<'a, T> Iterator for Cursors<'a, T> {
    type Item = (Cursor, &'a T);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (list, place) = (self.list?, self.first);
        self.remaining = self.remaining.checked_sub(1)?;
        tally(1);
        self.first = list.ring.next(place);
        Some((list.cursor(place), list.ring.element(place)))
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.remaining = self.remaining.saturating_sub(n);
        self.first = self.list.filter(|_| self.remaining > 0)?.ring.ahead_of(self.first, n);
        self.next()
    }

    fn count(self) -> usize {
        self.remaining
    }

    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl<T> DoubleEndedIterator for Cursors<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        let (list, place) = (self.list?, self.last);
        self.remaining = self.remaining.checked_sub(1)?;
        tally(1);
        self.last = list.ring.prev(place);
        Some((list.cursor(place), list.ring.element(place)))
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.remaining = self.remaining.saturating_sub(n);
        self.last = self.list.filter(|_| self.remaining > 0)?.ring.behind(self.last, n);
        self.next_back()
    }
}

impl<T> ExactSizeIterator for Cursors<'_, T> {}

impl<T> FusedIterator for Cursors<'_, T> {}

impl<T> Clone for Cursors<'_, T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<T> Default for Cursors<'_, T> {
    fn default() -> Self {
        Self { list: None, first: Place::end(), last: Place::end(), remaining: 0 }
    }
}

impl<T: fmt::Debug> fmt::Debug for Cursors<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<T> Iterator for Marks<'_, T> {
    type Item = Mark;

    fn next(&mut self) -> Option<Mark> {
        let list = self.list?;
        self.walk.next(&list.ring).map(|(id, _)| list.mark_named(id))
    }

    fn last(mut self) -> Option<Mark> {
        self.next_back()
    }
}

impl<T> DoubleEndedIterator for Marks<'_, T> {
    fn next_back(&mut self) -> Option<Mark> {
        let list = self.list?;
        self.walk.next_back(&list.ring).map(|id| list.mark_named(id))
    }
}

impl<T> FusedIterator for Marks<'_, T> {}

impl<T> Clone for Marks<'_, T> {
    fn clone(&self) -> Self {
        Self { list: self.list, walk: self.walk.clone() }
    }
}

impl<T> Default for Marks<'_, T> {
    fn default() -> Self {
        Self { list: None, walk: MarkWalk::default() }
    }
}

impl<T> fmt::Debug for Marks<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
