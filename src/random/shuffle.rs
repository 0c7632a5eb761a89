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
