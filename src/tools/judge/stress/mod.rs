//! `stress`: looks for an input on which a program fails, shrinks it, and reports it.
//!
//! Its [`inputs`] and its [`answers`] are handed in: each is built in, or comes from someone's own
//! program. The program that is judged is never blamed for their faults.

pub mod answers;
pub mod brute_force;
mod coverage;
mod failure;
pub mod generator;
pub mod inputs;
pub mod keeping;
pub mod search;
mod small_time;
mod suspects;
mod tally;
mod vetting;

use super::background::Background;
use super::fault::Fault;
use super::report::{self, Report};
use super::scoreboard::{Content, Scoreboard, TestCase};
use super::second_build::Findings;
use super::{Judge, Measured};
use crate::tools::solution::Program;
use crate::tools::text::paragraphs;
use coverage::Coverage;
use keeping::Keeping;
use search::{Found, Passes, Search};
use std::time::{Duration, Instant};
use vetting::Vetting;

pub const DEFAULT_SEED: u64 = 1;
/// With no `--cases`, no small input starts after this, unless it is required or the machine is busy.
pub const SMALL_INPUTS_TIME: Duration = Duration::from_secs(5);

const ONLY_STORED: &str = "\
This is a stored case, and no generated input fails. Can the generator give inputs like it?";

/// Which inputs to try.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub seed: u64,
    /// How many small ones. `None` is as many as fit in [`SMALL_INPUTS_TIME`].
    pub cases: Option<usize>,
    /// How long to go on, with inputs of all sizes.
    pub duration: Option<Duration>,
}

pub struct Stress<'a> {
    pub search: Search<'a>,
    pub stored: &'a [TestCase],
    pub keeping: &'a Keeping<'a>,
    /// What cannot be tried for want of a file, such as the statement's limits.
    pub gaps: Vec<String>,
}

impl Stress<'_> {
    pub fn run(&self, judge: &Judge) -> Result<Report, Fault> {
        let judge = &Judge { measured: Measured::LongestInputs, ..judge.clone() };
        let vetting = match self.search.answers.brute_force() {
            Some(brute) => vetting::vet(&brute.program, self.stored, judge)?,
            None => Vetting::default(),
        };
        let deadline = self.search.sampling.duration.map(|duration| Instant::now() + duration);
        let mut passes = Passes { deadline, ..Passes::default() };
        passes.coverage.has_an_answer = vetting.has_answered;
        let mut report = self.report(judge, passes)?;
        report.text += &paragraphs(&[vetting.note.unwrap_or_default()]);
        Ok(report)
    }

    /// A generated failure goes before a stored one, since it can be shrunk.
    fn report(&self, judge: &Judge, mut passes: Passes) -> Result<Report, Fault> {
        let found = self.search.run(judge, &mut passes)?;
        if let Some(report) = self.report_what_failed(judge, found, &mut passes)? {
            return Ok(report);
        }
        let found = self.search.go_on(judge, &mut passes)?;
        if let Some(report) = self.report_what_failed(judge, found, &mut passes)? {
            return Ok(report);
        }
        match self.failure_of_a_stored_case(judge, &mut passes.coverage)? {
            Some(text) => Ok(Report { text, has_passed: false }),
            None => Ok(self.report_a_pass(judge, &passes.coverage)),
        }
    }

    /// The report of the failure that was found, or else of a suspect that nothing clears.
    fn report_what_failed(
        &self,
        judge: &Judge,
        found: Option<Found>,
        passes: &mut Passes,
    ) -> Result<Option<Report>, Fault> {
        let Passes { coverage, suspects, kept, .. } = passes;
        if let Some(found) = found {
            return self.report_a_failure(judge, found, coverage.small);
        }
        let stored = self.stored.iter().filter_map(TestCase::ready);
        let cases = stored.chain(kept.iter().map(|(_, case)| case));
        let answered: Vec<_> = cases.filter(|case| case.answer.is_some()).collect();
        for (sign, found) in suspects.take_remaining(judge, &answered)? {
            let judge = &Judge { failing_sign: Some(sign), ..judge.clone() };
            if let Some(report) = self.report_a_failure(judge, found, coverage.small)? {
                return Ok(Some(report));
            }
        }
        Ok(None)
    }

    /// Runs the stored cases as `test` does, and gives the report if one fails.
    fn failure_of_a_stored_case(
        &self,
        judge: &Judge,
        coverage: &mut Coverage,
    ) -> Result<Option<String>, Fault> {
        let judge = &Judge { measured: Measured::All, ..judge.clone() };
        let board = Scoreboard::of(judge, self.stored)?;
        if let Some((index, run)) = &board.failure {
            let TestCase { name, remark, .. } = &self.stored[*index];
            let mut background = Background::of(judge, run);
            background.ending.push(ONLY_STORED.to_string());
            let details = report::failure(judge, run, &background);
            return Ok(Some(format!(
                "{} on {name}{remark}.\n{details}",
                report::title(judge, run)
            )));
        }
        for score in board.scores.iter().flatten() {
            coverage.stored += 1;
            coverage.usage = coverage.usage.max(score.usage);
        }
        Ok(self.stored.iter().find_map(|case| match &case.content {
            Content::Faulty(reason) => Some(format!(
                "Failed on {}: {reason}.\n\nThe program fails no input that could be run.\n",
                case.name
            )),
            Content::Ready(_) | Content::Skipped(_) => None,
        }))
    }

    /// As in ` (seed 1)`. It is empty if the seed would not give the same inputs again.
    fn seed_in_words(&self) -> String {
        match self.search.inputs.follows_its_seed() {
            true => format!(" (seed {})", self.search.sampling.seed),
            false => String::new(),
        }
    }

    fn report_a_pass(&self, judge: &Judge, coverage: &Coverage) -> Report {
        let checked = judge.program.second_build();
        let has_checks = checked.is_some_and(Program::has_checks);
        let mut gaps = coverage.gaps(has_checks);
        gaps.extend(self.search.inputs.gap());
        gaps.extend_from_slice(&self.gaps);
        if judge.program.could_have_checks() && !has_checks {
            gaps.push("a sanitizer, since the compiler could not build with one".to_string());
        }
        let mut text = coverage.in_words(&self.seed_in_words());
        text.extend(gaps.iter().map(|gap| format!("Not tried: {gap}.\n")));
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
}
