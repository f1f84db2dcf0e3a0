//! Runs a program on cases, side by side, and gives each its verdict.

use super::verdict::{self, Reading, Verdict, numbers_of};
use super::{Judged, Report, Settings, report};
use crate::tools::cases::Cases;
use crate::tools::solution::{Output, Program, Solution, Unusable};
use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// How many results may wait for an earlier case to end.
const MAX_WAITING: usize = 32;

#[derive(Clone)]
pub struct Case<P> {
    pub problem: P,
    pub expected: String,
}

impl<P: Cases> Case<P> {
    pub fn solved(problem: P) -> Self {
        Case { expected: problem.clone().answer().to_string(), problem }
    }
}

pub struct Run<P> {
    pub case: Case<P>,
    pub verdict: Verdict,
    pub reading: Reading,
    pub output: Output,
}

pub struct Judge {
    pub program: Program,
    pub timeout: Duration,
    jobs: usize,
    /// The longest run so far that ended by itself.
    slowest_micros: AtomicU64,
}

impl Judge {
    /// Builds the solution and calls `session`, unless the verdict is a compile error.
    pub fn with<P: Judged>(
        solution: &Solution,
        settings: &Settings,
        session: impl FnOnce(&Judge) -> Result<Report, String>,
    ) -> Result<Report, String> {
        let program = match Program::prepare(solution, P::DRIVERS) {
            Ok(program) => program,
            Err(Unusable::CompileError(complaint)) => return Ok(report::compile_error(&complaint)),
            Err(Unusable::Error(message)) => return Err(message),
        };
        let jobs = settings.jobs.unwrap_or_else(|| match solution {
            Solution::File(_) => thread::available_parallelism().map_or(1, NonZero::get),
            Solution::Command(_) => 1,
        });
        session(&Judge { program, timeout: settings.timeout, jobs, slowest_micros: 0.into() })
    }

    /// A limit for runs that only explore, where each hang would cost a whole timeout.
    pub fn short_timeout(&self) -> Duration {
        let slowest = Duration::from_micros(self.slowest_micros.load(Relaxed));
        self.timeout.min(3 * slowest + Duration::from_millis(100))
    }

    /// One run with no other beside it. A timeout here is not yet a verdict.
    pub fn run<P: Cases>(&self, case: Case<P>, limit: Duration) -> Result<Run<P>, String> {
        self.run_unless(case, limit, &AtomicBool::new(false))
    }

    /// Shows `visit` each case's run, in the order of `cases`, until it breaks. A case that times
    /// out is run again alone, and the second run counts.
    pub fn each<P: Cases, B>(
        &self,
        cases: impl IntoIterator<Item = Case<P>>,
        limit: Duration,
        mut visit: impl FnMut(Run<P>) -> ControlFlow<B>,
    ) -> Result<Option<B>, String> {
        let is_cancelled = &AtomicBool::new(false);
        let (sender, results) = mpsc::channel();
        let mut cases = cases.into_iter().fuse().enumerate();
        let mut waiting = BTreeMap::<usize, Run<P>>::new();
        let (mut running, mut visited) = (0, 0);
        thread::scope(|scope| {
            let mut schedule = || loop {
                let needs_quiet = waiting.values().any(|run| run.verdict == Verdict::Timeout);
                if let Some(next) = waiting.first_entry().filter(|next| *next.key() == visited)
                    && (next.get().verdict != Verdict::Timeout || running == 0)
                {
                    let mut run = next.remove();
                    if run.verdict == Verdict::Timeout {
                        run = self.run(run.case, limit)?;
                    }
                    visited += 1;
                    if let ControlFlow::Break(found) = visit(run) {
                        return Ok(Some(found));
                    }
                } else if running < self.jobs
                    && waiting.len() < MAX_WAITING
                    && !needs_quiet
                    && let Some((index, case)) = cases.next()
                {
                    let sender = sender.clone();
                    let job = move || {
                        drop(sender.send((index, self.run_unless(case, limit, is_cancelled))))
                    };
                    let started = thread::Builder::new().spawn_scoped(scope, job);
                    started.map_err(|error| format!("cannot start a job: {error}"))?;
                    running += 1;
                } else if running > 0 {
                    let (index, run) = results.recv().expect("a sender is kept");
                    running -= 1;
                    waiting.insert(index, run?);
                } else {
                    return Ok(None);
                }
            };
            let outcome = schedule();
            is_cancelled.store(true, Relaxed);
            outcome
        })
    }

    fn run_unless<P: Cases>(
        &self,
        case: Case<P>,
        limit: Duration,
        is_cancelled: &AtomicBool,
    ) -> Result<Run<P>, String> {
        let output = self.program.run(&case.problem.text(), limit, is_cancelled)?;
        let (verdict, reading) =
            verdict::judge(&output, &numbers_of(&case.expected), self.program.is_function());
        if verdict != Verdict::Timeout {
            self.slowest_micros.fetch_max(output.time.as_micros() as u64, Relaxed);
        }
        Ok(Run { case, verdict, reading, output })
    }
}
