//! A list, and the plain `Vec` that shadows it.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

use chunk_list::{ChunkList, Error, Mark};

use super::fuse::Fuse;
use super::layout::Layout;

/// A number that no other element has, and a count of changes made in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value {
    pub id: u32,
    pub changes: u32,
}

/// The part of an element that decides whether it has a destructor. The list removes the two kinds
/// in different ways.
pub trait Census: Clone + Debug + Default + Ord + Hash {
    /// How many clones of this one are alive, if it can tell.
    fn clones(&self) -> Option<usize>;
}

/// It counts the live elements, which exposes leaks and double drops.
impl Census for Rc<()> {
    fn clones(&self) -> Option<usize> {
        Some(Rc::strong_count(self) - 1)
    }
}

impl Census for () {
    fn clones(&self) -> Option<usize> {
        None
    }
}

/// What the lists hold.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item<C>(pub Value, C);

thread_local!(pub static CLONE_FUSE: Cell<Fuse> = const { Cell::new(Fuse::Never) });

impl<C: Clone> Clone for Item<C> {
    fn clone(&self) -> Self {
        let mut fuse = CLONE_FUSE.replace(Fuse::Never);
        fuse.burn();
        CLONE_FUSE.set(fuse);
        Self(self.0, self.1.clone())
    }
}

#[cfg(feature = "serde")]
impl<C> serde::Serialize for Item<C> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0.id, self.0.changes).serialize(serializer)
    }
}

/// A loaded item is outside the factory's count.
#[cfg(feature = "serde")]
impl<'de, C: Census> serde::Deserialize<'de> for Item<C> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (id, changes) = serde::Deserialize::deserialize(deserializer)?;
        Ok(Self(Value { id, changes }, C::default()))
    }
}

#[derive(Default)]
pub struct Factory<C> {
    issued: u32,
    census: C,
}

impl<C: Census> Factory<C> {
    pub fn number(&mut self) -> u32 {
        self.issued += 1;
        self.issued
    }

    pub fn item(&mut self) -> Item<C> {
        let id = self.number();
        self.item_of(Value { id, changes: 0 })
    }

    pub fn item_of(&self, value: Value) -> Item<C> {
        Item(value, self.census.clone())
    }

    #[track_caller]
    pub fn assert_alive(&self, expected: usize) {
        self.census.clones().inspect(|&alive| assert_eq!(alive, expected, "live elements"));
    }
}

/// What a list should hold, and in what chunks.
#[derive(Clone)]
pub struct Shadow {
    /// Stands for the list's own identity.
    pub identity: u32,
    pub values: Vec<Value>,
    pub layout: Layout,
    /// Every live mark, and its element's id.
    pub marks: HashMap<Mark, u32>,
    /// The most marks since the last `clear` or `compact`.
    peak_marks: usize,
}

impl Shadow {
    pub fn new(chunk_size: usize, factory: &mut Factory<impl Census>) -> Self {
        Self {
            identity: factory.number(),
            values: Vec::new(),
            layout: Layout::new(chunk_size),
            marks: HashMap::new(),
            peak_marks: 0,
        }
    }

    /// If the list has this mark already, it stays where it is.
    pub fn add_mark(&mut self, mark: Mark, id: u32) {
        self.marks.entry(mark).or_insert(id);
        self.peak_marks = self.peak_marks.max(self.marks.len());
    }

    /// Ends the marks whose elements have left.
    pub fn bury_marks(&mut self) {
        if !self.marks.is_empty() {
            let ids: HashSet<u32> = self.values.iter().map(|value| value.id).collect();
            self.marks.retain(|_, id| ids.contains(id));
        }
    }

    /// The indices of the range `from..to`, which may cross the seam.
    pub fn indices(&self, from: usize, to: usize) -> Vec<usize> {
        if from <= to { (from..to).collect() } else { (from..self.len()).chain(0..to).collect() }
    }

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

    /// In an empty list, `index` is 0.
    pub fn insert_after(&mut self, index: usize, value: Value) {
        self.layout.insert_after(index);
        self.values.insert(self.len().min(index + 1), value);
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
        self.marks.clear();
        self.layout.accept(Vec::new());
        self.forget_peaks();
    }

    pub fn clear_marks(&mut self) {
        self.marks.clear();
        self.peak_marks = 0;
    }

    /// Takes the marks that `donor` has on these values, which have come from there.
    pub fn adopt_marks(&mut self, donor: &Self, values: &[Value]) {
        let moved =
            donor.marks.iter().filter(|(_, id)| values.iter().any(|value| value.id == **id));
        moved.for_each(|(&mark, &id)| self.add_mark(mark, id));
    }

    pub fn forget_peaks(&mut self) {
        self.layout.forget_peaks();
        self.peak_marks = self.marks.len();
    }

    /// The list has been given another's tables, which may be a quarter full.
    pub fn expect_handed_tables(&mut self) {
        self.layout.peak_chunks = 4 * self.layout.versions().count();
        self.peak_marks = self.marks.len();
    }

    /// A clone may copy a table of nodes that is a quarter full.
    pub fn allow_for_copied_tables(&mut self) {
        self.layout.peak_chunks *= 4;
    }

    /// The most heap that a list may hold. Only the tables, the end buffers and the spare one may
    /// recall a peak, and `clear` and `compact` end that.
    fn heap_bound(&self, item: usize) -> usize {
        let Layout { chunk_size, peak_chunks, peak_len, .. } = self.layout;
        let chunks = self.layout.versions().count();
        let buffers = 4 * item * self.len() + 32 * chunks;
        let idle_buffers = 3 * item * chunk_size.min(2 * peak_len + 2);
        let counts = if chunks < 4 { 0 } else { 3000 + 100 * chunks };
        let marks = 140 * self.marks.len();
        // A few chunks more may come and go within one operation.
        let tables = 200 * (peak_chunks + 4) + 200 * self.peak_marks;
        buffers + idle_buffers + counts + marks + tables
    }
}

pub struct Shadowed<C> {
    pub list: ChunkList<Item<C>>,
    pub shadow: Shadow,
}

impl<C: Census> Shadowed<C> {
    pub fn new(chunk_size: usize, factory: &mut Factory<C>) -> Self {
        let shadow = Shadow::new(chunk_size, factory);
        Self { list: ChunkList::with_chunk_size(chunk_size).unwrap(), shadow }
    }

    /// Gives a clone's elements ids of their own.
    pub fn renumber(&mut self, factory: &mut Factory<C>) {
        self.check();
        let mut new_ids = HashMap::new();
        for (item, value) in (&mut self.list).into_iter().zip(&mut self.shadow.values) {
            item.0.id = factory.number();
            new_ids.insert(value.id, item.0.id);
            value.id = item.0.id;
        }
        self.shadow.marks.values_mut().for_each(|id| *id = new_ids[id]);
    }

    /// Tries a relative's live marks, under the names that it gives them itself.
    pub fn check_marks_of(&self, relative: &Self) {
        let (list, ends) = (&self.list, [relative.list.begin(), relative.list.end()]);
        for mark in relative.list.marks_in(ends[0], ends[1]).unwrap() {
            let reached = list.locate(mark).map(|cursor| &list[cursor].0.id);
            assert_eq!(reached, self.shadow.marks.get(&mark).ok_or(Error::Stale));
        }
    }

    /// For a list whose buffers have all come from another. Not even those at its ends are mostly empty.
    pub fn check_handed_buffers(&self) {
        for (chunk, room) in self.list.chunks().zip(self.list.buffer_capacities()) {
            assert!(room <= 4 * chunk.len(), "a buffer for {room} holds {}", chunk.len());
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
        let marks = list.marks_in(list.begin(), list.end()).unwrap();
        let marks: Vec<_> = marks.map(|mark| (mark, list[mark].0.id)).collect();
        assert_eq!(marks.len(), self.shadow.marks.len());
        assert!(marks.iter().all(|(mark, id)| self.shadow.marks.get(mark) == Some(id)));
        let (held, bound) = (list.heap_bytes(), self.shadow.heap_bound(size_of::<Item<C>>()));
        assert!(held <= bound, "{held} heap bytes, where {bound} would do");
    }
}
