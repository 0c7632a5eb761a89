//! What the system says of the games' processes. On Linux that is in `/proc`, as many a container has
//! no `ps`. Memory is what is resident, since a sanitizer reserves terabytes of address space.

use std::{fs, io};

use nix::unistd::Pid;

struct Process {
    id: Pid,
    parent: Pid,
    group: Pid,
}

/// There are none where there is no Linux `/proc`.
fn all() -> impl Iterator<Item = Process> {
    // A process may end at any moment, and many entries are no process.
    fs::read_dir("/proc").into_iter().flatten().filter_map(|entry| {
        let id = entry.ok()?.file_name().into_string().ok()?.parse().ok()?;
        let stat =
            String::from_utf8_lossy(&fs::read(format!("/proc/{id}/stat")).ok()?).into_owned();
        // The command's name, in brackets, is followed by its state, its parent and its group.
        let mut fields = stat.rsplit_once(')')?.1.split_whitespace().skip(1);
        let mut next = || fields.next()?.parse().ok().map(Pid::from_raw);
        Some(Process { id: Pid::from_raw(id), parent: next()?, group: next()? })
    })
}

/// This process's children, but for those in some groups and the first of each of those groups.
pub fn children_outside(is_spared: impl Fn(Pid) -> bool) -> Vec<Pid> {
    let children = all().filter(|it| it.parent == Pid::this());
    children.filter(|it| !is_spared(it.id) && !is_spared(it.group)).map(|it| it.id).collect()
}

/// What a group's processes hold together, where each has its share of a page that several hold. If
/// one alone has held more, it is that peak.
#[cfg(target_os = "linux")]
pub fn kibibytes_held(group: Pid) -> io::Result<u64> {
    let total = |id: Pid, file: &str, field: &str| -> u64 {
        let number =
            |line: &str| line.strip_prefix(field)?.split_whitespace().next()?.parse::<u64>().ok();
        let bytes = fs::read(format!("/proc/{id}/{file}")).unwrap_or_default();
        String::from_utf8_lossy(&bytes).lines().filter_map(number).sum()
    };
    let members = Vec::from_iter(all().filter(|it| it.group == group).map(|it| it.id));
    let shares = members.iter().map(|&id| total(id, "smaps", "Pss:")).sum();
    Ok(members.iter().map(|&id| total(id, "status", "VmHWM:")).fold(shares, u64::max))
}

/// What a group's largest process holds, since `ps` does not say what they share.
#[cfg(not(target_os = "linux"))]
pub fn kibibytes_held(group: Pid) -> io::Result<u64> {
    let table =
        std::process::Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output()?;
    let held = |row: &str| {
        let (id, kibibytes) = row.trim().split_once(' ')?;
        kibibytes.trim().parse::<u64>().ok().filter(|_| id.parse() == Ok(group.as_raw()))
    };
    Ok(String::from_utf8_lossy(&table.stdout).lines().filter_map(held).max().unwrap_or(0))
}
