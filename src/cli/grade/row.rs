//! A student's row, for a terminal and for a spreadsheet.

use super::deals::Deal;
use crate::cli::Reported;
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
    pub fn shortfall(&self) -> Option<Reported> {
        match self.verdict {
            Verdict::Passed => None,
            Verdict::Review(..) => Some(Reported::Review),
            Verdict::Failed(..) | Verdict::Missing(_) => Some(Reported::Failure),
        }
    }

    pub fn plain(&self) -> String {
        let Self { student, remark, after_a_win, after_a_loss, .. } = self;
        let verdict = match &self.verdict {
            Verdict::Passed => "passed".into(),
            Verdict::Review(_, cause) => {
                format!(
                    "review. {cause} After a win: \"{after_a_win}\". After a loss: \"{after_a_loss}\"."
                )
            }
            Verdict::Failed(Deal { seed, chunk_size }, cause) => {
                format!("failed on seed {seed} at chunk size {chunk_size}. {cause}")
            }
            Verdict::Missing(cause) => format!("missing. {cause}"),
        };
        let remark = if remark.is_empty() { String::new() } else { format!(" ({remark})") };
        format!("{}: {verdict}{remark}", harmless(student))
    }

    pub fn csv(&self) -> String {
        let (verdict, deal, cause) = match &self.verdict {
            Verdict::Passed => ("passed", None, ""),
            Verdict::Review(deal, cause) => ("review", Some(deal), &**cause),
            Verdict::Failed(deal, cause) => ("failed", Some(deal), &**cause),
            Verdict::Missing(cause) => ("missing", None, &**cause),
        };
        let cells = [
            harmless(&self.student),
            verdict.into(),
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
