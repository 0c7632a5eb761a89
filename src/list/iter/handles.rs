//! [`Cursors`] and [`Marks`], which give handles.

use core::{fmt, iter::FusedIterator};

use crate::list::mark::Mark;
use crate::list::ring::{MarkWalk, Place, Span};
use crate::work::tally;
use crate::{ChunkList, Cursor};

/// An iterator over elements and their cursors, from [`ChunkList::cursors_from`]. O(1) a step.
///
/// `nth` and `nth_back` take as long as [`ChunkList::advance`]. `count` and `last` are O(1).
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

impl<'a, T> Cursors<'a, T> {
    pub(super) fn new(list: &'a ChunkList<T>, first: Place) -> Self {
        Self { list: Some(list), first, last: list.ring.prev(first), remaining: list.len() }
    }
}

impl<'a, T> Marks<'a, T> {
    pub(in crate::list) fn new(list: &'a ChunkList<T>, span: Span) -> Self {
        Self { list: Some(list), walk: MarkWalk::new(&list.ring, span) }
    }
}

impl<'a, T> Iterator for Cursors<'a, T> {
    type Item = (Cursor, &'a T);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let list = self.list?;
        let place = self.first;
        self.remaining = self.remaining.checked_sub(1)?;
        tally(1);
        self.first = list.ring.next(place);
        Some((list.cursor(place), list.ring.element(place)))
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        self.remaining = self.remaining.saturating_sub(n);
        if self.remaining == 0 {
            return None;
        }
        self.first = self.list?.ring.ahead_of(self.first, n);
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
        let list = self.list?;
        let place = self.last;
        self.remaining = self.remaining.checked_sub(1)?;
        tally(1);
        self.last = list.ring.prev(place);
        Some((list.cursor(place), list.ring.element(place)))
    }

    fn nth_back(&mut self, n: usize) -> Option<Self::Item> {
        self.remaining = self.remaining.saturating_sub(n);
        if self.remaining == 0 {
            return None;
        }
        self.last = self.list?.ring.behind(self.last, n);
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
        self.walk.next(&self.list?.ring).map(Mark)
    }

    fn last(mut self) -> Option<Mark> {
        self.next_back()
    }
}

impl<T> DoubleEndedIterator for Marks<'_, T> {
    fn next_back(&mut self) -> Option<Mark> {
        self.walk.next_back(&self.list?.ring).map(Mark)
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
