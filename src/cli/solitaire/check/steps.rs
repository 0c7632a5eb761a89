//! The cards that a transcript prints, in groups.

use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::games::card::Card;
use crate::games::solitaire::Solitaire;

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
    /// How many cards the turn starts with.
    pub left: usize,
    /// The card that follows the turn's heading round the circle.
    pub after_heading: Card,
}

impl Step {
    /// Whether `card` may follow those of this step that have come. A pair comes in either order.
    pub fn goes_on_with(&self, card: Card, so_far: &[Card]) -> bool {
        match self.kind {
            Kind::Removal => self.cards.contains(&card) && !so_far.contains(&card),
            Kind::Heading | Kind::Remaining => card == self.cards[so_far.len()],
        }
    }
}

/// Plays out a game that has just been dealt.
pub fn of_game(game: &mut Solitaire) -> Vec<Step> {
    let deal: Vec<Card> = game.circle().iter().copied().collect();
    of(&deal, |_| {
        let mut pairs = Vec::new();
        game.play_turn(|card, next| pairs.push([card, next]));
        pairs
    })
}

/// Plays a game out. `play_turn` is given the cards that are left, and says which pairs go.
pub fn of(deal: &[Card], mut play_turn: impl FnMut(&[Card]) -> Vec<[Card; 2]>) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut circle = deal.to_vec();
    let mut turn = 0;
    while !circle.is_empty() {
        turn += 1;
        let left = circle.len();
        let shown = left.min(CARDS_SHOWN);
        let after_heading = circle[shown % left];
        let step =
            |kind, cards: &[Card]| Step { turn, kind, cards: cards.into(), left, after_heading };
        steps.push(step(Kind::Heading, &circle[..shown]));

        let pairs = play_turn(&circle);
        if pairs.is_empty() {
            steps.push(step(Kind::Remaining, &circle));
            break;
        }
        for pair in &pairs {
            steps.push(step(Kind::Removal, pair));
            circle.retain(|card| !pair.contains(card));
        }
    }
    steps
}
