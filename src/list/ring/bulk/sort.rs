//! Sorting. The elements are sorted in a `Vec`, each with its marks, and packed into new chunks.

use alloc::vec::Vec;
use core::{cmp::Ordering, mem};

use crate::list::ring::Ring;
use crate::list::ring::marks::{Detached, NO_SLOT, Slot};

/// One mark in a linked list of an element's marks.
#[derive(Clone, Copy)]
struct Link {
    slot: Slot,
    /// An index into the other links.
    next: u32,
}

impl Link {
    const NONE: Self = Self { slot: NO_SLOT, next: u32::MAX };
}

/// The first mark lies beside its element, so that after the sort it is found without a cache miss.
struct Marked<T> {
    value: T,
    first_mark: Link,
}

impl<T> Ring<T> {
    pub fn sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() < 2 {
            return;
        }
        let marks = self.detach_marks(self.whole());
        if marks.is_empty() {
            self.sort_unmarked(compare);
        } else {
            self.sort_marked(marks, compare);
        }
    }

    fn sort_unmarked(&mut self, compare: impl FnMut(&T, &T) -> Ordering) {
        let mut values = Vec::with_capacity(self.len());
        for mut buffer in self.take_span(self.whole()) {
            values.append(&mut buffer);
        }
        let mut sorting = UnmarkedSort { ring: self, values };
        sorting.values.sort_by(compare);
    }

    fn sort_marked(
        &mut self,
        mut marks: Vec<Detached>,
        mut compare: impl FnMut(&T, &T) -> Ordering,
    ) {
        let mut elements = Vec::with_capacity(self.len());
        for buffer in self.take_span(self.whole()) {
            elements
                .extend(buffer.into_iter().map(|value| Marked { value, first_mark: Link::NONE }));
        }
        let mut other_links = Vec::new();
        for Detached { slot, offset } in marks.drain(..) {
            let first = &mut elements[offset].first_mark;
            if first.slot != NO_SLOT {
                other_links.push(*first);
                first.next = other_links.len() as u32 - 1;
            }
            first.slot = slot;
        }
        let mut sorting = MarkedSort { ring: self, elements, other_links, marks };
        sorting.elements.sort_by(|a, b| compare(&a.value, &b.value));
    }
}

/// The elements while they are out of their ring. Dropping this puts them back, in some order even if
/// a comparison has panicked.
struct UnmarkedSort<'a, T> {
    ring: &'a mut Ring<T>,
    values: Vec<T>,
}

impl<T> Drop for UnmarkedSort<'_, T> {
    fn drop(&mut self) {
        let values = mem::take(&mut self.values);
        self.ring.extend(values.into_iter());
    }
}

/// The same, with their marks.
struct MarkedSort<'a, T> {
    ring: &'a mut Ring<T>,
    elements: Vec<Marked<T>>,
    other_links: Vec<Link>,
    /// Empty, with room for every mark.
    marks: Vec<Detached>,
}

impl<T> Drop for MarkedSort<'_, T> {
    fn drop(&mut self) {
        let elements = mem::take(&mut self.elements);
        let mut marks = mem::take(&mut self.marks);
        for (offset, element) in elements.iter().enumerate() {
            let mut link = element.first_mark;
            while link.slot != NO_SLOT {
                marks.push(Detached { slot: link.slot, offset });
                link = self.other_links.get(link.next as usize).copied().unwrap_or(Link::NONE);
            }
        }
        self.ring.extend(elements.into_iter().map(|element| element.value));
        self.ring.attach_marks(self.ring.first(), &marks);
    }
}
