//! The *runner*: a second copy of the grader, which plays the games while the first prints the rows.
//!
//! It has a session of its own, so Ctrl-C, Ctrl-Z and `kill` do not reach it. It follows the grader
//! by a heartbeat on a socket. While the beats pause, it stops the games. When the socket closes,
//! however the grader ended, it clears up and exits.

use std::ffi::{CString, OsString};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::{ffi::OsStringExt, net::UnixStream};
use std::{convert::Infallible, env, mem, net::Shutdown, sync::Arc, thread, time::Duration};

use anyhow::{Result, bail};
use nix::spawn::{PosixSpawnAttr, PosixSpawnFileActions, PosixSpawnFlags as Flags, posix_spawn};
use nix::{sys::signal::SigSet, sys::wait::waitpid, unistd::Pid};

use super::games::Games;
use crate::cli::{Reported, workers::Workers};

/// The runner's first argument. A `pkill` of the grader does not match it.
const NAME: &std::ffi::CStr = c"Proj2-runner";

const HEARTBEAT: Duration = Duration::from_millis(10);

/// A row as it is printed, and how far it falls short of a pass.
pub type Line = (Option<Reported>, String);

/// On the socket a row starts with a byte, which is its index here. An error starts with `!`.
const SHORTFALLS: [Option<Reported>; 3] = [None, Some(Reported::Review), Some(Reported::Failure)];

/// The grader's hold on it.
pub struct Runner {
    socket: BufReader<UnixStream>,
    line: Vec<u8>,
    id: Pid,
}

impl Runner {
    /// Unlike std's `spawn`, this can undo an ignored `SIGCHLD`, which would hide every exit code.
    pub fn start() -> Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(HEARTBEAT))?;
        let (mut files, mut signals) = (PosixSpawnFileActions::init()?, PosixSpawnAttr::init()?);
        files.add_dup2(theirs.as_raw_fd(), 0)?;
        signals.set_sigdefault(&SigSet::all())?;
        // Blocked until it has left the terminal. A Ctrl-Z just before that would stop it for good.
        signals.set_sigmask(&SigSet::all())?;
        signals.set_flags(Flags::POSIX_SPAWN_SETSIGDEF | Flags::POSIX_SPAWN_SETSIGMASK)?;
        let in_c = |text: OsString| CString::new(text.into_vec()).expect("it came from a C string");
        let args = [NAME.into()].into_iter().chain(env::args_os().skip(1).map(in_c));
        let vars = env::vars_os().map(|(name, value)| in_c([name, value].join("=".as_ref())));
        let (args, vars) = (Vec::from_iter(args), Vec::from_iter(vars));
        let id = posix_spawn(&env::current_exe()?, &files, &signals, &args, &vars)?;
        Ok(Self { socket: BufReader::new(ours), line: Vec::new(), id })
    }

    /// Sends a heartbeat, and gives the next row if it comes before another beat is due.
    pub fn next_row(&mut self) -> Result<Option<Line>> {
        // If the runner has gone, the read will say so.
        let _ = self.socket.get_ref().write_all(b".");
        let read = self.socket.read_until(b'\n', &mut self.line);
        if read.is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock) {
            return Ok(None);
        }
        let line = mem::take(&mut self.line);
        let [kind, text @ .., b'\n'] = &line[..] else { bail!("{NAME:?} has ended early") };
        let text = String::from_utf8_lossy(text).into_owned();
        let Some(&shortfall) = SHORTFALLS.get(usize::from(*kind)) else { bail!(text) };
        Ok(Some((shortfall, text)))
    }
}

/// Waits until the runner has cleared up.
impl Drop for Runner {
    fn drop(&mut self) {
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = waitpid(self.id, None);
    }
}

pub fn is_this_process() -> bool {
    env::args_os().next().is_some_and(|name| name.into_vec() == NAME.to_bytes())
}

/// The runner's whole work. `grade` gives the row of the student with some number.
pub fn serve(
    threads: usize,
    students: usize,
    grade: impl Fn(&Games, usize) -> Result<Line> + Clone + Send + 'static,
) -> Result<()> {
    nix::unistd::setsid()?;
    SigSet::empty().thread_set_mask()?;
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_name(NAME)?;
    let mut beats = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    beats.set_read_timeout(Some(5 * HEARTBEAT))?;
    let (mut rows, games) = (beats.try_clone()?, Arc::new(Games::new()?));
    let shared = games.clone();
    let grade = move |nth| grade(&shared, nth as usize).inspect(|_| shared.kill_strays());
    let mut workers = Workers::start(threads, students as u64, grade)?;
    thread::Builder::new().spawn(move || {
        // After the last row comes an error too, which the grader does not wait for.
        let Err(trouble) = send_rows(&mut workers, &mut rows);
        writeln!(rows, "!{trouble}")
    })?;

    let mut pause = None;
    loop {
        match beats.read(&mut [0; 64]).map_err(|cause| cause.kind()) {
            Ok(1..) => pause = None,
            Err(ErrorKind::WouldBlock) => _ = pause.get_or_insert_with(|| games.pause()),
            Err(ErrorKind::Interrupted) => {}
            Ok(0) | Err(_) => break,
        }
    }
    pause.unwrap_or_else(|| games.pause()).clear_up_and_exit()
}

fn send_rows(workers: &mut Workers<Result<Line>>, socket: &mut UnixStream) -> Result<Infallible> {
    loop {
        if let Some((shortfall, row)) = workers.next_within(Duration::MAX)?.transpose()? {
            let kind = SHORTFALLS.iter().take_while(|&&other| other != shortfall).count();
            socket.write_all(&[&[kind as u8], row.as_bytes(), b"\n"].concat())?;
        }
    }
}
