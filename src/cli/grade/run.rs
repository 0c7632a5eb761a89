//! One run of a student's program, held to its limits.

use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::{thread, time::Duration, time::Instant};

use anyhow::{Result, bail};
use nix::{errno::Errno, sys::signal::Signal, unistd::Pid};

use super::{deals::Deal, games::Games, processes, stderr};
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

type Status = io::Result<ExitStatus>;

enum Event {
    Printed(Vec<u8>),
    /// The gist of stderr, once that has closed.
    Complained(String),
    Ended(Status),
}

/// An error is the grader's own trouble, and no fault of the student's.
pub fn run(games: &Games, program: &Path, deal: Deal, time_limit: Duration) -> Result<Run> {
    let child = match games.start(program, deal)? {
        Ok(child) => child,
        Err(cause) => {
            let why = match Errno::from_raw(cause.raw_os_error().unwrap_or(0)) {
                Errno::EAGAIN | Errno::ENOMEM | Errno::EMFILE | Errno::ENFILE => {
                    bail!("cannot run {program:?}: {cause}")
                }
                Errno::ENOEXEC => "it is damaged, or was built for another processor".into(),
                Errno::ENOENT => "the interpreter or loader that it names is not here".into(),
                _ => cause.to_string(),
            };
            return Ok(Run { end: End::NotStarted(why), ..Run::default() });
        }
    };
    let (group, events, mut run) = (Pid::from_raw(child.id() as _), watch(child)?, Run::default());
    let (deadline, mut is_a_loaders_code) = (games.clock() + time_limit, false);
    // Shares of memory that are read while a process forks or ends may add up to too much.
    let is_hog = || io::Result::Ok(processes::kibibytes_held(group)? > MAX_KIBIBYTES);
    run.end = loop {
        match run.listen(&events) {
            Ok(status) => {
                let status = status?;
                // As for a shared library or an interpreter that is not installed.
                is_a_loaders_code = matches!(status.code(), Some(126 | 127));
                break end_of(status);
            }
            Err(_) if run.stdout.len() > MAX_BYTES => break End::Normal,
            Err(_) if games.clock() > deadline => {
                break End::Fault(format!("It did not end within {} s.", time_limit.as_secs()));
            }
            Err(_) if is_hog()? && is_hog()? => {
                break End::Fault("It held over 1 GiB of memory.".into());
            }
            Err(_) => {}
        }
    };
    games.end(group);
    for _ in 0..LAST_LOOKS {
        match run.listen(&events) {
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => games.kill_strays(),
            Ok(_) => {}
        }
    }
    if run.stdout.len() > MAX_BYTES {
        run.end = End::Fault("It printed over 1 MiB, as a loop that never ends does.".into());
    } else if is_a_loaders_code && run.stdout.is_empty() && !run.stderr.is_empty() {
        run.end = End::NotStarted(format!("\"{}\"", run.stderr));
    }
    Ok(run)
}

impl Run {
    /// Gathers output until the program ends, or it is time for a look.
    fn listen(&mut self, events: &Receiver<Event>) -> Result<Status, RecvTimeoutError> {
        let start = Instant::now();
        loop {
            match events.recv_timeout(LOOK_PERIOD.saturating_sub(start.elapsed()))? {
                Event::Printed(bytes) => self.stdout.extend(bytes),
                Event::Complained(gist) => self.stderr = gist,
                Event::Ended(status) => return Ok(status),
            }
        }
    }
}

/// The channel closes once the program has ended and its outputs are closed, or over the limit.
fn watch(mut child: Child) -> io::Result<Receiver<Event>> {
    let (sender, events) = channel();
    let (printed, stdout) = (sender.clone(), child.stdout.take().expect("it is piped"));
    thread::Builder::new().spawn(move || {
        let (mut stdout, mut buffer) = (stdout.take(MAX_BYTES as u64 + 1), [0; 8192]);
        while let Ok(count @ 1..) = stdout.read(&mut buffer) {
            let _ = printed.send(Event::Printed(buffer[..count].into()));
        }
    })?;
    let (complained, pipe) = (sender.clone(), child.stderr.take().expect("it is piped"));
    thread::Builder::new().spawn(move || complained.send(Event::Complained(stderr::gist(pipe))))?;
    thread::Builder::new().spawn(move || sender.send(Event::Ended(child.wait())))?;
    Ok(events)
}

fn end_of(status: ExitStatus) -> End {
    let number = status.signal().unwrap_or(0);
    End::Fault(match (status.code(), Signal::try_from(number)) {
        (Some(0), _) => return End::Normal,
        (Some(code), _) => format!("It ended with the exit code {code}."),
        (_, Ok(Signal::SIGXFSZ)) => "It wrote a file that is over the size limit.".into(),
        (_, Ok(signal)) => {
            format!("It crashed, with the signal {}.", &signal.as_str()["SIG".len()..])
        }
        (_, Err(_)) => format!("It crashed, with the signal {number}."),
    })
}
