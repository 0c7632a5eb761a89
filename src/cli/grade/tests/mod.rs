//! The grader's verdicts and their wording, with no processes.
//!
//! A program here is a function that edits our own transcript.

mod counts;
mod failed;
mod passed;
mod review;

use super::class::Student;
use super::deals::Deal;
use super::row::Row;
use super::run::{End, Run};
use super::trial::Trial;
use crate::cli::solitaire::{check::Phrases, transcript};

type Program = fn(String) -> String;

/// A name, a program, and a part of its row.
type Case = (&'static str, Program, &'static str);

fn game(deal: Deal) -> String {
    let mut text = Vec::new();
    transcript::write(&mut deal.game(), false, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn printing(stdout: String) -> Run {
    Run { stdout: stdout.into(), ..Run::default() }
}

fn row_with(phrases: Phrases, run: impl Fn(Deal) -> Run) -> Row {
    let student = Student { name: "it".into(), program: Ok("Proj2".into()), nested_path: None };
    Trial::new(&phrases, &|_, deal| Ok(run(deal))).grade(&student).unwrap()
}

fn row_of_runs(run: impl Fn(Deal) -> Run) -> String {
    row_with(Phrases::default(), run).plain()
}

#[track_caller]
fn assert_each(verdict: &str, cases: &[Case]) {
    for (name, program, part) in cases {
        let row = row_of_runs(|deal| printing(program(game(deal))));
        assert!(row.starts_with(&format!("it: {verdict}")) && row.contains(part), "{name}: {row}");
    }
}

/// Where a game has got to, once a line is printed.
#[derive(Clone, Copy)]
struct Now {
    turn: usize,
    left: usize,
    /// The cards that the turn before this one started with.
    left_before: usize,
}

/// Edits each line that starts with `start`. An empty result leaves the line out.
fn edit(game: &str, start: &str, mut change: impl FnMut(&str, Now) -> String) -> String {
    let mut now = Now { turn: 0, left: 52, left_before: 52 };
    let mut left_at_start = 52;
    let mut edited = String::new();
    for line in game.lines() {
        if line.starts_with("There are") {
            now.turn += 1;
            now.left_before = left_at_start;
            left_at_start = now.left;
        } else if line.starts_with("Removing") {
            now.left -= 2;
        }
        let line = if line.starts_with(start) { change(line, now) } else { line.into() };
        if !line.is_empty() {
            edited += &line;
            edited.push('\n');
        }
    }
    edited
}

fn cards(line: &str) -> Vec<&str> {
    let list = match line.rsplit_once(" are ") {
        Some((_, list)) => list,
        None => &line["Removing ".len()..],
    };
    list.split(", ").collect()
}

fn with_words(game: &str, win: &str, loss: &str) -> String {
    let game = game.replace("You win! All cards have been removed.", win);
    game.replace("Sorry, you lose. The remaining cards are", loss)
}

fn in_german(game: String) -> String {
    let game = with_a_german_count(game);
    let game = edit(&game, "The first", |line, _| format!("Oben: {}", cards(line).join(", ")));
    with_words(&game, "Gewonnen!", "Verloren. Übrig:").replace("Removing", "Entferne")
}

fn with_a_running_count(game: String) -> String {
    edit(&game, "Removing", |line, now| format!("{line} ({} left)", now.left))
}

/// Gives each heading's count in a class's own words.
fn with_a_german_count(game: String) -> String {
    edit(&game, "There are", |_, now| format!("Noch {} Karten.", now.left))
}

/// Leaves out the heading of a lost game's last turn.
fn without_the_last_heading(game: String) -> String {
    let Some(end) = game.find("Sorry") else { return game };
    game[..game.rfind("There are").unwrap()].to_owned() + &game[end..]
}
