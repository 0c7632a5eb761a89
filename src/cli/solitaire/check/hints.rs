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
                "Likely a missed pair across the seam: the last card is next to the first."
            }
            Self::SuitsOnly => {
                "Likely only suits are matched: two cards of one rank are a pair too."
            }
            Self::SeamOrSuitsOnly => {
                "Likely a missed pair across the seam, or only suits are matched: both give this run."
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
                self.claims_a_win.map(|is_win| if is_win { reading } else { Hint::Early })
            }
            // A single turn that happens to remove only suits, say, cannot tell the two apart.
            (Some(Hint::SuitsOnly | Hint::RanksOnly), Some(Hint::LastTurn(1))) => None,
            (None, None) if self.lacks_the_last_of_a_list() => Some(Hint::ShortList),
            (None, None) if self.has_stray_cards() => Some(Hint::Stray),
            (None, None) if self.has_another_deal() => Some(Hint::Deal),
            (None, None) => self.stops_mid_game().then_some(Hint::Early),
            (reading, last_turn) => reading.or(last_turn),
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
        let fits = |reading: Reading| {
            let steps = steps::of(self.deal, |circle| reading.play_turn(circle));
            // A file that is cut short must at least have gone where our game does not.
            compare(&steps, self.found).err().is_none_or(|difference| {
                self.is_at_the_end(&difference) && !self.is_at_the_end(self.difference)
            })
        };
        let ours = Reading::OURS;
        let steps_back = |ends| {
            let ways = [StepBack::UnlessAtFront, StepBack::Always];
            ways.into_iter().any(|step_back| fits(Reading { step_back, ends, ..ours }))
        };
        let late_ends =
            [Ends::AfterScan, Ends::AfterScanWhilePaired, Ends::WhenReachedAndAfterScan];
        let has_late_ends = late_ends.into_iter().any(|ends| fits(Reading { ends, ..ours }));
        let never_wraps = fits(Reading { ends: Ends::Never, ..ours });
        let has_suits_only = fits(Reading { pairs: Pairs::SuitsOnly, ..ours });
        Some(match (steps_back(ours.ends), has_late_ends) {
            (true, true) => Hint::EitherReading,
            (true, false) => Hint::StepBack,
            (false, true) => Hint::EndsAfterScan,
            _ if never_wraps && has_suits_only => Hint::SeamOrSuitsOnly,
            _ if never_wraps => Hint::Seam,
            _ if has_suits_only => Hint::SuitsOnly,
            _ if fits(Reading { pairs: Pairs::RanksOnly, ..ours }) => Hint::RanksOnly,
            _ if late_ends.into_iter().chain([Ends::Never]).any(steps_back) => Hint::StepBack,
            _ => return None,
        })
    }

    /// Whether the file is our game up to some turn, and then lists the cards left and ends.
    fn last_turn(&self) -> Option<Hint> {
        let mut circle = self.deal.to_vec();
        self.steps.iter().enumerate().skip(1).find_map(|(number, step)| {
            if step.kind != Kind::Heading {
                circle.retain(|card| !step.cards.contains(card));
                return None;
            }
            let later = self.steps[number + 1..].iter();
            let pairs = later.take_while(|step| step.kind == Kind::Removal).count();
            let list = Step { kind: Kind::Remaining, cards: circle.clone(), ..*step };
            let ends_with = |last: &[&Step]| {
                follow(self.steps[..number].iter().chain(last.iter().copied()), self.found).is_ok()
            };
            // A short list may be a heading, before a crash. After a heading, the program may have
            // played the turn and missed its one pair.
            let is_borne_out = (circle.len() > CARDS_SHOWN && ends_with(&[&list]))
                || (step.turn == 2 && (ends_with(&[]) || ends_with(&[step])))
                || (step.turn == 2 && pairs > 1 && ends_with(&[step, &list]));
            (pairs > 0 && is_borne_out).then_some(Hint::LastTurn(step.turn - 1))
        })
    }

    /// Whether the file goes on correctly once a list here is taken to be one card shorter.
    fn lacks_the_last_of_a_list(&self) -> bool {
        let (here, last) = (self.difference.steps_passed, self.steps.len() - 1);
        // The missing card may have been taken from the next step, if that starts with it.
        [here.saturating_sub(1), here.min(last), last].into_iter().any(|number| {
            let mut steps = self.steps.to_vec();
            steps[number].cards.pop();
            steps[number].kind != Kind::Removal
                && compare(&steps, self.found).err().is_none_or(|later| {
                    later.steps_passed > here.max(number + 1) && !self.has_the_game()
                })
        })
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
        let heading = &self.steps[0];
        let halves = heading.cards.chunks(CARDS_SHOWN / 2);
        let mut signs: Vec<_> =
            halves.map(|half| vec![Step { cards: half.into(), ..*heading }]).collect();
        signs.push(self.steps[1..].iter().take(3).cloned().collect());
        let is_in_the_file =
            |sign: &Vec<_>| (0..self.found.len()).any(|at| has_at(self.found, at, sign));
        self.difference.steps_passed == 0
            && !self.is_at_the_end(self.difference)
            && !signs.iter().any(is_in_the_file)
    }

    /// Whether the file ends while there are still pairs to remove.
    fn stops_mid_game(&self) -> bool {
        let mut later = self.steps[self.difference.steps_passed..].iter();
        self.is_at_the_end(self.difference) && later.any(|step| step.kind == Kind::Removal)
    }
}
