//! A B-tree of chunk lengths: from an index to its chunk, and from a chunk to its index.
//!
//! It covers the *inner* chunks, which are all but the head and the tail, and its indices count
//! only their elements. The links stay the truth about order. Three things keep it cheap:
//!
//! - Its order is the ring's, but may start anywhere. Turning the ring only moves `origin`.
//! - The chunk edited last is remembered, and the tree hears of its edits when another is edited.
//! - Groups split but never merge. When the tree [is worn](Counts::is_worn), the ring builds anew.

mod check;
mod group;

use alloc::vec::Vec;

use self::group::{Child, FAN, Group};
use super::work::tally;
use super::{NodeKey, Place};

/// A new tree's groups get this many children, which leaves room for more.
const FILL: usize = FAN * 3 / 4;

/// Where a chunk or a group sits in the group above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat(usize);

impl Seat {
    /// For the root, and for a chunk that is not counted. No group has this number.
    pub const NONE: Self = Self(usize::MAX);

    fn new(group: usize, index: usize) -> Self {
        Self(group * FAN + index)
    }

    /// The group, and the index in it.
    #[inline]
    fn parts(self) -> (usize, usize) {
        (self.0 / FAN, self.0 % FAN)
    }
}

/// The chunk that was edited last.
struct Recent {
    seat: Seat,
    node: NodeKey,
    /// The index of its first element.
    start: usize,
    len: usize,
    /// The length that the tree still has for it.
    weight: usize,
}

impl Recent {
    fn none() -> Self {
        Self { seat: Seat::NONE, node: NodeKey::default(), start: 0, len: 0, weight: 0 }
    }
}

pub struct Counts {
    /// A group that has emptied stays here, unused.
    groups: Vec<Group>,
    root: usize,
    /// The root's weight.
    total: usize,
    /// The weight before the first inner chunk, in the tree's own order.
    origin: usize,
    recent: Recent,
    /// How many chunks the tree was built for.
    built_for: usize,
}

/// How many groups a tree built for this many chunks may grow to: half as many again.
fn group_budget(chunks: usize) -> usize {
    chunks / (FILL - 1) * 3 / 2 + 4
}

impl Counts {
    /// Builds a tree over `chunks` chunks. `seat_next` seats each in turn, and gives its length.
    pub fn build(chunks: usize, mut seat_next: impl FnMut(Seat) -> (NodeKey, usize)) -> Self {
        debug_assert!(chunks > 0);
        tally(chunks);
        // The last edit before a tree is worn may split a group on each level.
        let mut groups = Vec::with_capacity(group_budget(chunks) + chunks.ilog(FILL) as usize + 2);
        add_level(&mut groups, chunks, |_, seat| {
            let (key, len) = seat_next(seat);
            (Child::Chunk(key), len)
        });
        let mut below = 0;
        while groups.len() - below > 1 {
            let children = groups.len() - below;
            add_level(&mut groups, children, |groups, seat| {
                groups[below].seat = seat;
                below += 1;
                (Child::Group(below as u32 - 1), groups[below - 1].total())
            });
        }
        let (root, total) = (below, groups[below].total());
        Self { groups, root, total, origin: 0, recent: Recent::none(), built_for: chunks }
    }

    /// Whether the tree has split too often, or is too large for the chunks that are left.
    /// Either takes enough edits to pay for a new tree, and until then the height is O(log *k*).
    pub fn is_worn(&self, chunks: usize) -> bool {
        self.groups.len() > group_budget(self.built_for) || chunks < self.built_for / 2
    }

    pub fn heap_bytes(&self) -> usize {
        size_of::<Self>() + self.groups.capacity() * size_of::<Group>()
    }

    /// The number of elements in the inner chunks.
    #[inline]
    pub fn len(&self) -> usize {
        self.total - self.recent.weight + self.recent.len
    }

    #[inline]
    pub fn place_at(&self, index: usize) -> Place {
        debug_assert!(index < self.len());
        let Recent { node, start, len, weight, .. } = self.recent;
        if index.wrapping_sub(start) < len {
            return Place::new(node, index - start);
        }
        let unheard = if index < start { 0 } else { len.wrapping_sub(weight) };
        let rank = index.wrapping_sub(unheard).wrapping_add(self.origin);
        // Past the total, the subtraction wraps round to the tree's start. Short of it, it is huge.
        let mut rank = rank.min(rank.wrapping_sub(self.total));
        let mut group = &self.groups[self.root];
        loop {
            tally(1);
            let child;
            (child, rank) = group.child_at(rank);
            match child {
                Child::Chunk(key) => return Place::new(key, rank),
                Child::Group(below) => group = &self.groups[below as usize],
            }
        }
    }

    /// The index of a chunk's first element.
    #[inline]
    pub fn index_of(&self, seat: Seat) -> usize {
        let Recent { start, len, weight, .. } = self.recent;
        if seat == self.recent.seat {
            return start;
        }
        let rank = self.rank(seat);
        let index =
            if rank < self.origin { self.total - self.origin + rank } else { rank - self.origin };
        if index > start { index - weight + len } else { index }
    }

    /// The weight before `seat`, in the tree's own order.
    #[inline]
    fn rank(&self, mut seat: Seat) -> usize {
        let mut rank = 0;
        while let Some(group) = self.groups.get(seat.parts().0) {
            tally(1);
            rank += group.weight_before(seat.parts().1);
            seat = group.seat;
        }
        rank
    }

    /// Adds to the weight at `seat` and above it. A loss is given as its wrapped negative.
    fn add(&mut self, mut seat: Seat, growth: usize) {
        self.total = self.total.wrapping_add(growth);
        while let Some(group) = self.groups.get_mut(seat.parts().0) {
            tally(1);
            group.add(seat.parts().1, growth);
            seat = group.seat;
        }
    }

    /// Notes a chunk's new length.
    #[inline]
    pub fn resize(&mut self, seat: Seat, len: usize) {
        if seat != self.recent.seat {
            self.make_recent(seat);
        }
        self.recent.len = len;
    }

    #[inline(never)]
    fn make_recent(&mut self, seat: Seat) {
        self.settle();
        let (group, index) = seat.parts();
        let (Child::Chunk(node), weight) = self.groups[group].child(index) else {
            unreachable!("a chunk's seat holds a chunk")
        };
        // With no weight, a chunk at the origin could be the first or the last.
        debug_assert!(weight > 0);
        self.recent = Recent { seat, node, start: self.index_of(seat), len: weight, weight };
    }

    /// Tells the tree what became of the recent chunk, and forgets it.
    fn settle(&mut self) {
        let Recent { seat, start, len, weight, .. } = self.recent;
        if start >= self.total - self.origin {
            self.origin = self.origin - weight + len;
        }
        self.add(seat, len.wrapping_sub(weight));
        self.recent = Recent::none();
    }

    /// Says which chunk is the first. It must follow any `insert_after` or `remove`.
    pub fn start_at(&mut self, first: Seat) {
        self.settle();
        self.origin = self.rank(first);
    }

    /// Seats a chunk after another. `reseat` is told of each chunk whose seat is new.
    pub fn insert_after(
        &mut self,
        seat: Seat,
        (key, len): (NodeKey, usize),
        reseat: &mut impl FnMut(NodeKey, Seat),
    ) {
        self.start_changing_seats();
        let seat = self.seat_after(seat, Child::Chunk(key), 0, reseat);
        self.add(seat, len);
    }

    /// Unseats a chunk, which is not the only one.
    pub fn remove(&mut self, mut seat: Seat, reseat: &mut impl FnMut(NodeKey, Seat)) {
        self.start_changing_seats();
        let (_, weight) = self.groups[seat.parts().0].child(seat.parts().1);
        self.add(seat, weight.wrapping_neg());
        while self.groups[seat.parts().0].len() == 1 {
            seat = self.groups[seat.parts().0].seat;
        }
        let (group, index) = seat.parts();
        self.groups[group].remove(index);
        self.tell_children(group, index, reseat);
    }

    fn start_changing_seats(&mut self) {
        self.settle();
        self.origin = 0;
    }

    /// Seats `child` after the child at `seat`, which hands it `weight`.
    fn seat_after(
        &mut self,
        seat: Seat,
        child: Child,
        weight: usize,
        reseat: &mut impl FnMut(NodeKey, Seat),
    ) -> Seat {
        let (mut group, mut index) = seat.parts();
        if self.groups[group].len() == FAN {
            let upper = self.split(group, reseat);
            if index >= FAN / 2 {
                (group, index) = (upper, index - FAN / 2);
            }
        }
        self.groups[group].insert_after(index, child, weight);
        self.tell_children(group, index + 1, reseat);
        Seat::new(group, index + 1)
    }

    /// Moves the upper half of a full group to a new one, and returns that.
    fn split(&mut self, lower: usize, reseat: &mut impl FnMut(NodeKey, Seat)) -> usize {
        if lower == self.root {
            self.root = self.groups.len();
            self.groups.push(Group::new([(Child::Group(lower as u32), self.total)]));
            self.tell_children(self.root, 0, reseat);
        }
        let (upper, half) = (self.groups.len(), self.groups[lower].split_off(FAN / 2));
        let weight = half.total();
        self.groups.push(half);
        self.tell_children(upper, 0, reseat);
        self.seat_after(self.groups[lower].seat, Child::Group(upper as u32), weight, reseat);
        upper
    }

    /// Gives the children of `group` their seats, starting at index `from`.
    fn tell_children(&mut self, group: usize, from: usize, reseat: &mut impl FnMut(NodeKey, Seat)) {
        for index in from..self.groups[group].len() {
            let seat = Seat::new(group, index);
            match self.groups[group].child(index).0 {
                Child::Chunk(key) => reseat(key, seat),
                Child::Group(below) => self.groups[below as usize].seat = seat,
            }
        }
    }
}

/// Adds groups for this many children, which `seat_next` seats and weighs in turn.
fn add_level(
    groups: &mut Vec<Group>,
    children: usize,
    mut seat_next: impl FnMut(&mut [Group], Seat) -> (Child, usize),
) {
    let fill = if children <= FAN { FAN } else { FILL };
    for first in (0..children).step_by(fill) {
        let (number, len) = (groups.len(), fill.min(children - first));
        let group = Group::new((0..len).map(|index| seat_next(groups, Seat::new(number, index))));
        groups.push(group);
    }
}

#[cfg(test)]
mod tests {
    use super::{Counts, NodeKey, Seat};

    #[test]
    fn a_tree_is_worn_once_it_has_lost_or_gained_many_chunks() {
        let chunk = (NodeKey::default(), 1);
        let mut counts = Counts::build(1000, |_| chunk);
        assert_eq!([1000, 600, 400].map(|chunks| counts.is_worn(chunks)), [false, false, true]);
        (0..2000).for_each(|_| counts.insert_after(Seat::new(0, 0), chunk, &mut |_, _| {}));
        assert!(counts.is_worn(3000));
    }
}
