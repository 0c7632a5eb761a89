//! `--check`: comparing another program's transcript with our game.

mod agreement;
mod cards;
mod compare;
mod counts;
mod describe;
mod ending;
mod hints;
mod readings;
mod shell;
mod steps;
#[cfg(test)]
mod tests;

use std::io::Read;

use anyhow::{Result, bail, ensure};

pub use self::agreement::Agreement;
pub use self::ending::Phrases;
use self::hints::{Case, Hint};
use crate::cli::input::Source;
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::cli::usage::{UsageError, excerpt};
use crate::cli::{Output, Reported, write_verdict};
use crate::games::card::DECK_SIZE;
use crate::games::solitaire::Solitaire;

pub const MAX_BYTES: usize = 1 << 20;

/// With fewer cards than this, a text is stray words and no game.
const FEWEST_IN_A_DEAL: usize = CARDS_SHOWN - 3;

pub fn run(game: &mut Solitaire, path: &str, phrases: &Phrases, out: &mut Output) -> Result<()> {
    let Source { name, reader } = Source::open(path)?;
    let mut bytes = Vec::new();
    let read = reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|cause| UsageError(format!("cannot read {name}: {cause}")))?;
    let cause = "The program likely has a loop that never ends";
    let too_long = UsageError(format!("{name} is over the limit of 1 MiB. {cause}"));
    ensure!(bytes.len() <= MAX_BYTES, too_long);

    let (lines, verdict) = match judge(game, &bytes, Some(&name), phrases) {
        Ok(game) => {
            let result = if game.is_win { "a win" } else { "a loss" };
            let verdict = game.is_for_review().then_some(Reported::Review);
            let mut doubts = game.doubts;
            if let [Some(of_ending), ..] = &mut doubts {
                *of_ending += &format!(" This one ends \"{}\".", excerpt(&game.ending));
            }
            let mut lines = format!("The cards agree: {result} in turn {}.", game.turns);
            lines.extend(doubts.iter().flatten().map(|doubt| format!("\nFor review: {doubt}")));
            (lines, verdict)
        }
        Err(Fault::NoGame(cause)) => bail!(UsageError(cause)),
        Err(Fault::Wrong(difference, hint)) => (difference + &hint, Some(Reported::Failure)),
    };
    write_verdict(&lines, out)?;
    verdict.map_or(Ok(()), |verdict| bail!(verdict))
}

pub enum Fault {
    /// Why the text cannot be a game at all.
    NoGame(String),
    /// A line that places the first difference, and any hint, which starts a new line.
    Wrong(String, String),
}

/// Compares a transcript with a game that has just been dealt. With no `file`, it is a program's stdout.
pub fn judge(
    game: &mut Solitaire,
    bytes: &[u8],
    file: Option<&str>,
    phrases: &Phrases,
) -> Result<Agreement, Fault> {
    let transcript = cards::find(&String::from_utf8_lossy(bytes), file.is_some());
    let (found, name) = (&transcript.cards, file.unwrap_or("its stdout"));
    let no_cards = || format!("no cards were found in {name}. {}", why_no_cards(bytes));
    let sure_cards = found.iter().filter(|word| !word.is_doubtful).count();
    if sure_cards == 0 {
        return Err(Fault::NoGame(no_cards()));
    }

    let deal: Vec<_> = game.circle().iter().copied().collect();
    let steps = steps::of_game(game);
    let agree = |matched: &[_], stray| {
        let agreement = Agreement::of(&transcript, matched, stray, &steps, phrases);
        agreement.map_err(|fault| Fault::Wrong(fault, String::new()))
    };
    let difference = match compare::compare(&steps, found) {
        Ok(matched) => return agree(&matched, None),
        Err(difference) => difference,
    };
    let starts_wrongly = difference.steps_passed == 0 && difference.position < found.len();
    if starts_wrongly && sure_cards < FEWEST_IN_A_DEAL {
        return Err(Fault::NoGame(format!("almost {}", no_cards())));
    }
    let before_the_last_two = found.iter().nth_back(2).map_or(0, |word| word.end);
    let claims_a_win = phrases.claims_a_win(&transcript.text[before_the_last_two..]);
    let hint =
        Case { deal: &deal, steps: &steps, found, difference: &difference, claims_a_win }.hint();
    if let (None | Some(Hint::Stray), Some(fault)) =
        (hint, describe::long_heading(&steps, &transcript))
    {
        return Err(Fault::Wrong(fault, String::new()));
    }
    if let (Some(Hint::Stray), Ok(matched)) = (hint, compare::among_strays(&steps, found)) {
        return agree(&matched, found.get(difference.position).or(found.last()));
    }
    let difference = describe::difference(&difference, &steps[steps.len() - 1], found);
    Err(Fault::Wrong(difference, hint.map(|hint| format!("\n{hint}")).unwrap_or_default()))
}

/// How much of a game the stdout of a run that went wrong has right, if any.
pub fn how_far(game: &mut Solitaire, bytes: &[u8]) -> Option<String> {
    let (steps, found) =
        (steps::of_game(game), cards::find(&String::from_utf8_lossy(bytes), false).cards);
    let Err(difference) = compare::among_strays(&steps, &found) else {
        return Some("The whole game's cards were right.".into());
    };
    let last = &steps[difference.steps_passed.checked_sub(1)?];
    Some(format!("The cards were right up to turn {}.", last.turn))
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
