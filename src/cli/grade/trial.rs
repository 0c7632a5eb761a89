//! One student's games, up to the first that fails.

use std::collections::HashSet;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::class::Student;
use super::deals::{self, Deal, ONE_CHUNK};
use super::row::{Row, Verdict};
use super::run;
use super::workspace::Workspace;
use crate::cli::solitaire::check::{self, Agreement, Fault, Phrases, without_numbers};
use crate::cli::usage::excerpt;
use crate::games::solitaire::Solitaire;
use crate::random::Generator;

/// The most different endings of one kind that a row quotes.
const MOST_ENDINGS: usize = 3;

#[derive(Clone)]
pub struct Trial {
    pub time_limit: Duration,
    pub phrases: Phrases,
}

/// The games whose cards and counts were right.
type Agreed = Vec<(Deal, Agreement)>;

/// A failure is its cause, and any hint.
type Played = Result<Agreement, (String, String)>;

impl Trial {
    /// An error is the grader's own trouble, and no fault of the student's.
    pub fn grade(&self, student: &Student) -> Result<Row> {
        let mut agreed = Agreed::new();
        let verdict = match &student.program {
            Err(cause) => Verdict::Missing(cause.clone()),
            Ok(program) => self.play_all(program, &mut agreed).map_err(|cause| {
                anyhow!("cannot run {program:?} in {:?}: {cause}", std::env::temp_dir())
            })?,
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

    fn play_all(&self, program: &Path, agreed: &mut Agreed) -> io::Result<Verdict> {
        let mut workspace = Workspace::new()?;
        for deal in deals::all() {
            let (cause, mut hint) = match self.play(&mut workspace, program, deal)? {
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
                || (deal.chunk_size != ONE_CHUNK
                    && self.play(&mut workspace, program, simpler)?.is_ok())
            {
                hint = format!(" This deal passed at chunk size {ONE_CHUNK}, so look at the list.");
            }
            return Ok(Verdict::Failed(deal, cause + &hint.replace('\n', " ")));
        }
        Ok(review(agreed).unwrap_or(Verdict::Passed))
    }

    fn play(&self, workspace: &mut Workspace, program: &Path, deal: Deal) -> io::Result<Played> {
        let (output, stderr) = match run::output_of(workspace, program, deal, self.time_limit)? {
            Ok(outputs) => outputs,
            Err(cause) => return Ok(Err((cause, String::new()))),
        };
        let mut game = Solitaire::new(deal.chunk_size, Generator::Glibc);
        game.deal(deal.seed);
        Ok(check::judge(&mut game, &output, None, &self.phrases).map_err(|fault| match fault {
            Fault::NoGame(cause) => (format!("It ran, but {cause}.{stderr}"), String::new()),
            Fault::Wrong(difference, hint) => (difference, hint),
        }))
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
    let ending = agreed.iter().find_map(|(_, game)| game.doubtful_ending.clone());
    let count = agreed.iter().find_map(|(_, game)| game.doubtful_count.clone());
    let (deal, _) = agreed.iter().find(|(_, game)| game.is_for_review())?;
    Some(Verdict::Review(*deal, Vec::from_iter(ending.into_iter().chain(count)).join(" ")))
}

/// The different endings of the wins, or of the losses, from the doubtful ones.
fn endings(agreed: &Agreed, is_win: bool) -> String {
    let mut games =
        Vec::from_iter(agreed.iter().map(|two| &two.1).filter(|it| it.is_win == is_win));
    games.sort_by_key(|game| game.doubtful_ending.is_none());
    let mut seen = HashSet::new();
    games.retain(|game| seen.insert(without_numbers(&game.ending)));
    Vec::from_iter(games.iter().take(MOST_ENDINGS).map(|game| excerpt(&game.ending))).join(" | ")
}
