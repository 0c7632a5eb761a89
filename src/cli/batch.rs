//! Many games on consecutive seeds, reported as a summary or as CSV.

use std::io::{self, IsTerminal, Write};
use std::thread;

use anyhow::Result;

use super::progress::{Progress, REDRAW_PERIOD};
use super::usage::UsageError;
use super::workers::Workers;
use super::{Output, number};

const MAX_THREADS: usize = 1024;

/// A game's settings. Games are numbered from 0, and game `i` has the `i`th seed after the first.
pub trait Series: Copy + Send + 'static {
    type Record: Send;
    type Summary;
    const CSV_HEADER: &str;

    /// About how many games take a few milliseconds, which makes handing them over cheap.
    fn games_per_job(self) -> u64;
    fn play(self, games: impl Iterator<Item = u64>) -> Vec<Self::Record>;
    fn write_csv_row(record: &Self::Record, out: &mut impl Write) -> io::Result<()>;

    fn empty_summary(self) -> Self::Summary;
    fn count(summary: &mut Self::Summary, record: &Self::Record);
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
    ) -> Result<Option<Self>, UsageError> {
        if games.is_none() && !csv {
            return match threads {
                Some(_) => Err(UsageError("--threads needs --games or --csv".into())),
                None => Ok(None),
            };
        }
        let games = number::whole("--games", games.unwrap_or("1"), 1..=max_games.into())?;
        let threads = match threads {
            Some(text) => number::whole("--threads", text, 1..=MAX_THREADS as i128)?,
            None => thread::available_parallelism().map_or(1, usize::from),
        };
        Ok(Some(Self { games, threads, csv }))
    }

    pub fn run<S: Series>(&self, series: S, out: &mut Output) -> Result<()> {
        if self.csv { self.write_csv(series, out) } else { self.write_summary(series, out) }
    }

    fn write_csv<S: Series>(&self, series: S, out: &mut Output) -> Result<()> {
        writeln!(out, "{}", S::CSV_HEADER)?;
        out.flush()?;
        let shares_the_screen = io::stdout().is_terminal();
        let to_rows = |records: Vec<S::Record>| {
            let mut rows = Vec::new();
            records.iter().try_for_each(|record| S::write_csv_row(record, &mut rows)).map(|()| rows)
        };
        self.play(series, to_rows, |rows, progress| {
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
            records.iter().for_each(|record| S::count(&mut summary, record));
            Ok(())
        })?;
        Ok(series.write_summary(&summary, out)?)
    }

    /// Plays every game. `prepare` runs on the workers, and `receive` here, in seed order.
    fn play<S: Series, R: Send + 'static>(
        &self,
        series: S,
        prepare: fn(Vec<S::Record>) -> R,
        mut receive: impl FnMut(R, &mut Progress) -> io::Result<()>,
    ) -> Result<()> {
        let (games, per_job) = (self.games, series.games_per_job());
        let jobs = games.div_ceil(per_job);
        let mut workers = Workers::start(self.threads, jobs, move |job| {
            prepare(series.play((job * per_job..games).take(per_job as usize)))
        })?;

        let mut progress = Progress::start();
        let mut jobs_done = 0;
        while jobs_done < jobs {
            progress.update(|| {
                let played = jobs_done * per_job;
                let percent = u128::from(played) * 100 / u128::from(games);
                format!("Played {played} of {games} ({percent}%)")
            });
            if let Some(result) = workers.next_within(REDRAW_PERIOD)? {
                receive(result, &mut progress)?;
                jobs_done += 1;
            }
        }
        Ok(())
    }
}
