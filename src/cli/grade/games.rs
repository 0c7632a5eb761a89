//! The games that are running: starting, pausing and ending their processes, and their directories.

use std::hash::{BuildHasher, RandomState};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{self, Path, PathBuf};
use std::process::{self, Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, io};

use anyhow::{Result, bail};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;

use super::deals::Deal;
use super::{COMMAND, processes};
use crate::cli::write_stderr;

const MAX_FILE_BYTES: nix::libc::rlim_t = 1 << 30;

pub struct Games {
    /// It has a directory for each game.
    folder: PathBuf,
    /// A pause holds this lock, so that no game is started, ended or timed meanwhile.
    schedule: Mutex<Schedule>,
    /// The games that may be signalled. This has a lock of its own, so that a game which ends during
    /// a pause is taken out at once. By the end of the pause its id may be another process's.
    running: Mutex<Vec<GameId>>,
}

struct Schedule {
    started: usize,
    /// When the clock read zero. Each pause puts it later.
    epoch: Instant,
}

#[derive(Clone, Copy, PartialEq)]
pub struct GameId {
    /// Unlike a process id, it is never used again.
    number: usize,
    /// The id of the game's first process, and of its group.
    pub group: Pid,
}

pub struct Started {
    pub id: GameId,
    pub process: Child,
}

/// The games are stopped for as long as this lives.
pub struct Pause<'a> {
    games: &'a Games,
    schedule: MutexGuard<'a, Schedule>,
    start: Instant,
}

impl Games {
    /// Prepares this process to be their parent. They inherit its limits.
    pub fn new() -> io::Result<Self> {
        let (soft_limit, _hard_limit) = getrlimit(Resource::RLIMIT_FSIZE)?;
        let file_bytes = soft_limit.min(MAX_FILE_BYTES);
        setrlimit(Resource::RLIMIT_FSIZE, file_bytes, file_bytes)?;
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let name = format!("{COMMAND}-{:016x}", RandomState::new().hash_one(()));
        Ok(Self {
            folder: path::absolute(env::temp_dir().join(name))?,
            schedule: Mutex::new(Schedule { started: 0, epoch: Instant::now() }),
            running: Mutex::default(),
        })
    }

    /// A time that stands still during a pause.
    pub fn clock(&self) -> Duration {
        lock(&self.schedule).epoch.elapsed()
    }

    /// Starts a game in a new directory and a new group, with its outputs in pipes. The outer error
    /// is the grader's own trouble.
    pub fn start(&self, program: &Path, deal: Deal) -> Result<io::Result<Started>> {
        let mut schedule = lock(&self.schedule);
        schedule.started += 1;
        let number = schedule.started;
        let directory = self.directory(number);
        if let Err(cause) = self.create(&directory) {
            bail!("cannot make a directory in {:?}: {cause}", env::temp_dir());
        }

        let mut command = Command::new(program);
        command.args([deal.seed.to_string(), deal.chunk_size.to_string()]).process_group(0);
        command.current_dir(&directory).env("TMPDIR", &directory).env("PWD", &directory);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Locked before the start, or the new process could be taken for a stray.
        let mut running = lock(&self.running);
        let process = match command.spawn() {
            Ok(process) => process,
            Err(cause) => return Ok(Err(cause)),
        };
        let id = GameId { number, group: Pid::from_raw(process.id() as _) };
        running.push(id);
        Ok(Ok(Started { id, process }))
    }

    fn directory(&self, number: usize) -> PathBuf {
        self.folder.join(number.to_string())
    }

    fn create(&self, directory: &Path) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        builder.mode(0o700);
        if !self.folder.exists() {
            builder.create(&self.folder)?;
        }
        builder.create(directory)
    }

    /// Waits for a game's first process. Then it kills the rest of the group, and forgets the id.
    pub fn wait(&self, mut game: Started) -> io::Result<ExitStatus> {
        let status = game.process.wait();
        let _ = killpg(game.id.group, Signal::SIGKILL);
        lock(&self.running).retain(|&other| other != game.id);
        status
    }

    /// Kills a game if it is still running, and removes its files.
    pub fn end(&self, id: GameId) {
        // This waits out a pause, which may be removing the whole folder.
        let schedule = lock(&self.schedule);
        let running = lock(&self.running);
        if running.contains(&id) {
            let _ = killpg(id.group, Signal::SIGKILL);
            // The first process may have moved to another group.
            let _ = kill(id.group, Signal::SIGKILL);
        }
        drop(running);
        drop(schedule);
        // What resists goes with the whole folder.
        let _ = remove(&self.directory(id.number));
    }

    /// Kills the processes that have lost their parents and are in no running game's group.
    pub fn kill_strays(&self) {
        let running = lock(&self.running);
        let groups: Vec<Pid> = running.iter().map(|game| game.group).collect();
        processes::kill_children_outside(&groups);
    }

    pub fn pause(&self) -> Pause<'_> {
        let schedule = lock(&self.schedule);
        self.signal_all(Signal::SIGSTOP);
        Pause { games: self, schedule, start: Instant::now() }
    }

    fn signal_all(&self, signal: Signal) {
        for game in lock(&self.running).iter() {
            let _ = killpg(game.group, signal);
        }
    }
}

impl Pause<'_> {
    pub fn clear_up_and_exit(self) -> ! {
        let games = self.games;
        games.signal_all(Signal::SIGKILL);
        lock(&games.running).clear();
        games.kill_strays();
        if remove(&games.folder).is_err() && games.folder.exists() {
            write_stderr(&format!("{COMMAND}: cannot remove {:?}\n", games.folder));
        }
        process::exit(0)
    }
}

impl Drop for Pause<'_> {
    fn drop(&mut self) {
        self.schedule.epoch += self.start.elapsed();
        self.games.signal_all(Signal::SIGCONT);
    }
}

/// A panic in one thread must not keep another from clearing up.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Like `remove_dir_all`, even if a program has made a directory read-only.
fn remove(directory: &Path) -> io::Result<()> {
    if fs::remove_dir_all(directory).is_ok() {
        return Ok(());
    }
    fs::set_permissions(directory, PermissionsExt::from_mode(0o700))?;
    for entry in fs::read_dir(directory)?.flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            let _ = remove(&entry.path());
        }
    }
    fs::remove_dir_all(directory)
}
