//! What the chunk size does to the cost of a list of a million, built by random inserts.

use chunk_list::ChunkList;

use crate::common::MILLION;
use crate::common::contenders::Indexed;
use crate::report::figure;
use crate::{ends, indexed, race};

const SIZES: [usize; 9] = [1, 4, 16, 64, 256, 512, 1024, 4096, 16384];

pub const MEASURES: [&str; 3] =
    ["Iterating, ns an element", "A random edit, ns", "Memory, bytes an element"];

/// A chunk size, and a cost for each of the `MEASURES`.
pub type Costs = (usize, [f64; 3]);

pub fn costs() -> Vec<Costs> {
    let measure = |size| {
        let build = || ChunkList::with_chunk_size(size).unwrap().scatter(MILLION);
        let mut bytes = 0;
        let iterating = race::run(&format!("Chunk size {size}: iterating"), MILLION, |race| {
            let list = build();
            bytes = list.heap_bytes();
            race.enter("", ends::summing(list));
        })?;
        let editing = race::run(&format!("Chunk size {size}: editing"), indexed::EDITS, |race| {
            race.enter("", indexed::editing(build(), MILLION));
        })?;
        Some((size, [iterating.ours, editing.ours, bytes as f64 / MILLION as f64]))
    };
    SIZES.into_iter().filter_map(measure).collect()
}

pub fn table(costs: &[Costs]) -> String {
    let header = format!(
        "| Chunk size | Marked | {} |\n| --: | --- | --: | --: | --: |\n",
        MEASURES.join(" | ")
    );
    let row =
        |(size, costs): &Costs| format!("| {size} | none | {} |\n", costs.map(figure).join(" | "));
    costs.iter().map(row).fold(header, |table, row| table + &row)
}
