//! The mechanism under [`ChunkList`](super::ChunkList): the arena, the links and the chunk rules.
//!
//! Callers hand in only places that exist, since the public types check every handle first.
//! Nothing here drops an element or calls a user's code while the ring is half edited.

mod buffer;
mod check;
mod edit;
mod editor;
mod marks;
#[cfg(feature = "cli")]
mod pairs;
mod splice;
mod stack;
mod walk;

use alloc::{boxed::Box, collections::VecDeque, vec::Vec};
use core::mem;

use slotmap::{Key, SecondaryMap, SlotMap, new_key_type};

pub(super) use self::editor::Editor;
pub(super) use self::marks::MarkId;
use self::marks::{ChunkMarks, MarkTable};

new_key_type! {
    /// The link to a node. The default key is null and finds none.
    pub(crate) struct NodeKey;
}

/// An element's node and its offset in that node's chunk, or the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub node: NodeKey,
    pub offset: usize,
}

impl Place {
    #[inline]
    pub fn new(node: NodeKey, offset: usize) -> Self {
        Self { node, offset }
    }

    /// The gap between the last element and the first.
    #[inline]
    pub fn end() -> Self {
        Self::default()
    }

    #[inline]
    pub fn is_end(self) -> bool {
        self.node.is_null()
    }
}

pub(super) struct Node<T> {
    pub prev: NodeKey,
    pub next: NodeKey,
    /// Renewed whenever `items` gains or loses an element.
    pub stamp: u64,
    /// From 1 to `chunk_size` elements.
    pub items: VecDeque<T>,
    /// `None` unless an element here is marked.
    marks: Option<Box<ChunkMarks>>,
}

/// Issues stamps and mark serials, from 1 up. At one a nanosecond it lasts 584 years.
#[derive(Clone, Copy, Default)]
struct Clock(u64);

impl Clock {
    #[inline]
    fn tick(&mut self) -> u64 {
        self.0 += 1;
        self.0
    }
}

pub(super) struct Ring<T> {
    /// Every node here is on the ring.
    nodes: SlotMap<NodeKey, Node<T>>,
    /// Null when the ring is empty, as is `tail`.
    head: NodeKey,
    /// The head's `prev`, kept here to save `push_back` a lookup.
    tail: NodeKey,
    /// The sum of the chunks' lengths.
    len: usize,
    /// At least 1.
    chunk_size: usize,
    clock: Clock,
    /// An empty buffer that the next new chunk will use.
    spare: VecDeque<T>,
    marks: MarkTable,
}

impl<T> Ring<T> {
    pub fn new(chunk_size: usize) -> Self {
        Self {
            nodes: SlotMap::with_key(),
            head: NodeKey::null(),
            tail: NodeKey::null(),
            len: 0,
            chunk_size,
            clock: Clock::default(),
            spare: VecDeque::new(),
            marks: MarkTable::default(),
        }
    }

    /// Moves everything out. The clock runs on, so no old handle can match what is added later.
    pub fn take(&mut self) -> Self {
        let empty = Self { clock: self.clock, ..Self::new(self.chunk_size) };
        mem::replace(self, empty)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn chunk_size(&self) -> usize {
        self.chunk_size
    }

    pub fn chunk_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn head(&self) -> NodeKey {
        self.head
    }

    pub fn tail(&self) -> NodeKey {
        self.tail
    }

    #[inline]
    pub fn node(&self, key: NodeKey) -> Option<&Node<T>> {
        self.nodes.get(key)
    }

    #[inline]
    pub fn get(&self, place: Place) -> Option<&T> {
        self.nodes.get(place.node)?.items.get(place.offset)
    }

    #[inline]
    pub fn get_mut(&mut self, place: Place) -> Option<&mut T> {
        self.nodes.get_mut(place.node)?.items.get_mut(place.offset)
    }

    /// Every contiguous run of elements, front to back. Some may be empty.
    pub fn runs_mut(&mut self) -> Vec<&mut [T]> {
        // Safe code cannot follow links while it holds earlier nodes, so borrow them all first.
        let mut unvisited: SecondaryMap<NodeKey, &mut Node<T>> = self.nodes.iter_mut().collect();
        let mut runs = Vec::new();
        let mut key = self.head;
        while let Some(node) = unvisited.remove(key) {
            key = node.next;
            runs.extend(<[_; 2]>::from(node.items.as_mut_slices()));
        }
        runs
    }

    /// Adds a node after `prev`, which is null only if the ring is empty.
    #[inline(always)]
    fn link_after(&mut self, prev: NodeKey, items: VecDeque<T>) -> NodeKey {
        self.len = self.len.checked_add(items.len()).expect("length overflow");
        let stamp = self.clock.tick();
        let neighbours = self.nodes.get(prev).map(|node| (prev, node.next));
        let key = self.nodes.insert_with_key(|key| {
            let (prev, next) = neighbours.unwrap_or((key, key));
            Node { prev, next, stamp, items, marks: None }
        });
        match neighbours {
            Some((prev, next)) => {
                self.nodes[prev].next = key;
                self.nodes[next].prev = key;
            }
            None => self.head = key,
        }
        if prev == self.tail {
            self.tail = key;
        }
        key
    }

    /// Takes out a node that has no marks left, and returns its chunk.
    #[inline(always)]
    fn unlink(&mut self, key: NodeKey) -> VecDeque<T> {
        let Node { prev, next, items, .. } =
            self.nodes.remove(key).expect("the node is on the ring");
        self.len -= items.len();
        if next == key {
            self.head = NodeKey::null();
            self.tail = NodeKey::null();
        } else {
            self.nodes[prev].next = next;
            self.nodes[next].prev = prev;
            if key == self.head {
                self.head = next;
            }
            if key == self.tail {
                self.tail = prev;
            }
        }
        items
    }

    /// Moves the seam to just before `key`.
    fn set_head(&mut self, key: NodeKey) {
        self.head = key;
        self.tail = self.nodes[key].prev;
    }
}

/// The copy has the same chunks and no marks.
impl<T: Clone> Clone for Ring<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.chunk_size);
        copy.nodes.reserve(self.nodes.len());
        for (_, node) in self.nodes_in_order() {
            copy.link_after(copy.tail, node.items.clone());
        }
        copy
    }
}
