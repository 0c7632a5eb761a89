//! Moving one element with its marks, as a `remove` and an `insert`.

use alloc::vec::Vec;

use crate::list::ring::marks::Slot;
use crate::list::ring::{Place, Ring, Span};

impl<T> Ring<T> {
    /// Moves the element at `from` to just before `to`. Returns where it landed.
    pub fn move_before(&mut self, from: Place, mut to: Place) -> Place {
        if to == from || to == self.next_or_end(from) {
            return from;
        }
        if to.node == from.node && to.offset > from.offset {
            to.offset -= 1;
        }
        let (value, mark, others) = self.lift_one(from);
        let landed = self.insert(to, value);
        others.into_iter().chain(mark).for_each(|slot| self.attach(slot, landed));
        landed
    }

    /// Like `move_before`, where `to` is in `target`.
    pub fn move_to(&mut self, from: Place, target: &mut Self, to: Place) -> Place {
        target.assert_room_for(1);
        let (value, mut mark, mut others) = self.lift_one(from);
        let landed = target.insert(to, value);
        while let Some(slot) = mark {
            if let Some(slot) = target.adopt_mark(self, slot) {
                target.attach(slot, landed);
            }
            mark = others.pop();
        }
        landed
    }

    /// Removes an element, and returns it with the slots of its marks. Few elements have a second
    /// mark, so there is seldom anything to allocate.
    #[inline(always)]
    fn lift_one(&mut self, place: Place) -> (T, Option<Slot>, Vec<Slot>) {
        let (mut mark, mut others) = (None, Vec::new());
        let (value, _) = self.keeping_marks(
            Span { first: place, len: 1 },
            |detached| others.extend(mark.replace(detached.slot)),
            |ring| ring.remove(place),
        );
        (value, mark, others)
    }
}
