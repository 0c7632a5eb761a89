use std::fs;

use crate::support::{CHUNK_SIZES, rows, stdout};

#[test]
fn transcripts_match_byte_for_byte_at_every_chunk_size() {
    for seed in [-5, 0, 2, 11, 343, 1234, 4973, 6399] {
        let expected = fs::read_to_string(format!("tests/data/solitaire/{seed}.txt")).unwrap();
        for size in CHUNK_SIZES {
            assert_eq!(stdout(&format!("Proj2 {seed} {size}")), expected, "{seed} at {size}");
        }
    }
}

#[test]
fn seeds_mean_what_they_do_in_c() {
    for (seed, same) in [(-5_i64, 4_294_967_291_u32), (-2_147_483_648, 2_147_483_648), (0, 1)] {
        assert_eq!(stdout(&format!("Proj2 {seed} 10")), stdout(&format!("Proj2 {same} 10")));
    }
}

#[test]
fn the_xoshiro_deal_is_pinned_to_the_unsigned_seed() {
    let first_ten = "The first 10 cards are Tc, 2s, 5h, 7d, 4h, Qc, 7c, 6d, 5s, 3h";
    for seed in ["-5", "4294967291"] {
        let game = stdout(&format!("Proj2 {seed} 10 --rng xoshiro"));
        assert_eq!(game.lines().nth(2), Some(first_ten));
    }
    assert_eq!(stdout("Proj2 -5 10 --rng glibc"), stdout("Proj2 -5 10"));
}

#[test]
fn a_batch_finds_the_first_winning_seeds() {
    let summary = stdout("Proj2 1 10 --games 33000");
    assert!(summary.contains("First winning seeds: 4973, 6399, 19797, 28964, 32611\n"));
}

#[test]
fn a_summary_names_the_generator_that_replays_its_seeds() {
    let summary = stdout("Proj2 1 10 --games 10 --rng xoshiro");
    assert!(summary.lines().next().unwrap().contains("--rng xoshiro"), "{summary}");
}

/// The figures come from an independent C++ program on glibc.
#[test]
#[ignore = "slow in a debug build"]
fn a_million_deals_give_the_known_totals() {
    let csv = stdout("Proj2 1 10 --games 1000000 --csv");
    let games = rows(&csv, ',');
    let count = |column: usize, value| games.iter().filter(|game| game[column] == value).count();
    assert_eq!([count(1, "win"), count(2, "2"), count(2, "22")], [88, 2676, 121_882]);
    let turns: u64 = games.iter().map(|game| game[3].parse::<u64>().unwrap()).sum();
    assert_eq!(turns, 3_819_937);
}
