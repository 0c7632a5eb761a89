//! The sequence of glibc's `srandom` and `random`, so that a seed deals as it does in C++.
//!
//! After 34 seeded terms, each term is `r[i] = r[i - 31] + r[i - 3]`, wrapping at 32 bits.
//! The outputs are the terms from `r[344]` on, without their lowest bit.

const LONG_LAG: usize = 31;
const SHORT_LAG: usize = 3;
/// Terms 34 to 343 are thrown away, which is ten blocks of 31.
const DISCARDED_BLOCKS: usize = 10;
const SEEDING_MULTIPLIER: u64 = 16_807;
const SEEDING_MODULUS: u64 = (1 << 31) - 1;

/// Each seeded term is the one before it times the multiplier. With the multiplier's powers, all
/// of them come from the seed at once, and no product waits for another.
const SEEDING_POWERS: [u64; LONG_LAG] = {
    let mut powers = [1; LONG_LAG];
    let mut i = 1;
    while i < LONG_LAG {
        powers[i] = powers[i - 1] * SEEDING_MULTIPLIER % SEEDING_MODULUS;
        i += 1;
    }
    powers
};

pub struct Glibc {
    /// The latest 31 terms, oldest first.
    block: [u32; LONG_LAG],
    /// How many of them have been used.
    used: usize,
}

impl Glibc {
    pub fn new(seed: u32) -> Self {
        // glibc reads the seed as signed, and replaces 0.
        let first = seed.max(1);
        let residue = (first as i32).rem_euclid(SEEDING_MODULUS as i32) as u64;
        let mut block = SEEDING_POWERS.map(|power| (residue * power % SEEDING_MODULUS) as u32);
        block[0] = first;
        // Terms 31 to 33 repeat terms 0 to 2.
        block.rotate_left(SHORT_LAG);

        let mut generator = Self { block, used: LONG_LAG };
        for _ in 0..DISCARDED_BLOCKS {
            generator.next_block();
        }
        generator
    }

    fn next_block(&mut self) {
        for i in 0..LONG_LAG {
            let recent = self.block[(i + LONG_LAG - SHORT_LAG) % LONG_LAG];
            self.block[i] = self.block[i].wrapping_add(recent);
        }
    }

    #[inline]
    pub fn random(&mut self) -> u32 {
        if self.used == LONG_LAG {
            self.next_block();
            self.used = 0;
        }
        let term = self.block[self.used];
        self.used += 1;
        term >> 1
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::Glibc;

    #[test]
    fn outputs_match_the_real_function() {
        let rows = include_str!("../../tests/data/glibc-random.tsv").lines().skip(1);
        assert_eq!(rows.clone().count(), 8);
        for row in rows {
            let row: Vec<u32> = row.split('\t').map(|field| field.parse().unwrap()).collect();
            let mut generator = Glibc::new(row[0]);
            let outputs: Vec<u32> = (0..1000).map(|_| generator.random()).collect();
            assert_eq!([outputs[0], outputs[1], outputs[2], outputs[999]], row[1..], "{row:?}");
        }
    }
}
