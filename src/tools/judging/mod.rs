//! The offline judge: `stress` runs a solution on generated cases, and `test` on stored ones.

mod answer_place;
pub mod excerpt;
mod failure;
mod judge;
pub mod pace;
pub mod progress;
mod reading;
mod remarks;
pub mod report;
pub mod schedule;
pub mod stress_command;
mod tally;
pub mod test_command;
mod test_set;
mod undefined;
mod verdict;
mod warnings;

use super::solution::Program;
use std::num::NonZero;
use std::thread;
use std::time::Duration;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(3);

/// How `stress` and `test` run each case.
pub struct Settings {
    pub timeout: Duration,
    /// `None` is every core for a file, and 1 for a command, which may not bear running twice.
    pub jobs: Option<usize>,
}

impl Settings {
    pub fn jobs_for(&self, program: &Program) -> usize {
        self.jobs.unwrap_or_else(|| match program.file_name() {
            Some(_) => thread::available_parallelism().map_or(1, NonZero::get),
            None => 1,
        })
    }
}

pub struct Report {
    pub text: String,
    pub has_passed: bool,
}
