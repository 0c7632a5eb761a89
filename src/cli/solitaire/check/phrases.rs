//! The only words of a program that the checker reads: its result and its count.

use super::count_phrase::CountWords;
use super::words::run_together;
use crate::cli::usage::{UsageError, on_one_line};

#[derive(Clone)]
pub struct Phrases {
    /// What a program may say after a win, and after a loss, in lower case. A message names the
    /// first of each.
    wins: Vec<String>,
    losses: Vec<String>,
    pub(super) count: CountWords,
}

impl Default for Phrases {
    fn default() -> Self {
        Self {
            wins: vec!["you win".into(), "you won".into()],
            losses: vec!["you lose".into(), "you lost".into()],
            count: CountWords::default(),
        }
    }
}

impl Phrases {
    /// The phrases that `--win`, `--loss` and `--count` give, or else the English ones.
    pub fn from_flags(
        win: Option<&str>,
        loss: Option<&str>,
        count: Option<&str>,
    ) -> Result<Self, UsageError> {
        let count = CountWords::from_flag(count)?;
        match (win, loss) {
            (None, None) => Ok(Self { count, ..Self::default() }),
            (Some(win), Some(loss)) => {
                let win = on_one_line(win).to_lowercase();
                let loss = on_one_line(loss).to_lowercase();
                if win.is_empty() || loss.is_empty() || win == loss {
                    return Err(UsageError(
                        "--win and --loss must be two different phrases".into(),
                    ));
                }
                Ok(Self { wins: vec![win], losses: vec![loss], count })
            }
            _ => Err(UsageError("--win and --loss come together, so give both".into())),
        }
    }

    /// Whether a line has the phrase for either result.
    pub(super) fn gives_a_result(&self, line: &str) -> bool {
        let line = line.to_lowercase();
        self.wins.iter().chain(&self.losses).any(|phrase| says(&line, phrase))
    }

    /// Whether the text claims a win or a loss, if it claims just one.
    pub(super) fn claims_a_win(&self, text: &str) -> Option<bool> {
        let text = on_one_line(text).to_lowercase();
        let claims_a_win = claims(&text, &self.wins, &self.losses[0]);
        let claims_a_loss = claims(&text, &self.losses, &self.wins[0]);
        (claims_a_win != claims_a_loss).then_some(claims_a_win)
    }

    /// The sentence that says how a game should end.
    pub(super) fn advice(&self, is_win: bool) -> String {
        let win = &self.wins[0];
        let loss = &self.losses[0];
        if is_win {
            format!("A win should end with {win:?}, and without {loss:?}.")
        } else {
            format!("A loss should end with {loss:?}, and without {win:?}.")
        }
    }
}

/// Whether the text has one of the phrases. "No ganaste" does not also claim "ganaste".
fn claims(text: &str, phrases: &[String], opposite: &str) -> bool {
    let is_part_of_opposite = says(opposite, &phrases[0]);
    let text = if is_part_of_opposite { &text.replace(opposite, "\n") } else { text };
    phrases.iter().any(|phrase| says(text, phrase))
}

/// As whole words, so "you won't" does not say "you won".
fn says(text: &str, phrase: &str) -> bool {
    text.match_indices(phrase).any(|(start, _)| {
        let before = &text[..start];
        let after = &text[start + phrase.len()..];
        let is_negated = after.starts_with("'t") || after.starts_with("’t");
        !run_together(before, phrase) && !run_together(phrase, after) && !is_negated
    })
}
