//! Moving one element with its marks, as a `remove` and an `insert`.

use alloc::vec::Vec;

use crate::list::ring::marks::Slot;
use crate::list::ring::{Place, Ring, Span};

/// An element, and the slots of its marks. Few have a second, so there is seldom anything to allocate.
type Lifted<V> = (V, Option<Slot>, Vec<Slot>);

impl<T> Ring<T> {
    /// Moves the element at `from` to just before `to`. Returns where it landed.
    pub fn move_before(&mut self, from: Place, mut to: Place) -> Place {
        if to == from || to == self.next_or_end(from) {
            return from;
        }
        if to.node == from.node && to.offset > from.offset {
            to.offset -= 1;
        }
        self.carry(from, |ring| ring.remove(from).0, |ring, value| ring.insert(to, value))
    }

    /// Moves the element at `from` with its marks. `take` removes it, and `put` says where it lands.
    #[inline(never)]
    pub(super) fn carry<V>(
        &mut self,
        from: Place,
        take: impl FnOnce(&mut Self) -> V,
        put: impl FnOnce(&mut Self, V) -> Place,
    ) -> Place {
        let (value, mark, others) = self.lift_one(from, take);
        let landed = put(self, value);
        others.into_iter().chain(mark).for_each(|slot| self.attach(slot, landed));
        landed
    }

    /// Like `move_before`, where `to` is in `target`.
    pub fn move_to(&mut self, from: Place, target: &mut Self, to: Place) -> Place {
        target.assert_room_for(1);
        let (value, mut mark, mut others) = self.lift_one(from, |ring| ring.remove(from).0);
        let landed = target.insert(to, value);
        while let Some(slot) = mark {
            if let Some(slot) = target.adopt_mark(self, slot) {
                target.attach(slot, landed);
            }
            mark = others.pop();
        }
        landed
    }

    #[inline(always)]
    fn lift_one<V>(&mut self, place: Place, take: impl FnOnce(&mut Self) -> V) -> Lifted<V> {
        let (mut mark, mut others) = (None, Vec::new());
        let value = self.keeping_marks(
            Span { first: place, len: 1 },
            |detached| others.extend(mark.replace(detached.slot)),
            take,
        );
        (value, mark, others)
    }
}
