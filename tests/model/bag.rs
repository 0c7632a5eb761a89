//! The model of a `GrabBag`: a `Vec` with `swap_remove`, drawing from the same generator.

use arbitrary::Arbitrary;
use chunk_list::GrabBag;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::op::{ChunkSize, Walk};
use super::reading::walk;
use super::shadowed::{Factory, Item, Value};

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum BagOp {
    Insert,
    Extend(u8),
    Grab,
    GrabMany(u8),
    Iter(Walk),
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
    let mut grab = |bag: &mut GrabBag<Item>, values: &mut Vec<Value>| {
        // A draw is rejected for bias once in about 2⁵⁵ here, which the model leaves out.
        let expected = (!values.is_empty()).then(|| {
            let index = (u128::from(generator.next_u64()) * values.len() as u128) >> 64;
            values.swap_remove(index as usize)
        });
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
            BagOp::Grab => grab(&mut bag, &mut values),
            BagOp::GrabMany(count) => (0..count).for_each(|_| grab(&mut bag, &mut values)),
            BagOp::Iter(plan) => walk((&bag).into_iter(), &values, plan, |item| item.0),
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
        assert_eq!(factory.alive(), values.len());
    }
}
