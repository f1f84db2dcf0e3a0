//! Runs the inputs of `stress` up to the first that fails.
//!
//! The small ones come first. Then the program's second build gets the first of them, and then both
//! builds get the middle and the large ones. Each gets its answer if there is one to be had.

use super::answers::Answers;
use super::brute_force::BruteForce;
use super::coverage::Coverage;
use super::inputs::{Draw, Inputs};
use super::small_time::SmallTime;
use super::suspects::Suspects;
use super::tally::first_failure;
use super::{SMALL_INPUTS_TIME, Sampling};
use crate::dice::shapes::scrambled;
use crate::tools::judge::case::Case;
use crate::tools::judge::checker::TRIAL_CASES;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::{Limits, Pace, Patience};
use crate::tools::judge::progress::Progress;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::{Judge, Measured, Turn};
use crate::tools::solution::Program;
use crate::tools::solution::scratch::ScratchFile;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

/// A brute force that finishes none of so many first inputs is at fault.
const FIRST_INPUTS: usize = 3;
/// The inputs on which a checker is tried. The first may be the only ones with answers, and the
/// later ones have more of an answer to spoil.
const EXAMPLES: [usize; TRIAL_CASES] = [0, 1, 2, 9, 18];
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

/// What a search has learnt from the runs that passed.
#[derive(Default)]
pub struct Passes {
    pub coverage: Coverage,
    pub suspects: Suspects,
    /// The first small inputs, each with its number.
    pub kept: Vec<(usize, Case)>,
    /// When `--for` ends.
    pub deadline: Option<Instant>,
}

impl<'a> Search<'a> {
    pub fn run(self, judge: &Judge, passes: &mut Passes) -> Result<Option<Found>, Fault> {
        if let Some(found) = self.small(judge, passes)? {
            self.check_brute_force_prints(&found.run, &passes.coverage)?;
            return Ok(Some(found));
        }
        self.check_generator_varies(&passes.coverage)?;
        Progress::new().show("making the second build");
        let judge = &Judge { uses_second_build: true, ..judge.clone() };
        if let Some(found) = kept_in_the_second_build(judge, passes)? {
            return Ok(Some(found));
        }
        let (judge, seed) =
            (&Judge { measured: Measured::All, ..judge.clone() }, self.sampling.seed);
        let middle = &mut self.inputs.middle(seed).into_iter();
        match self.in_both_builds("middle input", middle, judge, passes)? {
            None => self.in_both_builds(
                "large input",
                &mut self.inputs.large(seed).into_iter(),
                judge,
                passes,
            ),
            found => Ok(found),
        }
    }

    /// Until `--for` ends, runs further inputs of all sizes in turn.
    pub fn go_on(self, judge: &Judge, passes: &mut Passes) -> Result<Option<Found>, Fault> {
        let Some(deadline) = passes.deadline else { return Ok(None) };
        let seed_of = move |round| scrambled(self.sampling.seed, round);
        let rounds = |draws: fn(&'a dyn Inputs, u64) -> Vec<Draw<'a>>| {
            let each = (1..).map(move |round| draws(self.inputs, seed_of(round)));
            each.take_while(|draws| !draws.is_empty()).flatten()
        };
        let without_end = Sampling { seed: seed_of(0), cases: Some(usize::MAX), ..self.sampling };
        let mut small = self.inputs.small(without_end);
        let mut middle = rounds(|inputs, seed| inputs.middle(seed));
        let mut large = rounds(|inputs, seed| inputs.large(seed));
        let all = (0..).map_while(|turn| match turn % 10 {
            0 => large.next().or_else(|| small.next()),
            1 | 2 => middle.next().or_else(|| small.next()),
            _ => small.next(),
        });
        let judge = &Judge { uses_second_build: true, ..judge.clone() };
        self.in_both_builds(
            "further input",
            &mut all.take_while(|_| Instant::now() < deadline),
            judge,
            passes,
        )
    }

    /// A few inputs with their answers, on which to try a checker. With nothing to give answers, the
    /// program's outputs stand in for them.
    pub fn examples(
        self,
        count: usize,
        program: &Program,
        limits: Limits,
    ) -> Result<Vec<Case>, Fault> {
        let draws =
            self.inputs.small(self.sampling).take(EXAMPLES[TRIAL_CASES - 1] + 1).enumerate();
        let mut cases = Vec::new();
        for (_, draw) in draws.filter(|(index, _)| EXAMPLES[..count].contains(index)) {
            let mut case = self.made(draw, &AtomicBool::new(false))?;
            if let Answers::Missing = self.answers {
                let stdout = ScratchFile::new()?;
                let task = case.task(stdout.path(), limits.task(Patience::Full, &Pace::default()));
                case.answer = program.run(&task)?.end.is_success().then(|| stdout.into());
            }
            match case.answer {
                Some(_) => cases.push(case),
                None if cases.is_empty() && self.answers.brute_force().is_some() => {}
                None => break,
            }
        }
        Ok(cases)
    }

    fn small(self, judge: &Judge, passes: &mut Passes) -> Result<Option<Found>, Fault> {
        // A short `--for` must leave time for the other sizes.
        let time =
            self.sampling.duration.map_or(SMALL_INPUTS_TIME, |all| SMALL_INPUTS_TIME.min(all / 3));
        let time = &SmallTime::start(time);
        let is_due = |(index, draw): &(usize, Draw)| match self.sampling.cases {
            Some(count) => *index < count,
            None => draw.is_required || *index < FIRST_INPUTS || time.lasts_for(*index),
        };
        let draws = self.inputs.small(self.sampling).enumerate().take_while(is_due);
        let mut turns = draws.map(|(_, draw)| self.turn(draw));
        let brute = self.answers.brute_force();
        let mut kept_bytes = 0;
        let failure =
            first_failure(judge, "case", passes.deadline, &mut turns, &mut |number, run| {
                time.note_a_run(run.output.time, run.output.usage.cpu_time);
                passes.note(&|| format!("case {number}"), run);
                if passes.kept.len() < KEPT_INPUTS && kept_bytes < KEPT_BYTES {
                    kept_bytes += run.case.input.len();
                    passes.kept.push((number, run.case.clone()));
                }
                match brute.is_some() && number == FIRST_INPUTS && passes.coverage.compared == 0 {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            })?;
        let has_finished_none = failure.is_none() && passes.coverage.compared == 0;
        match brute.filter(|_| has_finished_none).and_then(BruteForce::take_first_loss) {
            Some(fault) => Err(fault),
            None => Ok(failure.map(|(number, run)| Found { place: format!("case {number}"), run })),
        }
    }

    /// `kind` is what a report calls such an input.
    fn in_both_builds(
        self,
        kind: &str,
        draws: &mut dyn Iterator<Item = Draw<'a>>,
        judge: &Judge,
        passes: &mut Passes,
    ) -> Result<Option<Found>, Fault> {
        let place = |number| format!("{kind} {number}");
        let mut turns = draws.map(|draw| self.turn(draw));
        let failure =
            first_failure(judge, kind, passes.deadline, &mut turns, &mut |number, run| {
                passes.note(&|| place(number), run);
                passes.coverage.add_second_build(run);
                ControlFlow::Continue(())
            })?;
        Ok(failure.map(|(number, run)| Found { place: place(number), run }))
    }

    fn turn(self, draw: Draw<'a>) -> Turn<'a> {
        let make = move |is_cancelled: &AtomicBool| self.made(draw, is_cancelled).map(Some);
        Turn { patience: Patience::Full, make: Box::new(make) }
    }

    fn made(self, draw: Draw, is_cancelled: &AtomicBool) -> Result<Case, Fault> {
        self.answers.answered_if_possible((draw.make)(is_cancelled)?, is_cancelled)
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
            if !is_blank(&self.made(draw, &AtomicBool::new(false))?) {
                return Ok(());
            }
        }
        let details =
            "It printed nothing for any other input either, and the program prints something.";
        Err(brute.program.fault("prints nothing", Some(&failure.case), details.to_string()).into())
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

impl Passes {
    fn note(&mut self, place: &dyn Fn() -> String, run: &Run) {
        self.coverage.add(run);
        self.suspects.note(place, run);
    }
}

/// The second build is made only now, so that it does not hold up the report of a small failure.
fn kept_in_the_second_build(judge: &Judge, passes: &mut Passes) -> Result<Option<Found>, Fault> {
    if !judge.program.second_build().is_some_and(Program::has_checks) {
        return Ok(None);
    }
    let Passes { kept, coverage, deadline, .. } = passes;
    let mut turns = kept.iter().map(|(_, case)| Turn::of(case.clone(), Patience::Full));
    let failure =
        first_failure(judge, "second build, case", *deadline, &mut turns, &mut |_, run| {
            coverage.add_second_build(run);
            ControlFlow::Continue(())
        })?;
    Ok(failure.map(|(turn, run)| Found { place: format!("case {}", kept[turn - 1].0), run }))
}
