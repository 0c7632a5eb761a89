//! Asking for N.

use std::io::{self, BufRead, IsTerminal};

use crate::cli::input::{means_quit, read_line};
use crate::cli::usage::UsageError;
use crate::cli::{number, write_stderr};
use crate::games::deckwars::MAX_CARDS;

/// `None` if the user would rather leave.
pub fn ask() -> Result<Option<u32>, UsageError> {
    converse(&mut io::stdin().lock(), io::stdin().is_terminal(), write_stderr)
}

/// Asks until the answer is good at a terminal, and once anywhere else.
fn converse(
    input: &mut dyn BufRead,
    at_terminal: bool,
    mut say: impl FnMut(&str),
) -> Result<Option<u32>, UsageError> {
    loop {
        say(&format!("How many cards does each player get (1 to {MAX_CARDS})? "));
        let line = match read_line(input) {
            Ok(Some(line)) => Ok(line),
            Ok(None) => Err(io::Error::other("the input ended")),
            Err(cause) => Err(cause),
        };
        if !at_terminal || line.is_err() {
            // No typed newline was echoed.
            say("\n");
        }
        let line = line.map_err(|cause| {
            UsageError(format!("cannot read N, a whole number from 1 to {MAX_CARDS}: {cause}"))
        })?;
        let line = String::from_utf8_lossy(&line);
        if means_quit(&line) {
            return Ok(None);
        }
        match parse_cards_each(line.trim()) {
            Err(cause) if at_terminal => say(&format!("{cause} (q quits)\n")),
            answer => return answer.map(Some),
        }
    }
}

pub fn parse_cards_each(text: &str) -> Result<u32, UsageError> {
    number::whole("N", text, 1..=MAX_CARDS.into())
}

#[cfg(test)]
mod tests {
    use super::converse;

    #[test]
    fn a_terminal_is_asked_again_until_it_answers_quits_or_ends() {
        for (last, expected) in [("5\n", Some(Some(5))), ("Quit\n", Some(None)), ("", None)] {
            let typed = format!("abc\n0\n{last}");
            let mut said = String::new();
            let answer = converse(&mut typed.as_bytes(), true, |text| said += text);
            assert_eq!(answer.ok(), expected);
            assert_eq!(said.matches("How many cards").count(), 3);
            assert!(said.contains("not \"abc\" (q quits)\n") && said.contains("not \"0\""));
        }
    }
}
