//! generic-btree, set up as a list with one element in each leaf. A leaf's index is its handle.

use std::fmt::Debug;
use std::iter;
use std::marker::PhantomData;
use std::ops::Range;

use generic_btree::rle::{CanRemove, HasLength, Mergeable, Sliceable, TryInsert};
use generic_btree::{
    BTree, BTreeTrait, Child, Cursor, FindResult, LeafIndex, PreviousCache, Query,
};

/// An element that has its weight at hand.
pub trait Weighted: Debug {
    fn weight(&self) -> u64;
}

impl Weighted for u64 {
    #[inline]
    fn weight(&self) -> u64 {
        *self
    }
}

/// What the tree adds up. It updates its sums by differences, which is its quicker way.
pub trait Summary: Copy + Debug + Default + Eq + CanRemove {
    fn of(weight: u64) -> Self;
    /// Its last field, by which a search goes.
    fn extent(self) -> u64;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
}

macro_rules! summary {
    ($name:ident($($field:tt: $type:ty),+), $of:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $name($(pub $type),+);

        impl Summary for $name {
            #[inline]
            fn of(weight: u64) -> Self {
                $of(weight)
            }

            #[inline]
            fn extent(self) -> u64 {
                let Self(.., last) = self;
                last
            }

            #[inline]
            fn plus(self, other: Self) -> Self {
                Self($(self.$field.wrapping_add(other.$field)),+)
            }

            #[inline]
            fn minus(self, other: Self) -> Self {
                Self($(self.$field.wrapping_sub(other.$field)),+)
            }
        }

        impl CanRemove for $name {
            #[inline]
            fn can_remove(&self) -> bool {
                *self == Self::default()
            }
        }
    };
}

summary!(Count(0: u64), |_| Self(1));
summary!(Weight(0: u64), Self);
summary!(CountAndWeight(0: u64, 1: u64), |weight| Self(1, weight));

#[derive(Debug)]
struct Leaf<E>(E);

impl<E> HasLength for Leaf<E> {
    #[inline]
    fn rle_len(&self) -> usize {
        1
    }
}

impl<E> Sliceable for Leaf<E> {
    fn _slice(&self, _: Range<usize>) -> Self {
        unreachable!("one element cannot be cut")
    }
}

impl<E> Mergeable for Leaf<E> {
    #[inline]
    fn can_merge(&self, _: &Self) -> bool {
        false
    }

    fn merge_right(&mut self, _: &Self) {
        unreachable!("leaves never merge")
    }

    fn merge_left(&mut self, _: &Self) {
        unreachable!("leaves never merge")
    }
}

impl<E> TryInsert for Leaf<E> {
    #[inline]
    fn try_insert(&mut self, _: usize, other: Self) -> Result<(), Self> {
        Err(other)
    }
}

impl<E> CanRemove for Leaf<E> {
    #[inline]
    fn can_remove(&self) -> bool {
        false
    }
}

struct Summing<S, E>(PhantomData<(S, E)>);

impl<S: Summary, E: Weighted> BTreeTrait for Summing<S, E> {
    type Elem = Leaf<E>;
    type Cache = S;
    type CacheDiff = S;

    #[inline]
    fn calc_cache_internal(cache: &mut S, children: &[Child<Self>]) -> S {
        let total = children.iter().fold(S::default(), |sum, child| sum.plus(child.cache));
        total.minus(std::mem::replace(cache, total))
    }

    #[inline]
    fn apply_cache_diff(cache: &mut S, difference: &S) {
        *cache = cache.plus(*difference);
    }

    #[inline]
    fn merge_cache_diff(difference: &mut S, other: &S) {
        *difference = difference.plus(*other);
    }

    #[inline]
    fn get_elem_cache(leaf: &Leaf<E>) -> S {
        S::of(leaf.0.weight())
    }

    #[inline]
    fn new_cache_to_diff(cache: &S) -> S {
        *cache
    }

    #[inline]
    fn sub_cache(left: &S, right: &S) -> S {
        left.minus(*right)
    }
}

pub struct LeafTree<S: Summary, E: Weighted = u64>(BTree<Summing<S, E>>);

impl<S: Summary> Default for LeafTree<S> {
    fn default() -> Self {
        Self(BTree::new())
    }
}

impl<S: Summary, E: Weighted> LeafTree<S, E> {
    /// A tree and its handles. Collecting fills 10 of a node's 12 places, where pushing fills half.
    pub fn collected(values: impl Iterator<Item = E>) -> (Self, Vec<LeafIndex>) {
        let tree: BTree<Summing<S, E>> = values.map(Leaf).collect();
        let cursors = iter::successors(tree.start_cursor(), |&cursor| tree.next_elem(cursor));
        let leaves = cursors.map(|cursor| cursor.leaf).collect();
        (Self(tree), leaves)
    }

    #[inline]
    pub fn push(&mut self, value: E) -> LeafIndex {
        self.0.push(Leaf(value)).leaf
    }

    #[inline]
    pub fn insert_before(&mut self, leaf: LeafIndex, value: E) -> LeafIndex {
        self.0.insert_by_path(Cursor { leaf, offset: 0 }, Leaf(value)).0.leaf
    }

    #[inline]
    pub fn insert_after(&mut self, leaf: LeafIndex, value: E) -> LeafIndex {
        self.0.insert_by_path(Cursor { leaf, offset: 1 }, Leaf(value)).0.leaf
    }

    /// Changes a leaf and puts up to two after it, in one call. Returns the new ones.
    #[inline]
    pub fn split(
        &mut self,
        leaf: LeafIndex,
        value: E,
        [second, third]: [Option<E>; 2],
    ) -> impl Iterator<Item = LeafIndex> {
        let (_, new) = self.0.update_leaf(leaf, |old| {
            old.0 = value;
            (true, second.map(Leaf), third.map(Leaf))
        });
        new.arr.into_iter()
    }

    #[inline]
    pub fn get(&self, leaf: LeafIndex) -> &E {
        &self.0.get_elem(leaf).unwrap().0
    }

    #[inline]
    pub fn remove(&mut self, leaf: LeafIndex) -> E {
        self.0.remove_leaf(Cursor { leaf, offset: 0 }).unwrap().0
    }

    #[inline]
    pub fn update(&mut self, leaf: LeafIndex, change: impl FnOnce(&mut E)) {
        let Leaf(value) = self.0.get_elem_mut(leaf).unwrap();
        let old = S::of(value.weight());
        change(value);
        let difference = S::of(value.weight()).minus(old);
        self.0.recursive_update_cache(leaf.into(), true, Some(difference));
    }

    pub fn values(&self) -> impl Iterator<Item = &E> {
        self.0.iter().map(|leaf| &leaf.0)
    }

    #[inline]
    pub fn total(&self) -> S {
        *self.0.root_cache()
    }

    #[inline]
    pub fn sum_before(&self, leaf: LeafIndex) -> S {
        let mut sum = S::default();
        self.0.visit_previous_caches(Cursor { leaf, offset: 0 }, |previous| match previous {
            PreviousCache::NodeCache(&cache) => sum = sum.plus(cache),
            PreviousCache::PrevSiblingElem(leaf) => sum = sum.plus(S::of(leaf.0.weight())),
            PreviousCache::ThisElemAndOffset { .. } => {}
        });
        sum
    }

    /// The first leaf at which the running weight is above `weight`, and the sums before it.
    #[inline]
    pub fn seek(&self, weight: u64) -> (LeafIndex, S) {
        let (found, Passed(before)) = self.0.query_with_finder_return(&weight);
        (found.unwrap().leaf(), before)
    }
}

/// What a search by weight has gone past.
struct Passed<S>(S);

impl<S: Summary, E: Weighted> Query<Summing<S, E>> for Passed<S> {
    type QueryArg = u64;

    #[inline]
    fn init(_: &u64) -> Self {
        Self(S::default())
    }

    #[inline]
    fn find_node(&mut self, &weight: &u64, children: &[Child<Summing<S, E>>]) -> FindResult {
        for (index, child) in children.iter().enumerate() {
            let running = self.0.plus(child.cache);
            if running.extent() > weight {
                return FindResult::new_found(index, 0);
            }
            self.0 = running;
        }
        unreachable!("the weight is below the total")
    }

    #[inline]
    fn confirm_elem(&mut self, _: &u64, _: &Leaf<E>) -> (usize, bool) {
        (0, true)
    }
}
