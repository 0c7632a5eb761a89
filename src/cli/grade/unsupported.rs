//! `Proj2-grade`, where it cannot start and stop a group of processes.

/// Refuses to run.
pub fn grade() -> std::process::ExitCode {
    super::write_stderr("Proj2-grade: this system is not supported. Use Linux, macOS or WSL\n");
    std::process::ExitCode::from(2)
}
