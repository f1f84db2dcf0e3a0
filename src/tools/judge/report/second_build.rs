//! Shows the line of an overflow or of undefined behaviour, by the program's second build.

use super::patience_after;
use crate::tools::judge::case::{BuiltinCase, Case};
use crate::tools::judge::fault::Fault;
use crate::tools::judge::limits::Patience;
use crate::tools::judge::run::{Run, Verdict};
use crate::tools::judge::{Judge, Turn};
use crate::tools::random::Rng;
use crate::tools::solution::Program;
use crate::tools::solution::editions::QUICK;
use crate::tools::solution::sanitizer::{CompilerWarning, Finding};
use crate::tools::text::printable;
use std::ops::ControlFlow;

const MAX_WARNINGS: usize = 3;
const ON_WRAPPING: &str = "\
A judge's build does not stop there: the number wraps round. Use a wider type, or
`wrapping_add` and its like if you mean that.";

/// What the second build finds on a case that has failed, and what its compiler warns of.
pub fn after_a_failure(judge: &Judge, failure: &Run) -> Result<String, Fault> {
    if failure.finding.is_some() {
        return Ok(in_words(failure.finding.as_ref(), &[], judge.program));
    }
    if failure.verdict.has_right_answer() || failure.verdict == Verdict::OutOfMemory {
        return Ok(String::new());
    }
    let draft = (failure.output.usage.cpu_time < QUICK).then(|| judge.program.draft()).flatten();
    let Some(checked) = draft.or_else(|| judge.program.second_build()) else {
        return Ok(String::new());
    };
    let memory_bytes = judge.limits.for_a_second_build().memory_bytes;
    let mut checked_judge = judge.of(checked);
    checked_judge.limits.memory_bytes = memory_bytes;
    let run = checked_judge.run(failure.case.without_answer(), patience_after(failure))?;
    let (finding, warnings) = (checked.finding_in(&run.output), checked.compiler_warnings());
    if finding.is_none()
        && run.verdict != Verdict::Timeout
        && let Some(finding) = find_on_the_largest(&checked_judge)?
    {
        let text = in_words(Some(&finding), &warnings, checked);
        return Ok(format!("On another input, of the largest size:\n{text}"));
    }
    // A deep recursion may fit the stack of a judge's build, and not that of this one.
    let is_a_crash = matches!(failure.verdict, Verdict::Crash(_));
    let finding = finding.filter(|finding| is_a_crash || !finding.may_be_due_to_the_checks());
    Ok(in_words(finding.as_ref(), &warnings, checked))
}

/// Tries the sanitizers on the largest inputs. Say that an array's rows are one column short: a
/// smaller input only spills into the next row, which the sanitizers allow, but the largest spills
/// past the array's end.
fn find_on_the_largest(judge: &Judge) -> Result<Option<Finding>, Fault> {
    let Some(problem) = judge.builtin.filter(|_| has_sanitizers(judge.program)) else {
        return Ok(None);
    };
    let (generator, rng) = (&problem.generator, &mut Rng::new(1));
    for style in generator.styles {
        let largest = BuiltinCase::solved(style(&generator.greatest_sizes(), rng));
        let run = judge.run(Case::Builtin(largest), Patience::Full)?;
        let finding = judge.program.finding_in(&run.output);
        if finding.is_some() || run.verdict == Verdict::Timeout {
            return Ok(finding);
        }
    }
    Ok(None)
}

fn has_sanitizers(program: &Program) -> bool {
    matches!(program.language(), Some("C" | "C++"))
}

/// A warning of undefined behaviour on built-in cases that the program has passed.
pub fn after_a_pass(judge: &Judge, cases: Vec<BuiltinCase>) -> Result<Option<String>, Fault> {
    let Some(checked) =
        has_sanitizers(judge.program).then(|| judge.program.second_build()).flatten()
    else {
        return Ok(None);
    };
    let mut first_failure = None;
    let mut turns = cases.into_iter().map(|case| Turn::of(Case::Builtin(case), Patience::Full));
    judge.of(checked).run_each(&mut turns, &mut |run| {
        first_failure = run.filter(|run| !run.verdict.has_right_answer());
        if first_failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let finding = first_failure.as_ref().and_then(|run| checked.finding_in(&run.output));
    // This build lays memory out in another way, and fills it with junk if the compiler can.
    let has_changed = first_failure.is_some_and(|run| run.verdict == Verdict::WrongAnswer);
    // "May be used uninitialized" is said of many a right program, so it needs a sign of trouble.
    let mut warnings = checked.compiler_warnings();
    warnings.retain(|warning| warning.is_certain || finding.is_some() || has_changed);

    let mut text = in_words(finding.as_ref(), &warnings, checked);
    if has_changed {
        text +=
            "An answer changes in a build with other flags. Is something read before it is set?";
    }
    let heading = "the answers are right here, but may not be on a judge.";
    Ok((!text.is_empty()).then(|| format!("{heading}\n{}", text.trim_end())))
}

pub fn in_words(
    finding: Option<&Finding>,
    warnings: &[CompilerWarning],
    program: &Program,
) -> String {
    let located = |Finding { line, message }: &Finding| {
        let name = program.file_name().unwrap_or_default();
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{name}{line}: {message}"), 200)
    };
    let mut text = String::new();
    if let Some(finding) = finding {
        let checks = if has_sanitizers(program) { "sanitizers" } else { "overflow checks" };
        text += &format!("The {checks} stop at {}\n", located(finding));
        if let Some(code) = finding.line.and_then(|line| program.line(line)) {
            text += &format!("  {}\n", printable(code.trim(), 76));
        }
        if !has_sanitizers(program) {
            text += &format!("{ON_WRAPPING}\n");
        }
    }
    for warning in warnings.iter().take(MAX_WARNINGS) {
        text += &format!("The compiler warns of {}\n", located(&warning.finding));
    }
    text
}
