//! A seeded imitation of a person editing a source file. The benchmarks use it too.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A position, how many characters go from there, and what comes in their place.
pub type Patch = (usize, usize, String);

const ALPHABET: [char; 16] =
    ['e', 't', 'a', 'o', 'i', 'n', 's', 'r', 'l', ' ', ' ', '(', ')', ';', '\n', '_'];

/// Patches for a text that starts empty. The first pastes `start_len` characters.
///
/// The shares follow a recorded history: three edits in four type one character, most are beside
/// the last, and a few replace nearly everything.
pub fn imitate(seed: u64, count: usize, start_len: usize) -> Vec<Patch> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| (generator.next_u64() % bound as u64) as usize;
    let (mut len, mut caret) = (0, 0_usize);
    let patch = |nth| {
        caret = match below(100) {
            0..80 => caret,
            80..95 => (caret + below(200)).saturating_sub(100).min(len),
            _ => below(len + 1),
        };
        let (deleted, inserted) = match below(10_000) {
            _ if nth == 0 => (0, start_len),
            0..7600 => (0, 1),
            7600..8300 => (1, 0),
            8300..9950 => (below(12), below(10)),
            9950..9999 => (below(1000), below(1000)),
            _ => (len, len),
        };
        let position = caret.saturating_sub(deleted);
        let deleted = deleted.min(len - position);
        (len, caret) = (len - deleted + inserted, position + inserted);
        let letter = |_| if below(1000) == 0 { '→' } else { ALPHABET[below(ALPHABET.len())] };
        (position, deleted, (0..inserted).map(letter).collect())
    };
    (0..count).map(patch).collect()
}
