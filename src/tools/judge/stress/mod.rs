//! `stress`: looks for an input on which a program fails, shrinks it, and reports it.
//!
//! Its [`inputs`] and its [`answers`] are handed in: each is built in, or comes from someone's own
//! program. The program that is judged is never blamed for their faults.

pub mod answers;
mod coverage;
pub mod generator;
pub mod inputs;
pub mod keeping;
pub mod search;
mod tally;
mod vetting;

use super::background::Background;
use super::case::Case;
use super::fault::Fault;
use super::limits::Patience;
use super::report::{self, Report};
use super::run::Run;
use super::scoreboard::TestCase;
use super::second_build::Findings;
use super::{Judge, Measured, Turn, shown};
use crate::tools::solution::Program;
use crate::tools::text::paragraphs;
use coverage::Coverage;
use inputs::Shrunk;
use keeping::Keeping;
use search::{Found, Search};
use std::ops::ControlFlow;
use std::time::Duration;
use vetting::Vetting;

pub const DEFAULT_SEED: u64 = 1;
/// With no `--cases`, no small input starts after this, unless it is required.
pub const SMALL_INPUTS_TIME: Duration = Duration::from_secs(5);
/// How often the counter-example is run, to see that it always fails in the same way.
const REPEATS: usize = 6;
/// A run that takes longer is repeated only once.
const SLOW: Duration = Duration::from_millis(500);
const FLAKY: &str = "The program is flaky: run again on the same input, it gave another result.";

/// Which inputs to try.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub seed: u64,
    /// How many small ones. `None` is as many as fit in [`SMALL_INPUTS_TIME`].
    pub cases: Option<usize>,
}

pub struct Stress<'a> {
    pub search: Search<'a>,
    pub stored: &'a [TestCase],
    pub keeping: &'a Keeping<'a>,
    /// The path of `limits.txt`, if the statement's limits are not known.
    pub missing_limits: Option<String>,
}

impl Stress<'_> {
    pub fn run(&self, judge: &Judge) -> Result<Report, Fault> {
        let judge = &Judge { measured: Measured::LongestInputs, ..judge.clone() };
        let vetting = match self.search.answers.brute_force() {
            Some(brute) => vetting::vet(brute, self.stored, judge)?,
            None => Vetting::default(),
        };
        let coverage = &mut Coverage::default();
        coverage.has_an_answer = vetting.has_answered;
        let mut report = match self.search.run(judge, coverage)? {
            Some(found) => self.report_a_failure(judge, found, coverage)?,
            None => self.report_a_pass(judge, coverage),
        };
        report.text += &paragraphs(&[vetting.note.unwrap_or_default()]);
        Ok(report)
    }

    /// As in ` (seed 1)`. It is empty if the seed would not give the same inputs again.
    fn seed_in_words(&self) -> String {
        match self.search.inputs.follows_its_seed() {
            true => format!(" (seed {})", self.search.sampling.seed),
            false => String::new(),
        }
    }

    fn report_a_pass(&self, judge: &Judge, coverage: &Coverage) -> Report {
        let mut untried = Vec::from_iter(self.search.inputs.gap());
        let limits = self.missing_limits.as_ref();
        untried.extend(
            limits.map(|file| format!("the statement's limits, since they are not in {file}")),
        );
        let checked = judge.program.second_build();
        if !checked.is_some_and(Program::has_checks) {
            untried.push(
                "overflow checks or a sanitizer, since this program has no such build".to_string(),
            );
        }
        let mut text = coverage.in_words(&self.seed_in_words(), untried);
        text += &coverage.warnings.in_words(judge);

        // "May be used uninitialized" is said of many a right program, so a pass leaves that out.
        let mut warnings = checked.map(Program::compiler_warnings).unwrap_or_default();
        warnings.retain(|warning| warning.is_certain);
        if !warnings.is_empty() {
            text += "Warning: the answers are right here, but may not be on a judge.\n";
            text += &report::second_build::in_words(
                &Findings { warnings, ..Findings::default() },
                judge.program,
            );
        }
        text.extend(judge.comparison.note_on_the_checker().map(|note| format!("Note: {note}.\n")));
        Report { text, has_passed: true }
    }

    fn report_a_failure(
        &self,
        judge: &Judge,
        Found { place, run: first }: Found,
        coverage: &Coverage,
    ) -> Result<Report, Fault> {
        let Search { inputs, answers, sampling } = self.search;
        let judge = &Judge { uses_second_build: first.finding.is_some(), ..judge.clone() };
        let first_bytes = first.case.input.len();
        // Extra output shows on any input, so there is nothing to shrink or to explain.
        let is_only_extra = first.verdict.has_right_answer();
        let (mut failure, shrunk, is_flaky) = if is_only_extra {
            let remark = format!(
                "All {} answers are right, but a judge rejects any other text.",
                coverage.small
            );
            (first, Shrunk { remark, ..Shrunk::default() }, false)
        } else {
            let mut shrunk = inputs.shrink(&first, judge, answers, sampling.seed)?;
            let (failure, is_flaky) = confirm(judge, shrunk.case.take(), first)?;
            (failure, shrunk, is_flaky)
        };

        let mut background = Background::of(judge, &failure)?;
        background.ending.push(if is_flaky { FLAKY.to_string() } else { shrunk.remark });
        if !is_only_extra && !is_flaky && failure.finding.is_none() {
            background.cause = judge.explainer.cause_of(&failure, judge, answers, sampling.seed)?;
        }
        if !shown::is_whole(&failure.case) {
            background.of_the_input.push(shrunk.description);
        } else if failure.case.answer.is_none() {
            // An input that has become this short may be within the brute force's reach.
            failure.case =
                answers.answered(failure.case.clone(), &false.into()).unwrap_or(failure.case);
        }
        // The failure is reported even if it cannot be saved.
        let kept = self.keeping.keep(&failure.case, judge.explainer);
        background.of_the_input.extend(kept.clone());

        let mut text =
            format!("{} on {place}{}", report::title(judge, &failure), self.seed_in_words());
        if failure.case.input.len() < first_bytes {
            text += &format!(", shrunk from {first_bytes} bytes to {}", failure.case.input.len());
        }
        text += &format!(".\n{}", report::failure(judge, &failure, &background));
        match kept {
            Ok(_) => Ok(Report { text, has_passed: false }),
            Err(error) => Err(format!("{error}\n\n{}", text.trim_end()).into()),
        }
    }
}

/// Runs the smallest failure again, with the whole time limit. Gives the run to report, which is
/// the first if that one does not repeat, and whether the program is flaky.
fn confirm(judge: &Judge, smallest: Option<Case>, first: Run) -> Result<(Run, bool), Fault> {
    let is_past_a_limit = first.verdict.is_past_a_limit();
    let answer_of = |run: &Run| run.numbers.as_ref().map(|numbers| numbers.taken.answer.clone());
    // What follows a wrong first number may vary, as a time does.
    let start_of = |run: &Run| run.numbers.as_ref()?.wrong_start().cloned();
    let (case, mut results) = match smallest {
        Some(case) => (case, Vec::new()),
        // A hang has had the whole time limit twice already.
        None if is_past_a_limit => return Ok((first, false)),
        None => (first.case.clone(), vec![(answer_of(&first), start_of(&first))]),
    };
    let count = if is_past_a_limit || first.output.usage.cpu_time > SLOW { 1 } else { REPEATS };
    let mut turns = (0..count).map(|_| Turn::of(case.clone(), Patience::Full));
    let (mut repeated, mut has_differed) = (None, false);
    judge.run_each(&mut turns, &mut |run| {
        let run = run.expect("no turn drops its case");
        results.push((answer_of(&run), start_of(&run)));
        let is_alike =
            run.verdict == first.verdict || (is_past_a_limit && run.verdict.is_past_a_limit());
        has_differed |= !is_alike;
        repeated = is_alike.then_some(run).or(repeated.take());
        ControlFlow::Continue(())
    })?;
    has_differed |= results.iter().any(|(answer, _)| *answer != results[0].0);
    let starts_equally_wrong =
        results.iter().all(|(_, start)| start.is_some() && *start == results[0].1);
    // A hang that ends when it gets more time was only a slow run.
    Ok((repeated.unwrap_or(first), has_differed && !is_past_a_limit && !starts_equally_wrong))
}
