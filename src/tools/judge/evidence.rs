//! Weighs a run by all that can judge it, whatever the size of its input.
//!
//! How the run ended is always known. Its input may have an answer, its problem a checker, and its
//! program a second build. What could not be used is noted, so that a pass can say so.

use super::checker::Checker;
use super::excerpt::has_uncaught_exception;
use super::fault::Fault;
use super::run::{Run, Verdict};
use super::{Judge, second_build};
use crate::tools::solution::process::End;
use std::sync::atomic::AtomicBool;

const NO_TEXT: &str = "The program printed nothing, although every known answer has some text.";
const AS_ITS_OWN_ANSWER: &str =
    "This input has no answer, so the checker got the output as that too.";

/// What a run that has passed was weighed by.
#[derive(Clone, Default)]
pub struct Evidence {
    /// Whether the output has been held against an answer.
    pub is_compared: bool,
    /// Whether the problem's checker was due to look at the output, and could not.
    pub lacks_the_checker: bool,
    /// Whether the second build has run the input to its end.
    pub has_a_second_build: bool,
    pub signs: Vec<Sign>,
    /// What the checker said, if there is a [`Sign::Rejection`].
    rejection: Option<String>,
}

/// A sign of a fault that shows with no answer. It proves nothing if a right run has it too: a
/// right output may be empty.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    UncaughtException,
    NoText,
    /// The checker rejects the output when that stands in for the answer.
    Rejection,
}

/// Gives a run its verdict.
pub fn weigh(judge: &Judge, run: &mut Run, is_cancelled: &AtomicBool) -> Result<(), Fault> {
    match judge.comparison.checker() {
        Some(checker) if run.case.answer.is_none() || !run.case.is_small() => {
            check_if_possible(judge, checker, run, is_cancelled)?;
        }
        _ => judge.comparison.decide(run, is_cancelled)?,
    }
    if run.verdict != Verdict::Passed {
        return Ok(());
    }
    run.evidence.is_compared = run.case.answer.is_some() && !run.evidence.lacks_the_checker;
    if has_uncaught_exception(&run.output.stderr) {
        run.evidence.signs.insert(0, Sign::UncaughtException);
    }
    if run.printed.is_blank() {
        run.evidence.signs.push(Sign::NoText);
    }
    let counts = |sign: &Sign| run.case.answer.is_none() && run.evidence.signs.contains(sign);
    match judge.failing_sign.filter(counts) {
        Some(sign) => fail_for(sign, run),
        None if judge.uses_second_build => second_build::check(judge, run, is_cancelled)?,
        None => {}
    }
    Ok(())
}

/// Makes a sign that a run has into its verdict.
pub fn fail_for(sign: Sign, run: &mut Run) {
    (run.verdict, run.rejection) = match (sign, run.output.end) {
        (Sign::UncaughtException, End::Exited(status)) => (Verdict::Crash(status), None),
        (Sign::NoText, _) => (Verdict::WrongAnswer, Some(NO_TEXT.to_string())),
        _ => {
            let words = run.evidence.rejection.as_deref().unwrap_or_default().trim_end();
            (Verdict::WrongAnswer, Some(format!("{words}\n{AS_ITS_OWN_ANSWER}")))
        }
    };
}

/// Asks the checker where it may be unable to tell: about an input that may be too large for it, or
/// with the output as its own answer.
fn check_if_possible(
    judge: &Judge,
    checker: &Checker,
    run: &mut Run,
    is_cancelled: &AtomicBool,
) -> Result<(), Fault> {
    let (ceiling, input) = (&checker.program.ceiling, &run.case.input.clone());
    if run.verdict != Verdict::Passed {
        return Ok(());
    }
    if !ceiling.admits(input)? {
        run.evidence.lacks_the_checker = true;
        return Ok(());
    }
    let checked = match run.case.answer {
        Some(_) => judge.comparison.decide(run, is_cancelled),
        None => {
            checker.rejection_as_the_answer(&run.printed, &run.case, is_cancelled).map(|words| {
                run.evidence.signs.extend(words.as_ref().map(|_| Sign::Rejection));
                run.evidence.rejection = words;
            })
        }
    };
    match checked.as_ref().err().and_then(Fault::end) {
        Some(end)
            if run.case.answer.is_none() || matches!(end, End::TimedOut | End::OutOfMemory) =>
        {
            run.evidence.lacks_the_checker = true;
            Ok(ceiling.note(input, end, is_cancelled)?)
        }
        _ => checked,
    }
}
