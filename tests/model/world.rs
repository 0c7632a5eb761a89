//! Two shadowed lists and a pool of handles, and what each operation should do to them.

use std::mem;

use chunk_list::{ChunkList, Cursor, Error};

use super::handles::{Expected, Handles, agree, on_element};
use super::op::{At, ChunkSize, Edit, Ending, Op, Walk};
use super::reading::{self, walk};
use super::session::Session;
use super::shadowed::{Factory, Item, Shadow, Shadowed};

/// Past this many elements, bulk growth is skipped. Every check takes time in the length.
const CROWDED: usize = 300;

pub struct World {
    main: Shadowed,
    other: Shadowed,
    handles: Handles,
    factory: Factory,
    /// The elements lost to `mem::forget`, or `None` if leaks are not allowed.
    leaked: Option<usize>,
}

impl World {
    pub fn new(chunk_size: ChunkSize) -> Self {
        let mut factory = Factory::default();
        let [main, other] = [(); 2].map(|()| Shadowed::new(chunk_size.get::<Item>(), &mut factory));
        Self { main, other, handles: Handles::new(), factory, leaked: None }
    }

    /// Lets `Ending::Forget` leak. A long fuzz run would run out of memory.
    pub fn allowing_leaks(self) -> Self {
        Self { leaked: Some(0), ..self }
    }

    /// Applies a setup that many runs share, without the checks between its steps.
    pub fn prepared_by(mut self, setup: &[Op]) -> Self {
        for op in setup {
            self.apply(op);
        }
        self
    }

    pub fn run(mut self, ops: &[Op]) {
        for op in ops {
            self.apply(op);
            for subject in [&self.main, &self.other] {
                subject.check();
                self.handles.check(subject);
            }
            assert_eq!(self.factory.alive(), self.len() + self.leaked.unwrap_or(0));
        }
        drop((self.main, self.other));
        assert_eq!(self.factory.alive(), self.leaked.unwrap_or(0));
    }

    fn len(&self) -> usize {
        self.main.shadow.len() + self.other.shadow.len()
    }

    fn cursor(&mut self, at: At) -> (Cursor, Expected) {
        self.handles.cursor(at, &self.main)
    }

    fn element_cursor(&mut self, at: At) -> (Cursor, Expected) {
        let (cursor, expected) = self.cursor(at);
        (cursor, on_element(expected, &self.main.shadow))
    }

    fn keep(&mut self, cursor: Cursor, index: usize) {
        self.handles.keep_cursor(cursor, index, &self.main.shadow);
    }

    fn items(&mut self, count: u8) -> Vec<Item> {
        let count = if self.len() > CROWDED { 0 } else { count % 64 };
        (0..count).map(|_| self.factory.item()).collect()
    }

    /// Returns `None` after a call that failed as it should. The checks then see that it changed nothing.
    fn apply(&mut self, op: &Op) -> Option<()> {
        let Shadowed { list, shadow } = &mut self.main;
        match *op {
            Op::PushFront => {
                let item = self.factory.item();
                shadow.layout.push_front();
                shadow.values.insert(0, item.0);
                list.push_front(item);
            }
            Op::PushBack => {
                let item = self.factory.item();
                shadow.insert(shadow.len(), item.0);
                list.push_back(item);
            }
            Op::PopFront => {
                let expected = (shadow.len() > 0).then(|| shadow.remove(0));
                assert_eq!(list.pop_front().map(|item| item.0), expected);
            }
            Op::PopBack => {
                let expected = shadow.len().checked_sub(1).map(|last| shadow.remove(last));
                assert_eq!(list.pop_back().map(|item| item.0), expected);
            }
            Op::Extend(count) => {
                let items = self.items(count);
                let Shadowed { list, shadow } = &mut self.main;
                items.iter().for_each(|item| shadow.insert(shadow.len(), item.0));
                list.extend(items);
            }
            Op::Insert(at) => self.insert(at)?,
            Op::Erase(at) => {
                let (cursor, expected) = self.element_cursor(at);
                let ((item, next), index) = agree(self.main.list.erase(cursor), expected)?;
                assert_eq!(item.0, self.main.shadow.remove(index));
                self.keep(next, self.main.shadow.stepped(index, 0));
            }
            Op::MoveBefore(at, to) => self.move_before(at, to)?,
            Op::InsertMany(at, count) => {
                let ((cursor, expected), items) = (self.cursor(at), self.items(count));
                let (fresh, index) =
                    agree(self.main.list.insert_many(cursor, items.clone()), expected)?;
                (index..)
                    .zip(&items)
                    .for_each(|(index, item)| self.main.shadow.insert(index, item.0));
                self.keep(fresh, index + items.len());
            }
            Op::EraseRange(from, to) => {
                let (from, to, expected) = self.range(from, to);
                let (fresh, (from, to)) = agree(self.main.list.erase_range(from, to), expected)?;
                let (_, index) = self.main.shadow.remove_range(from, to);
                self.keep(fresh, index);
            }
            Op::Drain(from, to, plan, ending) => self.drain(from, to, plan, ending)?,
            Op::Retain(pattern) => retain(&mut self.main, pattern),
            Op::RotateTo(at) => {
                let (cursor, expected) = self.cursor(at);
                let (front, index) = agree(self.main.list.rotate_to(cursor), expected)?;
                self.main.shadow.values.rotate_left(index);
                self.main.shadow.layout.rotate_to(index);
                self.keep(front, 0);
            }
            Op::Compact => {
                list.compact();
                shadow.layout.compact();
            }
            Op::Clear => {
                list.clear();
                shadow.clear();
            }
            Op::Session(at, ref edits, ending) => self.session(at, edits, ending)?,

            Op::Mark(at) => {
                let (cursor, expected) = self.element_cursor(at);
                let (mark, index) = agree(self.main.list.mark(cursor), expected)?;
                self.handles.keep_mark(mark, index, &self.main.shadow);
            }
            Op::Locate(n) => {
                let kept = self.handles.mark(n)?;
                let (cursor, index) = agree(list.locate(kept.mark), kept.expected(shadow))?;
                self.keep(cursor, index);
            }
            Op::Unmark(n) => {
                let kept = self.handles.mark(n)?;
                agree(list.unmark(kept.mark), kept.expected(shadow))?;
                kept.id = None;
            }

            Op::Next(at) => self.step(at, 1, |list, cursor| list.next(cursor))?,
            Op::Prev(at) => self.step(at, -1, |list, cursor| list.prev(cursor))?,
            Op::Advance(at, steps) => {
                self.step(at, steps.get(), |list, cursor| list.advance(cursor, steps.get()))?;
            }
            Op::Change(at) => {
                let (cursor, expected) = self.element_cursor(at);
                let (item, index) = agree(self.main.list.get_mut(cursor), expected)?;
                item.0.changes += 1;
                self.main.shadow.values[index].changes += 1;
            }
            Op::ChangeEnds => {
                list.front_mut().into_iter().for_each(|item| item.0.changes += 1);
                list.back_mut().into_iter().for_each(|item| item.0.changes += 2);
                shadow.values.first_mut()?.changes += 1;
                shadow.values.last_mut()?.changes += 2;
            }
            Op::Find(n) => {
                let present = shadow.values.get(usize::from(n) % (shadow.len() + 1));
                let wanted = present.map(|&value| self.factory.item_of(value));
                reading::find(&self.main, &wanted.unwrap_or_else(|| self.factory.item()));
            }
            Op::Iter(plan) => walk(list.iter().clone(), &shadow.values, plan, |item| item.0),
            Op::IterFrom(at, plan) => {
                let (cursor, expected) = self.cursor(at);
                let (lap, index) = agree(self.main.list.iter_from(cursor), expected)?;
                let (before, after) = self.main.shadow.values.split_at(index);
                walk(lap, &[after, before].concat(), plan, |item| item.0);
            }
            Op::IterMut(plan) => walk(list.iter_mut(), &shadow.values.clone(), plan, |item| {
                let (index, seen) = (shadow.index_of(item.0.id).unwrap(), item.0);
                item.0.changes += 1;
                shadow.values[index].changes += 1;
                seen
            }),
            Op::Chunks(plan) => reading::walk_chunks(&self.main, plan),
            Op::Compare => reading::compare(list, &self.other.list),

            Op::SwapLists => mem::swap(&mut self.main, &mut self.other),
            Op::SplitOff(at) => self.split_off(at)?,
            Op::Append => {
                list.append(&mut self.other.list);
                shadow.values.append(&mut self.other.shadow.values);
                shadow.layout.append(&mut self.other.shadow.layout);
            }
            Op::CloneToOther if shadow.len() > CROWDED => {}
            Op::CloneToOther => {
                self.other.list = list.clone();
                self.other.adopt_shadow(shadow, &mut self.factory);
            }
            Op::CloneFromOther if self.other.shadow.len() > CROWDED => {}
            Op::CloneFromOther => {
                list.clone_from(&self.other.list);
                self.main.adopt_shadow(&self.other.shadow, &mut self.factory);
            }
            Op::ReplaceOther(size, plan) => {
                let old = self.replace_other(size);
                walk(old.list.into_iter(), &old.shadow.values, plan, |item| item.0);
            }
            Op::ConvertOther(way) => self.convert_other(way),
        }
        Some(())
    }

    fn step(
        &mut self,
        at: At,
        steps: isize,
        call: impl Fn(&ChunkList<Item>, Cursor) -> Result<Cursor, Error>,
    ) -> Option<()> {
        let (cursor, expected) = self.cursor(at);
        let expected = expected.and_then(|index| match self.main.shadow.len() {
            _ if steps == 0 => Ok(index),
            0 => Err(Error::Empty),
            _ => Ok(self.main.shadow.stepped(index, steps)),
        });
        let (reached, index) = agree(call(&self.main.list, cursor), expected)?;
        self.keep(reached, index);
        Some(())
    }

    fn insert(&mut self, at: At) -> Option<()> {
        let ((cursor, expected), item) = (self.cursor(at), self.factory.item());
        let value = item.0;
        let result = self.main.list.insert(cursor, item).map_err(|refused| {
            assert_eq!(refused.value.0, value);
            refused.into()
        });
        let (fresh, index) = agree(result, expected)?;
        self.main.shadow.insert(index, value);
        self.keep(fresh, index);
        Some(())
    }

    fn move_before(&mut self, at: At, to: At) -> Option<()> {
        let ((cursor, from), (target, to)) = (self.element_cursor(at), self.cursor(to));
        let expected = from.and_then(|from| Ok((from, to?)));
        let (fresh, (from, to)) = agree(self.main.list.move_before(cursor, target), expected)?;
        let landing = to - usize::from(from < to);
        if landing != from {
            let value = self.main.shadow.remove(from);
            self.main.shadow.insert(landing, value);
        }
        self.keep(fresh, landing);
        Some(())
    }

    fn range(&mut self, from: At, to: At) -> (Cursor, Cursor, Result<(usize, usize), Error>) {
        let ((from, start), (to, end)) = (self.cursor(from), self.cursor(to));
        (from, to, start.and_then(|start| Ok((start, end?))))
    }

    fn drain(&mut self, from: At, to: At, plan: Walk, ending: Ending) -> Option<()> {
        let (from, to, expected) = self.range(from, to);
        let (drain, (from, to)) = agree(self.main.list.drain(from, to), expected)?;
        let (removed, _) = self.main.shadow.remove_range(from, to);
        match (ending, &mut self.leaked) {
            (Ending::Forget, Some(leaked)) => {
                *leaked += removed.len();
                mem::forget(drain);
            }
            (Ending::Drop, _) => drop(drain),
            _ => walk(drain, &removed, plan, |item| item.0),
        }
        Some(())
    }

    fn session(&mut self, at: At, edits: &[Edit], ending: Ending) -> Option<()> {
        let is_empty = self.main.shadow.len() == 0;
        let (start, expected) = if is_empty { self.cursor(at) } else { self.element_cursor(at) };
        let Self { main: Shadowed { list, shadow }, handles, factory, .. } = self;
        let (mut cursor, index) = agree(list.cursor_mut(start), expected)?;
        let index = Session { cursor: &mut cursor, index, shadow, handles, factory }.run(edits);
        match ending {
            Ending::Forget => mem::forget(cursor),
            Ending::Drop => drop(cursor),
            Ending::Consume => handles.keep_cursor(cursor.into_cursor(), index, shadow),
        }
        Some(())
    }

    fn split_off(&mut self, at: At) -> Option<()> {
        let (cursor, expected) = self.cursor(at);
        let (list, index) = agree(self.main.list.split_off(cursor), expected)?;
        let shadow = Shadow {
            identity: self.factory.number(),
            values: self.main.shadow.values.split_off(index),
            layout: self.main.shadow.layout.split_off(index),
        };
        self.other = Shadowed { list, shadow };
        Some(())
    }

    fn replace_other(&mut self, size: ChunkSize) -> Shadowed {
        mem::replace(&mut self.other, Shadowed::new(size.get::<Item>(), &mut self.factory))
    }

    fn convert_other(&mut self, way: u8) {
        let old = self.replace_other(ChunkSize::Default);
        let Shadowed { list, shadow } = &mut self.other;
        old.shadow.values.iter().for_each(|&value| shadow.insert(shadow.len(), value));
        reading::copy_out(&old.shadow.values, old.shadow.layout.chunk_size);
        let items = Vec::from_iter(old.list);
        *list = match <[Item; 2]>::try_from(items) {
            Ok(pair) => pair.into(),
            Err(items) if items.is_empty() => ChunkList::default(),
            Err(items) if way % 2 == 0 => items.into(),
            Err(items) => items.into_iter().collect(),
        };
    }
}

fn retain(Shadowed { list, shadow }: &mut Shadowed, pattern: u16) {
    let (mut asked, mut kept) = (0, 0);
    list.retain(|item| {
        assert_eq!(item.0, shadow.values[kept]);
        let keep = pattern >> (asked % 16) & 1 == 1;
        asked += 1;
        if keep {
            kept += 1;
        } else {
            shadow.remove(kept);
        }
        keep
    });
    assert_eq!(kept, shadow.len(), "every element is asked about");
}
