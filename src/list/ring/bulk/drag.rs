//! Moving one element with its marks, as a removal and an insert.

use alloc::vec::Vec;

use crate::list::ring::marks::Slot;
use crate::list::ring::{Place, Ring};

/// The marks that have been taken off one element. Few elements have a second, so there is seldom
/// anything to allocate.
pub(super) struct LiftedMarks {
    latest: Option<Slot>,
    earlier: Vec<Slot>,
}

impl<T> Ring<T> {
    /// Moves the element at `from` to just before `to`. Returns where it landed.
    pub fn move_before(&mut self, from: Place, mut to: Place) -> Place {
        if to == from || to == self.next_or_end(from) {
            return from;
        }
        if to.node == from.node && to.offset > from.offset {
            to.offset -= 1;
        }
        let (value, marks) = self.lift_one(from, |ring| ring.remove_value(from));
        let landed = self.insert(to, value);
        self.put_marks_on(landed, marks);
        landed
    }

    /// Like `move_before`, where `to` is in `target`.
    pub fn move_to(&mut self, from: Place, target: &mut Self, to: Place) -> Place {
        target.assert_room_for(1);
        let (value, mut marks) = self.lift_one(from, |ring| ring.remove_value(from));
        let landed = target.insert(to, value);
        while let Some(slot) = marks.latest {
            if let Some(new_slot) = target.adopt_mark(self, slot) {
                target.attach(new_slot, landed);
            }
            marks.latest = marks.earlier.pop();
        }
        landed
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn remove_value(&mut self, place: Place) -> T {
        let (value, _next) = self.remove(place);
        value
    }

    /// Lets `remove` take out the element at `place`. Its marks do not end, but are returned.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn lift_one<V>(
        &mut self,
        place: Place,
        remove: impl FnOnce(&mut Self) -> V,
    ) -> (V, LiftedMarks) {
        let mut lifted = LiftedMarks { latest: None, earlier: Vec::new() };
        let is_inner = self.is_inner(place.node);
        let node = &mut self.nodes[place.node];
        // The chunk's marks follow the edit first, and are away from their node while it is made.
        let mut staying = node.marks.take();
        if let Some(marks) = &mut staying {
            let removed = place.offset..place.offset + 1;
            marks.close_up(removed, node.chunk.len(), &mut self.books.marks, |_, mark| {
                if let Some(earlier) = lifted.latest {
                    lifted.earlier.push(earlier);
                }
                lifted.latest = Some(mark.slot);
            });
            self.books.trim_marks(&mut staying, is_inner);
        }
        let value = remove(self);
        if staying.is_some() {
            self.nodes[place.node].marks = staying;
        }
        (value, lifted)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn put_marks_on(&mut self, place: Place, marks: LiftedMarks) {
        for slot in marks.earlier {
            self.attach(slot, place);
        }
        if let Some(slot) = marks.latest {
            self.attach(slot, place);
        }
    }
}
