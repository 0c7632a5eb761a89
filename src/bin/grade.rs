//! The command that grades a class.

fn main() -> std::process::ExitCode {
    chunk_list::cli::grade()
}
