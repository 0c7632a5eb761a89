//! The playground command.

fn main() -> std::process::ExitCode {
    chunk_list::cli::playground()
}
