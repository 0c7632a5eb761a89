//! What the bag's model cannot show: that grabs are uniform, and that seeds keep their meaning.

use std::collections::HashMap;
use std::iter;

use chunk_list::GrabBag;

use crate::support::CHUNK_SIZES;

fn emptied<T>(bag: &mut GrabBag<T>) -> Vec<T> {
    iter::from_fn(|| bag.grab()).collect()
}

#[test]
fn all_orders_of_a_bag_of_three_chunks_are_equally_likely() {
    const ORDERS: usize = 120;
    const EXPECTED: usize = 200;
    let mut bag: GrabBag<u8> = GrabBag::with_seed_and_chunk_size(1, 2).unwrap();
    let mut counts = HashMap::new();
    for _ in 0..ORDERS * EXPECTED {
        bag.extend(b"abcde");
        *counts.entry(emptied(&mut bag)).or_insert(0usize) += 1;
    }
    assert_eq!(counts.len(), ORDERS);
    let squares: usize = counts.values().map(|count| count.abs_diff(EXPECTED).pow(2)).sum();
    let chi_square = squares as f64 / EXPECTED as f64;
    // The 0.1% and 99.9% points for 119 degrees of freedom.
    assert!((77.0..172.4).contains(&chi_square), "{chi_square}");
}

#[test]
fn a_seed_gives_the_same_grabs_in_every_release_and_at_every_chunk_size() {
    for chunk_size in CHUNK_SIZES {
        let mut bag = GrabBag::with_seed_and_chunk_size(2024, chunk_size).unwrap();
        bag.extend(0..10);
        assert_eq!(emptied(&mut bag), [5, 2, 1, 8, 4, 9, 3, 7, 0, 6]);
    }
}

#[test]
fn a_clone_is_exact_and_independent() {
    let mut bag = GrabBag::with_seed_and_chunk_size(3, 4).unwrap();
    bag.extend(0..30);
    bag.grab();
    let mut copy = bag.clone();
    let grabs = emptied(&mut bag);
    assert_eq!((copy.len(), emptied(&mut copy)), (29, grabs));
}

/// Two fresh seeds would have to collide for this to fail.
#[cfg(feature = "std")]
#[test]
fn unseeded_bags_differ() {
    let mut bags = [GrabBag::new(), GrabBag::default(), GrabBag::from_iter(0..50)];
    bags[..2].iter_mut().for_each(|bag| bag.extend(0..50));
    let [a, b, c] = bags.each_mut().map(emptied);
    assert!(a != b && b != c && c.len() == 50);
}

#[test]
fn a_panic_while_extending_leaves_the_items_that_came() {
    for (size, count) in [1, 3, 64, usize::MAX].into_iter().flat_map(|size| [(size, 5), (size, 70)])
    {
        let mut bag = GrabBag::with_seed_and_chunk_size(1, size).unwrap();
        let items = (0..100).inspect(|&item| assert!(item < count, "on purpose"));
        assert_eq!(crate::support::panic_message(|| bag.extend(items)), "on purpose");
        assert!(bag.check_invariants() == Ok(()) && bag.iter().copied().eq(0..count));
    }
}
