//! The four commands. Public only so that the binaries can call them; not stable.

mod args;
mod batch;
mod deckwars;
mod drawing;
#[cfg(feature = "grade")]
#[cfg_attr(
    not(any(
        target_os = "linux",
        target_os = "macos",
        target_os = "freebsd",
        target_os = "netbsd"
    )),
    path = "grade/unsupported.rs"
)]
mod grade;
mod input;
mod number;
mod playground;
mod progress;
#[cfg_attr(
    not(all(feature = "grade", target_os = "linux")),
    allow(dead_code, unused_imports, reason = "some is for the grader, which not every build has")
)]
mod solitaire;
mod statistics;
mod usage;
mod workers;

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use anyhow::Result;
use argh::{ArgsInfo, FromArgs};

use self::args::Request;
#[cfg(feature = "grade")]
pub use self::grade::grade;
use self::usage::UsageError;

type Output = BufWriter<StdoutLock<'static>>;

/// A verdict short of a pass, which is on stdout already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reported {
    Review,
    Failure,
}

impl std::fmt::Display for Reported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("see the output")
    }
}

/// Runs `Proj2` on the process's arguments.
pub fn proj2() -> ExitCode {
    run("Proj2", solitaire::run)
}

/// Runs `deckwars` on the process's arguments.
pub fn deckwars() -> ExitCode {
    run("deckwars", deckwars::run)
}

/// Runs `chunk-list` on the process's arguments.
pub fn playground() -> ExitCode {
    run("chunk-list", playground::run)
}

fn run<A: FromArgs + ArgsInfo>(name: &str, play: fn(A, &mut Output) -> Result<()>) -> ExitCode {
    let Err(error) = respond(name, play) else {
        return ExitCode::SUCCESS;
    };
    // A bare I/O error is from stdout. Other sources say what they are where they arise.
    match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Some(cause) => {
            write_stderr(&format!("{name}: cannot write the output: {cause}\n"));
            ExitCode::FAILURE
        }
        None => match error.downcast_ref() {
            Some(Reported::Review) => ExitCode::from(3),
            Some(Reported::Failure) => ExitCode::FAILURE,
            None => {
                write_stderr(&format!("{name}: {error}\n"));
                if error.is::<UsageError>() { ExitCode::from(2) } else { ExitCode::FAILURE }
            }
        },
    }
}

fn respond<A: FromArgs + ArgsInfo>(
    name: &str,
    play: fn(A, &mut Output) -> Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    match args::parse(name, std::env::args_os().skip(1))? {
        Request::Play(args) => play(args, &mut out)?,
        Request::Print(text) => writeln!(out, "{}", text.trim_end())?,
    }
    out.flush()?;
    Ok(())
}

/// Writes a line of a command whose exit code is a verdict, which stands even if nobody reads why.
/// Returns whether anybody does.
fn write_verdict(line: &str, out: &mut Output) -> io::Result<bool> {
    match writeln!(out, "{line}").and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(cause) => Err(cause),
    }
}

/// Unlike `eprint!` this never panics: a game should not end because its stderr has gone.
fn write_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
