//! A student's row, for a terminal and for a spreadsheet.

use super::deals::Deal;
use crate::cli::usage::printable;

pub const CSV_HEADER: &str =
    "student,verdict,seed,chunk_size,cause,remark,after_a_win,after_a_loss";

/// The most characters of a program's closing words that a cell quotes.
const MOST_QUOTED: usize = 300;

pub enum Verdict {
    Passed,
    Failed(Deal, String),
    Missing(String),
}

/// The name and the closing words are a student's own text. The rest is ours.
pub struct Row {
    pub student: String,
    pub verdict: Verdict,
    /// A fault of form, which does not fail.
    pub remark: Option<String>,
    pub after_a_win: Option<String>,
    pub after_a_loss: Option<String>,
}

impl Row {
    pub fn plain(&self) -> String {
        let verdict = match &self.verdict {
            Verdict::Passed => "passed".into(),
            Verdict::Failed(Deal { seed, chunk_size }, cause) => {
                format!("failed on seed {seed} at chunk size {chunk_size}. {cause}")
            }
            Verdict::Missing(cause) => format!("missing. {cause}"),
        };
        let remark = self.remark.as_ref().map(|remark| format!(" ({remark})"));
        format!("{}: {verdict}{}", printable(&self.student), remark.unwrap_or_default())
    }

    pub fn csv(&self) -> String {
        let (verdict, deal, cause) = match &self.verdict {
            Verdict::Passed => ("passed", None, ""),
            Verdict::Failed(deal, cause) => ("failed", Some(deal), &**cause),
            Verdict::Missing(cause) => ("missing", None, &**cause),
        };
        let cells = [
            Some(printable(&self.student)),
            Some(verdict.into()),
            deal.map(|deal| deal.seed.to_string()),
            deal.map(|deal| deal.chunk_size.to_string()),
            Some(cause.into()),
            self.remark.clone(),
            self.after_a_win.as_deref().map(excerpt),
            self.after_a_loss.as_deref().map(excerpt),
        ];
        cells.map(|text| cell(text.unwrap_or_default())).join(",")
    }
}

fn excerpt(words: &str) -> String {
    match words.trim().char_indices().nth(MOST_QUOTED) {
        Some((cut, _)) => printable(&words.trim()[..cut]) + "...",
        None => printable(words.trim()),
    }
}

/// The text has no control characters, so no line break needs quoting.
fn cell(mut text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        text.insert(0, '\'');
    }
    // Some spreadsheets also split at a semicolon.
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
