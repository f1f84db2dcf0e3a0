//! The judge of every problem: runs a program on a case, and gives the run its verdict.
//!
//! What differs between problems is handed to it. A [`Case`] brings its input and its answer, and a
//! [`Comparison`] says how an output is held against that answer. [`scoreboard`] runs stored cases,
//! [`stress`] runs generated ones, and [`report`] explains a failure of either.
//!
//! Each run of a file gets an empty folder and a large stack, and its cases run on every core. A
//! command runs in the current folder, one case at a time. Stderr is free to use.

pub mod answer_place;
pub mod case;
pub mod checker;
pub mod compare;
pub mod comparison;
mod excerpt;
pub mod fault;
pub mod limits;
pub mod progress;
pub mod report;
pub mod role_program;
pub mod run;
mod schedule;
pub mod scoreboard;
pub mod shown;
pub mod stress;
pub mod summary;

use super::builtin::problem::Problem;
use super::solution::Program;
use super::solution::process::{Stdin, Task};
use super::solution::scratch::ScratchFile;
use case::{BuiltinCase, Case, CaseFiles};
use comparison::Comparison;
use fault::Fault;
use limits::{Limits, Pace, Patience};
use run::{Run, Verdict};
use schedule::{Schedule, SecondTry};
use std::cell::Cell;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;

#[derive(Clone)]
pub struct Judge<'a> {
    pub program: &'a Program,
    pub comparison: &'a Comparison,
    /// What is built in, if the problem is one of our three.
    pub builtin: Option<&'a Problem>,
    pub limits: Limits,
    /// How many cases run at once.
    pub jobs: usize,
    pub measures_memory: bool,
    pub keeps_all_stderr: bool,
    /// Whether a case that passes must get through the program's second build too.
    pub uses_second_build: bool,
    pub pace: Arc<Pace>,
}

/// A case that is still to be made, which happens beside the runs of others.
pub struct Turn<'a> {
    pub patience: Patience,
    pub make: MakeCase<'a>,
}

/// It ends early once the flag is set. `None` drops the case.
type MakeCase<'a> = Box<dyn FnOnce(&AtomicBool) -> Result<Option<Case>, Fault> + Send + 'a>;

impl Turn<'_> {
    pub fn of(case: Case, patience: Patience) -> Self {
        Turn { patience, make: Box::new(|_| Ok(Some(case))) }
    }
}

/// What came of a turn, with the patience of its second try if it may get one.
type Ended = (Result<Option<Run>, Fault>, Option<Patience>);

impl<'a> Judge<'a> {
    /// With no `jobs`, a file runs on every core. A command runs once at a time, since two runs of
    /// it may write to the same file.
    pub fn new(
        program: &'a Program,
        comparison: &'a Comparison,
        limits: Limits,
        jobs: Option<usize>,
    ) -> Self {
        let cores = program.file_name().and_then(|_| thread::available_parallelism().ok());
        Judge {
            program,
            comparison,
            builtin: None,
            limits,
            jobs: jobs.or(cores.map(NonZero::get)).unwrap_or(1),
            measures_memory: false,
            keeps_all_stderr: false,
            uses_second_build: false,
            pace: Arc::default(),
        }
    }

    /// A judge with the same settings, for another build or another program.
    pub fn of<'b>(&'b self, program: &'b Program) -> Judge<'b> {
        Judge { program, pace: Arc::default(), uses_second_build: false, ..*self }
    }

    /// One run with no other beside it. A timeout here is not yet a verdict.
    pub fn run(&self, case: Case, patience: Patience) -> Result<Run, Fault> {
        self.run_until(&AtomicBool::new(false), case, patience)
    }

    /// Calls `visit` with each turn's run, in order, until it gives `Break`. A dropped case gives
    /// `None`.
    pub fn run_each(
        &self,
        turns: &mut dyn Iterator<Item = Turn<'_>>,
        visit: &mut dyn FnMut(Option<Run>) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let crowded = &Judge { limits: self.limits.shared_by(self.jobs), ..self.clone() };
        let run = &|Turn { patience, make }, is_cancelled: &AtomicBool| {
            let (at_first, second_try) = self.pace.tries(patience);
            let run = |case| crowded.run_until(is_cancelled, case, at_first);
            (make(is_cancelled).and_then(|case| case.map(run).transpose()), second_try)
        };
        let (has_timed_out, mut fault) = (&Cell::new(false), None);
        let second_try = SecondTry {
            is_needed: &|ended: &Ended| match ended {
                (Ok(Some(run)), Some(patience)) => match run.verdict {
                    // One confirmed timeout fails the program, so the later ones are believed.
                    Verdict::Timeout => *patience != Patience::Full || !has_timed_out.get(),
                    Verdict::OutOfMemory => crowded.limits.memory_bytes < self.limits.memory_bytes,
                    _ => false,
                },
                _ => false,
            },
            run: &|ended: Ended| match ended {
                (Ok(Some(first)), Some(patience)) => {
                    (self.run(first.case, patience).map(Some), None)
                }
                other => other,
            },
        };
        Schedule { jobs: self.jobs, run, second_try }.run_each(
            turns,
            &mut |(run, _)| match run {
                Ok(run) => {
                    if run.as_ref().is_some_and(|run| run.verdict == Verdict::Timeout) {
                        has_timed_out.set(true);
                    }
                    visit(run)
                }
                Err(error) => {
                    fault = Some(error);
                    ControlFlow::Break(())
                }
            },
        )?;
        fault.map_or(Ok(()), Err)
    }

    fn run_until(
        &self,
        is_cancelled: &AtomicBool,
        case: Case,
        patience: Patience,
    ) -> Result<Run, Fault> {
        let (measures_memory, keeps_all_stderr) = (self.measures_memory, self.keeps_all_stderr);
        let limited = self.limits.task(patience, &self.pace);
        let task = Task { is_cancelled, measures_memory, keeps_all_stderr, ..limited };
        let mut run = match case {
            Case::Builtin(case) => self.run_builtin(case, task)?,
            Case::Files(files) => self.run_on_files(files, task)?,
        };
        self.pace.note(&run.output);
        if self.uses_second_build && run.verdict == Verdict::Passed {
            self.run_second_build(&mut run, is_cancelled)?;
        }
        Ok(run)
    }

    fn run_builtin(&self, case: BuiltinCase, task: Task) -> Result<Run, Fault> {
        let mut text = case.input.text();
        // A function gets its arguments, and cannot read past them.
        if !self.program.is_function() {
            text += &case.surplus;
        }
        let output = self.program.run(&Task { stdin: Stdin::Text(&text), ..task })?;
        Ok(Run::by_last_numbers(case, output, task.time))
    }

    fn run_on_files(&self, files: CaseFiles, task: Task) -> Result<Run, Fault> {
        let stdout = ScratchFile::new(&self.comparison.scratch)?;
        let output = self.program.run(&files.task(stdout.path(), task))?;
        let mut run = Run::by_its_end(Case::Files(files.clone()), output, task.time);
        if run.verdict == Verdict::Passed {
            (run.verdict, run.rejection) =
                self.comparison.decide(stdout.path(), &files, task.is_cancelled)?;
        }
        run.stdout = Some(stdout);
        Ok(run)
    }

    /// Fails the run if the second build stops at a fault. Nothing else of that build counts: it is
    /// slower and larger than a judge's.
    fn run_second_build(&self, run: &mut Run, is_cancelled: &AtomicBool) -> Result<(), Fault> {
        let Some(checked) = self.program.second_build() else { return Ok(()) };
        let judge = Judge {
            limits: self.limits.for_a_second_build(),
            measures_memory: false,
            ..self.of(checked)
        };
        let watched = judge.run_until(is_cancelled, run.case.without_answer(), Patience::Full)?;
        let finding =
            checked.finding_in(&watched.output).filter(|it| !it.may_be_due_to_the_checks());
        if let Some(finding) = finding {
            run.verdict = if finding.is_an_overflow() {
                Verdict::Overflow
            } else {
                Verdict::UndefinedBehaviour
            };
            run.finding = Some(finding);
        }
        Ok(())
    }
}
