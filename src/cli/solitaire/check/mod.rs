//! `--check`: comparing another program's transcript with our game.

mod cards;
mod compare;
mod hints;
mod readings;
mod shell;
mod steps;
mod wording;

use std::io::{ErrorKind, Read, Write};

use anyhow::{Result, bail, ensure};

use self::cards::Found;
use self::compare::Difference;
use self::hints::Case;
use self::steps::{Kind, Step};
use crate::cli::input::Source;
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::cli::usage::UsageError;
use crate::cli::{Output, Reported};
use crate::games::card::DECK_SIZE;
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

    let transcript = cards::find(&String::from_utf8_lossy(&bytes));
    let found = &transcript.cards;
    let no_cards = format!("no cards were found in {name}. {}", why_no_cards(&bytes));
    let sure_cards = found.iter().filter(|word| !word.is_doubtful).count();
    ensure!(sure_cards > 0, UsageError(no_cards));

    let deal: Vec<_> = game.circle().iter().copied().collect();
    let steps = steps::of(&deal, |_| {
        let mut pairs = Vec::new();
        game.play_turn(|card, next| pairs.push([card, next]));
        pairs
    });
    let last = &steps[steps.len() - 1];
    let difference = match compare::compare(&steps, found) {
        Ok(matched) => {
            if let Some(fault) = wording::first_fault(&transcript.text, &matched) {
                return report(&fault, out);
            }
            let ending = if last.kind == Kind::Remaining { "a loss" } else { "a win" };
            return Ok(writeln!(out, "The cards agree: {ending} in turn {}.", last.turn)?);
        }
        Err(difference) => difference,
    };
    let starts_wrongly = difference.steps_passed == 0 && difference.position < found.len();
    let is_a_deal = !starts_wrongly || sure_cards >= FEWEST_IN_A_DEAL;
    ensure!(is_a_deal, UsageError(format!("almost {no_cards}")));

    let case = Case { deal: &deal, steps: &steps, found, difference: &difference };
    let hint = case.hint().map(|hint| format!("\n{hint}")).unwrap_or_default();
    report(&(describe(&difference, last, found) + &hint), out)
}

/// The exit code is the verdict, even if nobody reads why.
fn report(fault: &str, out: &mut Output) -> Result<()> {
    match writeln!(out, "{fault}").and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause.into()),
        _ => bail!(Reported),
    }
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

fn describe(difference: &Difference, last: &Step, found: &[Found]) -> String {
    let Difference { expected, agreed, position, .. } = difference;
    let (line, turn) =
        (found[*position.min(&(found.len() - 1))].line, expected.unwrap_or(last).turn);
    let mut wrong: Vec<_> = found[*position..].iter().map(|word| word.card).take(1).collect();
    let nth = agreed.len();
    let expected = match expected {
        None => "the end of the game".into(),
        Some(Step { kind: Kind::Heading, cards, .. }) => {
            format!("{} as card {} of the heading", cards[nth], nth + 1)
        }
        Some(Step { kind: Kind::Remaining, cards, .. }) => {
            format!("{} as card {} of those left", cards[nth], nth + 1)
        }
        Some(Step { kind: Kind::Removal, cards, .. }) => {
            if !wrong.is_empty() {
                let rest = found[*position..].iter().map(|word| word.card);
                wrong = agreed.iter().copied().chain(rest).take(2).collect();
            }
            format!("the removal of {} and {}", cards[0], cards[1])
        }
    };
    let wrong = match &wrong[..] {
        [] => "no more cards".into(),
        cards => cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(" and "),
    };
    format!("Line {line}, turn {turn}: expected {expected}, found {wrong}.")
}
