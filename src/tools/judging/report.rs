//! Words a failure, in about one screen.

use super::excerpt::{cause_of_crash, end_of, start_of};
use super::judge::{Judge, Run};
use super::verdict::{Verdict, numbers_of, returned};
use super::{Judged, Report};
use crate::tools::solution::process::MAX_STDOUT_BYTES;
use crate::tools::trace::Extent;

const MAX_INPUT_LINES: usize = 26;
const MAX_INPUT_BYTES: usize = 1000;
const EXCERPT_LINES: usize = 4;
const COMPILER_LINES: usize = 20;

pub fn compile_error(complaint: &str) -> Report {
    // A driver's errors only follow from the user's own, if there are any.
    let own = complaint.split("\ndriver.c").next().filter(|own| own.contains("error"));
    let errors = start_of(own.unwrap_or(complaint), COMPILER_LINES).join("\n");
    Report { text: format!("Compile error.\n\n{errors}\n"), has_passed: false }
}

pub fn verdict<P>(judge: &Judge, run: &Run<P>) -> String {
    let detail = match run.verdict {
        Verdict::Crash(status) => status.to_string(),
        Verdict::Timeout => format!("over {:?}", judge.timeout),
        Verdict::Flood => format!("over {} MiB of output", MAX_STDOUT_BYTES >> 20),
        verdict => return verdict.name().to_string(),
    };
    format!("{} ({detail})", run.verdict.name())
}

/// All that comes below a report's title. `whereabouts` goes under the input, and `causes` under
/// the two answers.
pub fn failure<P: Judged>(judge: &Judge, run: &Run<P>, whereabouts: &str, causes: &str) -> String {
    let (program, stdout) = (&judge.program, run.output.stdout.trim());
    let actual = match returned(&run.output.stdout) {
        Some(value) => start_of(value, 1).concat(),
        None if program.is_function() => "(solution() did not return)".to_string(),
        None if stdout.is_empty() => "(no output)".to_string(),
        None => end_of(stdout, EXCERPT_LINES).join("\n          "),
    };
    let mut results = format!("Expected: {}\nActual:   {actual}\n", run.case.expected);
    if run.verdict.has_right_answer() {
        results += &format!("Extra:    {}\n", start_of(&run.reading.extra, 1).join(" "));
    } else if run.verdict == Verdict::WrongAnswer
        && run.reading.extra.contains(|c: char| c.is_ascii_digit())
    {
        results += "The end of the output counts as the answer. A judge would reject the rest.\n";
    }
    let is_right = run.reading.answer == Some(numbers_of(&run.case.expected));
    if is_right && matches!(run.verdict, Verdict::Crash(_)) {
        results +=
            "The answer is right, but a judge also needs the program to end with status 0.\n";
    }
    let could_be_function = !P::DRIVERS.is_empty() && program.file_name().is_some();
    if could_be_function && !program.is_function() && stdout.is_empty() {
        results += "The file has no `solution` that takes the arguments, so it ran as a program.\n";
    }
    results += causes;
    // An exception on another thread leaves the status 0, and no output.
    let has_crashed = matches!(run.verdict, Verdict::Crash(_))
        || (run.verdict == Verdict::WrongAnswer && stdout.is_empty());
    let cause = cause_of_crash(&run.output.stderr, program.file_name());
    if has_crashed && !cause.is_empty() {
        results += &format!("\nFrom stderr:\n  {}\n", cause.join("\n  "));
    }
    in_full(&run.case.problem, whereabouts, &results)
}

/// The input, the results, and a picture of the right run.
pub fn in_full(problem: &impl Judged, whereabouts: &str, results: &str) -> String {
    let text = problem.text();
    let input = match shows_whole(problem) {
        true => format!("Input:\n{text}"),
        false => {
            let (lines, start) = (text.lines().count(), start_of(&text, EXCERPT_LINES).join("\n"));
            format!("The start of the input, which has {lines} lines:\n{start}\n")
        }
    };
    format!("\n{input}{whereabouts}\n{results}\nThe right run:\n{}", problem.trace(Extent::BRIEF))
}

pub fn shows_whole(problem: &impl Judged) -> bool {
    let text = problem.text();
    text.lines().count() <= MAX_INPUT_LINES && text.len() <= MAX_INPUT_BYTES
}
