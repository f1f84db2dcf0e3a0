//! The searches that follow a failure: for a smaller input, and for the cause.
//!
//! They know nothing of processes. For our three problems, [`shrink`] and [`diagnosis`] need only a
//! [`Runner`], which runs an input and says what came of it. For any other, [`rolls`] shrinks what
//! its generator rolled. Each has a [`Budget`] below.

pub mod diagnosis;
pub mod observation;
pub mod rolls;
pub mod shrink;

use super::cases::Case;
use observation::Observation;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Runs the program that is being judged.
pub trait Runner {
    /// Shows `visit` what the program did on each case, in order, until `visit` breaks. It may take
    /// a few cases more than it shows, in order to run them side by side.
    fn run_each(
        &mut self,
        cases: &mut dyn Iterator<Item = Case>,
        visit: &mut dyn FnMut(Observation) -> ControlFlow<()>,
    ) -> Result<(), String>;
}

/// How much a search may spend. While the time lasts, its result is the same on every machine.
#[derive(Clone, Copy)]
pub struct Budget {
    pub runs: usize,
    pub time: Duration,
}

/// The diagnosis starts from what cutting gives, so only a very slow program runs out of time here.
pub const CUTTING: Budget = Budget { runs: 150, time: Duration::from_secs(30) };
/// This only makes the counter-example nicer, so it is not worth a long wait.
pub const POLISHING: Budget = Budget { runs: 2400, time: Duration::from_secs(6) };
/// Most diagnoses take under 100 runs.
pub const DIAGNOSING: Budget = Budget { runs: 300, time: Duration::from_secs(120) };
/// Most faults are shrunk in a few hundred runs. The time is for a generator or a brute force in a
/// language that is slow to start.
pub const SHRINKING_ROLLS: Budget = Budget { runs: 5000, time: Duration::from_secs(30) };
/// Each run on a large input takes long, and its sizes and shapes already say most of what matters.
pub const SHRINKING_LARGE: Budget = Budget { runs: 1000, time: Duration::from_secs(4) };
/// A generator with no dice can only be asked for more inputs. Most runs here are of it alone.
pub const FURTHER_SEEDS: Budget = Budget { runs: 500, time: Duration::from_secs(20) };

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
        cases: &mut dyn Iterator<Item = Case>,
        is_sought: &mut dyn FnMut(&Observation) -> bool,
    ) -> Result<Option<Observation>, Stop> {
        let (mut found, mut stop) = (None, None);
        let (mut runs_left, started, budget) =
            (self.budget.runs - self.runs, self.started, self.budget);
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
