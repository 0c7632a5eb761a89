//! The *runner*: a second copy of the grader, which plays the games while the first prints the rows.
//! This is the grader's hold on it, and `serve.rs` is what it does.
//!
//! It has a session of its own, so Ctrl-C, Ctrl-Z and `kill` do not reach it. It follows the grader
//! by a heartbeat on a socket. While the beats pause, it stops the games. When the socket closes,
//! however the grader ended, it clears up and exits.

use std::ffi::{CStr, CString, OsString};
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::net::Shutdown;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::net::UnixStream;
use std::time::Duration;
use std::{env, mem};

use anyhow::{Result, bail};
use nix::errno::Errno;
use nix::spawn::{PosixSpawnAttr, PosixSpawnFileActions, PosixSpawnFlags as Flags, posix_spawn};
use nix::sys::signal::SigSet;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

use super::message::Message;

/// What `ps` calls it. Neither `pkill Proj2` nor `pkill grade` may match, or nothing would clear up.
pub const NAME: &CStr = c"game-runner";

/// The runner knows itself by this first argument. An emulator may change its name, but not this.
const FLAG: &str = "--play-the-games";

pub const HEARTBEAT: Duration = Duration::from_millis(10);

pub struct Runner {
    socket: BufReader<UnixStream>,
    /// As much of the next message as has come.
    line: Vec<u8>,
    id: Pid,
}

impl Runner {
    /// Unlike std's `spawn`, this can undo an ignored `SIGCHLD`, which would hide every exit code.
    pub fn start() -> Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(HEARTBEAT))?;
        let mut files = PosixSpawnFileActions::init()?;
        files.add_dup2(theirs.as_raw_fd(), 0)?;

        let mut signals = PosixSpawnAttr::init()?;
        signals.set_sigdefault(&SigSet::all())?;
        // Blocked until it has left the terminal. A Ctrl-Z just before that would stop it for good.
        signals.set_sigmask(&SigSet::all())?;
        signals.set_flags(Flags::POSIX_SPAWN_SETSIGDEF | Flags::POSIX_SPAWN_SETSIGMASK)?;

        let mut args = vec![NAME.into(), c_string(FLAG.into())];
        args.extend(env::args_os().skip(1).map(c_string));
        let mut vars = Vec::new();
        for (name, value) in env::vars_os() {
            vars.push(c_string([name, value].join("=".as_ref())));
        }

        let id = match posix_spawn(&env::current_exe()?, &files, &signals, &args, &vars) {
            // A rebuild has replaced the grader's file. This link still reaches the old one, but it
            // cannot come first, since under an emulator it may lead to the emulator.
            Err(Errno::ENOENT) if cfg!(target_os = "linux") => {
                posix_spawn("/proc/self/exe", &files, &signals, &args, &vars)?
            }
            started => started?,
        };
        Ok(Self { socket: BufReader::new(ours), line: Vec::new(), id })
    }

    /// Sends a heartbeat, and gives the next message if it comes before another beat is due.
    pub fn next_message(&mut self) -> Result<Option<Message>> {
        // If the runner has gone, the read will say so.
        let _ = self.socket.get_ref().write_all(b".");
        let read = self.socket.read_until(b'\n', &mut self.line);
        if read.is_err_and(|cause| cause.kind() == ErrorKind::WouldBlock) {
            return Ok(None);
        }
        let line = mem::take(&mut self.line);
        match Message::from_line(&String::from_utf8_lossy(&line)) {
            Some(message) => Ok(Some(message)),
            None => bail!("the helper process {NAME:?} has ended early"),
        }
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
    env::args_os().nth(1).is_some_and(|first| first == FLAG)
}

/// In the runner, the arguments that the grader was given.
pub fn graders_args() -> impl Iterator<Item = OsString> {
    env::args_os().skip(2)
}

fn c_string(text: OsString) -> CString {
    CString::new(text.into_vec()).expect("it came from a C string")
}
