//! One run of a student's program, held to its limits.

use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{ChildStdout, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use nix::errno::Errno;
use nix::sys::signal::Signal;
use nix::unistd::Pid;

use super::deals::Deal;
use super::games::{Games, Started};
use super::stderr::{self, Gist};
use super::{processes, start_thread};
use crate::cli::solitaire::check::MAX_BYTES;

const MAX_KIBIBYTES: u64 = 1 << 20;

/// Most runs are over before their memory is first looked at.
const LOOK_PERIOD: Duration = Duration::from_millis(50);

/// How many looks an output may stay open for after its group has been killed. Only a process that
/// has left the group keeps it open, and only on Linux can that one be found.
const LAST_LOOKS: usize = 20;

#[derive(Default)]
pub struct Run {
    pub stdout: Vec<u8>,
    /// The part of stderr that is worth quoting.
    pub stderr: String,
    pub end: End,
}

#[derive(Default)]
pub enum End {
    #[default]
    Normal,
    /// A sentence that says how it went wrong.
    Fault(String),
    /// Why the system could not start the program.
    NotStarted(String),
}

/// Why we stopped listening to a run.
enum Stop {
    Ended(ExitStatus),
    TooMuchOutput,
    TooMuchTime,
    TooMuchMemory,
}

enum Event {
    Printed(Vec<u8>),
    /// Stderr has closed.
    Complained(Gist),
    Ended(io::Result<ExitStatus>),
}

/// An error is the grader's own trouble, and no fault of the student's.
pub fn run(games: &Arc<Games>, program: &Path, deal: Deal, time_limit: Duration) -> Result<Run> {
    let game = match games.start(program, deal)? {
        Ok(game) => game,
        Err(cause) => {
            let end = End::NotStarted(why_not_started(program, &cause)?);
            return Ok(Run { end, ..Run::default() });
        }
    };
    let id = game.id;
    let deadline = games.clock() + time_limit;
    let mut listener = Listener::start(games, game)?;
    let mut stop = loop {
        if let Ok(status) = listener.listen() {
            match status {
                Ok(status) => break Stop::Ended(status),
                Err(cause) => bail!("cannot wait for {program:?}: {cause}"),
            }
        } else if listener.stdout.len() > MAX_BYTES {
            break Stop::TooMuchOutput;
        } else if games.clock() > deadline {
            break Stop::TooMuchTime;
        } else if holds_too_much(id.group)? {
            break Stop::TooMuchMemory;
        }
    };
    games.end(id);
    listener.gather_the_rest(games);

    let Listener { stdout, stderr, .. } = listener;
    if stdout.len() > MAX_BYTES {
        stop = Stop::TooMuchOutput;
    }
    let end = match stop {
        Stop::Ended(status) => match loaders_refusal(status, &stderr) {
            Some(words) if stdout.is_empty() => End::NotStarted(format!("\"{words}\"")),
            _ => end_of(status),
        },
        Stop::TooMuchOutput => {
            End::Fault("It printed over 1 MiB, as a loop that never ends does.".into())
        }
        Stop::TooMuchTime => {
            End::Fault(format!("It did not end within {} s.", time_limit.as_secs()))
        }
        Stop::TooMuchMemory => End::Fault("It held over 1 GiB of memory.".into()),
    };
    Ok(Run { stdout, stderr: stderr.words, end })
}

fn why_not_started(program: &Path, cause: &io::Error) -> Result<String> {
    match Errno::from_raw(cause.raw_os_error().unwrap_or(0)) {
        Errno::EAGAIN | Errno::ENOMEM | Errno::EMFILE | Errno::ENFILE => {
            bail!("cannot run {program:?}: {cause}")
        }
        Errno::ENOEXEC => Ok("it is damaged, or was built for another processor".into()),
        Errno::ENOENT => Ok("the interpreter or loader that it names is not here".into()),
        _ => Ok(cause.to_string()),
    }
}

/// Shares of memory that are read while a process forks or ends may add up to too much. So it takes
/// two looks in a row.
fn holds_too_much(group: Pid) -> Result<bool> {
    for _ in 0..2 {
        if processes::kibibytes_held(group)? <= MAX_KIBIBYTES {
            return Ok(false);
        }
    }
    Ok(true)
}

/// What the system said, if it seems to lack a library or an interpreter for the program.
fn loaders_refusal(status: ExitStatus, stderr: &Gist) -> Option<&str> {
    match status.code() {
        Some(0) => None,
        Some(126 | 127) if !stderr.words.is_empty() => Some(&stderr.words),
        _ => stderr.refusal.as_deref(),
    }
}

fn end_of(status: ExitStatus) -> End {
    let number = status.signal().unwrap_or(0);
    let fault = match (status.code(), Signal::try_from(number)) {
        (Some(0), _) => return End::Normal,
        (Some(code), _) => format!("It ended with the exit code {code}."),
        (_, Ok(Signal::SIGXFSZ)) => "It wrote a file that is over the size limit.".into(),
        (_, Ok(signal)) => {
            format!("It crashed, with the signal {}.", &signal.as_str()["SIG".len()..])
        }
        (_, Err(_)) => format!("It crashed, with the signal {number}."),
    };
    End::Fault(fault)
}

/// Gathers a run's two outputs.
struct Listener {
    /// It closes once the program has ended and its outputs are closed, or over the limit.
    events: Receiver<Event>,
    stdout: Vec<u8>,
    stderr: Gist,
}

impl Listener {
    fn start(games: &Arc<Games>, mut game: Started) -> Result<Self> {
        let (sender, events) = channel();

        let pipe = game.process.stdout.take().expect("it is piped");
        let printed = sender.clone();
        start_thread(move || forward(pipe, &printed))?;

        let pipe = game.process.stderr.take().expect("it is piped");
        let complained = sender.clone();
        start_thread(move || {
            let _ = complained.send(Event::Complained(stderr::gist(pipe)));
        })?;

        let games = Arc::clone(games);
        start_thread(move || {
            let _ = sender.send(Event::Ended(games.wait(game)));
        })?;
        Ok(Self { events, stdout: Vec::new(), stderr: Gist::default() })
    }

    /// Gathers output until the program ends, or it is time for a look.
    fn listen(&mut self) -> Result<io::Result<ExitStatus>, RecvTimeoutError> {
        let start = Instant::now();
        loop {
            match self.events.recv_timeout(LOOK_PERIOD.saturating_sub(start.elapsed()))? {
                Event::Printed(bytes) => self.stdout.extend(bytes),
                Event::Complained(gist) => self.stderr = gist,
                Event::Ended(status) => return Ok(status),
            }
        }
    }

    /// Reads what is still in the pipes once the game's group has been killed.
    fn gather_the_rest(&mut self, games: &Games) {
        for _ in 0..LAST_LOOKS {
            match self.listen() {
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => games.kill_strays(),
                Ok(_) => {}
            }
        }
    }
}

/// Stops just past the limit.
fn forward(stdout: ChildStdout, sender: &Sender<Event>) {
    let mut stdout = stdout.take(MAX_BYTES as u64 + 1);
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = stdout.read(&mut buffer) {
        let _ = sender.send(Event::Printed(buffer[..count].into()));
    }
}
