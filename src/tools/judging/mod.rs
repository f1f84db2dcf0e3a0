//! The offline judge: `stress` runs a solution on generated cases, and `test` on stored ones.

mod answer_place;
mod excerpt;
mod failure;
mod judge;
mod progress;
mod reading;
mod remarks;
mod report;
mod schedule;
pub mod stress_command;
mod tally;
pub mod test_command;
mod test_set;
mod undefined;
mod verdict;
mod warnings;

use std::time::Duration;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(3);

/// How `stress` and `test` run each case.
pub struct Settings {
    pub timeout: Duration,
    /// `None` is every core for a file, and 1 for a command, which may not bear running twice.
    pub jobs: Option<usize>,
}

pub struct Report {
    pub text: String,
    pub has_passed: bool,
}
