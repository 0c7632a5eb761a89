//! `Proj2-grade`: running every student's solitaire, and giving each a row.

mod class;
mod deals;
mod games;
mod message;
mod processes;
mod row;
mod run;
mod runner;
mod serve;
mod stderr;
mod tally;
#[cfg(test)]
mod tests;
mod trial;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::thread;

use anyhow::{Result, anyhow, bail};
use argh::{ArgsInfo, FromArgs};

use self::message::Message;
use self::runner::Runner;
use self::tally::Tally;
use super::progress::Progress;
use super::usage::UsageError;
use super::{Output, Reported, write_stderr, write_verdict};

const COMMAND: &str = "Proj2-grade";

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
    /// their words for the cards left, with {} for the number (default: {} cards remaining)
    #[argh(option, arg_name = "WORDS")]
    count: Option<String>,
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
    if runner::is_this_process() { serve::serve() } else { super::run(COMMAND, print_rows) }
}

/// The runner checks the arguments' values, reads the folder and plays the games.
fn print_rows(args: Args, out: &mut Output) -> Result<()> {
    let mut runner = Runner::start().map_err(|cause| anyhow!("cannot start a process: {cause}"))?;
    let mut progress = Progress::start();
    let mut class_size = None;
    let mut tally = Tally::default();
    let mut is_read = true;
    while class_size != Some(tally.total()) {
        if let Some(size) = class_size {
            progress.update(|| format!("{} of {size} students", tally.total()));
        }
        match runner.next_message()? {
            None => {}
            Some(Message::BadUsage(cause)) => bail!(UsageError(cause)),
            Some(Message::Trouble(cause)) => bail!(cause),
            Some(Message::ClassSize(size)) => {
                class_size = Some(size);
                if args.csv {
                    write_verdict(row::CSV_HEADER, out)?;
                }
            }
            Some(Message::Row(grade, row)) => {
                tally.add(grade);
                if io::stdout().is_terminal() {
                    progress.erase();
                }
                is_read = write_verdict(&row, out)?;
            }
        }
        // Once nobody reads the rows, only the exit code is left to decide.
        if !is_read && tally.shortfall() == Some(Reported::Failure) {
            break;
        }
    }
    progress.erase();
    if is_read && Path::new(&args.folder).is_dir() {
        write_stderr(&format!("{tally}\n"));
    }
    match tally.shortfall() {
        Some(verdict) => bail!(verdict),
        None => Ok(()),
    }
}

/// Starts a thread that nobody waits for.
fn start_thread(work: impl FnOnce() + Send + 'static) -> Result<()> {
    match thread::Builder::new().spawn(work) {
        Ok(_) => Ok(()),
        Err(cause) => bail!("cannot start a thread: {cause}"),
    }
}
