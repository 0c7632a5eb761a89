//! One game, written as it is played.

use std::io::{self, Write};

use crate::cli::drawing;
use crate::cli::progress::Progress;
use crate::games::deckwars::{Both, Deckwars, Outcome, Round, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Quiet,
    Rounds,
    Chunks,
}

pub fn write(
    game: &mut Deckwars,
    seed: u64,
    detail: Detail,
    out: &mut impl Write,
) -> io::Result<()> {
    let cards_each = game.cards_held().left;
    writeln!(out, "Deckwars with cards 1 to {cards_each}, seed {seed}")?;
    // A long game may be interrupted, and the seed is what replays it.
    out.flush()?;
    if detail != Detail::Quiet {
        while let Some(round) = game.play_round() {
            write_round(&round, game.cards_held(), out)?;
            if detail == Detail::Chunks {
                write_bags(game, out)?;
            }
        }
    }
    let Outcome { winner, rounds, cards_left } = finish_with_progress(game);
    match winner.map(name) {
        Some(side) => writeln!(out, "{side} wins in round {rounds}, holding {cards_left} cards."),
        None => writeln!(out, "Draw in round {rounds}: no cards are left."),
    }
}

fn finish_with_progress(game: &mut Deckwars) -> Outcome {
    let mut progress = Progress::start();
    game.play_out(|game| {
        let Both { left, right } = game.cards_held();
        progress.update(|| format!("{}M rounds, {left} to {right}", game.rounds() / 1_000_000));
    })
}

fn write_bags(game: &Deckwars, out: &mut impl Write) -> io::Result<()> {
    for side in [Side::Left, Side::Right] {
        let bag = game.bag(side);
        writeln!(out, "  {}'s bag", name(side))?;
        drawing::write_ring(bag.chunks(), bag.chunk_size(), out)?;
    }
    Ok(())
}

fn write_round(round: &Round, held: Both<usize>, out: &mut impl Write) -> io::Result<()> {
    let Both { left, right } = round.played;
    write!(out, "Round {}: left plays {left}, right plays {right}. ", round.number)?;
    match round.taker {
        Some(side) => write!(out, "{} takes both.", name(side))?,
        None => write!(out, "Both are discarded.")?,
    }
    writeln!(out, " Left has {}, right has {}.", held.left, held.right)
}

fn name(side: Side) -> &'static str {
    match side {
        Side::Left => "Left",
        Side::Right => "Right",
    }
}
