//! A list, and the plain `Vec` that shadows it.

use std::rc::Rc;

use chunk_list::ChunkList;

use super::layout::Layout;

/// A number that no other element has, and a count of changes made in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value {
    pub id: u32,
    pub changes: u32,
}

/// What the lists hold. The `Rc` counts the live ones, which exposes leaks and double drops.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item(pub Value, Rc<()>);

#[derive(Default)]
pub struct Factory {
    issued: u32,
    census: Rc<()>,
}

impl Factory {
    pub fn number(&mut self) -> u32 {
        self.issued += 1;
        self.issued
    }

    pub fn item(&mut self) -> Item {
        let id = self.number();
        self.item_of(Value { id, changes: 0 })
    }

    pub fn item_of(&self, value: Value) -> Item {
        Item(value, Rc::clone(&self.census))
    }

    pub fn alive(&self) -> usize {
        Rc::strong_count(&self.census) - 1
    }
}

/// What a list should hold, and in what chunks.
#[derive(Clone)]
pub struct Shadow {
    /// Stands for the list's own identity.
    pub identity: u32,
    pub values: Vec<Value>,
    pub layout: Layout,
}

impl Shadow {
    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.values.iter().position(|value| value.id == id)
    }

    pub fn insert(&mut self, index: usize, value: Value) {
        self.layout.insert_before(index);
        self.values.insert(index, value);
    }

    pub fn remove(&mut self, index: usize) -> Value {
        self.layout.remove(index);
        self.values.remove(index)
    }

    /// Removes `from..to`, which may cross the seam. Also returns the new index of `to`.
    pub fn remove_range(&mut self, from: usize, to: usize) -> (Vec<Value>, usize) {
        let end = if from <= to { to } else { self.len() };
        let mut removed: Vec<Value> = (from..end).map(|_| self.remove(from)).collect();
        if from <= to {
            return (removed, from);
        }
        removed.extend((0..to).map(|_| self.remove(0)));
        (removed, 0)
    }

    /// The index that `steps` single steps from `index` lead to. `len` stands for `end()`.
    pub fn stepped(&self, index: usize, steps: isize) -> usize {
        let start = if index == self.len() && steps > 0 { -1 } else { index as i128 };
        (start + steps as i128).rem_euclid(self.len().max(1) as i128) as usize
    }

    pub fn clear(&mut self) {
        self.values.clear();
        self.layout.clear();
    }
}

pub struct Shadowed {
    pub list: ChunkList<Item>,
    pub shadow: Shadow,
}

impl Shadowed {
    pub fn new(chunk_size: usize, factory: &mut Factory) -> Self {
        let layout = Layout::new(chunk_size);
        let shadow = Shadow { identity: factory.number(), values: Vec::new(), layout };
        Self { list: ChunkList::with_chunk_size(chunk_size).unwrap(), shadow }
    }

    /// Takes over a clone's expectations from its source, then makes its elements unique again.
    pub fn adopt_shadow(&mut self, source: &Shadow, factory: &mut Factory) {
        self.shadow = Shadow { identity: factory.number(), ..source.clone() };
        self.check();
        for (item, value) in (&mut self.list).into_iter().zip(&mut self.shadow.values) {
            value.id = factory.number();
            item.0.id = value.id;
        }
    }

    pub fn check(&self) {
        let (list, Shadow { values, layout, .. }) = (&self.list, &self.shadow);
        assert_eq!(list.check_invariants(), Ok(()));
        assert_eq!((list.len(), list.is_empty()), (values.len(), values.is_empty()));
        assert_eq!(&list.iter().map(|item| item.0).collect::<Vec<_>>(), values);
        assert_eq!(list.chunk_size(), layout.chunk_size);
        assert_eq!(list.chunks().map(|chunk| chunk.len()).collect::<Vec<_>>(), layout.lens());
        assert_eq!(list.front().map(|item| &item.0), values.first());
        assert_eq!(list.back().map(|item| &item.0), values.last());
        assert_eq!(list.cursor_at(0), Some(list.begin()));
        assert_eq!(list.cursor_at(values.len()), Some(list.end()));
        assert_eq!(list.cursor_at(values.len() + 1), None);
    }
}
