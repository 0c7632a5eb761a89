//! `--check`: comparing another program's transcript with our game.

#[cfg_attr(not(unix), expect(dead_code, reason = "most of it is for the grader"))]
mod agreement;
mod cards;
mod compare;
mod describe;
mod hints;
mod readings;
mod shell;
mod steps;
mod wording;

use std::io::{Read, Write};

use anyhow::{Result, bail, ensure};

pub use self::agreement::Agreement;
use self::hints::{Case, Hint};
use crate::cli::input::Source;
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::cli::usage::UsageError;
use crate::cli::{Output, Reported, write_verdict};
use crate::games::card::DECK_SIZE;
use crate::games::solitaire::Solitaire;

pub const MAX_BYTES: usize = 1 << 20;

/// The first heading has this many cards even without As, Ad and Ah. Fewer are stray words.
const FEWEST_IN_A_DEAL: usize = CARDS_SHOWN - 3;

pub fn run(game: &mut Solitaire, path: &str, out: &mut Output) -> Result<()> {
    let Source { name, reader } = Source::open(path)?;
    let mut bytes = Vec::new();
    let read = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| UsageError(format!("cannot read {name}: {cause}")))?;
    let cause = "The program likely has a loop that never ends";
    let too_long = UsageError(format!("{name} is over the limit of 1 MiB. {cause}"));
    ensure!(bytes.len() <= MAX_BYTES, too_long);

    match judge(game, &bytes, &name) {
        Ok(Agreement { is_win, turns, .. }) => {
            let ending = if is_win { "a win" } else { "a loss" };
            Ok(writeln!(out, "The cards agree: {ending} in turn {turns}.")?)
        }
        Err(Fault::NoGame(cause)) => bail!(UsageError(cause)),
        Err(Fault::Wrong(fault)) => {
            write_verdict(&fault, out)?;
            bail!(Reported)
        }
    }
}

pub enum Fault {
    /// Why the text cannot be a game at all.
    NoGame(String),
    /// A line that places the first difference, and perhaps a hint below it.
    Wrong(String),
}

/// Compares a transcript with a game that has just been dealt. Messages call the transcript `name`.
pub fn judge(game: &mut Solitaire, bytes: &[u8], name: &str) -> Result<Agreement, Fault> {
    let transcript = cards::find(&String::from_utf8_lossy(bytes));
    let found = &transcript.cards;
    let no_cards = || format!("no cards were found in {name}. {}", why_no_cards(bytes));
    let sure_cards = found.iter().filter(|word| !word.is_doubtful).count();
    if sure_cards == 0 {
        return Err(Fault::NoGame(no_cards()));
    }

    let deal: Vec<_> = game.circle().iter().copied().collect();
    let steps = steps::of(&deal, |_| {
        let mut pairs = Vec::new();
        game.play_turn(|card, next| pairs.push([card, next]));
        pairs
    });
    let difference = match compare::compare(&steps, found) {
        Ok(matched) => {
            return match wording::first_fault(&transcript.text, &matched) {
                Some(fault) => Err(Fault::Wrong(fault)),
                None => Ok(Agreement::of(&transcript, &matched, &steps)),
            };
        }
        Err(difference) => difference,
    };
    let starts_wrongly = difference.steps_passed == 0 && difference.position < found.len();
    if starts_wrongly && sure_cards < FEWEST_IN_A_DEAL {
        return Err(Fault::NoGame(format!("almost {}", no_cards())));
    }
    let hint = Case { deal: &deal, steps: &steps, found, difference: &difference }.hint();
    if let (None | Some(Hint::Stray), Some(fault)) =
        (hint, describe::long_heading(&steps, &transcript))
    {
        return Err(Fault::Wrong(fault));
    }
    let hint = hint.map(|hint| format!("\n{hint}")).unwrap_or_default();
    Err(Fault::Wrong(describe::difference(&difference, &steps[steps.len() - 1], found) + &hint))
}

fn why_no_cards(bytes: &[u8]) -> &'static str {
    // UTF-16 without a byte order mark passes for UTF-8, with a zero beside each letter.
    match std::str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) {
        None => "It is not UTF-8 text, and should be saved as UTF-8",
        Some(text) if text.trim().is_empty() => "It is empty",
        // A whole game names every card, however it writes them.
        Some(text)
            if shell::words(text).count() < DECK_SIZE && !text.contains(['♣', '♦', '♥', '♠']) =>
        {
            "It is too short to hold a game"
        }
        Some(_) => "Cards are written as in Th or 10h",
    }
}
