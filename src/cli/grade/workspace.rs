//! A place for one student's runs, which is cleared away however the grader ends.
//!
//! Safe Rust can neither catch Ctrl-C nor signal a process group. So a shell, the *guard*, does the
//! clearing. It reads a pipe that only the grader keeps open, and so learns even of a sudden end.

use std::env;
use std::ffi::OsString;
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::{fs::DirBuilderExt, process::CommandExt};
use std::path::{self, Path, PathBuf};
use std::process::{Child, ChildStdin, Command, ExitCode, Stdio};

use super::deals::Deal;
use crate::cli::write_stderr;

/// It prints a line once it is ready. Each line that it reads names the group of a run that starts,
/// or is empty once that run is over. `$0` is the folder.
///
/// Where there is a `/proc`, a process that has left its group is found by its `TMPDIR`.
/// BusyBox's `grep` stops at a zero byte, so `tr` replaces those, and `head` names each file.
const GUARD: &str = r#"
trap '' HUP INT TERM
echo
group=
end_group() { [ -z "$group" ] || kill -s KILL -- "-$group"; }
while read -r next; do end_group; group=$next; done
end_group
export LC_ALL=C
head -n 100000 /proc/[0-9]*/environ | tr '\0' '\n' | grep -F -e '==> /proc/' -e "TMPDIR=$0/" |
    while read -r line; do
        case $line in '==> /proc/'*) process=${line#*/proc/} ;; *) kill -s KILL "${process%%/*}" ;; esac
    done
rm -rf "$0" || { sleep 1; chmod -R u+rwx "$0"; rm -rf "$0"; }
"#;

/// It names its group to the guard, whose pipe is its stdin, before it becomes the program. So no
/// program ever runs unguarded. It allows no core dump, and no file over 1 GiB. That limit is
/// in blocks of 512 bytes, but of 1,024 in bash before version 4, which is `sh` on macOS.
const LAUNCHER: &str = r#"
echo $$ >&0 || exit
ulimit -c 0
case $BASH_VERSION in [23].*) ulimit -f 1048576 ;; *) ulimit -f 2097152 ;; esac 2>/dev/null
exec "$0" "$@" </dev/null
"#;

pub struct Workspace {
    folder: PathBuf,
    guard: Child,
    runs: usize,
}

/// The first argument of a copy of the grader that is only to start a command in a new group.
const IN_NEW_GROUP: &str = "--exec-in-new-process-group";

/// In a group of its own, which Ctrl-C does not reach.
///
/// Ctrl-Z may come at any step. A child that got it just before it left the grader's group would stop
/// where `fg` never wakes it. So a first shell ignores that signal, and a copy of the grader then leaves.
fn shell(script: &str, first_argument: &Path) -> io::Result<Command> {
    // A search of a given `PATH` makes `spawn` use `fork`. With `vfork`, a child that stopped before
    // its `exec` would keep this thread from stopping, and the terminal would hang.
    let (mut shell, mut path) = (Command::new("sh"), OsString::from("/bin:"));
    path.push(env::var_os("PATH").unwrap_or("/usr/bin:/bin".into()));
    let first = r#"trap '' TSTP; PATH=${PATH#/bin:}; exec "$0" "$@""#;
    shell.env("PATH", path).args(["-c", first]).arg(env::current_exe()?);
    shell.args([IN_NEW_GROUP, "-c", script]).arg(first_argument).stdout(Stdio::piped());
    Ok(shell)
}

/// If this process is such a copy, it becomes the shell, and returns only if it cannot.
pub fn act_as_launcher() -> Option<ExitCode> {
    env::args_os().nth(1).filter(|first| first == IN_NEW_GROUP)?;
    let _ = Command::new("/bin/sh").args(env::args_os().skip(2)).process_group(0).exec();
    Some(ExitCode::from(126))
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        let name = format!("Proj2-grade-{:016x}", RandomState::new().hash_one(()));
        let folder = path::absolute(env::temp_dir().join(name))?;
        let mut guard =
            shell(GUARD, &folder)?.stdin(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        guard.stdout.take().expect("it is piped").read_exact(&mut [0])?;
        let workspace = Self { folder, guard, runs: 0 };
        DirBuilder::new().mode(0o700).create(&workspace.folder)?;
        Ok(workspace)
    }

    fn lifeline(&mut self) -> &mut ChildStdin {
        self.guard.stdin.as_mut().expect("it is open until the drop")
    }

    fn directory(&self) -> PathBuf {
        self.folder.join(self.runs.to_string())
    }

    /// Starts a run in a new directory, as the leader of a new group, with its outputs in pipes.
    pub fn start_run(&mut self, program: &Path, deal: Deal) -> io::Result<Child> {
        self.runs += 1;
        let directory = self.directory();
        fs::create_dir(&directory)?;
        shell(LAUNCHER, program)?
            .args([deal.seed.to_string(), deal.chunk_size.to_string()])
            .current_dir(&directory)
            .env("TMPDIR", &directory)
            .stdin(self.lifeline().as_fd().try_clone_to_owned()?)
            .stderr(Stdio::piped())
            .spawn()
    }

    /// Ends whatever is left of the run's group, and removes its files.
    pub fn end_run(&mut self) -> io::Result<()> {
        self.lifeline().write_all(b"\n")?;
        // The guard removes whatever resists.
        let _ = fs::remove_dir_all(self.directory());
        Ok(())
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // Waiting closes the pipe.
        if self.guard.wait().is_err() || self.folder.exists() {
            write_stderr(&format!("Proj2-grade: cannot remove {:?}\n", self.folder));
        }
    }
}
