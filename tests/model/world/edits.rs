//! Adding and removing elements.

use std::collections::HashSet;
use std::mem;

use chunk_list::{ChunkList, Error, InsertError};

use super::World;
use crate::model::fuse::{Fuse, survive};
use crate::model::handles::agree;
use crate::model::op::{At, Edit, Ending, Span, To, Walk};
use crate::model::position::typed;
use crate::model::reading::walk;
use crate::model::session::Session;
use crate::model::shadowed::{Census, Item, Shadow, Shadowed, Value};

/// The error of an insert, which must have handed `value` back.
fn refusal<C: Census, R>(
    result: Result<R, InsertError<Item<C>>>,
    value: Value,
) -> Result<R, Error> {
    result.map_err(|refused| {
        assert_eq!(refused.value.0, value);
        refused.into()
    })
}

/// Gives `items` until the fuse ends, and expects each one given to go in from `index` on.
fn feed<C: Census>(
    items: Vec<Item<C>>,
    mut fuse: Fuse,
    index: usize,
    shadow: &mut Shadow,
) -> impl Iterator<Item = Item<C>> {
    // The list may set room aside for all that the size hint promises, even if a panic cuts them short.
    if let Fuse::After(_) = fuse {
        shadow.layout.peak_len = shadow.layout.peak_len.max(shadow.len() + items.len());
    }
    (index..).zip(items).map(move |(index, item)| {
        fuse.burn();
        shadow.insert(index, item.0);
        item
    })
}

/// A predicate that is true where `pattern` has a set bit, changes what it sees if it may, and
/// expects an element to go when its answer is `removing`. `kept` counts those that stay.
fn judge<'a>(
    (pattern, removing): (u16, bool),
    mut fuse: Fuse,
    kept: &'a mut usize,
    shadow: &'a mut Shadow,
) -> impl FnMut(Value, u32) -> bool {
    let mut asked = 0;
    move |seen, changes| {
        fuse.burn();
        assert_eq!(seen, shadow.values[*kept]);
        shadow.values[*kept].changes += changes;
        let answer = pattern >> (asked % 16) & 1 == 1;
        asked += 1;
        if answer == removing {
            shadow.remove(*kept);
        } else {
            *kept += 1;
        }
        answer
    }
}

fn changing<C: Census>(
    mut judge: impl FnMut(Value, u32) -> bool,
) -> impl FnMut(&mut Item<C>) -> bool {
    move |item| {
        let answer = judge(item.0, 1);
        item.0.changes += 1;
        answer
    }
}

impl<C: Census> World<C> {
    pub(super) fn extend(&mut self, count: usize) {
        let items = self.items(count);
        let Shadowed { list, shadow } = &mut self.main;
        list.extend(feed(items, Fuse::Never, shadow.len(), shadow));
    }

    pub(super) fn pop_if(&mut self, at_back: bool, is_accepted: bool) {
        let Shadowed { list, shadow } = &mut self.main;
        let predicate = |item: &mut Item<C>| {
            item.0.changes += 1;
            is_accepted
        };
        let popped =
            if at_back { list.pop_back_if(predicate) } else { list.pop_front_if(predicate) };
        let index = shadow.len().checked_sub(1).map(|last| if at_back { last } else { 0 });
        index.inspect(|&index| shadow.values[index].changes += 1);
        let expected = index.filter(|_| is_accepted).map(|index| shadow.remove(index));
        assert_eq!(popped.map(|item| item.0), expected);
    }

    pub(super) fn resize(&mut self, n: u16, fuse: Fuse) -> Option<()> {
        let old_len = self.main.shadow.len();
        let wanted = usize::from(n) % (old_len + 32);
        let items = self.items(wanted.saturating_sub(old_len));
        let (Shadowed { list, shadow }, len) = (&mut self.main, wanted.min(old_len + items.len()));
        shadow.remove_range(len.min(old_len), old_len);
        let mut items = feed(items, fuse, old_len, shadow);
        survive(|| list.resize_with(len, || items.next().unwrap()))?;
        assert_eq!(list.len(), len);
        Some(())
    }

    pub(super) fn compact(&mut self) {
        let Shadowed { list, shadow } = &mut self.main;
        let marked_chunks = |list: &ChunkList<Item<C>>| {
            let ids: HashSet<_> = shadow.marks.values().collect();
            list.chunks().filter(|chunk| chunk.iter().any(|item| ids.contains(&item.0.id))).count()
        };
        let (bytes, marked) = (list.heap_bytes(), marked_chunks(list));
        list.compact();
        let most = bytes + size_of::<[usize; 8]>() * marked_chunks(list).saturating_sub(marked);
        assert!(list.heap_bytes() <= most, "{bytes} bytes became {}", list.heap_bytes());
        shadow.layout.pack();
        shadow.forget_peaks();
    }

    pub(super) fn insert(&mut self, at: At) -> Option<()> {
        let ((at, expected), item) = (self.position(at), self.factory.item());
        let value = item.0;
        let (fresh, index) =
            agree(refusal(typed!(at => self.main.list.insert(at, item)), value), expected)?;
        self.main.shadow.insert(index, value);
        self.keep(fresh, index);
        Some(())
    }

    pub(super) fn insert_after(&mut self, at: At) -> Option<()> {
        let ((at, expected), item) = (self.element(at), self.factory.item());
        let value = item.0;
        let result = refusal(typed!(at => self.main.list.insert_after(at, item)), value);
        let (fresh, index) = agree(result, expected)?;
        self.main.shadow.insert_after(index, value);
        self.keep(fresh, index + 1);
        Some(())
    }

    pub(super) fn insert_marked(&mut self, at: At) -> Option<()> {
        let ((at, expected), item) = (self.position(at), self.factory.item());
        let (Shadowed { list, shadow }, value) = (&mut self.main, item.0);
        let result = refusal(typed!(at => list.insert_marked(at, item)), value);
        let (mark, index) = agree(result, expected)?;
        shadow.insert(index, value);
        self.handles.keep_mark(mark, value.id, shadow);
        Some(())
    }

    pub(super) fn erase(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.element(at);
        let ((item, next), index) = agree(typed!(at => self.main.list.erase(at)), expected)?;
        assert_eq!(item.0, self.main.shadow.remove(index));
        self.keep(next, self.main.shadow.stepped(index, 0));
        Some(())
    }

    pub(super) fn insert_many(&mut self, at: At, count: u8, fuse: Fuse) -> Option<()> {
        let ((at, expected), items) = (self.position(at), self.items(usize::from(count % 64)));
        let Shadowed { list, shadow } = &mut self.main;
        let (count, old_len) = (items.len(), shadow.len());
        let items = feed(items, fuse, expected.unwrap_or(0), shadow);
        let (fresh, index) =
            agree(survive(|| typed!(at => list.insert_many(at, items)))?, expected)?;
        assert_eq!(shadow.len(), old_len + count, "every item is taken");
        self.keep(fresh, index + count);
        Some(())
    }

    pub(super) fn erase_range(&mut self, from: At, to: To) -> Option<()> {
        let (from, to, expected) = self.range(from, to);
        let (fresh, (from, to)) =
            agree(typed!(from, ..to => self.main.list.erase_range(from, to)), expected)?;
        let (_, index) = self.main.shadow.remove_range(from, to);
        self.keep(fresh, index);
        Some(())
    }

    pub(super) fn drain(&mut self, from: At, to: To, plan: Walk, ending: Ending) -> Option<()> {
        let (from, to, expected) = self.range(from, to);
        let (drain, (from, to)) =
            agree(typed!(from, ..to => self.main.list.drain(from, to)), expected)?;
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

    pub(super) fn replace_range(&mut self, span: Span, count: u8, fuse: Fuse) -> Option<()> {
        let items = self.items(usize::from(count % 16));
        let Shadowed { list, shadow } = &mut self.main;
        let range = span.within(shadow.len());
        shadow.remove_range(range.start, range.end);
        let expected_len = shadow.len() + items.len();
        survive(|| list.replace_range(range.clone(), feed(items, fuse, range.start, shadow)))?;
        assert_eq!(shadow.len(), expected_len, "every item is taken");
        Some(())
    }

    pub(super) fn retain(&mut self, pattern: u16, fuse: Fuse) -> Option<()> {
        let (Shadowed { list, shadow }, mut kept) = (&mut self.main, 0);
        let since = shadow.layout.latest_version();
        let mut keep = judge((pattern, false), fuse, &mut kept, shadow);
        let finished = survive(move || match pattern % 3 {
            0 => list.retain_mut(changing(keep)),
            _ => list.retain(|item| keep(item.0, 0)),
        });
        shadow.layout.merge_thinned(since);
        finished?;
        assert_eq!(kept, shadow.len(), "every element is asked about");
        Some(())
    }

    pub(super) fn extract_if(&mut self, pattern: u16, most: u8, fuse: Fuse) -> Option<()> {
        let (Shadowed { list, shadow }, mut kept) = (&mut self.main, 0);
        let (before, most) = (shadow.values.clone(), usize::from(most));
        let extract = list.extract_if(changing(judge((pattern, true), fuse, &mut kept, shadow)));
        assert_eq!(extract.size_hint(), (0, Some(before.len())));
        let taken: Vec<u32> = survive(|| extract.take(most).map(|item| item.0.id).collect())?;
        let wanted = (0..).zip(&before).filter(|(index, _)| pattern >> (index % 16) & 1 == 1);
        assert!(wanted.map(|(_, value)| &value.id).take(most).eq(&taken));
        assert_eq!(shadow.len(), before.len() - taken.len(), "it goes no further than it must");
        Some(())
    }

    pub(super) fn session(&mut self, at: At, edits: &[Edit], ending: Ending) -> Option<()> {
        let is_empty = self.main.shadow.len() == 0;
        let (start, expected) = if is_empty { self.position(at) } else { self.element(at) };
        let Self { main: Shadowed { list, shadow }, handles, factory, .. } = self;
        let (mut cursor, index) = agree(typed!(start => list.cursor_mut(start)), expected)?;
        let index = Session { cursor: &mut cursor, index, shadow, handles, factory }.run(edits);
        match ending {
            Ending::Forget | Ending::Drop => {}
            Ending::Consume => handles.keep_cursor(cursor.into_cursor(), index, shadow),
        }
        Some(())
    }
}
