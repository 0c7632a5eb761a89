//! A student's row, for a terminal and for a spreadsheet.

use super::deals::Deal;
use super::tally::Grade;
use crate::cli::usage::harmless;

pub const CSV_HEADER: &str =
    "student,verdict,seed,chunk_size,cause,remark,after_a_win,after_a_loss";

pub enum Verdict {
    Passed,
    Review(Deal, String),
    Failed(Deal, String),
    Missing(String),
}

/// The name is as it is on the disk. The rest has no control characters.
pub struct Row {
    pub student: String,
    pub verdict: Verdict,
    /// What is odd, but does not fail.
    pub remark: String,
    pub after_a_win: String,
    pub after_a_loss: String,
}

impl Row {
    pub fn grade(&self) -> Grade {
        match self.verdict {
            Verdict::Passed => Grade::Passed,
            Verdict::Review(..) => Grade::Review,
            Verdict::Failed(..) => Grade::Failed,
            Verdict::Missing(_) => Grade::Missing,
        }
    }

    pub fn plain(&self) -> String {
        let mut row = format!("{}: {}", harmless(&self.student), self.grade().name());
        match &self.verdict {
            Verdict::Passed => {}
            Verdict::Review(_, cause) | Verdict::Missing(cause) => row += &format!(". {cause}"),
            Verdict::Failed(deal, cause) => row += &format!(" on {deal}. {cause}"),
        }
        if !self.remark.is_empty() {
            row += &format!(" ({})", self.remark);
        }
        row
    }

    pub fn csv(&self) -> String {
        let (deal, cause) = match &self.verdict {
            Verdict::Passed => (None, ""),
            Verdict::Review(deal, cause) | Verdict::Failed(deal, cause) => {
                (Some(deal), cause.as_str())
            }
            Verdict::Missing(cause) => (None, cause.as_str()),
        };
        let cells = [
            harmless(&self.student),
            self.grade().name().into(),
            deal.map_or(String::new(), |deal| deal.seed.to_string()),
            deal.map_or(String::new(), |deal| deal.chunk_size.to_string()),
            cause.into(),
            self.remark.clone(),
            self.after_a_win.clone(),
            self.after_a_loss.clone(),
        ];
        cells.map(cell).join(",")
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
