//! Gives a program or a checker less time once it has had to be ended on one test.
//!
//! That is noted in a file, since under nextest the next test runs in another process.

use crate::tools::solution::process::End;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

const SHORT_LIMIT: Duration = Duration::from_secs(1);

pub struct HangNote {
    file: PathBuf,
    /// The test on which it has already had to be ended.
    ended_before: Option<String>,
}

impl HangNote {
    pub fn read(file: PathBuf) -> Self {
        HangNote { ended_before: fs::read_to_string(&file).ok(), file }
    }

    pub fn time_out_of(&self, limit: Duration) -> Duration {
        if self.ended_before.is_some() { SHORT_LIMIT.min(limit) } else { limit }
    }

    /// Takes in how a run on this test has ended, and gives any remark on its time.
    pub fn update(&self, end: End, test: &str) -> String {
        match (end, &self.ended_before) {
            (End::TimedOut, Some(other)) => {
                return format!("\nIt got less time, because {other} had to be ended too.\n");
            }
            // Without the note, the other cases only wait longer.
            (End::TimedOut | End::Flooded { .. }, None) => drop(fs::write(&self.file, test)),
            _ => {}
        }
        String::new()
    }
}
