//! The assignment's shuffle, on either generator.

use super::Xoshiro;
use super::glibc::Glibc;

#[derive(Clone, Copy)]
pub enum Generator {
    /// `random() % size`, with the slight bias that C++ solutions have too.
    Glibc,
    Xoshiro,
}

pub fn shuffle<T, const N: usize>(items: &mut [T; N], generator: Generator, seed: u32) {
    match generator {
        Generator::Glibc => {
            let mut glibc = Glibc::new(seed);
            shuffle_by(items, |size| (glibc.random() % size as u32) as usize);
        }
        Generator::Xoshiro => {
            let mut xoshiro = Xoshiro::new(seed.into());
            shuffle_by(items, |size| xoshiro.index_below(size));
        }
    }
}

fn shuffle_by<T, const N: usize>(items: &mut [T; N], mut index_below: impl FnMut(usize) -> usize) {
    for size in (1..=N).rev() {
        items.swap(index_below(size), size - 1);
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;

    use super::{Generator, shuffle};

    #[test]
    fn glibc_deals_the_first_cards_of_a_known_game() {
        let mut deck: [usize; 52] = core::array::from_fn(|index| index);
        shuffle(&mut deck, Generator::Glibc, 1234);
        // Jc 6c 8d Jd 6d 9h 2d Kc Ts Qd
        assert_eq!(deck[..10], [9, 4, 19, 22, 17, 33, 13, 11, 47, 23]);
    }

    #[test]
    fn xoshiro_gives_each_order_about_equally_often() {
        let mut counts = BTreeMap::new();
        for seed in 0..6000 {
            let mut cards = [1, 2, 3];
            shuffle(&mut cards, Generator::Xoshiro, seed);
            *counts.entry(cards).or_insert(0) += 1;
        }
        assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
