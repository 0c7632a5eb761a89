//! Whatever is done to a right transcript, the checker answers.

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{Phrases, judge};
use crate::cli::solitaire::transcript;
use crate::games::solitaire::Solitaire;
use crate::random::Generator;

/// A loss in the first turn comes most often. The rest are two wins and three other losses.
const SEEDS: [u32; 8] = [97_810_113, 97_810_113, 97_810_113, 6399, 4973, 343, 11, 3];

/// What a terminal or a student may put between two lines, or in place of a line break.
const NOISE: [&str; 7] =
    ["jd@lab:~/2d$ ", "Qduser@pc:~$ x\n", "as", "took 2s", "\r", "é和", "\x1b["];

fn dealt(seed: u32) -> Solitaire {
    let mut game = Solitaire::new(10.try_into().unwrap(), Generator::Glibc);
    game.deal(seed);
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if cfg!(debug_assertions) { 600 } else { 30_000 },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn lines_that_are_cut_repeated_and_reordered_cause_no_panic(
        seed in select(&SEEDS),
        damages in vec((0..7, any::<Index>(), any::<Index>()), 0..4),
    ) {
        let mut right = Vec::new();
        transcript::write(&mut dealt(seed), false, &mut right).unwrap();
        let mut lines = Vec::from_iter(right.split_inclusive(|&byte| byte == b'\n').map(Vec::from));
        for (kind, first, second) in &damages {
            let a = first.index(lines.len());
            let b = second.index(lines.len());
            match kind {
                0 => lines[a].clear(),
                1 => lines[a.min(b)..a.max(b)].fill(Vec::new()),
                2 => lines[a..].fill(Vec::new()),
                3 => lines[a] = lines[a][..second.index(lines[a].len() + 1)].into(),
                4 => lines.insert(a, lines[b].clone()),
                5 => lines.swap(a, b),
                _ => lines[a] = [lines[a].trim_ascii_end(), second.get(&NOISE).as_bytes()].concat(),
            }
        }
        let text = lines.concat();
        for file in [Some("it"), None] {
            let verdict = judge(&mut dealt(seed), &text, file, &Phrases::default());
            assert!(text != right || verdict.is_ok_and(|game| !game.is_for_review()));
        }
    }
}
