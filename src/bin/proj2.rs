//! The solitaire command.

fn main() -> std::process::ExitCode {
    chunk_list::cli::proj2()
}
