//! A line on the terminal that shows how far a long run has come.

use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

/// Runs shorter than this show nothing.
const QUIET: Duration = Duration::from_millis(400);

pub struct Progress {
    doing: &'static str,
    /// When the line is first due; `None` if standard error is no terminal.
    due: Option<Instant>,
    shown: Option<usize>,
}

impl Progress {
    pub fn new(doing: &'static str) -> Self {
        Self {
            doing,
            due: std::io::stderr().is_terminal().then(|| Instant::now() + QUIET),
            shown: None,
        }
    }

    /// Nothing is changed on disk meanwhile, so Ctrl-C may simply end the program.
    pub fn show(&mut self, percent: usize) {
        if self.shown != Some(percent) && self.due.is_some_and(|due| due <= Instant::now()) {
            self.shown = Some(percent);
            _ = write!(
                std::io::stderr(),
                "\r{}: {:>3}% (Ctrl-C stops)",
                self.doing,
                percent.min(100)
            );
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.is_some() {
            _ = write!(std::io::stderr(), "\r{:60}\r", "");
        }
    }
}
