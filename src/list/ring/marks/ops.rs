//! Making, finding, moving and releasing marks, while their elements stay where they are.

use alloc::{string::String, vec::Vec};

use super::chunk_marks::{ChunkMarks, trim};
use super::names::{Address, MarkId, Slot};
use crate::list::ring::{Place, Ring, Span};

const IS_MARKED: &str = "the table leads to a marked chunk";

impl<T> Ring<T> {
    #[inline]
    pub fn mark(&mut self, place: Place) -> MarkId {
        let id = self.books.marks.issue(self.serials.issue());
        self.attach(id.home, place);
        id
    }

    #[inline(always)]
    pub fn locate(&self, id: MarkId) -> Option<Place> {
        let &Address { node, number } = self.books.marks.find(id)?;
        Some(Place::new(node, self.nodes[node].marks.as_ref().expect(IS_MARKED).offset(number)))
    }

    pub fn unmark(&mut self, id: MarkId) -> Option<()> {
        self.detach(id).map(|slot| self.books.marks.release(slot))
    }

    /// Releases each mark that `other` has too. It costs what `other` holds.
    pub fn release_marks_of(&mut self, other: &Self) {
        let marked = other.keys().filter_map(|key| other.nodes[key].marks.as_ref());
        for mark in marked.flat_map(|marks| marks.all(0)) {
            self.unmark(other.books.marks.id(mark.slot));
        }
    }

    pub fn move_mark(&mut self, id: MarkId, to: Place) -> Option<()> {
        self.detach(id).map(|slot| self.attach(slot, to))
    }

    /// Moves every mark of a span onto one element, and returns how many there were.
    pub fn move_marks(&mut self, span: Span, onto: Place) -> usize {
        let marks = self.detach_marks(span);
        marks.iter().for_each(|mark| self.attach(mark.slot, onto));
        marks.len()
    }

    #[inline]
    pub fn attach(&mut self, slot: Slot, place: Place) {
        let marks = &mut self.nodes[place.node].marks;
        let marks = marks.get_or_insert_with(|| ChunkMarks::new(self.chunk_size));
        marks.attach(slot, place, &mut self.books.marks);
    }

    /// Takes a mark off its element and returns its slot, or `None` if it is already gone.
    fn detach(&mut self, id: MarkId) -> Option<Slot> {
        let &Address { node, number } = self.books.marks.find(id)?;
        let marks = &mut self.nodes[node].marks;
        let slot = marks.as_mut().expect(IS_MARKED).detach(number, &mut self.books.marks);
        trim(marks);
        Some(slot)
    }

    pub fn compact_marks(&mut self) {
        self.books.marks.compact(|Address { node, number }, slot| {
            self.nodes[node].marks.as_mut().expect(IS_MARKED).set_slot(number, slot);
        });
    }

    pub fn check_marks(&self) -> Result<(), String> {
        let mut attached = Vec::new();
        for (key, node) in &self.nodes {
            if let Some(marks) = &node.marks {
                marks.check((key, node.chunk.len()), &mut attached)?;
            }
        }
        self.books.marks.check(attached)
    }
}
