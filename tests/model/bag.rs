//! The model of a `GrabBag`: a `Vec` with `swap_remove`, drawing from the same generator.

use std::collections::BTreeSet;

use arbitrary::Arbitrary;
use chunk_list::GrabBag;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::fuse::{Fuse, survive};
use super::op::{ChunkSize, Walk};
use super::reading::walk;
use super::shadowed::{self, Factory, Value};

type Item = shadowed::Item<std::rc::Rc<()>>;

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum BagOp {
    Insert,
    Extend(u8),
    Grab,
    GrabMany(u8),
    GrabWith(u16),
    Choose,
    /// Keeps the items whose id, modulo 16, is a set bit.
    Retain(u16, Fuse),
    Iter(Walk),
    IterMut(Walk),
    /// Goes on with a bag that was stored and loaded again.
    SaveAndLoad,
    Clear,
    /// Goes on with a clone, and uses up the original with `into_iter`.
    SwitchToClone(Walk),
}

pub fn run(seed: u64, chunk_size: ChunkSize, ops: &[BagOp]) {
    let mut bag = match chunk_size {
        ChunkSize::Default => GrabBag::with_seed(seed),
        _ => GrabBag::with_seed_and_chunk_size(seed, chunk_size.get::<Item>()).unwrap(),
    };
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let grab = |bag: &mut GrabBag<Item>, values: &mut Vec<Value>, generator: &mut _| {
        let expected = draw(generator, values.len()).map(|index| values.swap_remove(index));
        assert_eq!(bag.grab().map(|item| item.0), expected);
    };
    let (mut factory, mut values) = (Factory::default(), Vec::new());

    for &op in ops {
        match op {
            BagOp::Insert => {
                let item = factory.item();
                values.push(item.0);
                bag.insert(item);
            }
            BagOp::Extend(count) => {
                bag.extend((0..count).map(|_| factory.item()).inspect(|item| values.push(item.0)));
            }
            BagOp::Grab => grab(&mut bag, &mut values, &mut generator),
            BagOp::GrabMany(count) => {
                (0..count).for_each(|_| grab(&mut bag, &mut values, &mut generator))
            }
            BagOp::Iter(plan) => walk((&bag).into_iter(), &values, plan, |item| item.0),
            BagOp::GrabWith(n) => {
                let index = usize::from(n).checked_rem(values.len());
                let grabbed = bag.grab_with(|len| usize::from(n) % len);
                assert_eq!(
                    grabbed.map(|item| item.0),
                    index.map(|index| values.swap_remove(index))
                );
            }
            BagOp::Choose => {
                let expected = draw(&mut generator, values.len()).map(|index| values[index]);
                assert_eq!(bag.choose().map(|item| item.0), expected);
            }
            BagOp::Retain(pattern, fuse) => retain(&mut bag, &mut values, pattern, fuse),
            BagOp::IterMut(plan) => walk((&mut bag).into_iter(), &values.clone(), plan, |item| {
                let seen = item.0;
                item.0.changes += 1;
                *values.iter_mut().find(|value| **value == seen).unwrap() = item.0;
                seen
            }),
            #[cfg(feature = "serde")]
            BagOp::SaveAndLoad => {
                bag = serde_json::from_str::<GrabBag<Item>>(&serde_json::to_string(&bag).unwrap())
                    .unwrap();
                bag.iter_mut().for_each(|item| *item = factory.item_of(item.0));
            }
            #[cfg(not(feature = "serde"))]
            BagOp::SaveAndLoad => {}
            BagOp::Clear => {
                bag.clear();
                values.clear();
            }
            BagOp::SwitchToClone(plan) => {
                let copy = bag.clone();
                walk(bag.into_iter(), &values, plan, |item| item.0);
                bag = copy;
            }
        }
        assert_eq!(bag.check_invariants(), Ok(()));
        assert_eq!((bag.len(), bag.is_empty()), (values.len(), values.is_empty()));
        assert!(bag.iter().map(|item| &item.0).eq(&values));
        factory.assert_alive(values.len());
    }
}

/// A draw is rejected for bias once in about 2⁵⁵ here, which the model leaves out.
fn draw(generator: &mut Xoshiro256PlusPlus, len: usize) -> Option<usize> {
    (len > 0).then(|| ((u128::from(generator.next_u64()) * len as u128) >> 64) as usize)
}

/// The order of asking, and of what is left, is the bag's to choose.
fn retain(bag: &mut GrabBag<Item>, values: &mut Vec<Value>, pattern: u16, mut fuse: Fuse) {
    let keeps = |value: &Value| pattern >> (value.id % 16) & 1 == 1;
    let mut unasked: BTreeSet<Value> = values.iter().copied().collect();
    let finished = survive(|| {
        bag.retain(|item| {
            fuse.burn();
            assert!(unasked.remove(&item.0), "an item was asked about twice");
            keeps(&item.0)
        });
    });
    assert!(finished.is_none() || unasked.is_empty());
    values.retain(|value| keeps(value) || unasked.contains(value));
    values.sort();
    let left = std::mem::replace(values, bag.iter().map(|item| item.0).collect());
    assert!(BTreeSet::from_iter(values.iter()).into_iter().eq(&left));
}
