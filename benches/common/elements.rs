//! Elements as programs hold them: records, and lines of text.

use std::{fmt::Debug, mem};

use chunk_list::Measure;

use super::leaf_tree::Weighted;
use super::{Random, Weighed};

pub trait Element: Debug + Sized + 'static {
    fn name() -> String;
    fn random(random: &mut Random) -> Self;
    /// What a race reads, to show that it has reached the element.
    fn tag(&self) -> u64;

    /// The element as generic-btree holds it, with its weight at hand.
    type Leaf: Weighted;
    fn into_leaf(self) -> Self::Leaf;
    fn in_leaf(leaf: &Self::Leaf) -> &Self;
    fn swap_into(leaf: &mut Self::Leaf, other: &mut Self);
}

/// It takes 8 bytes for each of `WORDS`, and 8 more.
#[derive(Debug)]
#[repr(C)]
pub struct Record<const WORDS: usize> {
    weight: u32,
    id: u32,
    rest: [u64; WORDS],
}

pub type Record64 = Record<7>;
pub type Record256 = Record<31>;

impl<const WORDS: usize> From<u64> for Record<WORDS> {
    fn from(number: u64) -> Self {
        Self { weight: 1 + (number % 40) as u32, id: number as u32, rest: [number; WORDS] }
    }
}

impl<const WORDS: usize> Weighted for Record<WORDS> {
    #[inline]
    fn weight(&self) -> u64 {
        self.weight.into()
    }
}

impl<const WORDS: usize> Measure<Record<WORDS>> for Weighed {
    type Sum = usize;

    #[inline]
    fn of(record: &Record<WORDS>) -> usize {
        record.weight() as usize
    }
}

impl<const WORDS: usize> Element for Record<WORDS> {
    fn name() -> String {
        format!("records of {} bytes", size_of::<Self>())
    }

    fn random(random: &mut Random) -> Self {
        Self::from(random.below(1 << 20) as u64)
    }

    #[inline]
    fn tag(&self) -> u64 {
        self.id.into()
    }

    type Leaf = Self;

    #[inline]
    fn into_leaf(self) -> Self {
        self
    }

    #[inline]
    fn in_leaf(leaf: &Self) -> &Self {
        leaf
    }

    #[inline]
    fn swap_into(leaf: &mut Self, other: &mut Self) {
        mem::swap(leaf, other);
    }
}

/// In UTF-16 units, as the Language Server Protocol counts.
impl Measure<String> for Weighed {
    type Sum = usize;

    #[inline]
    fn of(line: &String) -> usize {
        line.encode_utf16().count()
    }
}

impl Weighted for (usize, String) {
    #[inline]
    fn weight(&self) -> u64 {
        self.0 as u64
    }
}

impl Element for String {
    fn name() -> String {
        "lines".into()
    }

    fn random(random: &mut Random) -> Self {
        let len = random.below(85);
        let letter = |_| match random.below(500) {
            0 => '→',
            number => char::from(b'a' + (number % 26) as u8),
        };
        (0..len).map(letter).chain(['\n']).collect()
    }

    #[inline]
    fn tag(&self) -> u64 {
        self.len() as u64
    }

    type Leaf = (usize, Self);

    #[inline]
    fn into_leaf(self) -> Self::Leaf {
        (Weighed::of(&self), self)
    }

    #[inline]
    fn in_leaf(leaf: &Self::Leaf) -> &Self {
        &leaf.1
    }

    #[inline]
    fn swap_into((weight, line): &mut Self::Leaf, other: &mut Self) {
        mem::swap(line, other);
        *weight = Weighed::of(line);
    }
}
