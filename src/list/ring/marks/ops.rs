//! Making, finding, moving and releasing marks, while their elements stay where they are.

use alloc::{string::String, vec::Vec};

use super::chunk_marks::ChunkMarks;
use super::names::{Address, MarkId, Slot};
use super::recycled::RecycledRoom;
use super::table::MarkTable;
use crate::invariant::expect_eq;
use crate::list::ring::{NodeKey, Place, Ring, Span};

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
        let marks = self.nodes[node].marks.as_ref().expect(IS_MARKED);
        Some(Place::new(node, marks.offset(number)))
    }

    /// Any one mark on the element at `place`.
    #[inline]
    pub fn mark_at(&self, place: Place) -> Option<MarkId> {
        let marks = self.nodes[place.node].marks.as_ref()?;
        let slot = marks.any_at(place.offset)?;
        Some(self.books.marks.id(slot))
    }

    pub fn unmark(&mut self, id: MarkId) -> Option<()> {
        let slot = self.detach(id)?;
        self.books.marks.release(slot);
        Some(())
    }

    /// Releases each mark that `other` has too. It costs what `other` holds.
    pub fn release_marks_of(&mut self, other: &Self) {
        for key in other.keys() {
            let Some(marks) = &other.nodes[key].marks else { continue };
            for mark in marks.all(0) {
                self.unmark(other.books.marks.id(mark.slot));
            }
        }
    }

    pub fn move_mark(&mut self, id: MarkId, to: Place) -> Option<()> {
        let slot = self.detach(id)?;
        self.attach(slot, to);
        Some(())
    }

    /// Moves every mark of a span onto one element, and returns how many there were.
    pub fn move_marks(&mut self, span: Span, onto: Place) -> usize {
        let marks = self.detach_marks(span);
        for mark in &marks {
            self.attach(mark.slot, onto);
        }
        marks.len()
    }

    #[inline]
    pub fn attach(&mut self, slot: Slot, place: Place) {
        let (marks, table) = self.marks_of(place.node);
        marks.attach(slot, place, table);
    }

    /// The marks of a chunk that is about to get one.
    #[inline(always)]
    pub(super) fn marks_of(&mut self, key: NodeKey) -> (&mut ChunkMarks, &mut MarkTable) {
        let is_end = !self.is_inner(key);
        let new_room = || self.books.recycled_room.for_chunk(is_end, self.chunk_size);
        let marks = self.nodes[key].marks.get_or_insert_with(new_room);
        (marks, &mut self.books.marks)
    }

    /// Takes a mark off its element and returns its slot, or `None` if it is already gone.
    fn detach(&mut self, id: MarkId) -> Option<Slot> {
        let &Address { node, number } = self.books.marks.find(id)?;
        let is_inner = self.is_inner(node);
        let marks = &mut self.nodes[node].marks;
        let slot = marks.as_mut().expect(IS_MARKED).detach(number, &mut self.books.marks);
        self.books.trim_marks(marks, is_inner);
        Some(slot)
    }

    pub fn clear_marks(&mut self) {
        self.for_each_node(|node| node.marks = None);
        self.books.marks = MarkTable::default();
        self.books.recycled_room = RecycledRoom::default();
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
                marks.check(key, node.chunk.len(), &mut attached)?;
                let is_wasteful = self.is_inner(key) && marks.is_mostly_empty();
                expect_eq("mostly empty room for an inner chunk's marks", false, is_wasteful)?;
            }
        }
        self.books.marks.check(attached)
    }
}
