//! Telling a game's cards from the *stray* cards round them.
//!
//! A stray may be the very card that is expected next, so the first card that fits is not always the
//! game's. A step is placed where its cards stand together, on lines of their own if possible.

use super::cards::Found;
use super::compare::{Matched, among_strays};
use super::steps::{Kind, Step};
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::games::card::Card;

/// Where the game stands in a file.
pub struct Placing<'a> {
    pub matched: Vec<Matched<'a>>,
    pub strays: Vec<Found>,
}

/// Gives `None` unless the file has the whole game.
pub fn place<'a>(game: &'a [Step], found: &[Found]) -> Option<Placing<'a>> {
    // These may lack a lost game's last heading.
    let printed = among_strays(game, found).ok()?;
    let steps: Vec<&Step> = printed.iter().map(|matched| matched.step).collect();
    let latest = latest_positions(&steps, found)?;

    let mut matched = Vec::new();
    let mut is_in_the_game = vec![false; found.len()];
    let mut start = 0;
    for (index, &step) in steps.iter().enumerate() {
        // Any later, and the rest of the game would not fit.
        let end = latest.get(index + 1).map_or(found.len(), |next| next[0]);
        let positions = match best_run(step, found, start, end) {
            Some(first) => (first..first + step.cards.len()).collect(),
            None => latest[index].clone(),
        };
        for &position in &positions {
            is_in_the_game[position] = true;
        }
        let last = positions[positions.len() - 1];
        matched.push(Matched { step, first: found[positions[0]], last: found[last] });
        start = last + 1;
    }

    let mut strays = Vec::new();
    for (position, word) in found.iter().enumerate() {
        if !is_in_the_game[position] && !word.is_doubtful {
            strays.push(*word);
        }
    }
    let placing = Placing { matched, strays };
    let lacks_the_last_heading = steps.len() < game.len();
    if lacks_the_last_heading && placing.lists_the_last_cards_twice() {
        return None;
    }
    Some(placing)
}

impl Placing<'_> {
    /// Whether strays near the end repeat the final list of a short loss, perhaps without its last card.
    /// The game has then not left out its last heading, but has got that or the list wrong.
    fn lists_the_last_cards_twice(&self) -> bool {
        let left = &self.matched[self.matched.len() - 1].step.cards;
        if left.len() > CARDS_SHOWN {
            return false;
        }
        // One card alone may be chance.
        let repeated = &left[..(left.len() - 1).max(2)];
        let heading = self.matched.iter().rfind(|matched| matched.step.kind == Kind::Heading);
        let start = heading.map_or(0, |heading| heading.last.end);
        let late_strays = self.strays.iter().filter(|stray| stray.start >= start);
        let late_cards: Vec<Card> = late_strays.map(|stray| stray.card).collect();
        late_cards.windows(repeated.len()).any(|cards| cards == repeated)
    }
}

/// For each step, the last positions in the file that its cards can have, in order.
fn latest_positions(steps: &[&Step], found: &[Found]) -> Option<Vec<Vec<usize>>> {
    let mut latest = Vec::new();
    let mut end = found.len();
    for step in steps.iter().rev() {
        let mut wanted = step.cards.clone();
        let mut positions = Vec::new();
        while let Some(&last) = wanted.last() {
            end = found[..end].iter().rposition(|word| match step.kind {
                Kind::Removal => wanted.contains(&word.card),
                _ => word.card == last,
            })?;
            wanted.retain(|&card| card != found[end].card);
            positions.insert(0, end);
        }
        latest.push(positions);
    }
    latest.reverse();
    Some(latest)
}

/// Where the step's cards stand side by side between two positions. Of several such runs, this is
/// the first that shares the fewest lines with other cards.
fn best_run(step: &Step, found: &[Found], start: usize, end: usize) -> Option<usize> {
    let len = step.cards.len();
    let runs = (start..=end - len).filter(|&first| is_run_of(step, &found[first..first + len]));
    runs.min_by_key(|&first| {
        let shares_first_line = is_on_previous_cards_line(found, first);
        let shares_last_line = is_on_previous_cards_line(found, first + len);
        usize::from(shares_first_line) + usize::from(shares_last_line)
    })
}

fn is_run_of(step: &Step, run: &[Found]) -> bool {
    let cards = run.iter().map(|word| &word.card);
    let is_swapped_pair = step.kind == Kind::Removal && cards.clone().rev().eq(&step.cards);
    is_swapped_pair || cards.eq(&step.cards)
}

fn is_on_previous_cards_line(found: &[Found], position: usize) -> bool {
    position > 0 && position < found.len() && found[position - 1].line == found[position].line
}
