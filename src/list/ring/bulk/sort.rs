//! Sorting. The elements are sorted in a `Vec`, each with its marks, and packed into new chunks.

use alloc::vec::Vec;
use core::{cmp::Ordering, mem};

use crate::list::ring::Ring;
use crate::list::ring::marks::{Detached, NO_SLOT, Slot};

/// The start of a linked list of one element's marks. The first lies beside the element, so that
/// after the sort it is found without a cache miss.
#[derive(Clone, Copy)]
struct Link {
    slot: Slot,
    /// An index into the other links.
    next: u32,
}

impl Link {
    const NONE: Self = Self { slot: NO_SLOT, next: u32::MAX };
}

impl<T> Ring<T> {
    pub fn sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() < 2 {
            return;
        }
        let mut marks = self.detach_marks(self.whole());
        let (len, buffers) = (self.len(), self.take_span(self.whole()));
        if marks.is_empty() {
            let mut values = Vec::with_capacity(len);
            buffers.for_each(|mut buffer| values.append(&mut buffer));
            return sort_then(values, compare, |values| {
                self.extend(values.into_iter());
            });
        }
        let (mut linked, mut links) = (Vec::with_capacity(len), Vec::new());
        for buffer in buffers {
            linked.extend(buffer.into_iter().map(|value| (value, Link::NONE)));
        }
        for Detached { slot, offset } in marks.drain(..) {
            let first = &mut linked[offset].1;
            if first.slot != NO_SLOT {
                links.push(*first);
                first.next = links.len() as u32 - 1;
            }
            first.slot = slot;
        }
        let restore = |linked: Vec<(T, Link)>| {
            for (offset, &(_, mut link)) in linked.iter().enumerate() {
                while link.slot != NO_SLOT {
                    marks.push(Detached { slot: link.slot, offset });
                    link = links.get(link.next as usize).copied().unwrap_or(Link::NONE);
                }
            }
            self.extend(linked.into_iter().map(|(value, _)| value));
            self.attach_marks(self.first(), &marks);
        };
        sort_then(linked, |a, b| compare(&a.0, &b.0), restore);
    }
}

/// Sorts `items` and hands them to `restore`, in some order even if `compare` panics.
fn sort_then<E>(
    items: Vec<E>,
    compare: impl FnMut(&E, &E) -> Ordering,
    restore: impl FnMut(Vec<E>),
) {
    struct Sorting<E, F: FnMut(Vec<E>)>(Vec<E>, F);
    impl<E, F: FnMut(Vec<E>)> Drop for Sorting<E, F> {
        fn drop(&mut self) {
            self.1(mem::take(&mut self.0));
        }
    }
    Sorting(items, restore).0.sort_by(compare);
}
