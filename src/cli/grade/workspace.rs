//! A place for one student's runs, which is cleared away however the grader ends.
//!
//! Safe Rust can neither catch Ctrl-C nor signal a process group. So a shell, the *guard*, does the
//! clearing. It reads a pipe that only the grader keeps open, and so learns even of a sudden end.

use std::env;
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::{fs::DirBuilderExt, process::CommandExt};
use std::path::{self, Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};

use super::deals::Deal;
use crate::cli::write_stderr;

/// A line names the group of a run that starts, or is empty once that run is over. `$0` is the
/// folder. Where there is a `/proc`, a process that has left its group is found by its `TMPDIR`.
const GUARD: &str = r#"
trap '' HUP INT TERM
group=
end_group() { [ -z "$group" ] || kill -s KILL -- "-$group"; }
while read -r next; do end_group; group=$next; done
end_group
for found in $(grep -lF "TMPDIR=$0/" /proc/[0-9]*/environ); do
    found=${found#/proc/}
    kill -s KILL "${found%/environ}"
done
rm -rf "$0" || { sleep 1; chmod -R u+rwx "$0"; rm -rf "$0"; }
"#;

/// It names its group to the guard, whose pipe is its stdin, before it becomes the program. So no
/// program ever runs unguarded. It allows no core dump, and no file over 1 GiB.
const LAUNCHER: &str = r#"
echo $$ >&0 || exit
ulimit -c 0
ulimit -f 2097152
exec "$0" "$@" </dev/null
"#;

pub struct Workspace {
    folder: PathBuf,
    guard: Child,
    runs: usize,
}

/// In a group of its own, which Ctrl-C does not reach.
fn shell(script: &str, first_argument: &Path) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).arg(first_argument).process_group(0).stderr(Stdio::null());
    shell
}

impl Workspace {
    pub fn new() -> io::Result<Self> {
        let name = format!("Proj2-grade-{:016x}", RandomState::new().hash_one(()));
        let folder = path::absolute(env::temp_dir().join(name))?;
        let guard = shell(GUARD, &folder).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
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

    /// Starts a run in a new directory, as the leader of a new group, with its stdout in a pipe.
    pub fn start_run(&mut self, program: &Path, deal: Deal) -> io::Result<Child> {
        self.runs += 1;
        let directory = self.directory();
        fs::create_dir(&directory)?;
        shell(LAUNCHER, program)
            .args([deal.seed.to_string(), deal.chunk_size.to_string()])
            .current_dir(&directory)
            .env("TMPDIR", &directory)
            .stdin(self.lifeline().as_fd().try_clone_to_owned()?)
            .stdout(Stdio::piped())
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
