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
        let mut turn = Turn { reading: self, cards: circle.to_vec(), removed: Vec::new() };
        turn.scan();
        match self.ends {
            Ends::WhenReached | Ends::Never => {}
            Ends::AfterScan | Ends::WhenReachedAndAfterScan => {
                turn.take_the_ends();
            }
            Ends::AfterScanWhilePaired => while turn.take_the_ends() {},
        }
        turn.removed
    }

    fn accepts(self, [a, b]: [Card; 2]) -> bool {
        match self.pairs {
            Pairs::SuitsAndRanks => are_a_pair(a, b),
            Pairs::SuitsOnly => a.suit() == b.suit(),
            Pairs::RanksOnly => a.rank() == b.rank(),
        }
    }
}

/// A turn that is being played.
struct Turn {
    reading: Reading,
    cards: Vec<Card>,
    removed: Vec<[Card; 2]>,
}

impl Turn {
    fn scan(&mut self) {
        let Reading { step_back, ends, .. } = self.reading;
        // A scan that does not wrap round stops before the last card.
        let unscanned = match ends {
            Ends::WhenReached | Ends::WhenReachedAndAfterScan => 0,
            _ => 1,
        };
        let mut index = 0;
        while index + unscanned < self.cards.len() {
            let was_last = index == self.cards.len() - 1;
            let was_taken = self.take_pair(index);
            if !was_taken || was_last {
                index += 1;
            } else if index > 0 && step_back != StepBack::Never {
                index -= 1;
            } else if step_back == StepBack::Always {
                while self.take_the_ends() {}
            }
        }
    }

    /// Removes the card at `index` and the next, if they are a pair. Returns whether they were.
    fn take_pair(&mut self, index: usize) -> bool {
        let pair = [self.cards[index], self.cards[(index + 1) % self.cards.len()]];
        if !self.reading.accepts(pair) {
            return false;
        }
        self.cards.retain(|card| !pair.contains(card));
        self.removed.push(pair);
        true
    }

    /// The same, for the last card and the first.
    fn take_the_ends(&mut self) -> bool {
        match self.cards.len() {
            0 => false,
            len => self.take_pair(len - 1),
        }
    }
}
