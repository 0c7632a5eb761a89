//! The games that other programs play, by another reading of the assignment or by mistake.

use crate::games::card::Card;
use crate::games::solitaire::are_a_pair;

/// After a removal, whether the cards on either side are compared.
#[derive(Clone, Copy, PartialEq)]
pub enum StepBack {
    Never,
    UnlessAtFront,
    /// At the front too, where the card before the pair is the last.
    Always,
}

/// When the last card is compared with the first.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    WhenReached,
    Never,
    /// Whichever cards are last and first once the scan is over.
    AfterScan,
    AfterScanWhilePaired,
    WhenReachedAndAfterScan,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pairs {
    SuitsAndRanks,
    SuitsOnly,
    RanksOnly,
}

#[derive(Clone, Copy)]
pub struct Reading {
    pub step_back: StepBack,
    pub ends: Ends,
    pub pairs: Pairs,
}

impl Reading {
    pub const OURS: Self =
        Self { step_back: StepBack::Never, ends: Ends::WhenReached, pairs: Pairs::SuitsAndRanks };

    /// The pairs that one turn removes.
    pub fn play_turn(self, circle: &[Card]) -> Vec<[Card; 2]> {
        let (mut cards, mut removed, mut at) = (circle.to_vec(), Vec::new(), 0);
        let mut take_pair = |cards: &mut Vec<Card>, at: usize| {
            let pair = [cards[at], cards[(at + 1) % cards.len()]];
            let is_a_pair = self.accepts(pair);
            if is_a_pair {
                cards.retain(|card| !pair.contains(card));
                removed.push(pair);
            }
            is_a_pair
        };
        let wraps = matches!(self.ends, Ends::WhenReached | Ends::WhenReachedAndAfterScan);
        while at + usize::from(!wraps) < cards.len() {
            let was_last = at == cards.len() - 1;
            if !take_pair(&mut cards, at) || was_last {
                at += 1;
            } else if at > 0 && self.step_back != StepBack::Never {
                at -= 1;
            } else if self.step_back == StepBack::Always {
                while cards.len().checked_sub(1).is_some_and(|last| take_pair(&mut cards, last)) {}
            }
        }
        let most_at_the_ends = match self.ends {
            Ends::WhenReached | Ends::Never => 0,
            Ends::AfterScan | Ends::WhenReachedAndAfterScan => 1,
            Ends::AfterScanWhilePaired => cards.len(),
        };
        for _ in 0..most_at_the_ends {
            cards.len().checked_sub(1).map(|last| take_pair(&mut cards, last));
        }
        removed
    }

    fn accepts(self, [a, b]: [Card; 2]) -> bool {
        match self.pairs {
            Pairs::SuitsAndRanks => are_a_pair(a, b),
            Pairs::SuitsOnly => a.suit() == b.suit(),
            Pairs::RanksOnly => a.rank() == b.rank(),
        }
    }
}
