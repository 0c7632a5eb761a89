//! `--check`: comparing another program's transcript with our game.

mod agreement;
mod cards;
mod compare;
mod count_phrase;
mod counts;
mod describe;
mod doubts;
mod ending;
mod hints;
mod numbers;
mod phrases;
mod readings;
mod shell;
mod steps;
mod strays;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

use std::io::Read;

use anyhow::{Result, bail};

pub use self::agreement::Agreement;
pub use self::doubts::DoubtList;
pub use self::phrases::Phrases;
pub use self::verdict::{Fault, how_far, judge};
use crate::cli::input::Source;
use crate::cli::usage::UsageError;
use crate::cli::{Output, Reported, write_verdict};
use crate::games::solitaire::Solitaire;

pub const MAX_BYTES: usize = 1 << 20;

pub fn run(game: &mut Solitaire, path: &str, phrases: &Phrases, out: &mut Output) -> Result<()> {
    let Source { name, reader } = Source::open(path)?;
    let mut bytes = Vec::new();
    if let Err(cause) = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        bail!(UsageError(format!("cannot read {name}: {cause}")));
    }
    if bytes.len() > MAX_BYTES {
        let cause = "The program likely has a loop that never ends";
        bail!(UsageError(format!("{name} is over the limit of 1 MiB. {cause}")));
    }

    match judge(game, &bytes, Some(&name), phrases) {
        Ok(agreement) => {
            write_verdict(&report(&agreement), out)?;
            if agreement.is_for_review() {
                bail!(Reported::Review);
            }
            Ok(())
        }
        Err(Fault::NoGame(cause)) => bail!(UsageError(cause)),
        Err(Fault::Wrong { difference, hint }) => {
            write_verdict(&difference, out)?;
            if let Some(hint) = hint {
                write_verdict(&hint, out)?;
            }
            bail!(Reported::Failure)
        }
    }
}

/// A line for the game, and one for each doubt.
fn report(agreement: &Agreement) -> String {
    let result = if agreement.is_win { "a win" } else { "a loss" };
    let mut lines = vec![format!("The cards agree: {result} in turn {}.", agreement.turns)];
    let mut doubts = DoubtList::default();
    doubts.add("For review", &agreement.doubts);
    lines.extend(doubts.into_sentences());
    lines.join("\n")
}
