//! The cards that our own transcript prints, in groups.

use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::games::card::Card;
use crate::games::solitaire::{Solitaire, are_a_pair};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The first cards at the start of a turn.
    Heading,
    Removal {
        crosses_the_seam: bool,
        /// The cards on either side, if a program that stepped back would remove them next.
        bait: Option<[Card; 2]>,
    },
    /// All that are left in a lost game.
    Remaining,
}

pub struct Step {
    pub turn: u32,
    pub kind: Kind,
    pub cards: Vec<Card>,
    /// For a heading, all the cards that are left. Otherwise none.
    pub circle: Vec<Card>,
}

/// Plays the game out.
pub fn of(game: &mut Solitaire) -> Vec<Step> {
    let mut steps = Vec::new();
    for turn in 1.. {
        let mut circle: Vec<Card> = game.circle().iter().copied().collect();
        let cards = circle.iter().copied().take(CARDS_SHOWN).collect();
        steps.push(Step { turn, kind: Kind::Heading, cards, circle: circle.clone() });
        let outcome = game.play_turn(|card, next| {
            steps.push(Step {
                turn,
                kind: remove(&mut circle, card, next),
                cards: vec![card, next],
                circle: Vec::new(),
            });
        });
        if let Some(outcome) = outcome {
            let remaining = Step { turn, kind: Kind::Remaining, cards: circle, circle: Vec::new() };
            steps.extend((!outcome.is_win()).then_some(remaining));
            break;
        }
    }
    steps
}

/// Follows one of the game's removals in a copy of its circle, to see what stood round it.
fn remove(circle: &mut Vec<Card>, card: Card, next: Card) -> Kind {
    let len = circle.len();
    let index = circle.iter().position(|&held| held == card).expect("the game held this card");
    let [before, after] = [len - 1, 2].map(|steps| circle[(index + steps) % len]);
    circle.retain(|&held| held != card && held != next);
    let bait = (len > 2 && are_a_pair(before, after)).then_some([before, after]);
    Kind::Removal { crosses_the_seam: index == len - 1, bait }
}
