//! `stress`: looks for an input on which a program fails, shrinks it, and reports it.
//!
//! The inputs come from a [`Source`]: what is built in for our three problems, or else someone's
//! own generator, in [`generator`]. Both run them through one [`Tally`](tally::Tally).

pub mod generator;
pub mod keeping;
pub mod tally;

use super::case::Case;
use super::fault::Fault;
use super::limits::Patience;
use super::report::{self, Background, Report};
use super::run::Run;
use super::{Judge, Turn};
use crate::tools::builtin::explain::observation::Outcome;
use crate::tools::text::paragraphs;
use keeping::Keeping;
use std::ops::ControlFlow;
use std::time::Duration;

pub const DEFAULT_SEED: u64 = 1;
/// With no `--cases`, no random input starts after this.
pub const RANDOM_CASES_TIME: Duration = Duration::from_secs(5);
/// How often the counter-example is run, to see that it always fails in the same way.
const REPEATS: usize = 6;
/// A run that takes longer is repeated only once.
const SLOW: Duration = Duration::from_millis(500);
const FLAKY: &str = "The program is flaky: run again on the same input, it gave another result.";

/// Which inputs to try.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub seed: u64,
    /// How many. `None` is as many as fit in [`RANDOM_CASES_TIME`].
    pub cases: Option<usize>,
}

/// The first failure of a search.
pub struct Found {
    /// Its place among the inputs, as in `case 5 (seed 1)`.
    pub place: String,
    pub run: Run,
}

/// A smaller input that has failed as the first did.
pub struct Shrunk {
    pub case: Case,
    /// What the program did on it, if it is a built-in case.
    pub outcome: Option<Outcome>,
}

/// Where the inputs come from, and what is known of them.
pub trait Source {
    /// Runs the inputs up to the first that fails.
    fn search(&mut self, judge: &Judge) -> Result<Option<Found>, Fault>;

    /// `None` if no smaller input fails.
    fn shrink(&mut self, judge: &Judge, first: &Run) -> Result<Option<Shrunk>, Fault>;

    /// What else a report can say of this failure. A flaky program's outputs show no cause.
    fn explain(
        &mut self,
        judge: &Judge,
        failure: &mut Run,
        is_flaky: bool,
    ) -> Result<Background, Fault>;

    /// What a search that has found nothing rests on.
    fn describe_a_pass(&mut self, judge: &Judge) -> Result<String, Fault>;
}

pub fn run(judge: &Judge, source: &mut dyn Source, keeping: &Keeping) -> Result<Report, Fault> {
    let Some(Found { place, run: first }) = source.search(judge)? else {
        return Ok(Report { text: source.describe_a_pass(judge)?, has_passed: true });
    };
    let judge = &Judge { uses_second_build: first.finding.is_some(), ..judge.clone() };
    let (title, first_bytes) = (report::title(judge, &first), first.case.input_bytes());
    let (mut failure, is_flaky) = match first.verdict.has_right_answer() {
        // Extra output shows on any input, so there is nothing to shrink.
        true => (first, false),
        false => confirm(judge, source.shrink(judge, &first)?, first)?,
    };
    let mut background = source.explain(judge, &mut failure, is_flaky)?;

    let mut text = format!("{title} on {place}");
    if failure.case.input_bytes() < first_bytes {
        text += &format!(", shrunk from {first_bytes} bytes to {}", failure.case.input_bytes());
    }
    // The failure is reported even if it cannot be saved.
    let kept = keeping.keep(&failure.case, judge.builtin);
    background.ending.extend(is_flaky.then(|| FLAKY.to_string()));
    // A built-in case's likely cause matters most, and so stands last.
    match failure.case {
        Case::Builtin(_) => background.of_the_input.extend(kept.clone()),
        Case::Files(_) => background.ending.extend(kept.clone()),
    }
    text += &format!(".\n{}", report::failure(judge, &failure, &background)?);
    text += &paragraphs(&background.ending);
    match kept {
        Ok(_) => Ok(Report { text, has_passed: false }),
        Err(error) => Err(format!("{error}\n\n{}", text.trim_end()).into()),
    }
}

/// Runs the smallest failure again, with the whole time limit. Gives the run to report, which is
/// the first if that one does not repeat, and whether the program is flaky.
fn confirm(judge: &Judge, shrunk: Option<Shrunk>, first: Run) -> Result<(Run, bool), Fault> {
    let is_past_a_limit = first.verdict.is_past_a_limit();
    let Shrunk { case, outcome } = match shrunk {
        Some(shrunk) => shrunk,
        // A hang has had the whole time limit twice already.
        None if is_past_a_limit => return Ok((first, false)),
        None => {
            Shrunk { case: first.case.clone(), outcome: first.expected().map(|_| first.outcome()) }
        }
    };
    let count = if is_past_a_limit || first.output.usage.cpu_time > SLOW { 1 } else { REPEATS };
    let mut turns = (0..count).map(|_| Turn::of(case.clone(), Patience::Full));
    let (mut repeated, mut has_differed, mut starts) = (None, false, Vec::new());
    judge.run_each(&mut turns, &mut |run| {
        let run = run.expect("no turn drops its case");
        let is_alike = run.symptom() == first.symptom();
        has_differed |=
            !is_alike || outcome.as_ref().is_some_and(|outcome| *outcome != run.outcome());
        starts.push(run.start().answer.filter(|start| Some(start) != run.expected()));
        repeated = is_alike.then_some(run).or(repeated.take());
        ControlFlow::Continue(())
    })?;
    // What follows a wrong answer may vary, as a time does.
    let starts_equally_wrong = starts.iter().all(|start| start.is_some() && *start == starts[0]);
    // A hang that ends when it gets more time was only a slow run.
    Ok((repeated.unwrap_or(first), has_differed && !is_past_a_limit && !starts_equally_wrong))
}
