//! The offline judge: `stress` runs a solution on generated cases, and `test` on stored ones.

mod diagnosis;
mod excerpt;
pub mod golden;
mod judge;
mod progress;
mod report;
mod shrink;
pub mod stress;
mod verdict;
mod warnings;

use super::cases::mistakes::Mistakes;
use super::solution::Drivers;
use super::trace::Trace;
use std::time::Duration;

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(3);

/// How a problem's real judges treat a solution.
pub trait Judged: Mistakes + Trace {
    const TIME_LIMITS: &[TimeLimit];
    const DRIVERS: Drivers = &[];
}

pub struct TimeLimit {
    pub judge: &'static str,
    /// Seconds for machine code.
    pub native: u64,
    pub other: u64,
}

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
