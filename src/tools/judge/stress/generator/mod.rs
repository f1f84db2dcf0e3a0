//! The inputs of someone's own generator.
//!
//! [`small`] ones go to the brute force. Then the program's second build gets the first of them,
//! and then both builds get the large ones, which need no answer.
//!
//! The program is never blamed for another's fault. If the generator, the brute force or the
//! checker fails, that is an error. If one fails during shrinking, that input is dropped.

mod candidates;
mod coverage;
mod description;
mod plan;
mod programs;
mod shrinking;
mod small;
mod vetting;

pub use plan::seeds_from;
pub use programs::Programs;

use super::tally::Tally;
use super::{Found, Sampling, Shrunk, Source};
use crate::tools::judge::case::{Case, CaseFiles};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::progress::Progress;
use crate::tools::judge::report::Background;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::{Judge, Turn, shown};
use crate::tools::project::cases::StoredCases;
use crate::tools::solution::Program;
use crate::tools::text::paragraphs;
use coverage::Coverage;
use programs::{Call, record_of};
use shrinking::Smallest;
use small::{Numbered, SmallInputs};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use vetting::Vetting;

pub struct GeneratedInputs<'a> {
    programs: &'a Programs,
    sampling: Sampling,
    stored: Option<&'a StoredCases>,
    /// The path of `limits.txt`, if that gives no limit.
    missing_limits: Option<String>,
    small: SmallInputs<'a>,
    vetting: Vetting,
    coverage: Coverage,
    /// The number of the first failure among its kind, and what the generator was given for it.
    first_failure: Option<(usize, Call)>,
    smallest: Smallest,
}

impl<'a> GeneratedInputs<'a> {
    pub fn new(
        programs: &'a Programs,
        sampling: Sampling,
        stored: Option<&'a StoredCases>,
        missing_limits: Option<String>,
    ) -> Self {
        let (small, (vetting, coverage, first_failure, smallest)) =
            (SmallInputs::new(programs, sampling), Default::default());
        GeneratedInputs {
            programs,
            sampling,
            stored,
            missing_limits,
            small,
            vetting,
            coverage,
            first_failure,
            smallest,
        }
    }

    /// A few inputs with their answers, on which to try a checker.
    pub fn examples(&self, count: usize) -> Result<Vec<CaseFiles>, Fault> {
        self.small.examples(if self.programs.brute.is_some() { count } else { 0 })
    }

    /// As in ` (seed 1)`. It is empty if the seed would not give the same inputs again.
    fn seed_in_words(&self) -> String {
        if self.programs.follows_its_seed {
            format!(" (seed {})", self.sampling.seed)
        } else {
            String::new()
        }
    }

    fn found(&mut self, kind: &str, Numbered { number, call, value: run }: Numbered<Run>) -> Found {
        self.first_failure = Some((number, call));
        Found { place: format!("{kind} {number}{}", self.seed_in_words()), run }
    }

    /// An answer of nothing is held against the program only if the brute force can print more.
    fn check_brute_force_prints(&self, failure: &Run) -> Result<(), Fault> {
        let (Some(brute), Some(case)) = (&self.programs.brute, failure.case.files()) else {
            return Ok(());
        };
        let is_in_doubt = failure.verdict == Verdict::WrongAnswer
            && case.answer.as_ref().is_some_and(|answer| answer.is_blank())
            && !(self.coverage.has_an_answer || self.vetting.has_answered);
        if is_in_doubt && !self.small.is_any_answered()? {
            let details =
                "It printed nothing for any other input either, and the program prints something.";
            return Err(brute.fault("prints nothing", Some(case), details.to_string()).into());
        }
        Ok(())
    }

    fn check_generator_varies(&self) -> Result<(), Fault> {
        let Some(repeats) = self.coverage.too_many_repeats() else { return Ok(()) };
        let deed = format!(
            "gave the same input as the time before in {repeats} of {} runs",
            self.coverage.small
        );
        let advice = "It gets a seed as its first argument. Seed it by that, and not by the clock.";
        Err(self.programs.generator.fault(&deed, None, advice.to_string()).into())
    }

    fn search_large(&mut self, judge: &Judge) -> Result<Option<Numbered<Run>>, Fault> {
        let (programs, calls) =
            (self.programs, plan::large_calls(self.sampling.seed, self.programs.size_calls));
        let mut turns = calls.iter().map(|&call| {
            let make = move |is_cancelled: &AtomicBool| {
                Ok(Some(Case::Files(programs.input(call, None, Patience::Full, is_cancelled)?.0)))
            };
            Turn { patience: Patience::Full, make: Box::new(make) }
        });
        let judge = &Judge { measures_memory: true, uses_second_build: true, ..judge.clone() };
        let tally = Tally::of(judge, "large input", &mut turns, &mut |run| {
            run.into_iter().for_each(|run| self.coverage.add_large(run));
            ControlFlow::Continue(())
        })?;
        Ok(tally.failure.map(|(number, run)| Numbered {
            number,
            call: calls[number - 1],
            value: run,
        }))
    }
}

/// Runs small inputs that have passed through the second build.
fn search_with_checks(
    judge: &Judge,
    kept: &[Numbered<Case>],
) -> Result<Option<Numbered<Run>>, Fault> {
    let mut progress = Progress::new();
    progress.show("making the second build");
    if !judge.program.second_build().is_some_and(Program::has_checks) {
        return Ok(None);
    }
    let judge = &Judge { uses_second_build: true, ..judge.clone() };
    let mut turns = kept.iter().map(|case| Turn::of(case.value.clone(), Patience::Full));
    let tally = Tally::of(judge, "second build, small input", &mut turns, &mut |_| {
        ControlFlow::Continue(())
    })?;
    Ok(tally.failure.map(|(turn, run)| Numbered {
        number: kept[turn - 1].number,
        call: kept[turn - 1].call,
        value: run,
    }))
}

impl Source for GeneratedInputs<'_> {
    fn search(&mut self, judge: &Judge) -> Result<Option<Found>, Fault> {
        if let Some((brute, stored)) = self.programs.brute.as_ref().zip(self.stored) {
            self.vetting = vetting::vet(brute, stored, judge)?;
        }
        let small = self.small.search(judge, &mut self.coverage)?;
        if let Some(failure) = small.failure {
            self.check_brute_force_prints(&failure.value)?;
            return Ok(Some(self.found("case", failure)));
        }
        self.check_generator_varies()?;
        if let Some(failure) = search_with_checks(judge, &small.kept)? {
            return Ok(Some(self.found("case", failure)));
        }
        Ok(self.search_large(judge)?.map(|failure| self.found("large input", failure)))
    }

    fn shrink(&mut self, judge: &Judge, first: &Run) -> Result<Option<Shrunk>, Fault> {
        let Some((number, call)) = self.first_failure else { return Ok(None) };
        let mut further_calls = self.small.growth.calls(self.sampling.seed).skip(number);
        self.smallest = shrinking::shrink(judge, self.programs, first, call, &mut further_calls)?;
        Ok(self.smallest.case.clone().map(|case| Shrunk { case: Case::Files(case), outcome: None }))
    }

    fn explain(
        &mut self,
        _: &Judge,
        failure: &mut Run,
        is_flaky: bool,
    ) -> Result<Background, Fault> {
        let mut background = Background::default();
        background.ending.extend((!is_flaky).then(|| self.smallest.remark.to_string()));
        background.ending.extend(self.vetting.note.clone());
        let Some(case) = failure.case.files().cloned() else { return Ok(background) };
        if !shown::is_whole(&failure.case) {
            let (sites, have_their_shapes) = match case.record {
                Some(_) => (&record_of(&case)?.sites, !self.smallest.is_scripted),
                None => (&self.smallest.first_sites, true),
            };
            let generator = &self.programs.generator.program;
            background.of_the_input.push(description::describe(
                sites,
                have_their_shapes,
                generator,
            ));
        } else if case.answer.is_none() {
            // An input that has become this short may be within the brute force's reach.
            let never = &AtomicBool::new(false);
            if let Ok((answered, _)) = self.programs.answered(case, Patience::Generous, never) {
                failure.case = Case::Files(answered);
            }
        }
        Ok(background)
    }

    fn describe_a_pass(&mut self, judge: &Judge) -> Result<String, Fault> {
        // Measuring slows each run, so of the small inputs only the largest is measured.
        if let Some(largest) = self.coverage.largest_small.take() {
            let measuring = Judge { measures_memory: true, ..judge.clone() };
            self.coverage.add_usage(&measuring.run(largest.without_answer(), Patience::Full)?);
        }
        let mut untried = Vec::new();
        if self.programs.size_calls == 0 {
            untried.push("large inputs, since the generator does not call `dice.size`".to_string());
        }
        untried.extend(
            self.missing_limits
                .as_ref()
                .map(|file| format!("the statement's limits, since they are not in {file}")),
        );
        if !judge.program.second_build().is_some_and(Program::has_checks) {
            untried.push(
                "overflow checks or a sanitizer, since this program has no such build".to_string(),
            );
        }
        let on_the_checker =
            judge.comparison.note_on_the_checker().map(|note| format!("Note: {note}."));
        let notes = [self.vetting.note.take(), on_the_checker].map(Option::unwrap_or_default);
        Ok(self.coverage.in_words(&self.seed_in_words(), untried) + &paragraphs(&notes))
    }
}
