//! What the runner tells the grader. On their socket a message is one line: a word, then its text.

use super::tally::Grade;
use crate::cli::usage::UsageError;

/// No text has a line break, since whatever is quoted in it is escaped.
pub enum Message {
    /// How many rows will follow.
    ClassSize(usize),
    /// A student's row, as it is printed.
    Row(Grade, String),
    BadUsage(String),
    /// The grader's own trouble, which ends the grading.
    Trouble(String),
}

impl Message {
    pub fn of_error(error: &anyhow::Error) -> Self {
        if error.is::<UsageError>() {
            Self::BadUsage(error.to_string())
        } else {
            Self::Trouble(error.to_string())
        }
    }

    pub fn to_line(&self) -> String {
        match self {
            Self::ClassSize(size) => format!("size {size}\n"),
            Self::Row(grade, row) => format!("{} {row}\n", grade.name()),
            Self::BadUsage(cause) => format!("usage {cause}\n"),
            Self::Trouble(cause) => format!("trouble {cause}\n"),
        }
    }

    /// Gives `None` for a line that is cut short.
    pub fn from_line(line: &str) -> Option<Self> {
        let (word, text) = line.strip_suffix('\n')?.split_once(' ')?;
        match word {
            "size" => Some(Self::ClassSize(text.parse().ok()?)),
            "usage" => Some(Self::BadUsage(text.into())),
            "trouble" => Some(Self::Trouble(text.into())),
            _ => {
                let grade = Grade::ALL.into_iter().find(|grade| grade.name() == word)?;
                Some(Self::Row(grade, text.into()))
            }
        }
    }
}
