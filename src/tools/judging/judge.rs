//! Runs a program's processes, each under the time limit that suits its purpose.

use super::Settings;
use super::schedule::Schedule;
use super::verdict::{Run, Verdict};
use crate::tools::cases::Case;
use crate::tools::problem::Problem;
use crate::tools::solution::Program;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

/// How long to wait for a program that may hang.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// The whole timeout, twice. A verdict needs that.
    Full,
    /// A short wait, and then twenty times the slowest run so far. Even a busy machine seldom slows
    /// a run so much, so a diagnosis can rely on it.
    Generous,
    /// Three times the slowest run so far, once. Shrinking meets many hangs, and can afford to be
    /// wrong about one, since its result is run again.
    Short,
}

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub timeout: Duration,
    pub jobs: usize,
    /// The longest run so far that ended by itself.
    slowest_micros: AtomicU64,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program, settings: &Settings) -> Self {
        let jobs = settings.jobs.unwrap_or_else(|| match program.file_name() {
            Some(_) => thread::available_parallelism().map_or(1, NonZero::get),
            None => 1,
        });
        Judge { problem, program, timeout: settings.timeout, jobs, slowest_micros: 0.into() }
    }

    /// One run with no other beside it. A timeout here is not yet a verdict.
    pub fn run(&self, case: Case) -> Result<Run, String> {
        self.run_within(case, Patience::Full, &AtomicBool::new(false))
    }

    /// Shows `visit` each case's run, in the order of `cases`, until it breaks.
    pub fn run_each(
        &self,
        cases: &mut dyn Iterator<Item = Case>,
        patience: Patience,
        visit: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let (at_first, has_second_try) = match patience {
            Patience::Full => (Patience::Full, true),
            // Until a run has ended, nothing says what a short wait would be.
            Patience::Generous if self.slowest_micros.load(Relaxed) == 0 => (Patience::Full, false),
            Patience::Generous => (Patience::Short, true),
            Patience::Short => (Patience::Short, false),
        };
        let first = |case, is_cancelled: &AtomicBool| self.run_within(case, at_first, is_cancelled);
        let again = |case, is_cancelled: &AtomicBool| self.run_within(case, patience, is_cancelled);
        let run_again = has_second_try.then_some(&again as _);
        Schedule { jobs: self.jobs, run: &first, run_again }.run_each(cases, visit)
    }

    fn run_within(
        &self,
        case: Case,
        patience: Patience,
        is_cancelled: &AtomicBool,
    ) -> Result<Run, String> {
        let mut text = case.input.text();
        // A function gets its arguments, and cannot read past them.
        if !self.program.is_function() {
            text += &case.surplus;
        }
        let run = Run::judged(case, self.program.run(&text, self.limit(patience), is_cancelled)?);
        if run.verdict != Verdict::Timeout {
            self.slowest_micros.fetch_max(run.output.time.as_micros() as u64, Relaxed);
        }
        Ok(run)
    }

    fn limit(&self, patience: Patience) -> Duration {
        let slowest = Duration::from_micros(self.slowest_micros.load(Relaxed));
        self.timeout.min(match patience {
            Patience::Full => self.timeout,
            Patience::Generous => Duration::from_secs(1).max(20 * slowest),
            Patience::Short => Duration::from_millis(100) + 3 * slowest,
        })
    }
}
