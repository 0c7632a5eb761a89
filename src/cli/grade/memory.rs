//! The memory that a process group holds.
//!
//! It is what is resident, not the address space, of which a sanitizer reserves terabytes.

use std::io;

/// What its processes hold together, where each has its share of a page that several hold. If one
/// alone has held more, it is that peak. Many a container has no `ps`.
#[cfg(target_os = "linux")]
pub fn kibibytes_held(group: u32) -> io::Result<u64> {
    use std::fs;

    // A process may end at any moment, and most entries are no process.
    let held = |entry: io::Result<fs::DirEntry>| {
        let process = entry.ok()?.path();
        let read = |name| Some(String::from_utf8_lossy(&fs::read(process.join(name)).ok()?).into());
        // The command's name, in brackets, is followed by its state, its parent and its group.
        let stat: String = read("stat")?;
        stat.rsplit_once(')')?.1.split_whitespace().nth(2).filter(|id| id.parse() == Ok(group))?;
        Some([("smaps", "Pss:"), ("status", "VmHWM:")].map(|(file, field)| {
            let number = |line: &str| {
                line.strip_prefix(field)?.split_whitespace().next()?.parse::<u64>().ok()
            };
            read(file).map_or(0, |text: String| text.lines().filter_map(number).sum::<u64>())
        }))
    };
    let add = |[sum, most]: [u64; 2], [share, peak]: [u64; 2]| [sum + share, most.max(peak)];
    let [sum, most] = fs::read_dir("/proc")?.filter_map(held).fold([0; 2], add);
    Ok(sum.max(most))
}

/// What its largest process holds, since `ps` does not say what they share.
#[cfg(not(target_os = "linux"))]
pub fn kibibytes_held(group: u32) -> io::Result<u64> {
    let table =
        std::process::Command::new("ps").args(["-A", "-o", "pgid=", "-o", "rss="]).output()?;
    let held = |row: &str| {
        let (id, kibibytes) = row.trim().split_once(' ')?;
        kibibytes.trim().parse::<u64>().ok().filter(|_| id.parse() == Ok(group))
    };
    Ok(String::from_utf8_lossy(&table.stdout).lines().filter_map(held).max().unwrap_or(0))
}
