//! Races `ChunkList` against its peers, and ends with a table of ratios.
//!
//! `cargo bench --bench speed -- WORD` runs only the races whose names contain `WORD`.

mod bag;
mod circle;
#[path = "../common/mod.rs"]
mod common;
mod edit_pass;
mod ends;
mod lru;
mod race;
mod scattered;

use crate::common::MILLION;

fn main() {
    let mut track = race::Track::new();
    for len in [MILLION, 10 * MILLION] {
        ends::races(&mut track, len);
        edit_pass::race(&mut track, len);
        scattered::index_race_on_pushed(&mut track, len);
        bag::fill_and_drain(&mut track, len);
    }
    bag::fill_and_drain(&mut track, 1000);
    bag::boundary(&mut track);
    scattered::races(&mut track);
    circle::marbles(&mut track);
    circle::josephus(&mut track);
    lru::race(&mut track);
    track.print_table();
}
