//! The searches that follow a failure: for a smaller input, and for the cause.
//!
//! They know nothing of processes. [`shrink`] and [`diagnosis`] need only a [`Runner`], which runs
//! an input and says what came of it.

pub mod diagnosis;
pub mod observation;
pub mod shrink;

use super::cases::Probe;
use crate::tools::explain::Budget;
use crate::tools::explain::attempts::{Attempts, Spent};
use observation::Observation;
use std::ops::ControlFlow;
use std::time::Duration;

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
    Spent(Spent),
    Error(String),
}

/// A runner that stops when its budget is spent.
struct Trials<'a> {
    runner: &'a mut dyn Runner,
    attempts: Attempts,
}

impl<'a> Trials<'a> {
    fn new(runner: &'a mut dyn Runner, budget: Budget) -> Self {
        Trials { runner, attempts: Attempts::within(budget) }
    }

    /// Runs the new probes up to the first of which `is_sought` is true, and gives that one with
    /// its index.
    fn find(
        &mut self,
        probes: &mut dyn Iterator<Item = Probe>,
        is_sought: &mut dyn FnMut(&Observation) -> bool,
    ) -> Result<Option<(usize, Observation)>, Stop> {
        let mut probes = probes.map(|probe| (probe.input.fingerprint(), probe));
        let found = self.attempts.first_failure(&mut probes, &mut |probes| {
            let (mut index, mut found) = (0, None);
            self.runner.run_each(probes, &mut |observation| {
                if is_sought(&observation) {
                    found = Some((index, observation));
                    return ControlFlow::Break(());
                }
                index += 1;
                ControlFlow::Continue(())
            })?;
            Ok(found)
        });
        let found = found.map_err(Stop::Error)?;
        self.attempts.spent.map_or(Ok(found), |spent| Err(Stop::Spent(spent)))
    }
}

#[cfg(test)]
mod tests;
