//! The searches that follow a failure: for a smaller input, and for the cause.
//!
//! They know nothing of processes. [`shrink`] and [`diagnosis`] need only a [`Runner`], which runs
//! an input and says what came of it.

pub mod diagnosis;
pub mod observation;
pub mod shrink;

use super::cases::Probe;
use crate::tools::explain::Budget;
use observation::Observation;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The diagnosis starts from what cutting gives, so only a very slow program runs out of time here.
pub const CUTTING: Budget = Budget { runs: 150, time: Duration::from_secs(30) };
/// This only makes the counter-example nicer, so it is not worth a long wait.
pub const POLISHING: Budget = Budget { runs: 2400, time: Duration::from_secs(6) };
/// Most diagnoses take under 100 runs.
pub const DIAGNOSING: Budget = Budget { runs: 300, time: Duration::from_secs(120) };

/// Runs the program that is being judged.
pub trait Runner {
    /// Shows `visit` what the program did on each case, in order, until `visit` breaks. It may take
    /// a few cases more than it shows, in order to run them side by side.
    fn run_each(
        &mut self,
        cases: &mut dyn Iterator<Item = Probe>,
        visit: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), String>;
}

/// Why a search ended before it was done.
enum Stop {
    OutOfRuns,
    OutOfTime,
    Error(String),
}

/// A runner that stops when its budget is spent.
struct Trials<'a> {
    runner: &'a mut dyn Runner,
    budget: Budget,
    started: Instant,
    runs: usize,
}

impl<'a> Trials<'a> {
    fn new(runner: &'a mut dyn Runner, budget: Budget) -> Self {
        Trials { runner, budget, started: Instant::now(), runs: 0 }
    }

    /// Runs the cases up to the first of which `is_sought` is true, and gives that one.
    fn find(
        &mut self,
        cases: &mut dyn Iterator<Item = Probe>,
        is_sought: &mut dyn FnMut(&Observation) -> bool,
    ) -> Result<Option<Observation>, Stop> {
        let (mut found, mut stop) = (None, None);
        let mut runs_left = self.budget.runs - self.runs;
        let started = self.started;
        let budget = self.budget;
        let mut affordable = cases.take_while(|_| {
            if runs_left == 0 {
                stop = Some(Stop::OutOfRuns);
            } else if started.elapsed() >= budget.time {
                stop = Some(Stop::OutOfTime);
            } else {
                runs_left -= 1;
            }
            stop.is_none()
        });
        let mut visit = |observation| {
            self.runs += 1;
            if !is_sought(&observation) {
                return ControlFlow::Continue(());
            }
            found = Some(observation);
            ControlFlow::Break(())
        };
        self.runner.run_each(&mut affordable, &mut visit).map_err(Stop::Error)?;
        match (found, stop) {
            (None, Some(stop)) => Err(stop),
            (found, _) => Ok(found),
        }
    }
}

#[cfg(test)]
mod tests;
