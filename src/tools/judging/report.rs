//! Writes the report of a failed case of one of our three problems.
//!
//! A terminal shows the end of a long report, so what matters most comes last: first the picture,
//! then the input, then what the program did, the two answers and the cause.

use super::excerpt::{cause_of_crash, end_of, names_an_error, start_of};
use super::judge::Judge;
use super::pace::Patience;
use super::reading::{has_digit, read_printed};
use super::verdict::{Run, Verdict};
use super::{Report, remarks, undefined};
use crate::tools::cases::Input;
use crate::tools::cases::mistakes::Cause;
use crate::tools::explain::DIAGNOSING;
use crate::tools::explain::diagnosis::Diagnosis;
use crate::tools::explain::observation::{Crash, Outcome};
use crate::tools::solution::process::Task;
use crate::tools::solution::{Program, Unusable, editions};
use crate::tools::trace::Extent;

const MAX_INPUT_LINES: usize = 26;
const MAX_INPUT_BYTES: usize = 1000;
const EXCERPT_LINES: usize = 4;
pub const COMPILER_LINES: usize = 18;

/// Reports a file that cannot run. Its own fault, such as a compile error, gets a verdict. Any
/// other, such as a missing compiler, is an error.
pub fn unusable(reason: Unusable) -> Result<Report, String> {
    match reason {
        Unusable::CompileError(complaint) => {
            let errors = start_of(&complaint, COMPILER_LINES).join("\n");
            Ok(Report { text: format!("Compile error.\n\n{errors}\n"), has_passed: false })
        }
        Unusable::NoSolution(wanted) => {
            Ok(Report { text: format!("No solution.\n\n{wanted}\n"), has_passed: false })
        }
        Unusable::Error(message) => Err(message),
    }
}

pub fn verdict(judge: &Judge, run: &Run) -> String {
    let detail = match run.verdict {
        Verdict::Crash(status) => status.to_string(),
        Verdict::Timeout => format!("over {:?}", judge.pace.timeout),
        Verdict::Flood => format!("over {} MiB of output", Task::USUAL_MAX_STDOUT_BYTES >> 20),
        verdict => return verdict.name().to_string(),
    };
    format!("{} ({detail})", run.verdict.name())
}

/// All that comes below a report's title. `whereabouts` says how to get the input again.
pub fn failure(
    judge: &Judge,
    run: &Run,
    whereabouts: &str,
    diagnosis: Option<&Diagnosis>,
) -> Result<String, String> {
    let is_about_streams = diagnosis.is_some_and(Diagnosis::is_about_streams);
    let shows_picture = is_about_the_rules(run) && !is_about_streams;
    let undefined = match run.verdict.has_right_answer() {
        true => String::new(),
        false => undefined::after_a_failure(judge, &run.case)?,
    };
    let mut ending = remarks::on_habits(judge.program, run, is_about_streams);
    ending.extend(diagnosis.map(causes));
    Ok(paragraphs(&[
        if shows_picture { picture(&*run.case.input) } else { String::new() },
        input(&*run.case.input),
        whereabouts.to_string(),
        stderr(judge, run),
        undefined,
        answers(judge, run, is_about_streams),
        ending.join("\n"),
        remark_on_editions(judge, run)?,
    ]))
}

fn remark_on_editions(judge: &Judge, run: &Run) -> Result<String, String> {
    // A hang has already cost two timeouts, so a further run of it gets only a short wait.
    let patience =
        if run.verdict == Verdict::Timeout { Patience::Generous } else { Patience::Full };
    editions::remark_on_a_failure(judge.program, &run.output, &|build: &Program| {
        Ok(judge.of_another_build(build).run(run.case.clone(), patience)?.verdict
            == Verdict::Passed)
    })
}

/// Joins the paragraphs that are not empty, each with an empty line above it.
pub fn paragraphs(paragraphs: &[String]) -> String {
    let filled = paragraphs.iter().filter(|paragraph| !paragraph.is_empty());
    filled.map(|paragraph| format!("\n{}\n", paragraph.trim_end())).collect()
}

/// Whether the program may have gone wrong somewhere along the run, so that a picture helps.
fn is_about_the_rules(run: &Run) -> bool {
    let may_have_strayed = match run.observation().outcome {
        Outcome::Answered(_) | Outcome::NeverEnded | Outcome::Crashed(Crash::Other(_)) => true,
        Outcome::Unreadable | Outcome::NoNumber | Outcome::Crashed(_) => false,
    };
    may_have_strayed && !has_printed_the_answer(run)
}

fn has_printed_the_answer(run: &Run) -> bool {
    run.reading.answer.as_ref() == Some(&run.case.expected)
}

/// A picture of the right run. It is empty for an input that is too long to show, since a corner of
/// that run would explain nothing.
pub fn picture(input: &dyn Input) -> String {
    match is_short(input) {
        true => format!("The right run:\n{}", input.trace(Extent::BRIEF)),
        false => String::new(),
    }
}

pub fn input(input: &dyn Input) -> String {
    let text = input.text();
    if is_short(input) {
        return format!("Input:\n{text}");
    }
    let (lines, start) = (text.lines().count(), start_of(&text, EXCERPT_LINES).join("\n"));
    format!("The start of the input, which has {lines} lines:\n{start}")
}

/// Whether the input is short enough for a report to show it whole.
pub fn is_short(input: &dyn Input) -> bool {
    let text = input.text();
    text.lines().count() <= MAX_INPUT_LINES && text.len() <= MAX_INPUT_BYTES
}

fn stderr(judge: &Judge, run: &Run) -> String {
    // An exception on another thread leaves the status 0, and no output.
    let has_crashed = matches!(run.verdict, Verdict::Crash(_))
        || (run.verdict == Verdict::WrongAnswer && run.output.result().is_empty());
    let cause = cause_of_crash(&run.output.stderr, judge.program.file_name());
    if !has_crashed || cause.is_empty() {
        return String::new();
    }
    format!("From stderr:\n  {}", cause.join("\n  "))
}

fn answers(judge: &Judge, run: &Run, is_about_streams: bool) -> String {
    let actual = match run.output.result() {
        "" if judge.program.is_function() => "(solution() did not return)".to_string(),
        "" => "(no output)".to_string(),
        value if run.output.returned.is_some() => start_of(value, 1).concat(),
        printed if has_more_after_the_answer(run) => {
            start_of(printed, EXCERPT_LINES).join("\n          ")
        }
        printed => end_of(printed, EXCERPT_LINES).join("\n          "),
    };
    let remark = match run.verdict {
        verdict if verdict.has_right_answer() => {
            &format!("Extra:    {}", start_of(&run.reading.extra, 1).join(" "))
        }
        Verdict::WrongAnswer if has_digit(&run.reading.extra) => &on_several_numbers(run),
        Verdict::Crash(_) if has_only_a_wrong_status(run) && !is_about_streams => {
            "The answer is right, but a judge also needs the program to end with status 0."
        }
        _ => "",
    };
    format!("Expected: {}\nActual:   {actual}\n{remark}", run.case.expected)
}

fn has_more_after_the_answer(run: &Run) -> bool {
    let at_the_end = read_printed(&run.output.stdout, run.case.expected.0.len()).answer;
    run.verdict == Verdict::ExtraOutput && at_the_end != run.reading.answer
}

fn on_several_numbers(run: &Run) -> String {
    let rule = "The end of the output counts as the answer. A judge would reject the rest.";
    match run.start().answer.filter(|start| *start != run.case.expected) {
        Some(start) => format!("{rule}\nIt starts with {start}, which is not the answer either."),
        None => rule.to_string(),
    }
}

/// Whether the program met no error but ended with a status other than 0, as after `void main`.
fn has_only_a_wrong_status(run: &Run) -> bool {
    // A signal has no code, and Windows gives a negative one for a crash.
    let has_chosen = matches!(run.verdict, Verdict::Crash(status) if status.code() > Some(0));
    has_chosen && has_printed_the_answer(run) && !names_an_error(&run.output.stderr)
}

fn causes(diagnosis: &Diagnosis) -> String {
    match diagnosis {
        Diagnosis::Named { causes, evidence } => {
            let line = |Cause { id, advice }: &Cause| format!("Likely cause [{id}]: {advice}\n");
            causes.iter().map(line).collect::<String>() + evidence
        }
        Diagnosis::NoneFits => {
            "No known mistake fits this program's outputs well enough to be named.".to_string()
        }
        Diagnosis::OutOfRuns => {
            format!("No known mistake was confirmed in {} runs.", DIAGNOSING.runs)
        }
        Diagnosis::OutOfTime => format!(
            "The search for a cause ran out of time after {} s, so a known mistake may still fit.",
            DIAGNOSING.time.as_secs()
        ),
    }
}
