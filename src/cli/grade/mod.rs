//! `Proj2-grade`: running every student's solitaire, and giving each a row.

mod class;
mod deals;
mod memory;
mod row;
mod run;
mod stderr;
mod trial;
mod workspace;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use argh::{ArgsInfo, FromArgs};

use self::row::Row;
use self::trial::Trial;
pub use self::workspace::act_as_launcher;
use super::progress::{Progress, REDRAW_PERIOD};
use super::solitaire::check::Phrases;
use super::usage::UsageError;
use super::workers::{Workers, useful_threads};
use super::{Output, Reported, number, write_verdict};

/// Grade a class's solitaires. Each program plays 77 games, and each student gets a row: passed,
/// review, failed or missing. The programs run with your rights.
#[derive(FromArgs, ArgsInfo)]
#[argh(help_triggers("-h", "--help"))]
#[argh(example = "{command_name} submissions\n{command_name} submissions --csv > grades.csv")]
pub struct Args {
    /// has for each student a program, or a folder with the program Proj2; or is one program
    #[argh(positional, arg_name = "FOLDER")]
    folder: String,
    /// print CSV for a grade book, with each program's closing words
    #[argh(switch)]
    csv: bool,
    /// what the class's programs say after a win, with --loss (default: you win)
    #[argh(option, arg_name = "WORDS")]
    win: Option<String>,
    /// what they say after a loss, with --win (default: you lose)
    #[argh(option, arg_name = "WORDS")]
    loss: Option<String>,
    /// the time limit for one game, from 1 to 3600 (default: 10)
    #[argh(option, arg_name = "N")]
    seconds: Option<String>,
    /// the most programs to run at once, from 1 to 1024 (default: one for each core)
    #[argh(option, arg_name = "T")]
    threads: Option<String>,
    /// print the version
    #[argh(switch)]
    #[expect(dead_code, reason = "listed for --help; `args::parse` answers it")]
    version: bool,
}

pub fn run(args: Args, out: &mut Output) -> Result<()> {
    let seconds = number::whole("--seconds", args.seconds.as_deref().unwrap_or("10"), 1..=3600)?;
    let threads = useful_threads(number::threads(args.threads.as_deref())?).max(1);
    let phrases = match (&args.win, &args.loss) {
        (None, None) => Phrases::default(),
        (Some(win), Some(loss)) => Phrases::new(win, loss)
            .ok_or(UsageError("--win and --loss must be two different phrases".into()))?,
        _ => bail!(UsageError("--win and --loss come together, so give both".into())),
    };
    let trial = Trial { time_limit: Duration::from_secs(seconds), phrases };
    let class = Arc::new(class::read(Path::new(&args.folder))?);
    let size = class.len();
    let grade = move |nth| trial.grade(&class[nth as usize]);
    let mut workers = Workers::start(threads, size as u64, grade)?;

    if args.csv {
        write_verdict(row::CSV_HEADER, out)?;
    }
    let (mut progress, mut graded, mut worst) = (Progress::start(), 0, None);
    while graded < size {
        progress.update(|| format!("{graded} of {size} students"));
        let Some(row): Option<Row> = workers.next_within(REDRAW_PERIOD)?.transpose()? else {
            continue;
        };
        graded += 1;
        worst = worst.max(row.shortfall());
        if io::stdout().is_terminal() {
            progress.erase();
        }
        let is_read = write_verdict(&if args.csv { row.csv() } else { row.plain() }, out)?;
        // Once nobody reads the rows, only the exit code is left to decide.
        if !is_read && worst == Some(Reported::Failure) {
            break;
        }
    }
    worst.map_or(Ok(()), |verdict| bail!(verdict))
}
