//! `--check`: comparing the cards in another program's transcript with those in ours.

mod cards;
mod compare;
mod shell;
mod steps;

use std::io::{Read, Write};

use anyhow::{Result, bail, ensure};

use self::compare::{Difference, Mistake};
use self::steps::Kind;
use crate::cli::input::Source;
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::cli::usage::UsageError;
use crate::cli::{Output, Reported};
use crate::games::solitaire::Solitaire;

const MAX_BYTES: usize = 1 << 20;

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

    let found = cards::find(&String::from_utf8_lossy(&bytes));
    let advice = "Cards are written as in Th or 10h, and the file should be saved as UTF-8";
    let no_cards = format!("no cards were found in {name}. {advice}");
    let sure_cards = found.iter().filter(|word| !word.is_doubtful).count();
    ensure!(sure_cards > 0, UsageError(no_cards));

    let steps = steps::of(game);
    match compare::compare(&steps, &found) {
        Err(Difference { mistake: Some(Mistake::Deal), .. }) if sure_cards < FEWEST_IN_A_DEAL => {
            bail!(UsageError(format!("almost {no_cards}")))
        }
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
        Some(Mistake::LastTurn(turn)) => &format!(
            "\nLikely a game that stops after turn {turn}: turns go on until one removes nothing."
        ),
    };
    format!("Line {line}, turn {turn}: expected {expected}, found {found}.{advice}")
}
