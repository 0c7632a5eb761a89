//! The Deckwars command.

fn main() -> std::process::ExitCode {
    chunk_list::cli::deckwars()
}
