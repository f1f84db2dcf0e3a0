//! The one policy for the second build, which has overflow checks or sanitizers in it.
//!
//! In `stress`, what it finds on a case that has passed is a failure. After any other failure it
//! only explains. Its time and its memory never count, since it needs more than a judge's build.

use super::Judge;
use super::compare::Texts;
use super::comparison::Comparison;
use super::fault::Fault;
use super::limits::Patience;
use super::run::{Run, Verdict};
use super::shown::Shown;
use crate::tools::solution::Program;
use crate::tools::solution::editions::QUICK;
use crate::tools::solution::sanitizer::{CompilerWarning, Finding};
use std::sync::atomic::AtomicBool;

const OUTPUT_CHANGES: &str = "\
A second build gives another output. Is something read before it is set, or left to chance?";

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

/// Fails a run that has passed, if the second build reports a fault or gives a wrong output.
pub fn check(judge: &Judge, run: &mut Run, is_cancelled: &AtomicBool) -> Result<(), Fault> {
    let Some(checked) = judge.program.second_build().filter(|it| it.has_checks()) else {
        return Ok(());
    };
    let (ceiling, input) = (&judge.pace.of_the_second_build, &run.case.input);
    if !ceiling.admits(input)? {
        return Ok(());
    }
    let second = judge_of(checked, judge).run_until(is_cancelled, &run.case, Patience::Full)?;
    ceiling.note(input, second.output.end, is_cancelled)?;
    // Words that the first build has printed too are the program's own.
    let is_new = checked.finding_in(&run.output).is_none();
    let finding = checked.finding_in(&second.output);
    run.finding = finding.filter(|it| is_new && !it.may_be_due_to_the_checks());
    run.evidence.has_a_second_build = second.output.end.is_success();
    if run.finding.is_none() && has_another_output(judge, run, &second)? {
        let output = Shown::of(&second.printed, &run.case).under("Its output");
        run.rejection = Some(format!("{OUTPUT_CHANGES}\n{output}"));
        run.verdict = Verdict::UndefinedBehaviour;
    }
    if let Some(finding) = &run.finding {
        let is_an_overflow = finding.is_an_overflow();
        run.verdict = if is_an_overflow { Verdict::Overflow } else { Verdict::UndefinedBehaviour };
    }
    Ok(())
}

/// Whether the second build's output is wrong or, with nothing to judge it, is not the first's.
fn has_another_output(judge: &Judge, first: &Run, second: &Run) -> Result<bool, String> {
    match (judge.comparison, second.verdict) {
        (Comparison::Lines { tolerances, .. }, Verdict::Passed) if first.case.answer.is_none() => {
            Ok(!Texts::of(&first.printed, &second.printed)?.agree(tolerances.of(None))?)
        }
        (_, verdict) => Ok(verdict == Verdict::WrongAnswer),
    }
}

pub fn explain(judge: &Judge, failure: &Run) -> Result<Findings, Fault> {
    if failure.verdict.has_right_answer() || failure.verdict == Verdict::OutOfMemory {
        return Ok(Findings::default());
    }
    let is_its_own = failure.verdict.is_by_the_second_build();
    let is_quick = !is_its_own && failure.output.usage.cpu_time < QUICK;
    let draft = is_quick.then(|| judge.program.draft()).flatten();
    let Some(checked) = draft.or_else(|| judge.program.second_build()) else {
        return Ok(Findings::default());
    };
    let mut findings = Findings { warnings: checked.compiler_warnings(), ..Findings::default() };
    if is_its_own {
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
