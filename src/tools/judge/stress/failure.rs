//! Shrinks, confirms and explains a failure. It is reported whatever goes wrong in that.

use super::Stress;
use super::inputs::Shrunk;
use super::search::{Found, Search};
use crate::tools::judge::background::{Background, note_on_a_failed_step};
use crate::tools::judge::case::Case;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::report::{self, Report};
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::{Judge, Turn, shown};
use std::ops::ControlFlow;
use std::time::Duration;

/// How often the counter-example is run, to see that it always fails in the same way.
const REPEATS: usize = 6;
/// A run that takes longer is repeated only once.
const SLOW: Duration = Duration::from_millis(500);
const FLAKY: &str = "The program is flaky: run again on the same input, it gave another result.";
const DOUBT: &str = "\
The two agree on every small input, so the brute force may be the wrong one: was it written
for sizes like these?";

impl Stress<'_> {
    /// `None` if the failure was only a sign, and its answer has now shown the output to be right.
    /// `passed` is how many small inputs the program got right.
    pub(super) fn report_a_failure(
        &self,
        judge: &Judge,
        Found { place, run: first }: Found,
        passed: usize,
    ) -> Result<Option<Report>, Fault> {
        let Search { answers, sampling, .. } = self.search;
        let uses_second_build = first.verdict.is_by_the_second_build();
        let judge = &Judge { uses_second_build, ..judge.clone() };
        let first_bytes = first.case.input.len();
        let had_an_answer = first.case.answer.is_some();
        let is_in_doubt = first.verdict == Verdict::WrongAnswer
            && had_an_answer
            && !first.case.is_small()
            && answers.brute_force().is_some();
        // Extra output shows on any input, so there is nothing to shrink or to explain.
        let is_only_extra = first.verdict.has_right_answer();
        let (mut failure, shrunk, is_flaky) = if is_only_extra {
            let remark =
                format!("All {passed} answers are right, but a judge rejects any other text.");
            (first, Shrunk { remark, ..Shrunk::default() }, false)
        } else {
            self.smallest_failure(judge, first)
        };

        // An input that has become shorter may now be within the brute force's reach.
        let may_get_an_answer = had_an_answer || shown::is_whole(&failure.case);
        if failure.case.answer.is_none()
            && (may_get_an_answer || judge.failing_sign.is_some())
            && let Ok(case) = answers.answered(failure.case.clone(), &false.into())
        {
            failure.case = case;
            if judge.failing_sign.is_some() && failure.case.answer.is_some() {
                match judge.run(&failure.case, Patience::Full)? {
                    run if run.verdict == Verdict::Passed => return Ok(None),
                    run if failure.verdict == Verdict::WrongAnswer => failure = run,
                    _ => {}
                }
            }
        }

        let mut background = Background::of(judge, &failure);
        background.ending.push(if is_flaky { FLAKY.to_string() } else { shrunk.remark });
        background.ending.extend(is_in_doubt.then(|| DOUBT.to_string()));
        if !is_only_extra && !is_flaky && !uses_second_build {
            let cause = judge.explainer.cause_of(&failure, judge, answers, sampling.seed);
            background.cause = background.or_a_note("look for the cause", cause);
        }
        if !shown::is_whole(&failure.case) {
            background.of_the_input.push(shrunk.description);
        }
        let kept = self.keeping.keep(&failure.case, judge.explainer);
        background.of_the_input.extend(kept.clone());

        let mut text =
            format!("{} on {place}{}", report::title(judge, &failure), self.seed_in_words());
        if failure.case.input.len() < first_bytes {
            text += &format!(", shrunk from {first_bytes} bytes to {}", failure.case.input.len());
        }
        text += &format!(".\n{}", report::failure(judge, &failure, &background));
        match kept {
            Ok(_) => Ok(Some(Report { text, has_passed: false })),
            Err(error) => Err(format!("{error}\n\n{}", text.trim_end()).into()),
        }
    }

    /// Gives the run to report, what came of shrinking, and whether the program is flaky.
    fn smallest_failure(&self, judge: &Judge, first: Run) -> (Run, Shrunk, bool) {
        let Search { inputs, answers, sampling } = self.search;
        let shrink_and_confirm = || {
            let mut shrunk = inputs.shrink(&first, judge, answers, sampling.seed)?;
            let (failure, is_flaky) = confirm(judge, shrunk.case.take(), first.clone())?;
            Ok((failure, shrunk, is_flaky))
        };
        shrink_and_confirm().unwrap_or_else(|fault| {
            let remark = note_on_a_failed_step("shrink the input", fault);
            (first, Shrunk { remark, ..Shrunk::default() }, false)
        })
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
