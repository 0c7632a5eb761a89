//! Solitaire in batches.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use crate::cli::batch::{Record, Series};
use crate::cli::statistics::{Count, describe_games, write_histogram, write_outcomes};
use crate::games::card::DECK_SIZE;
use crate::games::solitaire::{Outcome, Solitaire};
use crate::random::Generator;

const WINS_LISTED: usize = 10;

#[derive(Clone, Copy)]
pub struct Deals {
    pub first_seed: u32,
    pub chunk_size: NonZeroUsize,
    pub generator: Generator,
}

pub struct Summary {
    /// Cards leave in pairs, so this is indexed by half the cards left.
    games_by_pairs_left: [u64; DECK_SIZE / 2 + 1],
    first_wins: Vec<u64>,
}

impl Deals {
    fn seed(self, game: u64) -> u32 {
        self.first_seed.wrapping_add(game as u32)
    }
}

impl Series for Deals {
    type Outcome = Outcome;
    type Summary = Summary;
    const CSV_HEADER: &str = "seed,result,cards_left,turns";

    fn games_per_job(self) -> u64 {
        2048
    }

    fn play(self, games: impl Iterator<Item = u64>, _: &mut dyn FnMut()) -> Vec<Record<Outcome>> {
        let mut table = Solitaire::new(self.chunk_size, self.generator);
        let mut records = Vec::new();
        for game in games {
            let seed = self.seed(game);
            table.deal(seed);
            let outcome = table.play_out();
            records.push(Record { seed: seed.into(), outcome });
        }
        records
    }

    fn write_csv_row(record: &Record<Outcome>, out: &mut impl Write) -> io::Result<()> {
        let Record { seed, outcome } = record;
        let result = if outcome.is_win() { "win" } else { "lose" };
        writeln!(out, "{seed},{result},{},{}", outcome.cards_left, outcome.turns)
    }

    fn empty_summary(self) -> Summary {
        Summary { games_by_pairs_left: Default::default(), first_wins: Vec::new() }
    }

    fn count(summary: &mut Summary, record: &Record<Outcome>) {
        let Record { seed, outcome } = *record;
        summary.games_by_pairs_left[outcome.cards_left / 2] += 1;
        if outcome.is_win() && summary.first_wins.len() < WINS_LISTED {
            summary.first_wins.push(seed);
        }
    }

    fn write_summary(self, summary: &Summary, out: &mut impl Write) -> io::Result<()> {
        let counts = summary.games_by_pairs_left;
        let games: u64 = counts.iter().sum();
        let wins = counts[0];
        let played = describe_games(games, self.first_seed.into(), self.seed(games - 1).into());
        let flag = match self.generator {
            Generator::Glibc => "",
            Generator::Xoshiro => ", with --rng xoshiro",
        };
        writeln!(out, "Solitaire: {played}{flag}\n")?;
        write_outcomes(&[Count::new("win", wins), Count::new("lose", games - wins)], out)?;

        let seeds: Vec<String> = summary.first_wins.iter().map(u64::to_string).collect();
        let seeds = if seeds.is_empty() { "none".into() } else { seeds.join(", ") };
        writeln!(out, "\nFirst winning seeds: {seeds}\n")?;

        let mut rows = Vec::new();
        for (pairs_left, games) in counts.into_iter().enumerate() {
            rows.push(Count::new(pairs_left * 2, games));
        }
        write_histogram("Cards left", &rows, out)
    }
}
