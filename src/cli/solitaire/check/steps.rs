//! The cards that a transcript prints, in groups.

use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::games::{card::Card, solitaire::Solitaire};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The first cards at the start of a turn.
    Heading,
    Removal,
    /// All that are left in a lost game.
    Remaining,
}

#[derive(Clone)]
pub struct Step {
    pub turn: u32,
    pub kind: Kind,
    pub cards: Vec<Card>,
    /// How many cards the turn starts with, and the one that follows its heading round the circle.
    pub left: usize,
    pub after_heading: Card,
}

/// Plays out a game that has just been dealt.
pub fn of_game(game: &mut Solitaire) -> Vec<Step> {
    of(&Vec::from_iter(game.circle().iter().copied()), |_| {
        let mut pairs = Vec::new();
        game.play_turn(|card, next| pairs.push([card, next]));
        pairs
    })
}

/// Plays a game out. `play_turn` is given the cards that are left, and says which pairs go.
pub fn of(deal: &[Card], mut play_turn: impl FnMut(&[Card]) -> Vec<[Card; 2]>) -> Vec<Step> {
    let (mut steps, mut circle) = (Vec::new(), deal.to_vec());
    for turn in 1.. {
        let (left, shown) = (circle.len(), circle.len().min(CARDS_SHOWN));
        let after_heading = circle[shown % left];
        let step =
            |kind, cards: &[Card]| Step { turn, kind, cards: cards.into(), left, after_heading };
        steps.push(step(Kind::Heading, &circle[..shown]));
        let pairs = play_turn(&circle);
        steps.extend(pairs.iter().map(|pair| step(Kind::Removal, pair)));
        steps.extend(pairs.is_empty().then(|| step(Kind::Remaining, &circle)));
        circle.retain(|card| !pairs.as_flattened().contains(card));
        if pairs.is_empty() || circle.is_empty() {
            break;
        }
    }
    steps
}
