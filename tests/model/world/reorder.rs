//! Reordering. The shadow's marks name elements by id, so they are expected to follow.

use chunk_list::{ChunkList, Error};

use super::{World, pair};
use crate::model::fuse::{Fuse, survive};
use crate::model::handles::agree;
use crate::model::op::{At, To};
use crate::model::position::typed;
use crate::model::shadowed::{Census, Item, Shadow, Shadowed, Value};
use crate::model::survey::Survey;

/// The chunks that rotating the circle to `index` may touch.
fn near_a_rotation(shadow: &Shadow, index: usize) -> Vec<usize> {
    let touched = [0, index, shadow.len() - 1].map(|index| shadow.layout.chunk_of(index).0);
    touched.into_iter().flat_map(|number| number.saturating_sub(1)..=number + 1).collect()
}

/// The values once the elements with these indices stand before the one with index `before`.
fn moved(shadow: &Shadow, indices: &[usize], before: usize) -> Vec<Value> {
    let stays = |index: &usize| !indices.contains(index);
    let order = (0..before).filter(stays).chain(indices.iter().copied());
    order.chain((before..shadow.len()).filter(stays)).map(|index| shadow.values[index]).collect()
}

impl<C: Census> World<C> {
    pub(super) fn move_before(&mut self, at: At, to: At) -> Option<()> {
        let (at, target, expected) = pair(self.element(at), self.position(to));
        let (fresh, (from, to)) =
            agree(typed!(at, target => self.main.list.move_before(at, target)), expected)?;
        let landing = to - usize::from(from < to);
        if landing != from {
            let value = self.main.shadow.remove(from);
            self.main.shadow.insert(landing, value);
        }
        self.keep(fresh, landing);
        Some(())
    }

    pub(super) fn move_range(&mut self, from: At, to: To, before: At) -> Option<()> {
        let ((from, to, range), (before, target)) = (self.range(from, to), self.position(before));
        let shadow = &self.main.shadow;
        let expected = range.and_then(|(from, to)| {
            let (indices, before) = (shadow.indices(from, to), target?);
            // The seam has two names: before the first element, and `end()`.
            let is_inside = indices.windows(2).any(|two| before == two[1] || before == two[0] + 1);
            if is_inside { Err(Error::InsideRange) } else { Ok((indices, [from, to, before])) }
        });
        let Ok((indices, positions)) = expected else {
            assert_eq!(
                typed!(from, ..to, before => self.main.list.move_range(from, to, before)).err(),
                expected.err()
            );
            return None;
        };

        let [start, end, target] = positions;
        let values = match target == start || target == end {
            true => shadow.values.clone(),
            false => moved(shadow, &indices, target),
        };
        let mut near = Vec::new();
        if values != shadow.values {
            let (first, last) = (indices[0], indices[indices.len() - 1]);
            near.extend(
                [first, last + 1, target]
                    .map(|index| shadow.layout.around(index))
                    .into_iter()
                    .flatten(),
            );
            if first > last {
                near.extend(near_a_rotation(shadow, end));
            }
            if indices.len() <= shadow.layout.chunk_size / 4 {
                near.extend(indices.iter().map(|&index| shadow.layout.chunk_of(index).0));
            }
        }
        let survey = Survey::new(&self.main, near);
        let fresh =
            typed!(from, ..to, before => self.main.list.move_range(from, to, before)).unwrap();

        let old = std::mem::replace(&mut self.main.shadow.values, values);
        let values = &self.main.shadow.values;
        let is_join = |&index: &usize| !old.windows(2).any(|two| two == &values[index - 1..=index]);
        let joins: Vec<usize> = (1..old.len()).filter(is_join).collect();
        survey.judge(&mut self.main, &joins);
        let landing = indices.first().and_then(|&first| self.main.shadow.index_of(old[first].id));
        self.keep(fresh, landing.unwrap_or(target));
        Some(())
    }

    pub(super) fn rotate_to(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.position(at);
        self.rotate(expected.unwrap_or(0), |list| {
            let front = typed!(at => list.rotate_to(at));
            assert_eq!(front, expected.map(|_| list.begin()));
        });
        Some(())
    }

    /// Expects `call` to make the element at `index` the front.
    pub(super) fn rotate(&mut self, index: usize, call: impl FnOnce(&mut ChunkList<Item<C>>)) {
        let len = self.main.shadow.len();
        let rotates = (1..len).contains(&index);
        let near = if rotates { near_a_rotation(&self.main.shadow, index) } else { Vec::new() };
        let is_short = index.min(len - index) <= self.main.shadow.layout.chunk_size / 4;
        let survey = Survey::new(&self.main, near).with_pops_if(is_short);
        call(&mut self.main.list);
        self.main.shadow.values.rotate_left(index);
        survey.judge(&mut self.main, &[len - index]);
    }

    pub(super) fn swap(&mut self, a: At, b: At) -> Option<()> {
        let (a, b, expected) = self.two_elements(a, b);
        let ((), (a, b)) = agree(typed!(a, b => self.main.list.swap(a, b)), expected)?;
        if a != b {
            self.main.shadow.values.swap(a, b);
            self.main.shadow.layout.reorder([a, b]);
        }
        Some(())
    }

    pub(super) fn reverse_range(&mut self, from: At, to: To) -> Option<()> {
        let (from, to, expected) = self.range(from, to);
        let ((), (from, to)) =
            agree(typed!(from, ..to => self.main.list.reverse_range(from, to)), expected)?;
        self.expect_reversed(from, to);
        Some(())
    }

    pub(super) fn expect_reversed(&mut self, from: usize, to: usize) {
        let shadow = &mut self.main.shadow;
        let (indices, old) = (shadow.indices(from, to), shadow.values.clone());
        for (&index, &mirror) in indices.iter().zip(indices.iter().rev()) {
            shadow.values[index] = old[mirror];
        }
        if indices.len() > 1 {
            shadow.layout.reorder(indices);
        }
    }

    pub(super) fn sort(&mut self, way: u8, mut fuse: Fuse) {
        let Shadowed { list, shadow } = &mut self.main;
        let key = |value: &Value| match way % 3 {
            0 => value.id,
            _ => value.id.wrapping_mul(way.into()) % 11,
        };
        let mut fused_key = |item: &Item<C>| {
            fuse.burn();
            key(&item.0)
        };
        let finished = survive(|| match way % 3 {
            0 => list.sort(),
            1 => list.sort_by_key(fused_key),
            _ => list.sort_by(|a, b| fused_key(a).cmp(&fused_key(b))),
        });
        if finished.is_some() {
            shadow.values.sort_by_key(key);
        } else {
            // Any order will do. An element that is missing has no position.
            shadow
                .values
                .sort_by_cached_key(|value| list.iter().position(|item| item.0 == *value).unwrap());
        }
        if shadow.len() > 1 {
            shadow.layout.pack();
        }
    }
}
