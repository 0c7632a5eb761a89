//! A run of calls on one `CursorMut`.

use chunk_list::CursorMut;

use super::handles::Handles;
use super::op::Edit;
use super::shadowed::{Census, Factory, Item, Shadow};

pub struct Session<'a, 'list, C> {
    pub cursor: &'a mut CursorMut<'list, Item<C>>,
    /// Where the cursor should be. 0 in an empty list.
    pub index: usize,
    pub shadow: &'a mut Shadow,
    pub handles: &'a mut Handles,
    pub factory: &'a mut Factory<C>,
}

impl<C: Census> Session<'_, '_, C> {
    /// Returns the index at which the cursor should have ended.
    pub fn run(mut self, edits: &[Edit]) -> usize {
        self.check();
        for &edit in edits {
            self.apply(edit);
            self.check();
        }
        self.index
    }

    fn apply(&mut self, edit: Edit) {
        let (index, was_empty) = (self.index, self.shadow.len() == 0);
        match edit {
            Edit::Next => {
                self.cursor.move_next();
                self.index = self.shadow.stepped(index, 1);
            }
            Edit::Prev => {
                self.cursor.move_prev();
                self.index = self.shadow.stepped(index, -1);
            }
            Edit::MoveBy(steps) => {
                self.cursor.move_by(steps.get());
                self.index = self.shadow.stepped(index, steps.get());
            }
            Edit::InsertBefore => {
                let item = self.factory.item();
                self.shadow.insert(index, item.0);
                self.cursor.insert_before(item);
                self.index += usize::from(!was_empty);
            }
            Edit::InsertAfter => {
                let item = self.factory.item();
                self.shadow.insert_after(index, item.0);
                self.cursor.insert_after(item);
            }
            Edit::Remove => {
                let expected = (!was_empty).then(|| self.shadow.remove(index));
                assert_eq!(self.cursor.remove_current().map(|item| item.0), expected);
                self.index = self.shadow.stepped(index, 0);
            }
            Edit::Mark => match self.cursor.mark() {
                Some(mark) => {
                    self.handles.keep_mark(mark, self.shadow.values[index].id, self.shadow)
                }
                None => assert!(was_empty),
            },
            Edit::ChangeCurrentAndNeighbours if was_empty => {}
            Edit::ChangeCurrentAndNeighbours => {
                self.cursor.peek_prev().unwrap().0.changes += 1;
                self.cursor.current().unwrap().0.changes += 1;
                self.cursor.peek_next().unwrap().0.changes += 1;
                for steps in -1..=1 {
                    let neighbour = self.shadow.stepped(index, steps);
                    self.shadow.values[neighbour].changes += 1;
                }
            }
        }
    }

    fn check(&mut self) {
        let Self { cursor, index, shadow, .. } = self;
        let near = |steps| shadow.values.get(shadow.stepped(*index, steps));
        assert_eq!(cursor.peek_prev().map(|item| &item.0), near(-1));
        assert_eq!(cursor.current().map(|item| &item.0), near(0));
        assert_eq!(cursor.peek_next().map(|item| &item.0), near(1));
        assert_eq!((cursor.len(), cursor.is_empty()), (shadow.len(), shadow.len() == 0));
        assert_eq!(cursor.index(), (shadow.len() > 0).then_some(*index));
        assert_eq!(cursor.as_list().get_at(*index).map(|item| &item.0), near(0));
        assert_eq!(cursor.is_front(), *index == 0 && shadow.len() > 0);
        assert_eq!(cursor.is_back(), *index + 1 == shadow.len());
    }
}
