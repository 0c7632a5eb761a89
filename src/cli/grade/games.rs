//! The games that are running: starting, pausing and ending their processes, and their directories.

use std::hash::{BuildHasher, RandomState};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use anyhow::{Result, anyhow};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::{sys::wait::waitpid, unistd::Pid};

use super::{deals::Deal, processes};
use crate::cli::write_stderr;

const MAX_FILE_BYTES: nix::libc::rlim_t = 1 << 30;

/// A pause holds the lock, so that no game starts, ends or is timed meanwhile.
pub struct Games(Mutex<State>);

struct State {
    /// It has a directory for each game.
    folder: PathBuf,
    started: usize,
    /// The process group and the directory of each game that is running.
    running: Vec<(Pid, PathBuf)>,
    /// When the clock read zero. Each pause puts it later.
    epoch: Instant,
}

/// The games are stopped for as long as this lives.
pub struct Pause<'a>(MutexGuard<'a, State>, Instant);

impl Games {
    /// Prepares this process to be their parent. They inherit its limits.
    pub fn new() -> Result<Self> {
        let file_bytes = getrlimit(Resource::RLIMIT_FSIZE)?.0.min(MAX_FILE_BYTES);
        setrlimit(Resource::RLIMIT_FSIZE, file_bytes, file_bytes)?;
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let name = format!("Proj2-grade-{:016x}", RandomState::new().hash_one(()));
        let folder = path::absolute(env::temp_dir().join(name))?;
        let state = State { folder, started: 0, running: Vec::new(), epoch: Instant::now() };
        Ok(Self(Mutex::new(state)))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A time that stands still during a pause.
    pub fn clock(&self) -> Duration {
        self.state().epoch.elapsed()
    }

    /// Starts a game in a new directory and a new group, with its outputs in pipes. The outer error
    /// is the grader's own trouble.
    pub fn start(&self, program: &Path, deal: Deal) -> Result<io::Result<Child>> {
        let mut state = self.state();
        state.started += 1;
        let (folder, directory) = (&state.folder, state.folder.join(state.started.to_string()));
        let create = |path| fs::DirBuilder::new().mode(0o700).create(path);
        let created = if folder.exists() { Ok(()) } else { create(folder) };
        (created.and_then(|()| create(&directory))).map_err(|cause| {
            anyhow!("cannot make a directory in {:?}: {cause}", env::temp_dir())
        })?;
        let mut game = Command::new(program);
        game.args([deal.seed.to_string(), deal.chunk_size.to_string()]).process_group(0);
        game.current_dir(&directory).env("TMPDIR", &directory).env("PWD", &directory);
        let child = game.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        Ok(child.inspect(|child| state.running.push((Pid::from_raw(child.id() as _), directory))))
    }

    /// Kills whatever is left of a game's group, and removes its files.
    pub fn end(&self, group: Pid) {
        let mut state = self.state();
        let _ = killpg(group, Signal::SIGKILL);
        let nth = state.running.iter().position(|game| game.0 == group).expect("it was started");
        let (_, directory) = state.running.swap_remove(nth);
        drop(state);
        // What resists goes with the whole folder.
        let _ = remove(&directory);
    }

    /// Kills the processes that have lost their parents and are in no running game's group.
    pub fn kill_strays(&self) {
        self.state().kill_strays();
    }

    pub fn pause(&self) -> Pause<'_> {
        let state = self.state();
        state.signal(Signal::SIGSTOP);
        Pause(state, Instant::now())
    }
}

impl State {
    fn signal(&self, signal: Signal) {
        self.running.iter().for_each(|game| _ = killpg(game.0, signal));
    }

    /// This process inherits the children of each one that it kills, so it looks again.
    fn kill_strays(&self) {
        loop {
            let mut strays =
                processes::children_outside(|id| self.running.iter().any(|it| it.0 == id));
            strays.retain(|&stray| kill(stray, Signal::SIGKILL) != Err(nix::Error::EPERM));
            if strays.is_empty() {
                return;
            }
            strays.into_iter().for_each(|stray| _ = waitpid(stray, None));
        }
    }
}

impl Pause<'_> {
    pub fn clear_up_and_exit(mut self) -> ! {
        self.0.signal(Signal::SIGKILL);
        self.0.running.clear();
        self.0.kill_strays();
        if remove(&self.0.folder).is_err() && self.0.folder.exists() {
            write_stderr(&format!("Proj2-grade: cannot remove {:?}\n", self.0.folder));
        }
        process::exit(0)
    }
}

impl Drop for Pause<'_> {
    fn drop(&mut self) {
        self.0.epoch += self.1.elapsed();
        self.0.signal(Signal::SIGCONT);
    }
}

/// Like `remove_dir_all`, even if a program has made a directory read-only.
fn remove(directory: &Path) -> io::Result<()> {
    fs::remove_dir_all(directory).or_else(|_| {
        fs::set_permissions(directory, PermissionsExt::from_mode(0o700))?;
        let entries = fs::read_dir(directory)?.flatten();
        let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        inner.for_each(|entry| _ = remove(&entry.path()));
        fs::remove_dir_all(directory)
    })
}
