//! One student's games, up to the first that fails.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::class::Student;
use super::deals::{self, Deal};
use super::row::{Row, Verdict};
use super::run;
use super::workspace::Workspace;
use crate::cli::solitaire::check::{self, Agreement, Fault};
use crate::games::solitaire::Solitaire;
use crate::random::Generator;

/// The games that have passed the checker.
type Passed = Vec<(Deal, Agreement)>;

/// An error is the grader's own trouble, and no fault of the student's.
pub fn grade(student: &Student, time_limit: Duration) -> Result<Row> {
    let mut passed = Passed::new();
    let verdict = match &student.program {
        Err(cause) => Verdict::Missing(cause.clone()),
        Ok(program) => play_all(program, time_limit, &mut passed).map_err(|cause| {
            anyhow!("cannot run {program:?} in {:?}: {cause}", std::env::temp_dir())
        })?,
    };
    let games = || passed.iter().map(|(_, game)| game);
    let odd_card = games().find_map(|game| game.odd_card.as_ref());
    let loss = games().find(|game| !game.is_win);
    Ok(Row {
        student: student.name.clone(),
        verdict,
        remark: odd_card.map(|[theirs, ours]| format!("It writes {theirs} for {ours}.")),
        after_a_win: games().find(|game| game.is_win).map(|win| win.closing.clone()),
        after_a_loss: loss.map(|loss| format!("{} [cards] {}", loss.lead_in, loss.closing)),
    })
}

fn play_all(program: &Path, time_limit: Duration, passed: &mut Passed) -> io::Result<Verdict> {
    let mut workspace = Workspace::new()?;
    for deal in deals::all() {
        let output = run::output_of(&mut workspace, program, deal, time_limit)?;
        match output.and_then(|output| judge(deal, &output)) {
            Ok(agreement) => passed.push((deal, agreement)),
            Err(cause) => return Ok(Verdict::Failed(deal, cause)),
        }
        if let Some(cause) = contradiction(passed) {
            return Ok(Verdict::Failed(deal, cause));
        }
    }
    Ok(Verdict::Passed)
}

fn judge(deal: Deal, output: &[u8]) -> Result<Agreement, String> {
    let mut game = Solitaire::new(deal.chunk_size, Generator::Glibc);
    game.deal(deal.seed);
    check::judge(&mut game, output, "its stdout").map_err(|fault| match fault {
        Fault::NoGame(cause) => format!("It ran, but {cause}."),
        Fault::Wrong(fault) => fault.replace('\n', " "),
    })
}

/// A fault of the latest game that shows only beside an earlier one.
fn contradiction(passed: &Passed) -> Option<String> {
    let ((_, game), earlier) = passed.split_last()?;
    earlier.iter().find_map(|(Deal { seed, .. }, other)| match (game.is_win, other.is_win) {
        (true, false) if game.ends_as(other) => {
            Some(format!("The game is won, but it ends as the loss on seed {seed} does."))
        }
        (false, true) if other.ends_as(game) => {
            Some(format!("The game is lost, but it ends as the win on seed {seed} does."))
        }
        (false, false) if game.has_twin_lists && game.lacks_a_list && !other.lacks_a_list => {
            let lack = "it lacks its last heading or its final list";
            Some(format!("The game is lost, but {lack}. The loss on seed {seed} has both."))
        }
        _ => None,
    })
}
