//! Stepping, reading, and changing elements in place.

use std::ops::IndexMut;

use chunk_list::{ChunkList, Cursor, Error, IterMut};

use super::World;
use crate::model::handles::agree;
use crate::model::op::{At, Walk};
use crate::model::position::{Position, typed};
use crate::model::reading::walk;
use crate::model::shadowed::{Census, Item, Shadowed, Value};

pub fn change_each<C: Census>(items: IterMut<Item<C>>, values: &mut [Value], plan: Walk) {
    let before = Vec::from(&*values);
    walk(items, &before, plan, |item| {
        let seen = item.0;
        item.0.changes += 1;
        *values.iter_mut().find(|value| **value == seen).unwrap() = item.0;
        seen
    });
}

fn change_by_indexing<C, P: Copy>(list: &mut impl IndexMut<P, Output = Item<C>>, at: P) -> Value {
    list[at].0.changes += 2;
    list[at].0
}

impl<C: Census> World<C> {
    pub(super) fn stride(
        &mut self,
        at: At,
        steps: isize,
        call: impl Fn(&ChunkList<Item<C>>, Position) -> Result<Cursor, Error>,
    ) -> Option<()> {
        let (at, expected) = self.position(at);
        let expected = expected.and_then(|index| match self.main.shadow.len() {
            _ if steps == 0 => Ok(index),
            0 => Err(Error::Empty),
            _ => Ok(self.main.shadow.stepped(index, steps)),
        });
        let (reached, index) = agree(call(&self.main.list, at), expected)?;
        self.keep(reached, index);
        Some(())
    }

    pub(super) fn before(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.position(at);
        let (before, index) = agree(typed!(at => self.main.list.before(at)), expected)?;
        assert_eq!(before.is_some(), index > 0);
        self.keep(before?, index - 1);
        Some(())
    }

    pub(super) fn after(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.element(at);
        let (after, index) = agree(typed!(at => self.main.list.after(at)), expected)?;
        self.keep(after, index + 1);
        Some(())
    }

    pub(super) fn change(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.element(at);
        let Shadowed { list, shadow } = &mut self.main;
        let (item, index) = agree(typed!(at => list.get_mut(at)), expected)?;
        item.0.changes += 1;
        let indexed = match at {
            Position::Index(at) => change_by_indexing(list, at),
            Position::Cursor(at) => change_by_indexing(list, at),
            Position::Mark(at) => change_by_indexing(list, at),
            Position::End(_) => unreachable!("the end has no element"),
        };
        shadow.values[index].changes += 3;
        assert_eq!(indexed, shadow.values[index]);
        assert_eq!(typed!(at => list.get(at)).map(|item| item.0), Ok(shadow.values[index]));
        Some(())
    }

    pub(super) fn change_at(&mut self, n: u16) -> Option<()> {
        let Shadowed { list, shadow } = &mut self.main;
        let index = usize::from(n) % (shadow.len() + 2);
        assert_eq!(list.get_at(index).map(|item| &item.0), shadow.values.get(index));
        assert_eq!(list.get_at_mut(index).map(|item| &item.0), shadow.values.get(index));
        shadow.values.get_mut(index)?.changes += 1;
        list[index].0.changes += 1;
        assert_eq!(list[index].0, shadow.values[index]);
        Some(())
    }

    pub(super) fn change_pair(&mut self, a: At, b: At) -> Option<()> {
        let (a, b, expected) = self.two_elements(a, b);
        let expected =
            expected.and_then(|(a, b)| if a == b { Err(Error::SameElement) } else { Ok((a, b)) });
        let ((first, second), (a, b)) =
            agree(typed!(a, b => self.main.list.get_pair_mut(a, b)), expected)?;
        first.0.changes += 1;
        second.0.changes += 2;
        self.main.shadow.values[a].changes += 1;
        self.main.shadow.values[b].changes += 2;
        Some(())
    }

    fn lap(&self, index: usize) -> Vec<Value> {
        let (before, after) = self.main.shadow.values.split_at(index);
        [after, before].concat()
    }

    pub(super) fn iter_from(&mut self, at: At, plan: Walk) -> Option<()> {
        let (at, expected) = self.position(at);
        let (lap, index) = agree(typed!(at => self.main.list.iter_from(at)), expected)?;
        walk(lap, &self.lap(index), plan, |item| item.0);
        Some(())
    }

    pub(super) fn cursors_from(&mut self, at: At, plan: Walk) -> Option<()> {
        let (at, expected) = self.position(at);
        let (lap, index) = agree(typed!(at => self.main.list.cursors_from(at)), expected)?;
        walk(lap.clone(), &self.lap(index), plan, |(cursor, item)| {
            assert_eq!(self.main.list.get(cursor), Ok(item));
            item.0
        });
        Some(())
    }
}
