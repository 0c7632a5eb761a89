//! A group's memory, as the command `ps` gives it.

use std::process::Command;

use anyhow::{Result, anyhow};
use nix::unistd::Pid;

/// The kibibytes that a group's largest process holds, since `ps` does not say what they share.
pub fn largest_in(group: Pid, mut ps: Command) -> Result<u64> {
    let table = ps.args(["-A", "-o", "pgid=", "-o", "rss="]).output();
    let table =
        table.map_err(|cause| anyhow!("cannot run ps, to measure a game's memory: {cause}"))?;
    let mut largest = 0;
    for row in String::from_utf8_lossy(&table.stdout).lines() {
        let Some((id, kibibytes)) = row.trim().split_once(' ') else { continue };
        if id.parse() == Ok(group.as_raw()) {
            largest = largest.max(kibibytes.trim().parse().unwrap_or(0));
        }
    }
    Ok(largest)
}

#[cfg(test)]
mod tests {
    use super::{Command, Pid, largest_in};

    #[test]
    fn only_the_groups_own_memory_counts() {
        assert!(largest_in(nix::unistd::getpgrp(), Command::new("ps")).unwrap() > 100);
        assert_eq!(largest_in(Pid::from_raw(i32::MAX), Command::new("ps")).unwrap(), 0);
    }

    #[test]
    fn a_missing_ps_is_named() {
        let mut ps = Command::new("ps");
        ps.env("PATH", "/nowhere");
        let error = largest_in(Pid::this(), ps).unwrap_err();
        assert!(error.to_string().starts_with("cannot run ps, to measure"), "{error}");
    }
}
