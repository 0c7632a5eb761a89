//! Finding the first difference, and the mistake that probably made it.

use super::cards::Found;
use super::steps::{Kind, Step};
use crate::games::card::Card;

#[derive(Clone, Copy)]
pub enum Mistake {
    Deal,
    Seam,
    StepBack,
    Early,
    /// The game ends after this turn, which removed cards.
    LastTurn(u32),
}

pub struct Difference<'a> {
    pub line: usize,
    pub turn: u32,
    /// A step and how many of its cards agreed, or `None` once the game is over.
    pub expected: Option<(&'a Step, usize)>,
    /// Empty at the end of the file.
    pub found: Vec<Card>,
    pub mistake: Option<Mistake>,
    /// How far into the file it is.
    position: usize,
}

/// `found` is not empty.
pub fn compare<'a>(steps: &'a [Step], found: &[Found]) -> Result<(), Difference<'a>> {
    let in_full = follow(steps.iter(), found);
    let [earlier @ .., _heading, last @ Step { kind: Kind::Remaining, .. }] = steps else {
        return in_full;
    };
    // A lost game may leave out the heading of its last turn. The reading that gets further counts.
    in_full.or_else(|first| {
        let shortened = follow(earlier.iter().chain([last]), found);
        shortened.map_err(|second| if second.position > first.position { second } else { first })
    })
}

/// A step that has been tried, and where in the file its cards began.
type Visit<'a> = (&'a Step, usize);

fn follow<'a>(
    steps: impl Iterator<Item = &'a Step>,
    found: &[Found],
) -> Result<(), Difference<'a>> {
    let (mut visits, mut position) = (Vec::new(), 0);
    for step in steps {
        visits.push((step, position));
        let mut agreed = Vec::new();
        while agreed.len() < step.cards.len() {
            let is_expected = |card| match step.kind {
                Kind::Removal { .. } => step.cards.contains(&card) && !agreed.contains(&card),
                _ => card == step.cards[agreed.len()],
            };
            match found.get(position) {
                Some(word) if is_expected(word.card) => agreed.push(word.card),
                Some(word) if word.is_doubtful => {}
                _ => return Err(difference(&visits, Some(&agreed), found, position)),
            }
            position += 1;
        }
    }
    match found[position..].iter().position(|word| !word.is_doubtful) {
        Some(skipped) => Err(difference(&visits, None, found, position + skipped)),
        None => Ok(()),
    }
}

/// `agreed` is what matched of the last step visited, or `None` if the game is over.
fn difference<'a>(
    visits: &[Visit<'a>],
    agreed: Option<&[Card]>,
    found: &[Found],
    position: usize,
) -> Difference<'a> {
    let (step, _) = visits[visits.len() - 1];
    let wrong = found[position..].iter().map(|word| word.card);
    let cards: Vec<Card> = match (step.kind, agreed) {
        (Kind::Removal { .. }, Some(agreed)) if position < found.len() => {
            agreed.iter().copied().chain(wrong).take(2).collect()
        }
        _ => wrong.take(1).collect(),
    };
    let mistake = match cards.first() {
        None => Some(Mistake::Early),
        Some(&card) => likely_mistake(visits, agreed.is_none(), card, found),
    };
    let mistake = match mistake {
        Some(Mistake::Deal | Mistake::Seam) => mistake,
        _ => visits.iter().find_map(|&visit| ends_at(visit, found)).or(mistake),
    };
    Difference {
        line: found[position.min(found.len() - 1)].line,
        turn: step.turn,
        expected: agreed.map(|agreed| (step, agreed.len())),
        found: cards,
        mistake,
        position,
    }
}

fn likely_mistake(visits: &[Visit], is_over: bool, card: Card, found: &[Found]) -> Option<Mistake> {
    let (step, _) = visits[visits.len() - 1];
    if visits.len() == 1 {
        return Some(Mistake::Deal);
    }
    // A wrong pair can pass for the next few steps if an ace in it was skipped, so this looks back.
    if visits.windows(2).any(|two| took_the_bait(two[0].0, two[1], found)) {
        return Some(Mistake::StepBack);
    }
    // A program that misses a winning pair at the seam lists it, and removes it a turn later.
    let is_at_fault = !is_over || step.cards.contains(&card);
    let is_seam = matches!(step.kind, Kind::Removal { crosses_the_seam: true, .. });
    (is_seam && is_at_fault).then_some(Mistake::Seam)
}

/// The mistake of a file that, where a later turn should begin, lists the cards left and ends.
/// After the first turn it may just end.
fn ends_at((step, start): Visit, found: &[Found]) -> Option<Mistake> {
    let listed =
        found[start..].iter().filter(|word| step.circle.contains(&word.card) || !word.is_doubtful);
    let listed: Vec<Card> = listed.map(|word| word.card).collect();
    let after_heading = listed.strip_prefix(&step.cards[..]).unwrap_or(&listed);
    let ends = listed == step.circle
        || after_heading == step.circle
        || (step.turn == 2 && after_heading.is_empty());
    (step.kind == Kind::Heading && step.turn > 1 && ends).then(|| Mistake::LastTurn(step.turn - 1))
}

/// Whether the file goes on from `removal` with the cards that stood on either side of it.
fn took_the_bait(removal: &Step, (next, start): Visit, found: &[Found]) -> bool {
    let Kind::Removal { bait: Some(bait), .. } = removal.kind else { return false };
    let is_in_play = |card| bait.contains(card) || next.cards.contains(card);
    let words = found[start..].iter().filter(|word| is_in_play(&word.card) || !word.is_doubtful);
    let cards: Vec<Card> = words.map(|word| word.card).take(2).collect();
    let is_bait = |cards: &[Card]| cards.len() == 2 && bait.iter().all(|card| cards.contains(card));
    is_bait(&cards) && !is_bait(&next.cards[..2])
}
