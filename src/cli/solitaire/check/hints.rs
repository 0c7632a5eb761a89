//! Saying why a run differs. Each hint is a guess that is tried against the file, and is given only
//! if the file bears it out. No hint is better than a wrong one.

use std::fmt;

use super::cards::Found;
use super::compare::{Difference, among_strays, compare, follow, has_at};
use super::readings::{Ends, Pairs, Reading, StepBack};
use super::steps::{self, Kind, Step};
use crate::cli::solitaire::transcript::CARDS_SHOWN;
use crate::games::card::Card;

#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    StepBack,
    EndsAfterScan,
    /// Either of those two gives this very run.
    EitherReading,
    Seam,
    SuitsOnly,
    /// The same, for those two.
    SeamOrSuitsOnly,
    RanksOnly,
    /// The game ends after this turn, which removed cards.
    LastTurn(u32),
    ShortList,
    Stray,
    Deal,
    Early,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StepBack => {
                "Likely a step back after a removal, so the run follows another reading of the\n\
                 rules. In ours, the scan goes on after the pair."
            }
            Self::EndsAfterScan => {
                "Likely the two ends are compared after each scan, so the run follows another\n\
                 reading of the rules. In ours, a turn that removes the last card ends there."
            }
            Self::EitherReading => {
                "The run follows another reading of the rules. In ours, the card before a removed\n\
                 pair is not compared again in that turn, with the next card or with the first."
            }
            Self::Seam => {
                "Likely a missed pair at the two ends: compare the last card with the first."
            }
            Self::SuitsOnly => {
                "Likely only suits are matched: two cards of one rank are a pair too."
            }
            Self::SeamOrSuitsOnly => {
                "Likely a missed pair at the two ends, or only suits are matched: both give this run."
            }
            Self::RanksOnly => {
                "Likely only ranks are matched: two cards of one suit are a pair too."
            }
            Self::LastTurn(turn) => {
                let rule = "turns go on until one removes nothing";
                return write!(f, "Likely a game that stops after turn {turn}: {rule}.");
            }
            Self::ShortList => {
                "Likely a loop that stops one short: the list lacks only its last card."
            }
            Self::Stray => {
                "Likely a stray card: every card in the text counts, even in a banner or a remark."
            }
            Self::Deal => {
                "Likely a different deal: check the seed, the generator, the shuffle's bounds and\n\
                 the deck's order, which is 2c to Ac and then diamonds, hearts and spades."
            }
            Self::Early => "The run stops early: it crashed, gave up, or was not all saved.",
        })
    }
}

/// A file that differs from our game.
pub struct Case<'a> {
    pub deal: &'a [Card],
    pub steps: &'a [Step],
    pub found: &'a [Found],
    pub difference: &'a Difference<'a>,
    /// What the text round its last two cards claims.
    pub claims_a_win: Option<bool>,
}

impl Case<'_> {
    pub fn hint(&self) -> Option<Hint> {
        match (self.other_reading(), self.last_turn()) {
            // Those two cards are a last pair by another reading, or what is left on giving up.
            (Some(reading), _) if self.lacks_only_the_winning_pair() => {
                if self.claims_a_win? {
                    Some(reading)
                } else {
                    Some(Hint::Early)
                }
            }
            // A single turn that happens to remove only suits, say, cannot tell the two apart.
            (Some(Hint::SuitsOnly | Hint::RanksOnly), Some(Hint::LastTurn(1))) => None,
            (Some(hint), _) | (None, Some(hint)) => Some(hint),
            (None, None) if self.lacks_the_last_of_a_list() => Some(Hint::ShortList),
            (None, None) if self.has_stray_cards() => Some(Hint::Stray),
            (None, None) if self.has_another_deal() => Some(Hint::Deal),
            (None, None) if self.stops_mid_game() => Some(Hint::Early),
            (None, None) => None,
        }
    }

    fn is_at_the_end(&self, difference: &Difference) -> bool {
        difference.position == self.found.len()
    }

    fn lacks_only_the_winning_pair(&self) -> bool {
        let rest = &self.steps[self.difference.steps_passed..];
        self.is_at_the_end(self.difference)
            && matches!(rest, [Step { kind: Kind::Removal, left: 2, .. }])
    }

    /// The hint for the rules, if we know them, that give every card in the file.
    fn other_reading(&self) -> Option<Hint> {
        let ours = Reading::OURS;
        let late_ends =
            [Ends::AfterScan, Ends::AfterScanWhilePaired, Ends::WhenReachedAndAfterScan];
        let has_late_ends = late_ends.into_iter().any(|ends| self.fits(Reading { ends, ..ours }));
        let never_wraps = self.fits(Reading { ends: Ends::Never, ..ours });
        let has_suits_only = self.fits(Reading { pairs: Pairs::SuitsOnly, ..ours });
        let mut other_ends = late_ends.into_iter().chain([Ends::Never]);
        match (self.steps_back(ours.ends), has_late_ends) {
            (true, true) => Some(Hint::EitherReading),
            (true, false) => Some(Hint::StepBack),
            (false, true) => Some(Hint::EndsAfterScan),
            _ if never_wraps && has_suits_only => Some(Hint::SeamOrSuitsOnly),
            _ if never_wraps => Some(Hint::Seam),
            _ if has_suits_only => Some(Hint::SuitsOnly),
            _ if self.fits(Reading { pairs: Pairs::RanksOnly, ..ours }) => Some(Hint::RanksOnly),
            _ if other_ends.any(|ends| self.steps_back(ends)) => Some(Hint::StepBack),
            _ => None,
        }
    }

    /// Whether playing the deal by this reading gives every card in the file.
    fn fits(&self, reading: Reading) -> bool {
        let steps = steps::of(self.deal, |circle| reading.play_turn(circle));
        match compare(&steps, self.found) {
            Ok(_) => true,
            // A file that is cut short must at least have gone where our game does not.
            Err(difference) => {
                self.is_at_the_end(&difference) && !self.is_at_the_end(self.difference)
            }
        }
    }

    fn steps_back(&self, ends: Ends) -> bool {
        let ways = [StepBack::UnlessAtFront, StepBack::Always];
        ways.into_iter().any(|step_back| self.fits(Reading { step_back, ends, ..Reading::OURS }))
    }

    /// Whether the file is our game up to some turn, and then lists the cards left and ends.
    fn last_turn(&self) -> Option<Hint> {
        let mut circle = self.deal.to_vec();
        for (index, step) in self.steps.iter().enumerate().skip(1) {
            if step.kind != Kind::Heading {
                circle.retain(|card| !step.cards.contains(card));
            } else if self.gives_up_at(index, &circle) {
                return Some(Hint::LastTurn(step.turn - 1));
            }
        }
        None
    }

    /// Whether the file ends at the heading with this index, although `circle` still has a pair.
    fn gives_up_at(&self, index: usize, circle: &[Card]) -> bool {
        let heading = &self.steps[index];
        let later = self.steps[index + 1..].iter();
        let pairs = later.take_while(|step| step.kind == Kind::Removal).count();
        if pairs == 0 {
            return false;
        }
        let list = Step { kind: Kind::Remaining, cards: circle.into(), ..*heading };
        let ends_with = |last: &[&Step]| {
            let steps = self.steps[..index].iter().chain(last.iter().copied());
            follow(steps, self.found).is_ok()
        };
        // A short list may be a heading, before a crash.
        if circle.len() > CARDS_SHOWN && ends_with(&[&list]) {
            return true;
        }
        if heading.turn != 2 {
            return false;
        }
        // After a heading, the program may have played the turn and missed its one pair.
        ends_with(&[]) || ends_with(&[heading]) || (pairs > 1 && ends_with(&[heading, &list]))
    }

    /// Whether the file goes on correctly once a list here is taken to be one card shorter.
    fn lacks_the_last_of_a_list(&self) -> bool {
        let here = self.difference.steps_passed;
        let last = self.steps.len() - 1;
        // The missing card may have been taken from the next step, if that starts with it.
        let suspects = [here.saturating_sub(1), here.min(last), last];
        suspects.into_iter().any(|index| self.lacks_the_last_card_of(index))
    }

    fn lacks_the_last_card_of(&self, index: usize) -> bool {
        if self.steps[index].kind == Kind::Removal {
            return false;
        }
        let mut shortened = self.steps.to_vec();
        shortened[index].cards.pop();
        let Err(later) = compare(&shortened, self.found) else { return true };
        let gets_further = later.steps_passed > self.difference.steps_passed.max(index + 1);
        gets_further && !self.has_the_game()
    }

    /// Whether the file has our whole game with other cards in between, or a few before our deal.
    fn has_stray_cards(&self) -> bool {
        let heading = &self.steps[..1];
        let has_a_banner = self.difference.steps_passed == 0
            && (1..CARDS_SHOWN).any(|start| has_at(self.found, start, heading));
        has_a_banner || self.has_the_game()
    }

    fn has_the_game(&self) -> bool {
        among_strays(self.steps, self.found).is_ok()
    }

    /// Whether the file starts with other cards, and has nothing of our first turn anywhere.
    fn has_another_deal(&self) -> bool {
        if self.difference.steps_passed > 0 || self.is_at_the_end(self.difference) {
            return false;
        }
        let heading = &self.steps[0];
        for half in heading.cards.chunks(CARDS_SHOWN / 2) {
            if self.has_anywhere(&[Step { cards: half.into(), ..*heading }]) {
                return false;
            }
        }
        let first_pairs = &self.steps[1..self.steps.len().min(4)];
        !self.has_anywhere(first_pairs)
    }

    fn has_anywhere(&self, steps: &[Step]) -> bool {
        (0..self.found.len()).any(|position| has_at(self.found, position, steps))
    }

    /// Whether the file ends while there are still pairs to remove.
    fn stops_mid_game(&self) -> bool {
        let mut later = self.steps[self.difference.steps_passed..].iter();
        self.is_at_the_end(self.difference) && later.any(|step| step.kind == Kind::Removal)
    }
}
