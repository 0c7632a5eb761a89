//! Results as Markdown.

use crate::race::{Finish, Time};

/// Three figures for a large number, and two decimals or two figures for a small one.
pub fn figure(value: f64) -> String {
    let decimals = match value {
        100.0.. => 0,
        10.0.. => 1,
        0.1.. => 2,
        _ => (1.0 - value.log10().floor()) as usize,
    };
    format!("{value:.decimals$}")
}

/// As in `10k` and `1M`.
pub fn short(count: u64) -> String {
    match count {
        1_000_000.. => format!("{}M", count / 1_000_000),
        1000.. => format!("{}k", count / 1000),
        _ => count.to_string(),
    }
}

/// A race's name, parted at its last comma.
fn work_and_size(finish: &Finish) -> (&str, &str) {
    finish.race.rsplit_once(", ").unwrap_or((&finish.race, ""))
}

pub fn nanos_of(finish: &Finish, contender: &str) -> Option<f64> {
    Some(finish.peers.iter().find(|peer| peer.contender == contender)?.nanos)
}

/// Races share a row if they differ only in their sizes.
fn share_a_row(a: &&Finish, b: &&Finish) -> bool {
    let has_size = |it| work_and_size(it).1.starts_with(|c: char| c.is_ascii_digit());
    let has_same_peers = a.peers.iter().all(|peer| nanos_of(b, &peer.contender).is_some());
    (work_and_size(a).0, a.marked, a.peers.len()) == (work_and_size(b).0, b.marked, b.peers.len())
        && has_size(a)
        && has_size(b)
        && has_same_peers
}

pub fn ratios<'a>(finishes: impl Iterator<Item = &'a Finish>) -> String {
    let mut table = String::from(
        "| Work | Marked | Our ns | Our time over each peer's |\n| --- | --- | --: | --- |\n",
    );
    for row in Vec::from_iter(finishes).chunk_by(share_a_row) {
        let each = |cell: &dyn Fn(&Finish) -> String| {
            Vec::from_iter(row.iter().map(|it| cell(it))).join(" / ")
        };
        let ratios = row[0].peers.iter().map(|Time { contender, .. }| {
            let ratios = each(&|finish| match finish.ours / nanos_of(finish, contender).unwrap() {
                loss if loss > 1.0 => format!("**{}**", figure(loss)),
                ratio => figure(ratio),
            });
            format!("{contender} {ratios}")
        });
        let sizes =
            String::from_iter(row[1..].iter().map(|it| format!(" / {}", work_and_size(it).1)));
        let (Finish { race, marked, .. }, ours) = (row[0], each(&|finish| figure(finish.ours)));
        table += &format!(
            "| {race}{sizes} | {marked} | {ours} | {} |\n",
            Vec::from_iter(ratios).join(", ")
        );
    }
    table
}
