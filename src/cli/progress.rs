//! A status line on stderr, shown only when that is a terminal and the work is taking a while.

use std::env;
use std::io::{self, IsTerminal, Stderr, Write};
use std::time::{Duration, Instant};

const FIRST_DELAY: Duration = Duration::from_millis(500);
pub const REDRAW_PERIOD: Duration = Duration::from_millis(100);

/// A line that wraps cannot be overwritten, and std cannot ask how wide the terminal is. So the
/// line is short, and a terminal that knows these codes is told not to wrap it.
const MAX_WIDTH: usize = 39;
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

pub struct Progress<W: Write = Stderr> {
    /// `None` if there is no terminal to draw on.
    screen: Option<W>,
    knows_codes: bool,
    started: Instant,
    next_draw: Duration,
    width_shown: usize,
}

impl Progress {
    pub fn start() -> Self {
        let knows_codes = env::var_os("TERM").is_some_and(|name| name != "dumb");
        let screen = if io::stderr().is_terminal() { Some(io::stderr()) } else { None };
        Self::on(screen, knows_codes)
    }
}

impl<W: Write> Progress<W> {
    fn on(screen: Option<W>, knows_codes: bool) -> Self {
        Self {
            screen,
            knows_codes,
            started: Instant::now(),
            next_draw: FIRST_DELAY,
            width_shown: 0,
        }
    }

    /// Redraws the line if that is due.
    pub fn update(&mut self, status: impl FnOnce() -> String) {
        self.update_at(self.started.elapsed(), status);
    }

    fn update_at(&mut self, elapsed: Duration, status: impl FnOnce() -> String) {
        if elapsed >= self.next_draw {
            self.next_draw = elapsed + REDRAW_PERIOD;
            let mut line = format!("{} s: {}", elapsed.as_secs(), status());
            line.truncate(MAX_WIDTH);
            self.width_shown = self.width_shown.max(line.len());
            self.overwrite(&line, "");
        }
    }

    pub fn erase(&mut self) {
        if self.width_shown > 0 {
            self.overwrite("", "\r");
            self.width_shown = 0;
        }
    }

    fn overwrite(&mut self, line: &str, then: &str) {
        let Some(screen) = &mut self.screen else { return };
        let mut text = format!("{line:width$}", width = self.width_shown);
        if self.knows_codes {
            text = format!("{WRAP_OFF}{text}{WRAP_ON}");
        }
        // A game should not end because its stderr has gone.
        let _ = screen.write_all(format!("\r{text}{then}").as_bytes());
    }
}

impl<W: Write> Drop for Progress<W> {
    fn drop(&mut self) {
        self.erase();
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Progress};

    fn shown(knows_codes: bool, updates: &[(u64, &str)]) -> String {
        let mut screen = Vec::new();
        let mut progress = Progress::on(Some(&mut screen), knows_codes);
        for &(millis, status) in updates {
            progress.update_at(Duration::from_millis(millis), || status.into());
        }
        drop(progress);
        String::from_utf8(screen).unwrap()
    }

    #[test]
    fn quick_work_shows_nothing() {
        assert_eq!(shown(true, &[(0, "a"), (499, "b")]), "");
    }

    #[test]
    fn each_line_covers_the_last_and_the_last_is_erased() {
        let updates = [(500, "long"), (599, "too soon"), (1000, "x")];
        assert_eq!(shown(false, &updates), "\r0 s: long\r1 s: x   \r         \r");
    }

    #[test]
    fn a_line_fits_40_columns_and_does_not_wrap_in_fewer() {
        let status = "9".repeat(100);
        assert!(shown(false, &[(500, &status)]).split('\r').all(|line| line.len() < 40));
        assert!(shown(true, &[(500, "a")]).starts_with("\r\x1b[?7l0 s: a\x1b[?7h\r"));
    }
}
