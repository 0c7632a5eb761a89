//! The tables in a batch's summary.

use std::io::{self, Write};

/// The normal quantile that leaves 2.5% on each side.
const Z_95: f64 = 1.959_963_984_540_054;
const LONGEST_BAR: u128 = 40;

/// A row of a table.
pub struct Count {
    pub label: String,
    pub games: u64,
}

impl Count {
    pub fn new(label: impl ToString, games: u64) -> Self {
        Self { label: label.to_string(), games }
    }
}

/// The two ends of the 95% Wilson score interval, which stays honest for shares near 0 or 1.
fn wilson_interval(count: u64, total: u64) -> (f64, f64) {
    let hits = count as f64;
    let misses = (total - count) as f64;
    let z_squared = Z_95 * Z_95;
    let centre = hits + z_squared / 2.0;
    let margin = Z_95 * (hits * misses / (hits + misses) + z_squared / 4.0).sqrt();
    let scale = hits + misses + z_squared;
    let low = (centre - margin) / scale;
    let high = (centre + margin) / scale;
    (low.max(0.0), high.min(1.0))
}

/// "1 game, seed 5" or "3 games, seeds 5 to 7".
pub fn describe_games(games: u64, first_seed: u64, last_seed: u64) -> String {
    let wrap = if last_seed < first_seed { " (wrapping round)" } else { "" };
    match games {
        1 => format!("1 game, seed {first_seed}"),
        _ => format!("{games} games, seeds {first_seed} to {last_seed}{wrap}"),
    }
}

/// Each outcome's count, share and interval.
pub fn write_outcomes(outcomes: &[Count], out: &mut impl Write) -> io::Result<()> {
    let total: u64 = outcomes.iter().map(|outcome| outcome.games).sum();
    let width = total.to_string().len().max("Games".len());
    let percent = |share: f64| format!("{:.4}%", share * 100.0);
    writeln!(out, "Result  {:>width$}  {:>9}  95% interval (Wilson)", "Games", "Share")?;
    for Count { label, games } in outcomes {
        let share = percent(*games as f64 / total as f64);
        let (low, high) = wilson_interval(*games, total);
        writeln!(
            out,
            "{label:6}  {games:width$}  {share:>9}  {} to {}",
            percent(low),
            percent(high)
        )?;
    }
    Ok(())
}

/// The rows from the first that has games to the last. Any row with games gets a visible bar.
pub fn write_histogram(title: &str, rows: &[Count], out: &mut impl Write) -> io::Result<()> {
    let has_games = |row: &Count| row.games > 0;
    let first = rows.iter().position(has_games).unwrap_or(0);
    let end = rows.iter().rposition(has_games).map_or(0, |last| last + 1);
    let rows = &rows[first..end];

    let most = rows.iter().map(|row| row.games).max().unwrap_or(1);
    let label_width = rows.iter().map(|row| row.label.len()).fold(title.len(), usize::max);
    let count_width = most.to_string().len().max("Games".len());
    writeln!(out, "{title:>label_width$}  {:>count_width$}", "Games")?;
    for Count { label, games } in rows {
        let bar_len = (u128::from(*games) * LONGEST_BAR).div_ceil(most.into());
        let bar = "#".repeat(bar_len as usize);
        let line = format!("{label:>label_width$}  {games:count_width$}  {bar}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::wilson_interval;

    /// By definition, each end is a share from which the observed one is 1.96 standard errors away.
    #[test]
    fn the_ends_of_the_interval_solve_the_score_equation() {
        for (count, total) in [(88, 1_000_000), (1, 2), (81, 263), (9, 10)] {
            let observed = count as f64 / total as f64;
            let score =
                |share: f64| (observed - share) / (share * (1.0 - share) / total as f64).sqrt();
            let (low, high) = wilson_interval(count, total);
            assert!((score(low) - 1.96).abs() < 1e-4, "{count} of {total}: {low}");
            assert!((score(high) + 1.96).abs() < 1e-4, "{count} of {total}: {high}");
        }
    }

    #[test]
    fn the_interval_for_none_or_all_has_width_and_stays_in_range() {
        let printed = |(low, high): (f64, f64)| format!("{low:.4} {high:.4}");
        assert_eq!(printed(wilson_interval(0, 10)), "0.0000 0.2775");
        assert_eq!(printed(wilson_interval(10, 10)), "0.7225 1.0000");
    }
}
