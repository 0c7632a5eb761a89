//! One student's games, up to the first that fails.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::Result;

use super::class::Student;
use super::deals::{self, Deal, SECOND_TRY_SIZES};
use super::row::{Row, Verdict};
use super::run::{End, Run};
use crate::cli::solitaire::check::{self, Agreement, DoubtList, Fault, Phrases};
use crate::cli::usage::{excerpt, on_one_line, without_numbers};

/// The most different endings of one kind that a row quotes.
const MOST_ENDINGS: usize = 3;

/// Plays one game of a program. Its errors are the grader's own trouble.
type Play<'a> = &'a dyn Fn(&Path, Deal) -> Result<Run>;

pub struct Trial<'a> {
    phrases: &'a Phrases,
    play: Play<'a>,
    /// The games so far, none of which has failed.
    agreed: Vec<AgreedGame>,
}

struct AgreedGame {
    deal: Deal,
    agreement: Agreement,
}

struct Failure {
    cause: String,
    hint: Option<String>,
}

impl<'a> Trial<'a> {
    pub fn new(phrases: &'a Phrases, play: Play<'a>) -> Self {
        Self { phrases, play, agreed: Vec::new() }
    }

    pub fn grade(mut self, student: &Student) -> Result<Row> {
        let verdict = match &student.program {
            Ok(program) => self.play_all(program)?,
            Err(missing) => Verdict::Missing(missing.cause.clone()),
        };
        Ok(Row {
            student: student.name.clone(),
            verdict,
            remark: self.remark(student),
            after_a_win: self.endings(true),
            after_a_loss: self.endings(false),
        })
    }

    fn play_all(&mut self, program: &Path) -> Result<Verdict> {
        for deal in deals::all() {
            let run = (self.play)(program, deal)?;
            if let End::NotStarted(why) = &run.end {
                if self.agreed.is_empty() {
                    return Ok(Verdict::Missing(format!("This system cannot start it: {why}.")));
                }
            }
            match self.judge(deal, run) {
                Ok(agreement) => self.agreed.push(AgreedGame { deal, agreement }),
                Err(failure) => return self.fail(program, deal, failure),
            }
        }
        Ok(self.review().unwrap_or(Verdict::Passed))
    }

    /// The rules do not depend on the chunk size, so another size tells them from the list.
    fn fail(&self, program: &Path, deal: Deal, failure: Failure) -> Result<Verdict> {
        let hint = match self.size_that_works(program, deal)? {
            Some(size) => {
                Some(format!("This deal passed at chunk size {size}, so look at the list."))
            }
            None => failure.hint,
        };
        let cause = match hint {
            Some(hint) => format!("{} {}", failure.cause, on_one_line(&hint)),
            None => failure.cause,
        };
        Ok(Verdict::Failed(deal, cause))
    }

    /// A chunk size at which the program plays the deal that it has just failed.
    fn size_that_works(&self, program: &Path, failed: Deal) -> Result<Option<NonZeroUsize>> {
        if let Some(earlier) = self.agreed.iter().find(|game| game.deal.seed == failed.seed) {
            return Ok(Some(earlier.deal.chunk_size));
        }
        for chunk_size in SECOND_TRY_SIZES {
            if chunk_size == failed.chunk_size {
                continue;
            }
            let deal = Deal { chunk_size, ..failed };
            let run = (self.play)(program, deal)?;
            if self.judge(deal, run).is_ok() {
                return Ok(Some(chunk_size));
            }
        }
        Ok(None)
    }

    fn judge(&self, deal: Deal, run: Run) -> Result<Agreement, Failure> {
        let mut game = deal.game();
        let mut cause = match &run.end {
            End::NotStarted(why) => format!("It could not be started again: {why}."),
            End::Fault(fault) => match check::how_far(&mut game, &run.stdout) {
                Some(progress) => format!("{fault} {progress}"),
                None if run.stdout.is_empty() => format!("{fault} There was no output."),
                None => {
                    let quote = start_of(&run.stdout);
                    format!("{fault} Its output does not start with this deal.{quote}")
                }
            },
            End::Normal => match check::judge(&mut game, &run.stdout, None, self.phrases) {
                Ok(agreement) => return self.require_both_lists(agreement),
                Err(Fault::Wrong { difference, hint }) => {
                    return Err(Failure { cause: difference, hint });
                }
                Err(Fault::NoGame(cause)) => {
                    format!("It ran, but {cause}.{}", start_of(&run.stdout))
                }
            },
        };
        if !run.stderr.is_empty() {
            cause += &format!(" Its stderr says \"{}\".", run.stderr);
        }
        Err(Failure { cause, hint: None })
    }

    /// A short loss has the same cards in its last heading and its final list, so either passes for
    /// the other. That one is missing shows only beside a longer loss.
    fn require_both_lists(&self, agreement: Agreement) -> Result<Agreement, Failure> {
        if !agreement.has_twin_lists || !agreement.lacks_a_list {
            return Ok(agreement);
        }
        let has_both = |game: &&AgreedGame| !game.agreement.is_win && !game.agreement.lacks_a_list;
        let Some(earlier) = self.agreed.iter().find(has_both) else { return Ok(agreement) };
        let cause = format!(
            "The game is lost, but one of its last two lists is missing or incomplete. Print the cards \
             at the start of the turn and again after the result, as on seed {}.",
            earlier.deal.seed
        );
        Err(Failure { cause, hint: None })
    }

    /// It names the first game with a doubt, and gives each different doubt.
    fn review(&self) -> Option<Verdict> {
        let first = self.agreed.iter().find(|game| game.agreement.is_for_review())?;
        let mut doubts = DoubtList::default();
        for AgreedGame { deal, agreement } in &self.agreed {
            doubts.add(&format!("On {deal}"), &agreement.doubts);
        }
        Some(Verdict::Review(first.deal, doubts.into_sentences().join(" ")))
    }

    fn remark(&self, student: &Student) -> String {
        let mut sentences = Vec::new();
        if let Some(path) = &student.nested_path {
            sentences.push(format!("The program is {path}."));
        }
        if let Some(odd) = self.agreed.iter().find_map(|game| game.agreement.odd_spelling.as_ref())
        {
            sentences.push(format!("It writes {} for {}.", odd.written, odd.card));
        }
        sentences.join(" ")
    }

    /// The different endings of the wins, or of the losses. Those in doubt come first.
    fn endings(&self, is_win: bool) -> String {
        let all = self.agreed.iter().map(|game| &game.agreement);
        let mut games: Vec<&Agreement> = all.filter(|game| game.is_win == is_win).collect();
        games.sort_by_key(|game| !game.is_ending_in_doubt);
        let mut seen = HashSet::new();
        let mut quotes = Vec::new();
        for game in games {
            let is_new = seen.insert(without_numbers(&game.ending));
            if is_new && quotes.len() < MOST_ENDINGS {
                quotes.push(excerpt(&game.ending));
            }
        }
        quotes.join(" | ")
    }
}

/// A sentence that quotes an output with no game, unless that is blank.
fn start_of(stdout: &[u8]) -> String {
    let words = excerpt(&on_one_line(&String::from_utf8_lossy(stdout)));
    if words.is_empty() { words } else { format!(" Its stdout starts \"{words}\".") }
}
