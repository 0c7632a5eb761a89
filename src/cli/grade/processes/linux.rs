//! The processes, as Linux lists them in `/proc`.

use std::fs;

use anyhow::Result;
use nix::errno::Errno;
use nix::sys::signal::{Signal, kill};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

struct Process {
    id: Pid,
    parent: Pid,
    group: Pid,
}

/// Kills this process's children, but for those in these groups and the first of each group.
///
/// This process inherits the children of each one that it kills, so it looks again.
pub fn kill_children_outside(groups: &[Pid]) {
    loop {
        let mut killed = Vec::new();
        for process in all() {
            let is_spared = groups.contains(&process.id) || groups.contains(&process.group);
            if process.parent != Pid::this() || is_spared {
                continue;
            }
            let outcome = kill(process.id, Signal::SIGKILL);
            if outcome != Err(Errno::EPERM) {
                killed.push(process.id);
            }
        }
        if killed.is_empty() {
            return;
        }
        for id in killed {
            let _ = waitpid(id, None);
        }
    }
}

/// What a group's processes hold together, where each has its share of a page that several hold. If
/// one alone has held more, it is that peak.
pub fn kibibytes_held(group: Pid) -> Result<u64> {
    let mut shares = 0;
    let mut peak = 0;
    for process in all() {
        if process.group == group {
            shares += total_of("Pss:", &read(process.id, "smaps"));
            peak = peak.max(total_of("VmHWM:", &read(process.id, "status")));
        }
    }
    Ok(shares.max(peak))
}

/// A process may end at any moment, and many entries of `/proc` are no process.
fn all() -> Vec<Process> {
    let Ok(entries) = fs::read_dir("/proc") else { return Vec::new() };
    entries.flatten().filter_map(|entry| process(entry.file_name().to_str()?)).collect()
}

fn process(id: &str) -> Option<Process> {
    let id = Pid::from_raw(id.parse().ok()?);
    let stat = read(id, "stat");
    // The command's name, in brackets, is followed by its state, its parent and its group.
    let (_, after_name) = stat.rsplit_once(')')?;
    let mut fields = after_name.split_whitespace().skip(1);
    let parent = Pid::from_raw(fields.next()?.parse().ok()?);
    let group = Pid::from_raw(fields.next()?.parse().ok()?);
    Some(Process { id, parent, group })
}

/// One of a process's files, or nothing if it has ended.
fn read(id: Pid, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{id}/{file}")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The sum of the numbers that follow `field` at the start of a line.
fn total_of(field: &str, text: &str) -> u64 {
    let values = text.lines().filter_map(|line| line.strip_prefix(field));
    values.filter_map(|value| value.split_whitespace().next()?.parse::<u64>().ok()).sum()
}
