//! Runs a program on the cases of one of our three problems.

use super::Settings;
use super::pace::{Pace, Patience};
use super::schedule::{Schedule, SecondTry};
use super::verdict::{Run, Verdict};
use crate::tools::cases::Case;
use crate::tools::problem::Problem;
use crate::tools::solution::Program;
use crate::tools::solution::process::Task;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub program: &'a Program,
    pub pace: Pace,
    jobs: usize,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a Problem, program: &'a Program, settings: &Settings) -> Self {
        let (pace, jobs) = (Pace::new(settings.timeout), settings.jobs_for(program));
        Judge { problem, program, pace, jobs }
    }

    /// A judge with the same settings, for another build of the program.
    pub fn of_another_build<'b>(&'b self, program: &'b Program) -> Judge<'b> {
        Judge { program, pace: Pace::new(self.pace.timeout), ..*self }
    }

    /// One run with no other beside it. A timeout here is not yet a verdict.
    pub fn run(&self, case: Case, patience: Patience) -> Result<Run, String> {
        self.run_within(case, patience, &AtomicBool::new(false))
    }

    /// Calls `visit` with each case's run, in the order of `cases`, until it gives `Break`.
    ///
    /// Unless the patience is short, a case that times out gets a second try.
    pub fn run_each(
        &self,
        cases: &mut dyn Iterator<Item = Case>,
        patience: Patience,
        visit: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), String> {
        let (at_first, has_second_try) = match patience {
            Patience::Full => (Patience::Full, true),
            // A shorter wait is a multiple of an earlier run's time, and no run has ended yet.
            Patience::Generous if !self.pace.is_known() => (Patience::Full, false),
            Patience::Generous => (Patience::Short, true),
            Patience::Short => (Patience::Short, false),
        };
        let run = &|case, is_cancelled: &AtomicBool| self.run_within(case, at_first, is_cancelled);
        let second_try = SecondTry {
            is_needed: &|run: &Run| has_second_try && run.verdict == Verdict::Timeout,
            run: &|first: Run| self.run(first.case, patience),
        };
        Schedule { jobs: self.jobs, run, second_try }.run_each(cases, visit)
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
        let task = Task { is_cancelled, ..Task::on_text(&text, self.pace.limit(patience)) };
        let output = self.program.run(&task)?;
        self.pace.note(&output);
        Ok(Run::judged(case, output))
    }
}
