//! Finding the first difference between a game and a file.

use super::cards::Found;
use super::steps::{Kind, Step};
use crate::games::card::Card;

pub struct Difference<'a> {
    /// The step that the file does not follow, or `None` if it goes on after the game is over.
    pub expected: Option<&'a Step>,
    /// Those of its cards that came first.
    pub agreed: Vec<Card>,
    /// How many steps, and how many of the file's cards, come before it.
    pub steps_passed: usize,
    pub position: usize,
    /// The number of the last heading among those steps, and the position after it.
    pub last_heading: Option<(usize, usize)>,
}

/// A step, and its first and last cards in the file.
pub struct Matched<'a> {
    pub step: &'a Step,
    pub first: Found,
    pub last: Found,
}

type Comparison<'a> = Result<Vec<Matched<'a>>, Difference<'a>>;

/// Cards that are doubtful count only where they are expected.
pub fn compare<'a>(steps: &'a [Step], found: &[Found]) -> Comparison<'a> {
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

/// Like `compare`, where any card that is not expected is passed over.
pub fn among_strays<'a>(steps: &'a [Step], found: &[Found]) -> Comparison<'a> {
    compare(steps, &Vec::from_iter(found.iter().map(|word| Found { is_doubtful: true, ..*word })))
}

/// Like `compare`, where every step must be there.
pub fn follow<'a>(steps: impl Iterator<Item = &'a Step>, found: &[Found]) -> Comparison<'a> {
    let (mut matched, mut position, mut last_heading) = (Vec::new(), 0, None);
    for step in steps {
        let (mut agreed, mut first) = (Vec::new(), position);
        while agreed.len() < step.cards.len() {
            let is_expected = |card| match step.kind {
                Kind::Removal => step.cards.contains(&card) && !agreed.contains(&card),
                _ => card == step.cards[agreed.len()],
            };
            if agreed.is_empty() {
                first = position;
            }
            match found.get(position) {
                Some(word) if is_expected(word.card) => agreed.push(word.card),
                Some(word) if word.is_doubtful => {}
                _ => {
                    return Err(Difference {
                        expected: Some(step),
                        agreed,
                        steps_passed: matched.len(),
                        position,
                        last_heading,
                    });
                }
            }
            position += 1;
        }
        if step.kind == Kind::Heading {
            last_heading = Some((matched.len(), position));
        }
        matched.push(Matched { step, first: found[first], last: found[position - 1] });
    }
    match found[position..].iter().position(|word| !word.is_doubtful) {
        None => Ok(matched),
        Some(skipped) => {
            let (agreed, position) = (Vec::new(), position + skipped);
            Err(Difference {
                expected: None,
                agreed,
                steps_passed: matched.len(),
                position,
                last_heading,
            })
        }
    }
}

/// Whether these steps stand at this position, with a few doubtful cards among them at most.
pub fn has_at(found: &[Found], position: usize, steps: &[Step]) -> bool {
    let cards: usize = steps.iter().map(|step| step.cards.len()).sum();
    let rest = found.get(position..).unwrap_or_default();
    let near = &rest[..rest.len().min(2 * cards)];
    follow(steps.iter(), near).err().is_none_or(|difference| difference.expected.is_none())
}
