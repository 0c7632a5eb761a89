//! Deckwars in batches.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use crate::cli::batch::Series;
use crate::cli::statistics::{describe_games, write_histogram, write_outcomes};
use crate::games::deckwars::{Deckwars, Outcome, Side};

const RESULT_NAMES: [&str; 3] = ["left", "right", "draw"];
/// The last bin takes every longer game.
const BINS: usize = 21;

#[derive(Clone, Copy)]
pub struct Wars {
    pub first_seed: u64,
    pub cards_each: u32,
    pub chunk_size: Option<NonZeroUsize>,
}

pub struct Summary {
    /// In the order of `RESULT_NAMES`.
    games_by_result: [u64; 3],
    total_rounds: u128,
    bin_width: u64,
    games_by_bin: [u64; BINS],
}

impl Wars {
    /// Games last about three quarters of this many rounds.
    fn scale(self) -> u64 {
        u64::from(self.cards_each).pow(2)
    }
}

fn result_index(outcome: &Outcome) -> usize {
    match outcome.winner {
        Some(Side::Left) => 0,
        Some(Side::Right) => 1,
        None => 2,
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_number_from(least: u64) -> u64 {
    let mut candidates = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    candidates.find(|&number| number >= least).expect("the candidates never end")
}

impl Summary {
    fn bin_label(&self, bin: usize) -> String {
        let (low, high) = (bin as u64 * self.bin_width + 1, (bin as u64 + 1) * self.bin_width);
        match bin {
            _ if bin == BINS - 1 => format!("{low} or more"),
            _ if low == high => low.to_string(),
            _ => format!("{low} to {high}"),
        }
    }
}

impl Series for Wars {
    type Record = (u64, Outcome);
    type Summary = Summary;
    const CSV_HEADER: &str = "seed,result,rounds,cards_left";

    fn games_per_job(self) -> u64 {
        (400_000 / self.scale()).clamp(1, 8192)
    }

    fn play(self, games: impl Iterator<Item = u64>, pulse: &mut dyn FnMut()) -> Vec<Self::Record> {
        let mut table = Deckwars::new(self.cards_each, self.chunk_size);
        let play = |seed| {
            table.deal(seed);
            (seed, table.play_out(|_| pulse()))
        };
        games.map(|game| self.first_seed.wrapping_add(game)).map(play).collect()
    }

    fn write_csv_row((seed, outcome): &Self::Record, out: &mut impl Write) -> io::Result<()> {
        let result = RESULT_NAMES[result_index(outcome)];
        writeln!(out, "{seed},{result},{},{}", outcome.rounds, outcome.cards_left)
    }

    fn empty_summary(self) -> Summary {
        Summary {
            games_by_result: [0; 3],
            total_rounds: 0,
            // Chosen before any game is played, so that no result has to be kept.
            bin_width: round_number_from(self.scale().div_ceil(12)),
            games_by_bin: [0; BINS],
        }
    }

    fn count(summary: &mut Summary, (_, outcome): &Self::Record) {
        summary.games_by_result[result_index(outcome)] += 1;
        summary.total_rounds += u128::from(outcome.rounds);
        let bin = ((outcome.rounds - 1) / summary.bin_width).min(BINS as u64 - 1);
        summary.games_by_bin[bin as usize] += 1;
    }

    fn write_summary(self, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
        let games: u64 = summary.games_by_result.iter().sum();
        let played =
            describe_games(games, self.first_seed, self.first_seed.wrapping_add(games - 1));
        writeln!(out, "Deckwars with cards 1 to {}: {played}\n", self.cards_each)?;
        let outcomes: Vec<_> = RESULT_NAMES.into_iter().zip(summary.games_by_result).collect();
        write_outcomes(&outcomes, out)?;
        writeln!(out, "\nMean rounds: {:.3}\n", summary.total_rounds as f64 / games as f64)?;

        let labels = (0..BINS).map(|bin| summary.bin_label(bin));
        write_histogram("Rounds", &labels.zip(summary.games_by_bin).collect::<Vec<_>>(), out)
    }
}
