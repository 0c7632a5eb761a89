//! The mechanism under [`ChunkList`](super::ChunkList): the arena, the links and the chunk rules.
//!
//! The assignment's list is `place`, this file, `links`, `step`, `edit` and `ends`. The rest can be
//! read later: `chunk` stores a node's elements, `bulk` edits ranges, `counts` finds indices, and
//! `marks` follows elements.
//!
//! Callers hand in only places that exist, since the public types check every handle first.
//! Elements come and go in two ways: a chunk changes and the [`Bookkeeping`] records it, or
//! `links.rs` adds or takes a whole one. Both leave the length, stamps, marks and counts in order.

mod bulk;
mod check;
mod chunk;
mod counts;
mod edit;
mod ends;
mod links;
mod marks;
mod memory;
mod place;
mod shortcuts;
mod step;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use core::mem;

use slotmap::{Key, SlotMap};

use self::chunk::Chunk;
use self::counts::{Counts, TreePos};
pub(super) use self::links::Side;
use self::marks::{ChunkMarks, MarkTable, RecycledRoom, Serials};
pub(super) use self::marks::{MarkId, MarkWalk};
pub(crate) use self::place::NodeKey;
pub(super) use self::place::{IndexedPlace, IndexedSpan, Place, Span};

#[derive(Clone)]
struct Node<T> {
    prev: NodeKey,
    next: NodeKey,
    /// Renewed whenever the chunk gains, loses or reorders elements, which makes cursors stale.
    stamp: u64,
    /// From 1 to `chunk_size` elements while the node is on the ring. The spare has none.
    chunk: Chunk<T>,
    /// Where the counts hold this chunk's length. The head and the tail need not be counted.
    tree_pos: TreePos,
    /// `None` unless an element here is marked.
    marks: Option<Box<ChunkMarks>>,
}

impl<T> Node<T> {
    /// Chunk rule 4: shrinks the buffer, and the room for marks, if mostly empty.
    #[inline(always)]
    fn trim(&mut self, is_inner: bool) {
        self.chunk.trim();
        if let Some(marks) = &mut self.marks {
            marks.trim(is_inner);
        }
    }
}

/// Issues stamps, from 1 up. At one stamp each nanosecond, it would last 584 years.
#[derive(Clone, Copy, Default)]
struct Clock {
    now: u64,
    /// An older stamp reads as this one. So raising it renews every stamp at once.
    floor: u64,
}

impl Clock {
    #[inline]
    fn tick(&mut self) -> u64 {
        self.now += 1;
        self.now
    }
}

/// Everything outside a node that has to follow the edits to its chunk.
#[derive(Clone, Default)]
struct Bookkeeping {
    /// The sum of the chunks' lengths.
    len: usize,
    /// `None` while there are so few chunks that walking them is quicker.
    counts: Option<Box<Counts>>,
    clock: Clock,
    marks: MarkTable,
    recycled_room: RecycledRoom,
}

impl Bookkeeping {
    /// Learns that a chunk, which had `old_len` elements, has gained or lost some at `offset`.
    /// The marks of lost elements end here, unless they were detached first.
    #[inline(always)]
    fn record<T>(&mut self, node: &mut Node<T>, offset: usize, old_len: usize) {
        let new_len = node.chunk.len();
        // This is negative if elements were lost.
        let growth = new_len.wrapping_sub(old_len) as isize;
        self.record_growth(node, growth);
        if node.marks.is_some() {
            self.follow_edit(&mut node.marks, offset, old_len, new_len);
        }
        if node.tree_pos != TreePos::NONE {
            if let Some(counts) = &mut self.counts {
                counts.resize(node.tree_pos, new_len);
            }
        }
    }

    /// Updates the list's length and the chunk's stamp. That is all that `shortcuts.rs` needs.
    #[inline(always)]
    fn record_growth<T>(&mut self, node: &mut Node<T>, growth: isize) {
        self.len = self.len.wrapping_add_signed(growth);
        node.stamp = self.clock.tick();
    }
}

pub(super) struct Ring<T> {
    /// Every node here is on the ring, except the spare.
    nodes: SlotMap<NodeKey, Node<T>>,
    /// How many nodes are on the ring.
    chunk_count: usize,
    /// Null when the ring is empty, as is `tail`.
    head: NodeKey,
    /// The head's `prev`, kept here to save `push_back` a lookup.
    tail: NodeKey,
    /// At least 1.
    chunk_size: usize,
    /// Whether a long ring gets counts.
    may_count: bool,
    /// A node that was emptied, or null. The next chunk to start with one element reuses it and its
    /// buffer. A push does that, and so does an insert at a chunk size of 1 or 2.
    spare: NodeKey,
    /// Issues the numbers that tell marks apart.
    serials: Serials,
    books: Bookkeeping,
}

impl<T> Ring<T> {
    pub fn new(chunk_size: usize) -> Self {
        debug_assert!(chunk_size > 0);
        Self {
            nodes: SlotMap::with_key(),
            chunk_count: 0,
            head: NodeKey::null(),
            tail: NodeKey::null(),
            chunk_size,
            may_count: true,
            spare: NodeKey::null(),
            serials: Serials::default(),
            books: Bookkeeping::default(),
        }
    }

    /// An empty ring with the same settings.
    pub fn sibling(&self) -> Self {
        Self { may_count: self.may_count, ..Self::new(self.chunk_size) }
    }

    /// Moves everything out. The clock runs on, so no old cursor can match what is added later.
    pub fn take(&mut self) -> Self {
        let mut empty = self.sibling();
        empty.books.clock = self.books.clock;
        empty.serials = mem::take(&mut self.serials);
        mem::replace(self, empty)
    }

    /// Lets `change` add or remove neighbouring elements at `place`. It must not call a user's code.
    #[inline(always)]
    fn edit<R>(&mut self, place: Place, change: impl FnOnce(&mut Chunk<T>) -> R) -> R {
        let node = &mut self.nodes[place.node];
        let old_len = node.chunk.len();
        let result = change(&mut node.chunk);
        self.books.record(node, place.offset, old_len);
        result
    }

    /// Like `edit`, for a removal. It then shrinks the buffer, if that is mostly empty.
    #[inline(always)]
    fn edit_and_trim<R>(&mut self, place: Place, change: impl FnOnce(&mut Chunk<T>) -> R) -> R {
        let is_inner = self.is_inner(place.node);
        let node = &mut self.nodes[place.node];
        let old_len = node.chunk.len();
        let result = change(&mut node.chunk);
        self.books.record(node, place.offset, old_len);
        node.trim(is_inner);
        result
    }

    /// Whether the length can grow by `extra`. Only elements of no size can be too many.
    #[inline(always)]
    fn has_room_for(&self, extra: usize) -> bool {
        size_of::<T>() > 0 || extra <= usize::MAX - self.len()
    }

    pub fn assert_room_for(&self, extra: usize) {
        assert!(
            self.has_room_for(extra),
            "length overflow: a list holds at most usize::MAX elements"
        );
    }

    /// Makes a chunk's cursors stale, although it holds as many elements as before.
    fn restamp(&mut self, key: NodeKey) {
        self.nodes[key].stamp = self.books.clock.tick();
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.books.len
    }

    #[inline]
    pub fn chunk_size(&self) -> usize {
        self.chunk_size
    }

    #[inline]
    pub fn chunk_count(&self) -> usize {
        self.chunk_count
    }

    #[inline]
    pub fn tail(&self) -> NodeKey {
        self.tail
    }

    #[inline]
    pub fn chunk_len(&self, key: NodeKey) -> usize {
        self.nodes[key].chunk.len()
    }

    pub fn chunk_capacity(&self, key: NodeKey) -> usize {
        self.nodes[key].chunk.capacity()
    }

    /// The stamp that a valid cursor into this chunk has, or `None` if there is no such node.
    #[inline]
    pub fn stamp(&self, key: NodeKey) -> Option<u64> {
        let node = self.nodes.get(key)?;
        Some(node.stamp.max(self.books.clock.floor))
    }

    /// The stamp of the chunk that was edited last.
    #[inline]
    pub fn latest_stamp(&self) -> u64 {
        self.books.clock.now
    }

    #[inline]
    pub fn element(&self, place: Place) -> &T {
        self.nodes[place.node].chunk.get(place.offset)
    }

    #[inline]
    pub fn element_mut(&mut self, place: Place) -> &mut T {
        self.nodes[place.node].chunk.get_mut(place.offset)
    }

    /// Like `element_mut`, and quicker if the chunk is only ever edited at its ends.
    #[inline]
    pub fn in_order_element_mut(&mut self, place: Place) -> &mut T {
        &mut self.nodes[place.node].chunk.deque_in_order()[place.offset]
    }

    /// The element at `place`, or `None` at the end.
    #[inline]
    pub fn get(&self, place: Place) -> Option<&T> {
        let node = self.nodes.get(place.node)?;
        Some(node.chunk.get(place.offset))
    }

    #[inline]
    pub fn get_mut(&mut self, place: Place) -> Option<&mut T> {
        let node = self.nodes.get_mut(place.node)?;
        Some(node.chunk.get_mut(place.offset))
    }

    /// The slice that holds the element at `place`, and its index there.
    #[inline]
    pub fn slice_at(&self, place: Place) -> (&[T], usize) {
        crate::work::tally(1);
        self.nodes[place.node].chunk.slice_at(place.offset)
    }
}
