//! One game, written as it is played.

use std::io::{self, Write};

use crate::cli::progress::Progress;
use crate::games::deckwars::{Deckwars, Outcome, Round, Side};

/// Reading the clock costs more than a round does.
const ROUNDS_PER_PROGRESS_CHECK: u64 = 1 << 16;

pub fn write(game: &mut Deckwars, seed: u64, quiet: bool, out: &mut impl Write) -> io::Result<()> {
    let [cards_each, _] = game.cards_held();
    writeln!(out, "Deckwars with cards 1 to {cards_each}, seed {seed}")?;
    // A long game may be interrupted, and the seed is what replays it.
    out.flush()?;
    if quiet {
        play_with_progress(game);
    } else {
        while let Some(round) = game.play_round() {
            write_round(&round, game.cards_held(), out)?;
        }
    }
    let Outcome { winner, rounds, cards_left } = game.play_out();
    match winner.map(name) {
        Some(side) => writeln!(out, "{side} wins in round {rounds}, holding {cards_left} cards."),
        None => writeln!(out, "Draw in round {rounds}: no cards are left."),
    }
}

fn play_with_progress(game: &mut Deckwars) {
    let mut progress = Progress::start();
    while let Some(Round { number, .. }) = game.play_round() {
        if number % ROUNDS_PER_PROGRESS_CHECK == 0 {
            let [left, right] = game.cards_held();
            progress.update(|| format!("Round {number}: left has {left}, right has {right}"));
        }
    }
}

fn write_round(round: &Round, held: [usize; 2], out: &mut impl Write) -> io::Result<()> {
    let [left, right] = round.played;
    write!(out, "Round {}: left plays {left}, right plays {right}. ", round.number)?;
    match round.taker {
        Some(side) => write!(out, "{} takes both.", name(side))?,
        None => write!(out, "Both are discarded.")?,
    }
    writeln!(out, " Left has {}, right has {}.", held[0], held[1])
}

fn name(side: Side) -> &'static str {
    match side {
        Side::Left => "Left",
        Side::Right => "Right",
    }
}
