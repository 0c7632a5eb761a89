//! The picture that `--show-chunks` adds: a row for each chunk, beside the link back to the head.

use std::io::{self, Write};

use crate::facade::Circle;
use crate::games::card::Card;

const COLUMNS: usize = 80;
/// A card, and the space or bracket after it.
const CARD_WIDTH: usize = 3;

pub fn write_ring(circle: &Circle<Card>, out: &mut impl Write) -> io::Result<()> {
    let tail = circle.chunks().len() - 1;
    for (index, chunk) in circle.chunks().enumerate() {
        let rail = match index {
            0 => "+-> head",
            _ if index == tail => "|   tail",
            _ => "|",
        };
        let label = format!("  {rail:8} {:2}/{} [", chunk.len(), circle.chunk_size());
        let cards: Vec<String> = chunk.map(Card::to_string).collect();
        let cards_per_line = (COLUMNS - label.len()) / CARD_WIDTH;
        let lines: Vec<String> = cards.chunks(cards_per_line).map(|line| line.join(" ")).collect();
        let line_break = format!("\n{:1$}", "  |", label.len());
        writeln!(out, "{label}{}]", lines.join(&line_break))?;
    }
    writeln!(out, "  +-- back to the head")
}
