//! Many games on consecutive seeds, reported as a summary or as CSV.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;

use super::progress::{Progress, REDRAW_PERIOD};
use super::usage::UsageError;
use super::workers::{Workers, useful_threads};
use super::{Output, number};

/// How the game with some seed ended.
pub struct Record<Outcome> {
    pub seed: u64,
    pub outcome: Outcome,
}

/// A game's settings. Games are numbered from 0, and game `i` has the `i`th seed after the first.
pub trait Series: Copy + Send + 'static {
    type Outcome: Send;
    type Summary;
    const CSV_HEADER: &str;

    /// About how many games take a few milliseconds, which makes handing them over cheap.
    fn games_per_job(self) -> u64;
    /// A long game calls `pulse` after each million rounds.
    fn play(
        self,
        games: impl Iterator<Item = u64>,
        pulse: &mut dyn FnMut(),
    ) -> Vec<Record<Self::Outcome>>;
    fn write_csv_row(record: &Record<Self::Outcome>, out: &mut impl Write) -> io::Result<()>;

    fn empty_summary(self) -> Self::Summary;
    fn count(summary: &mut Self::Summary, record: &Record<Self::Outcome>);
    fn write_summary(self, summary: &Self::Summary, out: &mut impl Write) -> io::Result<()>;
}

pub struct Batch {
    games: u64,
    threads: usize,
    csv: bool,
}

impl Batch {
    /// The batch that the flags ask for, or `None` for one game with a transcript.
    pub fn from_flags(
        games: Option<&str>,
        max_games: u64,
        threads: Option<&str>,
        csv: bool,
        show_chunks: bool,
    ) -> Result<Option<Self>, UsageError> {
        if games.is_none() && !csv {
            return match threads {
                Some(_) => Err(UsageError("--threads needs --games or --csv".into())),
                None => Ok(None),
            };
        }
        let games = number::whole("--games", games.unwrap_or("1"), 1..=max_games.into())?;
        let threads = number::threads(threads)?;
        if show_chunks {
            let conflict = "--show-chunks draws one game, so it cannot go with --games or --csv";
            return Err(UsageError(conflict.into()));
        }
        Ok(Some(Self { games, threads, csv }))
    }

    pub fn run<S: Series>(&self, series: S, out: &mut Output) -> Result<()> {
        if self.csv { self.write_csv(series, out) } else { self.write_summary(series, out) }
    }

    fn write_csv<S: Series>(&self, series: S, out: &mut Output) -> Result<()> {
        writeln!(out, "{}", S::CSV_HEADER)?;
        out.flush()?;
        let shares_the_screen = io::stdout().is_terminal();
        self.play(series, csv_rows::<S>, |rows, progress| {
            if shares_the_screen {
                progress.erase();
            }
            out.write_all(&rows?)?;
            out.flush()
        })
    }

    fn write_summary<S: Series>(&self, series: S, out: &mut Output) -> Result<()> {
        let mut summary = series.empty_summary();
        self.play(series, std::convert::identity, |records, _| {
            for record in &records {
                S::count(&mut summary, record);
            }
            Ok(())
        })?;
        series.write_summary(&summary, out)?;
        Ok(())
    }

    /// Plays every game. `prepare` runs on the workers, and `receive` here, in seed order.
    fn play<S: Series, R: Send + 'static>(
        &self,
        series: S,
        prepare: fn(Vec<Record<S::Outcome>>) -> R,
        mut receive: impl FnMut(R, &mut Progress) -> io::Result<()>,
    ) -> Result<()> {
        let games = self.games;
        let per_job = series.games_per_job();
        let jobs = games.div_ceil(per_job);
        let play_job = move |job: u64, pulse: &mut dyn FnMut()| {
            let own_games = (job * per_job..games).take(per_job as usize);
            prepare(series.play(own_games, pulse))
        };
        let pulses = Arc::new(AtomicUsize::new(0));
        let threads = useful_threads(self.threads);
        let mut workers = if threads > 1 {
            let pulses = Arc::clone(&pulses);
            let work = move |job| {
                play_job(job, &mut || {
                    pulses.fetch_add(1, Relaxed);
                })
            };
            Some(Workers::start(threads, jobs, work)?)
        } else {
            None
        };

        let mut progress = Progress::start();
        let mut jobs_done = 0;
        while jobs_done < jobs {
            let mut show =
                || progress.update(|| status(jobs_done * per_job, games, pulses.load(Relaxed)));
            show();
            let result = match &mut workers {
                Some(workers) => workers.next_within(REDRAW_PERIOD)?,
                None => Some(play_job(jobs_done, &mut || {
                    pulses.fetch_add(1, Relaxed);
                    show();
                })),
            };
            if let Some(result) = result {
                receive(result, &mut progress)?;
                jobs_done += 1;
            }
        }
        Ok(())
    }
}

fn csv_rows<S: Series>(records: Vec<Record<S::Outcome>>) -> io::Result<Vec<u8>> {
    let mut rows = Vec::new();
    for record in &records {
        S::write_csv_row(record, &mut rows)?;
    }
    Ok(rows)
}

fn status(played: u64, games: u64, million_rounds: usize) -> String {
    match million_rounds {
        0 => format!("{}%, {played} games", u128::from(played) * 100 / u128::from(games)),
        _ => format!("{million_rounds}M rounds, {played} of {games} games"),
    }
}

#[cfg(test)]
mod tests {
    use super::status;

    #[test]
    fn progress_counts_games_and_the_rounds_of_long_ones() {
        assert_eq!(status(1 << 62, u64::MAX, 0), "25%, 4611686018427387904 games");
        assert_eq!(status(0, 4, 120), "120M rounds, 0 of 4 games");
    }
}
