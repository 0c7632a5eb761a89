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
    pub last_heading: Option<PassedHeading>,
}

/// A heading that the file has.
#[derive(Clone, Copy)]
pub struct PassedHeading {
    /// Its index among the steps.
    pub index: usize,
    /// The position of the card after it in the file.
    pub end: usize,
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
    let in_full = match follow(steps.iter(), found) {
        Ok(matched) => return Ok(matched),
        Err(difference) => difference,
    };
    // A lost game may leave out the heading of its last turn. The reading that gets further counts.
    let [earlier @ .., _heading, last @ Step { kind: Kind::Remaining, .. }] = steps else {
        return Err(in_full);
    };
    match follow(earlier.iter().chain([last]), found) {
        Ok(matched) => Ok(matched),
        Err(shortened) if shortened.position > in_full.position => Err(shortened),
        Err(_) => Err(in_full),
    }
}

/// Like `compare`, where any card that is not expected is passed over.
pub fn among_strays<'a>(steps: &'a [Step], found: &[Found]) -> Comparison<'a> {
    let all_doubtful = found.iter().map(|word| Found { is_doubtful: true, ..*word });
    compare(steps, &Vec::from_iter(all_doubtful))
}

/// Like `compare`, where every step must be there.
pub fn follow<'a>(steps: impl Iterator<Item = &'a Step>, found: &[Found]) -> Comparison<'a> {
    let mut matched = Vec::new();
    let mut position = 0;
    let mut last_heading = None;
    for step in steps {
        let mut agreed = Vec::new();
        let mut first = position;
        while agreed.len() < step.cards.len() {
            if agreed.is_empty() {
                first = position;
            }
            match found.get(position) {
                Some(word) if step.goes_on_with(word.card, &agreed) => agreed.push(word.card),
                Some(word) if word.is_doubtful => {}
                _ => {
                    let expected = Some(step);
                    let steps_passed = matched.len();
                    return Err(Difference {
                        expected,
                        agreed,
                        steps_passed,
                        position,
                        last_heading,
                    });
                }
            }
            position += 1;
        }
        if step.kind == Kind::Heading {
            last_heading = Some(PassedHeading { index: matched.len(), end: position });
        }
        matched.push(Matched { step, first: found[first], last: found[position - 1] });
    }
    match found[position..].iter().position(|word| !word.is_doubtful) {
        None => Ok(matched),
        Some(skipped) => Err(Difference {
            expected: None,
            agreed: Vec::new(),
            steps_passed: matched.len(),
            position: position + skipped,
            last_heading,
        }),
    }
}

/// Whether these steps stand at this position, with a few doubtful cards among them at most.
pub fn has_at(found: &[Found], position: usize, steps: &[Step]) -> bool {
    let cards: usize = steps.iter().map(|step| step.cards.len()).sum();
    let rest = found.get(position..).unwrap_or_default();
    let near = &rest[..rest.len().min(2 * cards)];
    match follow(steps.iter(), near) {
        Ok(_) => true,
        Err(difference) => difference.expected.is_none(),
    }
}
