//! Results as Markdown.

use crate::race::Finish;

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

pub fn ratios<'a>(finishes: impl Iterator<Item = &'a Finish>) -> String {
    let mut table = String::from(
        "| Work | Marked | Our ns | Our time over each peer's |\n| --- | --- | --: | --- |\n",
    );
    for Finish { race, marked, ours, peers } in finishes {
        let ratios = peers.iter().map(|peer| {
            let ratio = figure(ours / peer.nanos);
            let stress = if *ours > peer.nanos { "**" } else { "" };
            format!("{} {stress}{ratio}{stress}", peer.contender)
        });
        table += &format!(
            "| {race} | {marked} | {} | {} |\n",
            figure(*ours),
            Vec::from_iter(ratios).join(", ")
        );
    }
    table
}
