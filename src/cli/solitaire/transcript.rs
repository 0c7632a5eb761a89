//! One game, turn by turn.

use std::io::{self, Write};

use crate::cli::drawing;
use crate::facade::Circle;
use crate::games::card::Card;
use crate::games::solitaire::Solitaire;

pub const CARDS_SHOWN: usize = 10;

pub fn write(game: &mut Solitaire, show_chunks: bool, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Shuffling....")?;
    write_position(game.circle(), show_chunks, out)?;
    writeln!(out, "Playing....")?;
    loop {
        let mut pairs = Vec::new();
        let outcome = game.play_turn(|card, next| pairs.push((card, next)));
        for (card, next) in pairs {
            writeln!(out, "Removing {card}, {next}")?;
        }
        match outcome {
            None => write_position(game.circle(), show_chunks, out)?,
            Some(end) if end.is_win() => {
                return writeln!(out, "You win! All cards have been removed.");
            }
            Some(_) => {
                let remaining = listed(game.circle().iter());
                return writeln!(out, "Sorry, you lose. The remaining cards are {remaining}");
            }
        }
    }
}

fn write_position(
    circle: &Circle<Card>,
    show_chunks: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let shown = circle.len().min(CARDS_SHOWN);
    writeln!(out, "There are {} cards remaining.", circle.len())?;
    writeln!(out, "The first {shown} cards are {}", listed(circle.iter().take(shown)))?;
    if show_chunks {
        drawing::write_ring(circle.chunks(), circle.chunk_size(), out)?;
    }
    Ok(())
}

fn listed<'a>(cards: impl Iterator<Item = &'a Card>) -> String {
    cards.map(Card::to_string).collect::<Vec<_>>().join(", ")
}
