//! Races `ChunkList` against its peers, and prints the tables of `docs/performance.md`.
//!
//! `make bench BENCH_FLAGS=WORD` runs only the races whose names contain `WORD`.
//! With `--publish`, the tables and two charts are written into `docs/`.

mod bag;
mod charts;
mod chunk_size;
mod circle;
#[path = "../common/mod.rs"]
mod common;
mod crdt;
mod edit_pass;
mod ends;
mod everyday;
mod growth;
mod handles;
#[path = "../../tests/list/history.rs"]
mod history;
mod indexed;
mod lines;
mod many_lists;
mod marked;
mod merging;
mod race;
mod reorder;
mod report;
mod sorted;
mod stepping;
mod sums;
mod text;
mod whole_list;
mod wide;

use crate::common::{MILLION, page};

const LENGTHS: [u64; 4] = [10_000, 100_000, MILLION, 10 * MILLION];

fn main() {
    let docs = page::docs();
    page::show("whole-list", &report::ratios(whole_list::races().iter()));
    page::show("everyday", &everyday::table());
    let history = text::History::load();
    let random_edits = LENGTHS.map(indexed::random_edits);
    let text_edits = LENGTHS.map(text::random_edits);
    let others = [
        indexed::building(),
        indexed::random_reads(),
        indexed::scattered_reads(),
        text::history(&history),
        circle::marbles_by_cursor(),
        circle::marbles_by_cursor_mut(),
        circle::josephus(),
        edit_pass::race(),
        ends::sum(),
        indexed::walk_scattered(),
        ends::push_back(),
        ends::push_front(),
        ends::queue(),
        bag::fill_and_drain(1000),
        bag::fill_and_drain(MILLION),
        marked::move_to_back(10_000, None),
        marked::move_to_back(MILLION, None),
        marked::move_to_back(10_000, Some(32)),
        marked::move_to_back(MILLION, Some(32)),
        reorder::move_range(false),
        reorder::move_range(true),
    ];
    let finishes = random_edits.iter().chain(&text_edits[2..3]).chain(&others).flatten();
    page::show("speed", &report::ratios(finishes.chain(&sorted::races())));
    let marks = handles::races().into_iter().chain(stepping::races());
    let marks = marks.chain(many_lists::races()).chain(merging::race());
    page::show("marks", &report::ratios(Vec::from_iter(marks).iter()));
    let sums = sums::races().into_iter().chain(lines::race(&history)).chain(wide::races());
    page::show("sums", &report::ratios(Vec::from_iter(sums.chain(crdt::races(&history))).iter()));
    page::show("growth", &growth::table());
    let costs = chunk_size::costs();
    page::show("chunk-size", &chunk_size::table(&costs));

    if let Some(docs) = docs {
        charts::edit_by_length(&docs.join("edit-by-length.svg"), &random_edits, &text_edits);
        charts::cost_by_chunk_size(&docs.join("cost-by-chunk-size.svg"), &costs);
    }
}
