//! A status line on stderr, shown only when that is a terminal and the work is taking a while.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::write_stderr;

const FIRST_DELAY: Duration = Duration::from_millis(500);
pub const REDRAW_PERIOD: Duration = Duration::from_millis(100);
/// A line that wraps cannot be overwritten.
const MAX_WIDTH: usize = 79;

pub struct Progress {
    started: Instant,
    /// `None` if stderr is not a terminal.
    next_draw: Option<Instant>,
    width_shown: usize,
}

impl Progress {
    pub fn start() -> Self {
        let started = Instant::now();
        let next_draw = io::stderr().is_terminal().then_some(started + FIRST_DELAY);
        Self { started, next_draw, width_shown: 0 }
    }

    /// Redraws the line if that is due.
    pub fn update(&mut self, status: impl FnOnce() -> String) {
        let now = Instant::now();
        if self.next_draw.is_some_and(|due| now >= due) {
            self.next_draw = Some(now + REDRAW_PERIOD);
            let mut line = format!("{}, {} s", status(), (now - self.started).as_secs());
            line.truncate(MAX_WIDTH);
            self.width_shown = self.width_shown.max(line.len());
            write_stderr(&format!("\r{line:0$}", self.width_shown));
        }
    }

    pub fn erase(&mut self) {
        if self.width_shown > 0 {
            write_stderr(&format!("\r{}\r", " ".repeat(self.width_shown)));
            self.width_shown = 0;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
