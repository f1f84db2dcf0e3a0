//! Shows the line of a C or C++ program's undefined behaviour. It never changes a verdict.

use super::judge::Judge;
use super::pace::Patience;
use super::verdict::{Run, Verdict};
use crate::tools::cases::Case;
use crate::tools::cases::random::Rng;
use crate::tools::solution::Program;
use crate::tools::solution::sanitizer::{CompilerWarning, Finding, first_finding};
use crate::tools::text::printable;
use std::ops::ControlFlow;

const MAX_WARNINGS: usize = 3;

/// What the sanitizers find on a case that has failed, and what the compiler warns of.
pub fn after_a_failure(judge: &Judge, case: &Case) -> Result<String, String> {
    let Some((checked, warnings)) = judge.program.with_sanitizers() else {
        return Ok(String::new());
    };
    let checked_judge = judge.of_another_build(&checked);
    let run = checked_judge.run(case.clone(), Patience::Full)?;
    let finding = finding_in(&run, &checked);
    if finding.is_none()
        && run.verdict != Verdict::Timeout
        && let Some(finding) = find_on_the_largest(&checked_judge)?
    {
        let text = in_words(Some(finding), &warnings, &checked);
        return Ok(format!("On another input, of the largest size:\n{text}"));
    }
    Ok(in_words(finding, &warnings, &checked))
}

/// Tries the sanitizers on the largest inputs. Say that an array's rows are one column short: a
/// smaller input only spills into the next row, which the sanitizers allow, but the largest spills
/// past the array's end.
fn find_on_the_largest(judge: &Judge) -> Result<Option<Finding>, String> {
    let (generator, rng) = (&judge.problem.generator, &mut Rng::new(1));
    for style in generator.styles {
        let largest = Case::solved(style(&generator.greatest_sizes(), rng));
        let run = judge.run(largest, Patience::Full)?;
        let finding = finding_in(&run, judge.program);
        if finding.is_some() || run.verdict == Verdict::Timeout {
            return Ok(finding);
        }
    }
    Ok(None)
}

/// A warning of undefined behaviour on cases that the program has passed.
pub fn after_a_pass(judge: &Judge, cases: Vec<Case>) -> Result<Option<String>, String> {
    let Some((checked, mut warnings)) = judge.program.with_sanitizers() else {
        return Ok(None);
    };
    let mut first_failure = None;
    judge.of_another_build(&checked).run_each(
        &mut cases.into_iter(),
        Patience::Full,
        &mut |run| {
            if run.verdict.has_right_answer() {
                return ControlFlow::Continue(());
            }
            first_failure = Some(run);
            ControlFlow::Break(())
        },
    )?;
    let finding = first_failure.as_ref().and_then(|run| finding_in(run, &checked));
    // This build lays memory out in another way, and fills it with junk if the compiler can.
    let has_changed = first_failure.is_some_and(|run| run.verdict == Verdict::WrongAnswer);
    // "May be used uninitialized" is said of many a right program, so it needs a sign of trouble.
    warnings.retain(|warning| warning.is_certain || finding.is_some() || has_changed);

    let mut text = in_words(finding, &warnings, &checked);
    if has_changed {
        text +=
            "An answer changes in a build with other flags. Is something read before it is set?";
    }
    let heading = "the answers are right here, but may not be on a judge.";
    Ok((!text.is_empty()).then(|| format!("{heading}\n{}", text.trim_end())))
}

fn finding_in(run: &Run, checked: &Program) -> Option<Finding> {
    first_finding(&run.output.stderr, checked.file_name()?)
}

fn in_words(finding: Option<Finding>, warnings: &[CompilerWarning], program: &Program) -> String {
    let located = |Finding { line, message }: &Finding| {
        let name = program.file_name().unwrap_or_default();
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        printable(&format!("{name}{line}: {message}"), 200)
    };
    let mut text = String::new();
    if let Some(finding) = finding {
        text += &format!("The sanitizers stop at {}\n", located(&finding));
        if let Some(code) = finding.line.and_then(|line| program.line(line)) {
            text += &format!("  {}\n", printable(code.trim(), 76));
        }
    }
    for warning in warnings.iter().take(MAX_WARNINGS) {
        text += &format!("The compiler warns of {}\n", located(&warning.finding));
    }
    text
}
