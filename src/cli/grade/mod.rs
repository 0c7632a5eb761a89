//! `Proj2-grade`: running every student's solitaire, and giving each a row.

mod class;
mod deals;
mod games;
mod processes;
mod row;
mod run;
mod runner;
mod stderr;
#[cfg(test)]
#[path = "../../../tests/verdicts/mod.rs"]
mod tests;
mod trial;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use argh::{ArgsInfo, FromArgs};

use self::runner::Runner;
use self::trial::Trial;
use super::progress::Progress;
use super::solitaire::check::Phrases;
use super::workers::useful_threads;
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

/// Runs `Proj2-grade` on the process's arguments.
pub fn grade() -> ExitCode {
    super::run("Proj2-grade", run)
}

fn run(args: Args, out: &mut Output) -> Result<()> {
    let seconds = number::whole("--seconds", args.seconds.as_deref().unwrap_or("10"), 1..=3600)?;
    let threads = useful_threads(number::threads(args.threads.as_deref())?).max(1);
    let trial = Trial { phrases: Phrases::from_flags(args.win.as_deref(), args.loss.as_deref())? };
    let class = Arc::new(class::read(Path::new(&args.folder))?);
    let size = class.len();
    if runner::is_this_process() {
        return runner::serve(threads, size, move |games, nth| {
            let play =
                |program: &Path, deal| run::run(games, program, deal, Duration::from_secs(seconds));
            let row = trial.grade(&class[nth], play)?;
            Ok((row.shortfall(), if args.csv { row.csv() } else { row.plain() }))
        });
    }

    let mut runner = Runner::start().map_err(|cause| anyhow!("cannot start a process: {cause}"))?;
    if args.csv {
        write_verdict(row::CSV_HEADER, out)?;
    }
    let (mut progress, mut graded, mut worst) = (Progress::start(), 0, None);
    while graded < size {
        progress.update(|| format!("{graded} of {size} students"));
        let Some((shortfall, row)) = runner.next_row()? else { continue };
        (graded, worst) = (graded + 1, worst.max(shortfall));
        if io::stdout().is_terminal() {
            progress.erase();
        }
        // Once nobody reads the rows, only the exit code is left to decide.
        if !write_verdict(&row, out)? && worst == Some(Reported::Failure) {
            break;
        }
    }
    worst.map_or(Ok(()), |verdict| bail!(verdict))
}
