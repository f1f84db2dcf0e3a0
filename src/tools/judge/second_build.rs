//! The one policy for the second build, which has overflow checks or sanitizers in it.
//!
//! In `stress`, what it finds on a case that has passed is a failure. After any other failure it
//! only explains. Its time and its memory never count, since it needs more than a judge's build.

use super::Judge;
use super::fault::Fault;
use super::limits::Patience;
use super::run::{Run, Verdict};
use crate::tools::solution::Program;
use crate::tools::solution::editions::QUICK;
use crate::tools::solution::sanitizer::{CompilerWarning, Finding};
use std::sync::atomic::AtomicBool;

const OUTPUT_CHANGES: &str = "\
The second build gives a wrong output. Is something read before it is set, or left to chance?";

/// What the second build has to say of a failure.
#[derive(Default)]
pub struct Findings {
    pub finding: Option<Finding>,
    /// Whether the finding comes from one of the largest inputs, and not from the failing one.
    pub is_on_another_input: bool,
    pub warnings: Vec<CompilerWarning>,
}

fn judge_of<'a>(checked: &'a Program, judge: &'a Judge) -> Judge<'a> {
    Judge { limits: judge.limits.for_a_second_build(), ..judge.of(checked) }
}

/// Fails a run that has passed, if the second build stops at a fault or gives a wrong output.
pub fn check(judge: &Judge, run: &mut Run, is_cancelled: &AtomicBool) -> Result<(), Fault> {
    let Some(checked) = judge.program.second_build() else { return Ok(()) };
    let second = judge_of(checked, judge).run_until(is_cancelled, &run.case, Patience::Full)?;
    let finding = checked.finding_in(&second.output).filter(|it| !it.may_be_due_to_the_checks());
    let changes = || Finding { place: None, message: OUTPUT_CHANGES.into() };
    run.finding = finding.or_else(|| (second.verdict == Verdict::WrongAnswer).then(changes));
    if let Some(finding) = &run.finding {
        let is_an_overflow = finding.is_an_overflow();
        run.verdict = if is_an_overflow { Verdict::Overflow } else { Verdict::UndefinedBehaviour };
    }
    Ok(())
}

pub fn explain(judge: &Judge, failure: &Run) -> Result<Findings, Fault> {
    if failure.verdict.has_right_answer() || failure.verdict == Verdict::OutOfMemory {
        return Ok(Findings::default());
    }
    let is_quick = failure.finding.is_none() && failure.output.usage.cpu_time < QUICK;
    let draft = is_quick.then(|| judge.program.draft()).flatten();
    let Some(checked) = draft.or_else(|| judge.program.second_build()) else {
        return Ok(Findings::default());
    };
    let mut findings = Findings { warnings: checked.compiler_warnings(), ..Findings::default() };
    if failure.finding.is_some() {
        return Ok(Findings { finding: failure.finding.clone(), ..findings });
    }
    let judge = &judge_of(checked, judge);
    let run = judge.run_unjudged(&failure.case, Patience::after(failure.verdict))?;
    findings.finding = checked.finding_in(&run.output);
    if findings.finding.is_none() && run.verdict != Verdict::Timeout && checked.has_sanitizers() {
        findings.finding = find_on_the_largest(judge)?;
        findings.is_on_another_input = findings.finding.is_some();
    } else if !matches!(failure.verdict, Verdict::Crash(_)) {
        // A deep recursion may fit the stack of a judge's build, and not that of this one.
        findings.finding.take_if(|finding| finding.may_be_due_to_the_checks());
    }
    Ok(findings)
}

/// Tries the sanitizers on the largest inputs. Say that an array's rows are one column short: a
/// smaller input only spills into the next row, which the sanitizers allow, but the largest spills
/// past the array's end.
fn find_on_the_largest(judge: &Judge) -> Result<Option<Finding>, Fault> {
    for case in judge.explainer.largest_cases() {
        let run = judge.run_unjudged(&case, Patience::Full)?;
        let finding = judge.program.finding_in(&run.output);
        if finding.is_some() || run.verdict == Verdict::Timeout {
            return Ok(finding);
        }
    }
    Ok(None)
}
