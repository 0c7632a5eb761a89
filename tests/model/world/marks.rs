//! Making, finding and releasing marks.

use std::collections::HashSet;

use chunk_list::Marks;

use super::{CROWDED, World};
use crate::model::handles::agree;
use crate::model::op::{At, Span, To};
use crate::model::position::typed;
use crate::model::shadowed::{Census, Item, Shadowed};

impl<C: Census> World<C> {
    pub(super) fn mark(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.element(at);
        let Shadowed { list, shadow } = &mut self.main;
        let (mark, index) = agree(typed!(at => list.mark(at)), expected)?;
        self.handles.keep_mark(mark, shadow.values[index].id, shadow);
        Some(())
    }

    pub(super) fn mark_each(&mut self, span: Span) {
        let shadow = &self.main.shadow;
        let held = shadow.marks.len().max(self.handles.marks_made() / 4);
        for index in span.within(shadow.len()).take(CROWDED.saturating_sub(held)) {
            self.mark(At::Index(index as u16));
        }
    }

    pub(super) fn locate(&mut self, at: At) -> Option<()> {
        let ((at, expected), list) = (self.position(at), &self.main.list);
        assert_eq!(typed!(at => list.index_of(at)), expected);
        let (cursor, index) = agree(typed!(at => list.locate(at)), expected)?;
        self.keep(cursor, index);
        Some(())
    }

    pub(super) fn unmark(&mut self, n: u8) -> Option<()> {
        let (mark, expected) = self.handles.mark(n, &self.main.shadow)?;
        agree(self.main.list.unmark(mark), expected)?;
        self.main.shadow.marks.remove(&mark);
        Some(())
    }

    pub(super) fn move_mark(&mut self, n: u8, at: At) -> Option<()> {
        let (mark, expected) = self.handles.mark(n, &self.main.shadow)?;
        let (at, target) = self.element(at);
        let ((), index) =
            agree(typed!(at => self.main.list.move_mark(mark, at)), expected.and(target))?;
        self.main.shadow.marks.insert(mark, self.main.shadow.values[index].id);
        Some(())
    }

    pub(super) fn move_marks(&mut self, from: At, to: To, onto: At) -> Option<()> {
        let ((from, to, range), (onto, target)) = (self.range(from, to), self.element(onto));
        let Shadowed { list, shadow } = &mut self.main;
        let expected = range.and_then(|range| Ok((range, target?)));
        let (count, ((from, to), onto)) =
            agree(typed!(from, ..to, onto => list.move_marks(from, to, onto)), expected)?;
        let ids: HashSet<u32> =
            shadow.indices(from, to).iter().map(|&i| shadow.values[i].id).collect();
        let moved = shadow.marks.values_mut().filter(|id| ids.contains(id));
        assert_eq!(moved.map(|id| *id = shadow.values[onto].id).count(), count);
        Some(())
    }

    pub(super) fn marks_in(&mut self, from: At, to: To, ends: u8) -> Option<()> {
        let (from, to, expected) = self.range(from, to);
        let (marks, (from, to)) =
            agree(typed!(from, ..to => self.main.list.marks_in(from, to)), expected)?;
        self.expect_marks(marks, &self.main.shadow.indices(from, to), ends);
        Some(())
    }

    pub(super) fn marks_at(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.element(at);
        let (marks, index) = agree(typed!(at => self.main.list.marks_at(at)), expected)?;
        self.expect_marks(marks, &[index], 0b10);
        Some(())
    }

    pub(super) fn mark_at(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.element(at);
        let (mark, index) = agree(typed!(at => self.main.list.mark_at(at)), expected)?;
        let shadow = &self.main.shadow;
        let id = shadow.values[index].id;
        match mark {
            Some(mark) => assert_eq!(shadow.marks.get(&mark), Some(&id)),
            None => assert!(shadow.marks.values().all(|&marked| marked != id)),
        }
        Some(())
    }

    /// Takes each mark from the end that a bit of `ends` picks.
    fn expect_marks(&self, mut marks: Marks<Item<C>>, indices: &[usize], ends: u8) {
        let (shadow, forward) = (&self.main.shadow, Vec::from_iter(marks.clone()));
        assert_eq!(forward.iter().collect::<HashSet<_>>().len(), forward.len());
        // An element's id, once for each of its marks.
        let marked = |&index: &usize| {
            shadow.marks.values().filter(move |&&id| id == shadow.values[index].id)
        };
        assert!(forward.iter().map(|mark| &shadow.marks[mark]).eq(indices.iter().flat_map(marked)));
        assert_eq!(marks.clone().last().as_ref(), forward.last());

        let mut expected = forward.iter().copied();
        for step in 0..forward.len() + 2 {
            match ends >> (step % 8) & 1 {
                0 => assert_eq!(marks.next(), expected.next()),
                _ => assert_eq!(marks.next_back(), expected.next_back()),
            }
        }
    }
}
