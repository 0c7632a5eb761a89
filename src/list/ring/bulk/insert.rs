//! Adding many neighbouring elements at once, by the rules of single inserts and pushes.

use alloc::collections::VecDeque;

use crate::list::ring::{Bookkeeping, Node, Place, Ring};

/// Whether the rest are quicker to add one by one. A false hint only costs time.
#[inline]
fn are_few(values: &impl Iterator) -> bool {
    values.size_hint().1.is_some_and(|most| most < 4)
}

impl<T> Ring<T> {
    /// Acts as one `insert` before `place` for each value. Returns what `place` has become.
    #[inline]
    pub fn insert_many(&mut self, mut place: Place, mut values: impl Iterator<Item = T>) -> Place {
        if place.is_end() {
            self.extend(values);
            return place;
        }
        while let Some(value) = values.next() {
            // This makes room, so the values after it can go straight into the buffer.
            let landed = self.insert(place, value);
            place = self.next(landed);
            if !are_few(&values) {
                let filled = self.fill(place, &mut values);
                place.offset += filled.added;
                if filled.has_run_out {
                    break;
                }
            }
        }
        place
    }

    /// Acts as one `push_back` for each value.
    #[inline]
    pub fn extend(&mut self, mut values: impl Iterator<Item = T>) {
        // The hint is never asked for while a value is in hand, since a panic would lose that value.
        let mut expected = values.size_hint().0;
        while let Some(value) = values.next() {
            if let Err(value) = self.push_within(self.tail, value, VecDeque::push_back) {
                self.push_back_expecting(value, expected);
            }
            if !are_few(&values) {
                let filled = self.fill(self.after_last(), &mut values);
                if filled.has_run_out {
                    break;
                }
            }
            expected = values.size_hint().0;
        }
    }

    /// Like `push_back`, and it sets room aside for `count` values in the same allocation.
    #[inline(never)]
    fn push_back_expecting(&mut self, value: T, count: usize) {
        if let Some(tail) = self.nodes.get_mut(self.tail) {
            tail.chunk.reserve_for_pushes(count, self.chunk_size);
            self.push_back(value);
        } else {
            let key = self.start_chunk(value, count);
            self.link_after(self.tail, key);
        }
    }

    /// Like an `edit` that inserts as many `values` as the buffer has room for, but sound even if
    /// they panic.
    #[inline(never)]
    fn fill(&mut self, place: Place, values: &mut impl Iterator<Item = T>) -> Filled {
        let node = &mut self.nodes[place.node];
        let old_len = node.chunk.len();
        let room = node.chunk.room(self.chunk_size).min(usize::MAX - self.books.len);
        let filling = Filling { node, books: &mut self.books, place, old_len };
        filling.node.chunk.insert_many(place.offset, values.take(room));
        let added = filling.node.chunk.len() - old_len;
        Filled { added, has_run_out: added < room }
    }
}

struct Filled {
    added: usize,
    /// Whether the iterator has ended.
    has_run_out: bool,
}

/// A chunk that is being filled. Dropping this records the edit, even after a panic.
struct Filling<'a, T> {
    node: &'a mut Node<T>,
    books: &'a mut Bookkeeping,
    place: Place,
    old_len: usize,
}

impl<T> Drop for Filling<'_, T> {
    fn drop(&mut self) {
        self.books.record(self.node, self.place.offset, self.old_len);
    }
}
