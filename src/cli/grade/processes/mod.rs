//! What the system says of the games' processes. On Linux that is in `/proc`, as many a container has
//! no `ps`. Memory is what is resident, since a sanitizer reserves terabytes of address space.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(test, not(target_os = "linux")))]
mod ps;

#[cfg(target_os = "linux")]
pub use self::linux::{kibibytes_held, kill_children_outside};

#[cfg(not(target_os = "linux"))]
pub fn kibibytes_held(group: nix::unistd::Pid) -> anyhow::Result<u64> {
    ps::largest_in(group, std::process::Command::new("ps"))
}

/// Only on Linux does the runner inherit its games' orphans. Elsewhere its other children are its own.
#[cfg(not(target_os = "linux"))]
pub fn kill_children_outside(_groups: &[nix::unistd::Pid]) {}
