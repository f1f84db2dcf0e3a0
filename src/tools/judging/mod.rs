//! The judge of our three problems: `stress` runs a solution on generated cases, and `test` on
//! stored ones.
//!
//! - **Cases.** `stress` runs the extremes, and inputs that expose known mistakes. It adds random
//!   ones for about 5 s, up to 1000 in all. `--cases N` sets the count instead. A failure ends the
//!   run. `test` takes each answer from its file, or from the solver if there is none.
//! - **Building** is the job of [`solution`](super::solution).
//! - **A keypad file** is judged by the value that its `solution` returns, if that can be called
//!   with the judge's arguments. Otherwise the file must read stdin.
//! - **Running.** Each run of a file gets an empty folder and a large stack, and its cases run on
//!   every core. A command runs in the current folder, one case at a time. Stderr is free to use.
//! - **Extra output.** If a program prints several numbers, [`answer_place`] decides which is the
//!   answer. The other text fails it, though `stress` only warns of text with no digit, such as a
//!   prompt.
//! - **Time.** A `Timeout` (3 s) must happen twice on the same input, since the first may be due to
//!   a busy machine. A pass whose CPU time is over a judge's limit for its language gets a warning.
//! - **Undefined behaviour.** After a failure, or a pass of `stress`, C and C++ are built again
//!   with any sanitizers that the compiler has. That never changes the verdict.
//! - **Shrinking** a failure, and the search for its **cause**, each have a budget of runs and of
//!   time, in [`explain`](super::explain). So a busy machine may show a larger input, and a search
//!   that gives up says so. A mistake in the rules is named only if it predicts the program's
//!   answers on at least 16 inputs, and nothing that the program did contradicts it.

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
    /// How many cases run at once. `None` is every core for a file. For a command it is 1, since
    /// two runs of a command may write to the same file.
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
