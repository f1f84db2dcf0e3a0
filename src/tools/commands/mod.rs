//! What each command does, once its arguments have been read.

pub mod bundle;
mod bundle_text;
pub mod golden;
pub mod new;
pub mod output_file;
mod starters;
pub mod stress;
pub mod test;
pub mod test_path;

use super::builtin::problem::Problem;
use super::judge::limits::Limits;
use super::judge::report::Report;
use super::solution::process::Clock;
use super::solution::{BuildError, Program, Setup, Solution};
use std::time::Duration;

/// The time for one case of `BIN test` and `BIN stress`. It goes by the clock on the wall.
pub const SOLVERS_TIMEOUT: Duration = Duration::from_secs(3);

/// How `stress` and `test` run each case, as far as the command line says.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub timeout: Option<Duration>,
    pub jobs: Option<usize>,
}

impl Settings {
    /// The limits under one of our three binaries.
    fn solvers_limits(self) -> Limits {
        Limits::of(self.timeout.unwrap_or(SOLVERS_TIMEOUT), Clock::Wall)
    }

    /// Builds a solution for one of our three binaries to judge.
    fn prepare_for(self, problem: &Problem, solution: &Solution) -> Result<Program, BuildError> {
        let (function, trial_time) = (problem.function, self.solvers_limits().time);
        Program::prepare(solution, &Setup { function, trial_time, ..Setup::default() })
    }
}

/// What a command has to say when it is done.
pub struct Reply {
    pub output: String,
    /// They go to stderr, after the output, where a long output cannot scroll them away.
    pub remarks: Vec<String>,
    /// A remark that only a person at a terminal gets.
    pub aside: Option<String>,
    pub has_passed: bool,
}

impl From<String> for Reply {
    fn from(output: String) -> Self {
        Reply { output, remarks: Vec::new(), aside: None, has_passed: true }
    }
}

impl From<Report> for Reply {
    fn from(report: Report) -> Self {
        Reply { has_passed: report.has_passed, ..report.text.into() }
    }
}
