//! Deckwars in batches.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use crate::cli::batch::{Record, Series};
use crate::cli::statistics::{Count, describe_games, write_histogram, write_outcomes};
use crate::games::deckwars::{Deckwars, Outcome, Side};

/// The last bin takes every longer game.
const BINS: usize = 21;

#[derive(Clone, Copy)]
pub struct Wars {
    pub first_seed: u64,
    pub cards_each: u32,
    pub chunk_size: Option<NonZeroUsize>,
}

pub struct Summary {
    left_wins: u64,
    right_wins: u64,
    draws: u64,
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

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_number_from(least: u64) -> u64 {
    let mut candidates = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    candidates.find(|&number| number >= least).expect("the candidates never end")
}

impl Summary {
    fn bin_label(&self, bin: usize) -> String {
        let low = bin as u64 * self.bin_width + 1;
        let high = low + self.bin_width - 1;
        if bin == BINS - 1 {
            format!("{low} or more")
        } else if low == high {
            low.to_string()
        } else {
            format!("{low} to {high}")
        }
    }
}

impl Series for Wars {
    type Outcome = Outcome;
    type Summary = Summary;
    const CSV_HEADER: &str = "seed,result,rounds,cards_left";

    fn games_per_job(self) -> u64 {
        (400_000 / self.scale()).clamp(1, 8192)
    }

    fn play(
        self,
        games: impl Iterator<Item = u64>,
        pulse: &mut dyn FnMut(),
    ) -> Vec<Record<Outcome>> {
        let mut table = Deckwars::new(self.cards_each, self.chunk_size);
        let mut records = Vec::new();
        for game in games {
            let seed = self.first_seed.wrapping_add(game);
            table.deal(seed);
            let outcome = table.play_out(|_| pulse());
            records.push(Record { seed, outcome });
        }
        records
    }

    fn write_csv_row(record: &Record<Outcome>, out: &mut impl Write) -> io::Result<()> {
        let Record { seed, outcome } = record;
        let result = match outcome.winner {
            Some(Side::Left) => "left",
            Some(Side::Right) => "right",
            None => "draw",
        };
        writeln!(out, "{seed},{result},{},{}", outcome.rounds, outcome.cards_left)
    }

    fn empty_summary(self) -> Summary {
        Summary {
            left_wins: 0,
            right_wins: 0,
            draws: 0,
            total_rounds: 0,
            // Chosen before any game is played, so that no result has to be kept.
            bin_width: round_number_from(self.scale().div_ceil(12)),
            games_by_bin: [0; BINS],
        }
    }

    fn count(summary: &mut Summary, record: &Record<Outcome>) {
        let outcome = record.outcome;
        match outcome.winner {
            Some(Side::Left) => summary.left_wins += 1,
            Some(Side::Right) => summary.right_wins += 1,
            None => summary.draws += 1,
        }
        summary.total_rounds += u128::from(outcome.rounds);
        let bin = ((outcome.rounds - 1) / summary.bin_width).min(BINS as u64 - 1);
        summary.games_by_bin[bin as usize] += 1;
    }

    fn write_summary(self, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
        let games = summary.left_wins + summary.right_wins + summary.draws;
        let played =
            describe_games(games, self.first_seed, self.first_seed.wrapping_add(games - 1));
        writeln!(out, "Deckwars with cards 1 to {}: {played}\n", self.cards_each)?;
        let outcomes = [
            Count::new("left", summary.left_wins),
            Count::new("right", summary.right_wins),
            Count::new("draw", summary.draws),
        ];
        write_outcomes(&outcomes, out)?;
        writeln!(out, "\nMean rounds: {:.3}\n", summary.total_rounds as f64 / games as f64)?;

        let mut rows = Vec::new();
        for (bin, &games) in summary.games_by_bin.iter().enumerate() {
            rows.push(Count::new(summary.bin_label(bin), games));
        }
        write_histogram("Rounds", &rows, out)
    }
}
