//! The judge of every problem: runs a program on a case, and gives the run its verdict.
//!
//! What differs between problems is handed to it. A [`Case`] brings its input and its answer, a
//! [`Comparison`] says how an output is held against that answer, and an [`Explainer`] what else a
//! report can say. [`scoreboard`] runs stored cases, [`stress`] runs generated ones, and [`report`]
//! words a failure of either.
//!
//! Each run of a file gets an empty folder and a large stack, and its cases run on every core. A
//! command runs in the current folder, one case at a time. Stderr is free to use.

pub mod answer_place;
pub mod background;
pub mod case;
pub mod ceiling;
pub mod checker;
pub mod compare;
pub mod comparison;
pub mod evidence;
pub mod excerpt;
pub mod explainer;
pub mod fault;
pub mod limits;
pub mod progress;
pub mod report;
pub mod role_program;
pub mod run;
mod schedule;
pub mod scoreboard;
mod second_build;
pub mod shown;
pub mod stress;
pub mod summary;
pub mod text;

use super::solution::Program;
use super::solution::process::Task;
use super::solution::scratch::ScratchFile;
use case::Case;
use comparison::Comparison;
use evidence::Sign;
use explainer::{Explainer, UnknownRules};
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
    pub explainer: &'a dyn Explainer,
    pub limits: Limits,
    /// How many cases run at once.
    pub jobs: usize,
    pub measured: Measured,
    /// Whether all of a run's stderr is kept, and not only its start and its end.
    pub keeps_all_stderr: bool,
    /// Whether a case that passes must get through the program's second build too.
    pub uses_second_build: bool,
    /// The sign that fails a run with no answer. Any other is only noted.
    pub failing_sign: Option<Sign>,
    pub pace: Arc<Pace>,
}

/// The runs whose peak memory must be known even if it is small. They are slower to start.
#[derive(Clone, Copy)]
pub enum Measured {
    None,
    /// Each run whose input is the longest so far.
    LongestInputs,
    All,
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

/// Unless a number is `wanted`, a file runs on every core. A command runs once at a time, since two
/// runs of it may write to the same file.
pub fn jobs_for(program: &Program, wanted: Option<usize>) -> usize {
    let cores = program.file_name().and_then(|_| thread::available_parallelism().ok());
    wanted.or(cores.map(NonZero::get)).unwrap_or(1)
}

impl<'a> Judge<'a> {
    pub fn new(
        program: &'a Program,
        comparison: &'a Comparison,
        limits: Limits,
        jobs: Option<usize>,
    ) -> Self {
        Judge {
            program,
            comparison,
            explainer: &UnknownRules,
            limits,
            jobs: jobs_for(program, jobs),
            measured: Measured::None,
            keeps_all_stderr: false,
            uses_second_build: false,
            failing_sign: None,
            pace: Arc::default(),
        }
    }

    /// A judge with the same settings, for another build or another program.
    pub fn of<'b>(&'b self, program: &'b Program) -> Judge<'b> {
        Judge { program, pace: Arc::default(), uses_second_build: false, ..*self }
    }

    /// One run with no other beside it. A timeout here is not yet a verdict.
    pub fn run(&self, case: &Case, patience: Patience) -> Result<Run, Fault> {
        self.run_until(&AtomicBool::new(false), case, patience)
    }

    /// The same, for a run whose output is of no interest.
    pub fn run_unjudged(&self, case: &Case, patience: Patience) -> Result<Run, Fault> {
        self.execute(case, self.limits.task(patience, &self.pace))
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
            let run = |case| crowded.run_until(is_cancelled, &case, at_first);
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
                    (self.run(&first.case, patience).map(Some), None)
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
        case: &Case,
        patience: Patience,
    ) -> Result<Run, Fault> {
        let task = Task { is_cancelled, ..self.limits.task(patience, &self.pace) };
        let mut run = self.execute(case, task)?;
        evidence::weigh(self, &mut run, is_cancelled)?;
        Ok(run)
    }

    fn execute(&self, case: &Case, mut task: Task) -> Result<Run, Fault> {
        task.keeps_all_stderr = self.keeps_all_stderr;
        task.measures_memory = match self.measured {
            Measured::None => false,
            Measured::LongestInputs => self.pace.is_the_longest_yet(case.input.len()),
            Measured::All => true,
        };
        // A pipe is quicker than a file, but only the start and the end of it are kept.
        let run = if self.comparison.needs_the_whole_output() && !self.program.is_function() {
            let stdout = ScratchFile::new()?;
            let path = &stdout.path().to_owned();
            let task = &case.task(path, task);
            Run::by_its_end(case, self.program.run(task)?, stdout.into(), task)
        } else {
            let task = &Task { stdin: Some(case.input.as_stdin()), ..task };
            let output = self.program.run(task)?;
            let printed = format!("{}\n", output.result());
            Run::by_its_end(case, output, printed.into(), task)
        };
        self.pace.note(&run.output);
        Ok(run)
    }
}
