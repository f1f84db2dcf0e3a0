//! A line of progress on stderr, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const WIDTH: usize = 50;
const PAUSE: Duration = Duration::from_millis(50);

pub struct Progress {
    /// `None` if stderr is no terminal.
    next_update: Option<Instant>,
}

impl Progress {
    pub fn new() -> Self {
        let next_update = io::stderr().is_terminal().then(Instant::now);
        Progress { next_update }
    }

    pub fn show(&mut self, text: &str) {
        if self.next_update.is_some_and(|due| due <= Instant::now()) {
            self.next_update = Some(Instant::now() + PAUSE);
            overwrite(text);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.next_update.is_some() {
            overwrite("");
        }
    }
}

fn overwrite(text: &str) {
    let _ = io::stderr().write_all(format!("\r{:WIDTH$}\r{text}", "").as_bytes());
}
