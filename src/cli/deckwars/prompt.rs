//! Asking for N.

use std::io::{self, BufRead, IsTerminal, Read};

use super::parse_cards_each;
use crate::cli::usage::UsageError;
use crate::cli::write_stderr;
use crate::games::deckwars::MAX_CARDS;

/// Bounds the reading of a line that never ends.
const MAX_LINE_BYTES: usize = 4096;

/// Asks until the answer is good at a terminal, and once anywhere else.
pub fn ask() -> Result<u32, UsageError> {
    let at_terminal = io::stdin().is_terminal();
    loop {
        write_stderr(&format!("How many cards does each player get (1 to {MAX_CARDS})? "));
        let line = read_line();
        if !at_terminal || line.is_err() {
            // No typed newline was echoed.
            write_stderr("\n");
        }
        match parse_cards_each(line?.trim()) {
            Err(cause) if at_terminal => write_stderr(&format!("{cause}\n")),
            answer => return answer,
        }
    }
}

fn read_line() -> Result<String, UsageError> {
    let mut line = Vec::new();
    let cause =
        match io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) => "the input ended".into(),
            Ok(1..=MAX_LINE_BYTES) => return Ok(String::from_utf8_lossy(&line).into_owned()),
            Ok(_) => format!("the line is longer than {MAX_LINE_BYTES} bytes"),
            Err(cause) => cause.to_string(),
        };
    Err(UsageError(format!("cannot read N, a whole number from 1 to {MAX_CARDS}: {cause}")))
}
