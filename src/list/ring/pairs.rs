//! Shortcuts for the facade's `Circle`, whose elements are `Copy` and never marked.
//!
//! Each does the work of several cursor calls with one node lookup per chunk. Together they more
//! than double the speed of a Solitaire batch.

use super::{Place, Ring, buffer};

impl<T: Copy> Ring<T> {
    /// Steps round from `start` to the first element that `is_pair` accepts together with the next,
    /// trying at most `limit`. Returns its place and the steps taken.
    #[inline]
    pub fn find_pair(
        &self,
        start: Place,
        limit: usize,
        is_pair: impl Fn(T, T) -> bool,
    ) -> Option<(Place, usize)> {
        let mut place = start;
        let mut steps = 0;
        while steps < limit {
            let (front, back) = self.nodes[place.node].items.as_slices();
            let run = match place.offset.checked_sub(front.len()) {
                None => &front[place.offset..],
                Some(offset) => &back[offset..],
            };
            let found = run.windows(2).position(|pair| is_pair(pair[0], pair[1]));
            let passed = found.unwrap_or(run.len() - 1);
            place.offset += passed;
            steps += passed;
            if found.is_some() {
                break;
            }
            // The neighbour of a run's last element is in the next run.
            let next = self.next(place);
            if is_pair(run[passed], *self.get(next)?) {
                break;
            }
            place = next;
            steps += 1;
        }
        (steps < limit).then_some((place, steps))
    }

    /// Removes the element at `place` and the next, which is another. Also returns what follows.
    #[inline]
    pub fn remove_pair(&mut self, place: Place) -> ([T; 2], Place) {
        let node = &mut self.nodes[place.node];
        let (front, back) = node.items.as_mut_slices();
        let rest = front.get_mut(place.offset..).filter(|_| back.is_empty());
        // With a third element behind the pair, the node stays and so does the place.
        if let Some(rest @ &mut [first, second, _, ..]) = rest {
            rest.copy_within(2.., 0);
            node.items.truncate(node.items.len() - 2);
            buffer::trim(&mut node.items);
            node.stamp = self.clock.tick();
            self.len -= 2;
            return ([first, second], place);
        }
        let (first, place) = self.remove(place);
        let (second, place) = self.remove(place);
        ([first, second], place)
    }

    /// Replaces the elements with `values`, packed as if pushed, reusing nodes and their buffers.
    pub fn overwrite(&mut self, values: &[T]) {
        let mut runs = values.chunks(self.chunk_size);
        if self.nodes.len() > runs.len() {
            self.take();
        }
        let mut key = self.head;
        self.len = 0;
        for run in runs.by_ref().take(self.nodes.len()) {
            let node = &mut self.nodes[key];
            node.items.clear();
            node.items.reserve_exact(run.len());
            node.items.extend(run);
            node.stamp = self.clock.tick();
            self.len += run.len();
            key = node.next;
        }
        for run in runs {
            self.link_after(self.tail, run.to_vec().into());
        }
    }
}
