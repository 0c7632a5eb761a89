//! A game's closing words. Only two phrases are understood, and any others are left to a person.

use std::ops::Range;

use super::cards::quote_line;
use super::compare::Matched;
use super::shell::is_in_a_word;
use super::steps::Kind;
use crate::cli::usage::{UsageError, on_one_line};

/// The text after the last removal, or all of it if there is none, with `[cards]` for each list.
pub fn of(text: &str, steps: &[Matched]) -> String {
    let lists = steps.rsplit(|matched| matched.step.kind == Kind::Removal).next().unwrap_or(&[]);
    let mut start = steps.iter().nth_back(lists.len()).map_or(0, |removal| removal.last.end);
    let mut ending = String::new();
    for Matched { first, last, .. } in lists {
        // A card that was taken from a prompt may be out of order.
        ending.extend([text.get(start..first.start).unwrap_or(""), "[cards]"]);
        start = last.end;
    }
    // A full stop or a bracket may follow the last pair.
    on_one_line((ending + &text[start..]).trim_start_matches(['.', ',', ';', ')', ']', '}']))
}

/// What a program says after a win, and after a loss. A message names the first of each.
#[derive(Clone)]
pub struct Phrases([Vec<String>; 2]);

impl Default for Phrases {
    fn default() -> Self {
        Self(
            [["you win", "you won"], ["you lose", "you lost"]]
                .map(|two| two.map(From::from).into()),
        )
    }
}

impl Phrases {
    /// The phrases that `--win` and `--loss` give, or else the English ones.
    pub fn from_flags(win: Option<&str>, loss: Option<&str>) -> Result<Self, UsageError> {
        match [win, loss].map(|phrase| Some(on_one_line(phrase?).to_lowercase())) {
            [None, None] => Ok(Self::default()),
            [Some(win), Some(loss)] if !win.is_empty() && !loss.is_empty() && win != loss => {
                Ok(Self([vec![win], vec![loss]]))
            }
            [Some(_), Some(_)] => {
                Err(UsageError("--win and --loss must be two different phrases".into()))
            }
            _ => Err(UsageError("--win and --loss come together, so give both".into())),
        }
    }

    /// Where the first line of this part of a text starts that has any of the phrases.
    pub fn first_in(&self, text: &str, part: Range<usize>) -> Option<usize> {
        let mut start = part.start;
        text.get(part)?.split_inclusive('\n').find_map(|line| {
            let (at, words) = (start, line.to_lowercase());
            start += line.len();
            self.0.iter().flatten().any(|phrase| says(&words, phrase)).then_some(at)
        })
    }

    /// Why the text between the first heading and the last removal is for review, if it is.
    pub fn doubt_of_play(&self, text: &str, steps: &[Matched]) -> Option<String> {
        let last = steps.iter().rfind(|matched| matched.step.kind == Kind::Removal)?;
        let at = self.first_in(text, steps[0].first.start..last.first.start)?;
        Some(format!("It gives a result before the game is over: {}.", quote_line(text, at)))
    }

    /// Whether the text claims a win or a loss, if it claims just one.
    pub fn claims_a_win(&self, text: &str) -> Option<bool> {
        let (text, [wins, losses]) = (on_one_line(text).to_lowercase(), &self.0);
        let [win, loss] = [(wins, &losses[0]), (losses, &wins[0])].map(|(phrases, opposite)| {
            // "No ganaste" does not also say "ganaste".
            let is_inside = says(opposite, &phrases[0]);
            let text = if is_inside { &text.replace(opposite, "\n") } else { &text };
            phrases.iter().any(|phrase| says(text, phrase))
        });
        (win != loss).then_some(win)
    }

    /// Why an ending is for review, if it is.
    pub fn doubt(&self, ending: &str, is_win: bool) -> Option<String> {
        let [wanted, opposite] = [!is_win, is_win].map(|nth| &self.0[usize::from(nth)][0]);
        let result = if is_win { "win" } else { "loss" };
        (self.claims_a_win(ending) != Some(is_win))
            .then(|| format!("A {result} should end with {wanted:?}, and without {opposite:?}."))
    }
}

/// As whole words, so "you won't" does not say "you won".
fn says(text: &str, phrase: &str) -> bool {
    let is_one_word = |a: &str, b: &str| a.ends_with(is_in_a_word) && b.starts_with(is_in_a_word);
    text.match_indices(phrase).any(|(at, _)| {
        let after = &text[at + phrase.len()..];
        !is_one_word(&text[..at], phrase)
            && !is_one_word(phrase, after)
            && !after.strip_prefix(['\'', '’']).is_some_and(|after| after.starts_with('t'))
    })
}
