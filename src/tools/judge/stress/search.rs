//! Runs the inputs of `stress` up to the first that fails.
//!
//! The small ones come first. Then the program's second build gets the first of them, and then both
//! builds get the large ones.

use super::answers::Answers;
use super::coverage::Coverage;
use super::inputs::{Draw, Inputs};
use super::tally::Tally;
use super::{SMALL_INPUTS_TIME, Sampling};
use crate::tools::judge::case::Case;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::progress::Progress;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::{Judge, Measured, Turn};
use crate::tools::solution::Program;
use crate::tools::solution::process::End;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// A brute force that finishes none of so many first inputs is at fault.
const FIRST_INPUTS: usize = 3;
/// So many of the first inputs, of so many bytes in all, are kept for the second build.
const KEPT_INPUTS: usize = 300;
const KEPT_BYTES: u64 = 100 << 20;
/// A brute force that has printed nothing gets up to so many more inputs to show that it can.
const CHANCES_TO_ANSWER: usize = 100;

/// The first failure of a search.
pub struct Found {
    /// Its place among the inputs, as in `case 5`.
    pub place: String,
    pub run: Run,
}

/// The inputs of one run of `stress`, and their answers.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub inputs: &'a dyn Inputs,
    pub answers: &'a Answers<'a>,
    pub sampling: Sampling,
}

impl Search<'_> {
    pub fn run(self, judge: &Judge, coverage: &mut Coverage) -> Result<Option<Found>, Fault> {
        let mut kept = Vec::new();
        if let Some(found) = self.small(judge, coverage, &mut kept)? {
            self.check_brute_force_prints(&found.run, coverage)?;
            return Ok(Some(found));
        }
        self.check_generator_varies(coverage)?;
        Progress::new().show("making the second build");
        let judge = &Judge { uses_second_build: true, ..judge.clone() };
        if judge.program.second_build().is_some_and(Program::has_checks) {
            let mut turns = kept.iter().map(|(_, case)| Turn::of(case.clone(), Patience::Full));
            let tally = Tally::of(judge, "second build, case", &mut turns, &mut |_| {
                ControlFlow::Continue(())
            })?;
            if let Some((turn, run)) = tally.failure {
                return Ok(Some(Found { place: format!("case {}", kept[turn - 1].0), run }));
            }
        }
        self.large(&Judge { measured: Measured::All, ..judge.clone() }, coverage)
    }

    /// A few inputs with their answers, on which to try a checker.
    pub fn examples(self, count: usize) -> Result<Vec<Case>, Fault> {
        let mut cases = Vec::new();
        // The very first inputs are too small to have much of an answer.
        for draw in self.inputs.small(self.sampling).step_by(3).take(count) {
            match self.answered(draw, &OnceLock::new(), &AtomicBool::new(false))? {
                Some(case) => cases.extend(case.answer.is_some().then_some(case)),
                None if cases.is_empty() => {}
                None => break,
            }
        }
        Ok(cases)
    }

    fn small(
        self,
        judge: &Judge,
        coverage: &mut Coverage,
        kept: &mut Vec<(usize, Case)>,
    ) -> Result<Option<Found>, Fault> {
        let started = Instant::now();
        let is_due = |(index, draw): &(usize, Draw)| match self.sampling.cases {
            Some(count) => *index < count,
            None => {
                draw.is_required || *index < FIRST_INPUTS || started.elapsed() < SMALL_INPUTS_TIME
            }
        };
        let mut first_loss = OnceLock::new();
        let mut turns =
            self.inputs.small(self.sampling).enumerate().take_while(is_due).map(|(_, draw)| {
                let first_loss = &first_loss;
                let make =
                    move |is_cancelled: &AtomicBool| self.answered(draw, first_loss, is_cancelled);
                Turn { patience: Patience::Full, make: Box::new(make) }
            });
        let mut kept_bytes = 0;
        let tally = Tally::of(judge, "case", &mut turns, &mut |run| {
            let Some(run) = run else {
                coverage.lost += 1;
                let has_finished_none = coverage.lost == FIRST_INPUTS && coverage.small == 0;
                return if has_finished_none {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                };
            };
            coverage.add_small(run);
            if kept.len() < KEPT_INPUTS && kept_bytes < KEPT_BYTES {
                kept_bytes += run.case.input.len();
                kept.push((coverage.small + coverage.lost, run.case.clone()));
            }
            ControlFlow::Continue(())
        })?;
        drop(turns);
        match first_loss.take().filter(|_| coverage.small == 0 && tally.failure.is_none()) {
            Some(fault) => Err(fault),
            None => Ok(tally
                .failure
                .map(|(number, run)| Found { place: format!("case {number}"), run })),
        }
    }

    fn large(self, judge: &Judge, coverage: &mut Coverage) -> Result<Option<Found>, Fault> {
        let mut turns = self.inputs.large(self.sampling.seed).into_iter().map(|draw| {
            let make = move |is_cancelled: &AtomicBool| (draw.make)(is_cancelled).map(Some);
            Turn { patience: Patience::Full, make: Box::new(make) }
        });
        let tally = Tally::of(judge, "large input", &mut turns, &mut |run| {
            run.into_iter().for_each(|run| coverage.add_large(run));
            ControlFlow::Continue(())
        })?;
        Ok(tally.failure.map(|(number, run)| Found { place: format!("large input {number}"), run }))
    }

    /// `None` if the input is too much for the brute force.
    fn answered(
        self,
        draw: Draw,
        first_loss: &OnceLock<Fault>,
        is_cancelled: &AtomicBool,
    ) -> Result<Option<Case>, Fault> {
        let case = (draw.make)(is_cancelled)?;
        match self.answers.timed(case.clone(), is_cancelled) {
            Ok((case, time)) => {
                self.inputs.note_the_cost(&case, time);
                Ok(Some(case))
            }
            Err(fault)
                if fault.end().is_some_and(|end| end == End::TimedOut || case.has_grown()) =>
            {
                self.inputs.note_the_cost(&case, Duration::from_secs(3600));
                first_loss.get_or_init(|| fault);
                Ok(None)
            }
            Err(fault) => Err(fault),
        }
    }

    /// An answer of nothing is held against the program only if the brute force can print more.
    fn check_brute_force_prints(self, failure: &Run, coverage: &Coverage) -> Result<(), Fault> {
        let is_blank = |case: &Case| case.answer.as_ref().is_none_or(|answer| answer.is_blank());
        let is_in_doubt = failure.verdict == Verdict::WrongAnswer
            && is_blank(&failure.case)
            && !coverage.has_an_answer;
        let Some(brute) = self.answers.brute_force().filter(|_| is_in_doubt) else { return Ok(()) };
        let started = Instant::now();
        let draws = self.inputs.small(self.sampling).take(CHANCES_TO_ANSWER);
        for draw in draws.take_while(|_| started.elapsed() < SMALL_INPUTS_TIME) {
            if self
                .answered(draw, &OnceLock::new(), &AtomicBool::new(false))?
                .is_some_and(|case| !is_blank(&case))
            {
                return Ok(());
            }
        }
        let details =
            "It printed nothing for any other input either, and the program prints something.";
        Err(brute.fault("prints nothing", Some(&failure.case), details.to_string()).into())
    }

    fn check_generator_varies(self, coverage: &Coverage) -> Result<(), Fault> {
        let Some((generator, repeats)) = self.inputs.generator().zip(coverage.too_many_repeats())
        else {
            return Ok(());
        };
        let deed = format!(
            "gave the same input as the time before in {repeats} of {} runs",
            coverage.small
        );
        let advice = "It gets a seed as its first argument. Seed it by that, and not by the clock.";
        Err(generator.fault(&deed, None, advice.to_string()).into())
    }
}
