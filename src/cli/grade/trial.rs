//! One student's games, up to the first that fails.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use super::class::Student;
use super::deals::{self, Deal, ONE_CHUNK};
use super::row::{Row, Verdict};
use super::run::{End, Run};
use crate::cli::solitaire::check::{self, Agreement, Fault, Phrases};
use crate::cli::usage::{excerpt, on_one_line, without_numbers};

/// The most different endings of one kind that a row quotes.
const MOST_ENDINGS: usize = 3;

#[derive(Clone)]
pub struct Trial {
    pub phrases: Phrases,
}

/// The games whose cards and counts were right.
type Agreed = Vec<(Deal, Agreement)>;

/// A failure is its cause, and any hint.
type Judged = Result<Agreement, (String, String)>;

impl Trial {
    /// `run` plays one game of a program. Its errors are the grader's own trouble.
    pub fn grade(
        &self,
        student: &Student,
        run: impl Fn(&Path, Deal) -> Result<Run>,
    ) -> Result<Row> {
        let mut agreed = Agreed::new();
        let verdict = match &student.program {
            Err(cause) => Verdict::Missing(cause.clone()),
            Ok(program) => self.play_all(|deal| run(program, deal), &mut agreed)?,
        };
        let odd_card = agreed.iter().find_map(|(_, game)| game.odd_card.as_ref());
        let remarks = [
            student.nested_path.as_ref().map(|path| format!("The program is {path}.")),
            odd_card.map(|[theirs, ours]| format!("It writes {theirs} for {ours}.")),
        ];
        let remark = Vec::from_iter(remarks.into_iter().flatten()).join(" ");
        let [after_a_win, after_a_loss] = [true, false].map(|is_win| endings(&agreed, is_win));
        Ok(Row { student: student.name.clone(), verdict, remark, after_a_win, after_a_loss })
    }

    fn play_all(&self, run: impl Fn(Deal) -> Result<Run>, agreed: &mut Agreed) -> Result<Verdict> {
        for deal in deals::all() {
            let played = run(deal)?;
            if let (End::NotStarted(why), []) = (&played.end, &agreed[..]) {
                return Ok(Verdict::Missing(format!("This system cannot start it: {why}.")));
            }
            let (cause, mut hint) = match self.judge(deal, played) {
                Ok(game) => {
                    agreed.push((deal, game));
                    let Some(cause) = lacking_list(agreed) else { continue };
                    return Ok(Verdict::Failed(deal, cause));
                }
                Err(failure) => failure,
            };
            // The rules do not depend on the chunk size, so a game in one chunk tells them from the list.
            let simpler = Deal { chunk_size: ONE_CHUNK, ..deal };
            if agreed.iter().any(|(earlier, _)| earlier.seed == deal.seed)
                || (deal.chunk_size != ONE_CHUNK && self.judge(simpler, run(simpler)?).is_ok())
            {
                hint = format!(" This deal passed at chunk size {ONE_CHUNK}, so look at the list.");
            }
            return Ok(Verdict::Failed(deal, cause + &hint.replace('\n', " ")));
        }
        Ok(review(agreed).unwrap_or(Verdict::Passed))
    }

    fn judge(&self, deal: Deal, Run { stdout, stderr, end }: Run) -> Judged {
        let mut game = deal.game();
        let (cause, has_a_game) = match end {
            End::NotStarted(why) => (format!("It could not be started again: {why}."), true),
            End::Fault(fault) => match check::how_far(&mut game, &stdout) {
                Some(progress) => (format!("{fault} {progress}"), true),
                None if stdout.is_empty() => (format!("{fault} There was no output."), false),
                None => (format!("{fault} Its output does not start with this deal."), false),
            },
            End::Normal => match check::judge(&mut game, &stdout, None, &self.phrases) {
                Ok(agreement) => return Ok(agreement),
                Err(Fault::Wrong(difference, hint)) => return Err((difference, hint)),
                Err(Fault::NoGame(cause)) => (format!("It ran, but {cause}."), false),
            },
        };
        let stdout =
            excerpt(&on_one_line(&String::from_utf8_lossy(if has_a_game { &[] } else { &stdout })));
        let quotes = [("stdout starts", stdout), ("stderr says", stderr)].into_iter();
        let quotes = quotes.filter(|(_, words)| !words.is_empty());
        Err((
            quotes.fold(cause, |all, (it, words)| format!("{all} Its {it} \"{words}\".")),
            String::new(),
        ))
    }
}

/// A short loss has the same cards in its last heading and its final list, so either passes for the
/// other. That one is missing shows only beside a longer loss.
fn lacking_list(agreed: &Agreed) -> Option<String> {
    let ((_, game), earlier) = agreed.split_last()?;
    let (Deal { seed, .. }, _) =
        earlier.iter().find(|(_, other)| !other.is_win && !other.lacks_a_list)?;
    let lack = "it lacks its last heading or its final list";
    (game.has_twin_lists && game.lacks_a_list)
        .then(|| format!("The game is lost, but {lack}. The loss on seed {seed} has both."))
}

/// It names the first game with a doubt, and gives the first doubt of each kind.
fn review(agreed: &Agreed) -> Option<Verdict> {
    let (deal, first) = agreed.iter().find(|(_, game)| game.is_for_review())?;
    let of_kind = |kind: usize| agreed.iter().find_map(|(_, game)| game.doubts[kind].as_deref());
    Some(Verdict::Review(
        *deal,
        Vec::from_iter((0..first.doubts.len()).filter_map(of_kind)).join(" "),
    ))
}

/// The different endings of the wins, or of the losses, from the doubtful ones.
fn endings(agreed: &Agreed, is_win: bool) -> String {
    let mut games =
        Vec::from_iter(agreed.iter().map(|two| &two.1).filter(|it| it.is_win == is_win));
    games.sort_by_key(|game| game.doubt_of_ending().is_none());
    let mut seen = HashSet::new();
    games.retain(|game| seen.insert(without_numbers(&game.ending)));
    Vec::from_iter(games.iter().take(MOST_ENDINGS).map(|game| excerpt(&game.ending))).join(" | ")
}
