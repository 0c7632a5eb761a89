//! `--check`: comparing the cards in another program's transcript with those in ours.

mod cards;
mod compare;
mod steps;

use std::io::{Read, Write};

use anyhow::{Result, bail, ensure};

use self::compare::{Difference, Mistake};
use self::steps::Kind;
use crate::cli::input::Source;
use crate::cli::usage::UsageError;
use crate::cli::{Output, Reported};
use crate::games::solitaire::Solitaire;

const MAX_BYTES: usize = 1 << 20;

pub fn run(game: &mut Solitaire, path: &str, out: &mut Output) -> Result<()> {
    let Source { name, reader } = Source::open(path)?;
    let mut bytes = Vec::new();
    let read = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| UsageError(format!("cannot read {name}: {cause}")))?;
    ensure!(bytes.len() <= MAX_BYTES, UsageError(format!("{name} is over the limit of 1 MiB")));

    let found = cards::find(&String::from_utf8_lossy(&bytes));
    let advice = "Cards are written as in Th or 10h, and the file should be saved as UTF-8";
    let no_cards = UsageError(format!("no cards were found in {name}. {advice}"));
    ensure!(found.iter().any(|word| !word.may_be_english()), no_cards);

    let steps = steps::of(game);
    match compare::compare(&steps, &found) {
        Ok(()) => {
            let turns = steps.last().map_or(0, |step| step.turn);
            let ending = if game.circle().len() == 0 { "a win" } else { "a loss" };
            Ok(writeln!(out, "The cards agree: {ending} in turn {turns}.")?)
        }
        Err(difference) => {
            writeln!(out, "{}", describe(&difference))?;
            out.flush()?;
            bail!(Reported)
        }
    }
}

fn describe(difference: &Difference) -> String {
    let Difference { line, turn, expected, found, mistake, .. } = difference;
    let expected = match expected {
        None => "the end of the game".into(),
        Some((step, nth)) => match step.kind {
            Kind::Heading => format!("{} as card {} of the heading", step.cards[*nth], nth + 1),
            Kind::Remaining => format!("{} as card {} of those left", step.cards[*nth], nth + 1),
            Kind::Removal { .. } => {
                format!("the removal of {} and {}", step.cards[0], step.cards[1])
            }
        },
    };
    let found = match &found[..] {
        [] => "no more cards".into(),
        cards => cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and "),
    };
    let advice = match mistake {
        None => "",
        Some(Mistake::Deal) => {
            "\nLikely a different deal: check the seed, the generator and the shuffle's bounds."
        }
        Some(Mistake::Seam) => {
            "\nLikely a missed pair across the seam: the last card is next to the first."
        }
        Some(Mistake::StepBack) => {
            "\nLikely a step back after a removal: the scan goes on after the pair."
        }
        Some(Mistake::Early) => "\nThe run stops early: it crashed, gave up, or was not all saved.",
    };
    format!("Line {line}, turn {turn}: expected {expected}, found {found}.{advice}")
}
