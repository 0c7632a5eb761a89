//! Making, finding and releasing marks.

use super::{CROWDED, World};
use crate::model::handles::agree;
use crate::model::op::{At, Span};
use crate::model::shadowed::Shadowed;

impl World {
    pub(super) fn mark(&mut self, at: At) -> Option<()> {
        let (cursor, expected) = self.element_cursor(at);
        let Shadowed { list, shadow } = &mut self.main;
        let (mark, index) = agree(list.mark(cursor), expected)?;
        self.handles.keep_mark(mark, shadow.values[index].id, shadow);
        Some(())
    }

    pub(super) fn mark_each(&mut self, span: Span) {
        let shadow = &self.main.shadow;
        for index in span.within(shadow.len()).take(CROWDED.saturating_sub(shadow.marks.len())) {
            self.mark(At::Index(index as u16));
        }
    }

    pub(super) fn locate(&mut self, n: u8) -> Option<()> {
        let Shadowed { list, shadow } = &mut self.main;
        let (mark, expected) = self.handles.mark(n, shadow)?;
        let (cursor, index) = agree(list.locate(mark), expected)?;
        list[mark].0.changes += 1;
        shadow.values[index].changes += 1;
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
        let (cursor, target) = self.element_cursor(at);
        let ((), index) = agree(self.main.list.move_mark(mark, cursor), expected.and(target))?;
        self.main.shadow.marks.insert(mark, self.main.shadow.values[index].id);
        Some(())
    }

    pub(super) fn marks_in(&mut self, from: At, to: At) -> Option<()> {
        let (from, to, expected) = self.range(from, to);
        let Shadowed { list, shadow } = &self.main;
        let (marks, (from, to)) = agree(list.marks_in(from, to), expected)?;
        let marks: Vec<_> = marks.clone().collect();
        assert_eq!(marks.iter().collect::<std::collections::HashSet<_>>().len(), marks.len());
        // An element's id, once for each of its marks.
        let marked =
            |index: usize| shadow.marks.values().filter(move |&&id| id == shadow.values[index].id);
        let expected = shadow.indices(from, to).into_iter().flat_map(marked);
        assert!(marks.iter().map(|mark| &shadow.marks[mark]).eq(expected));
        Some(())
    }
}
