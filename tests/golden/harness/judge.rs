//! Runs one case, and decides on it: by the problem's checker, or else by its answer.

use super::cases::Case;
use super::compare::compare;
use super::process::{Job, Output, Runner};
use super::text::{self, excerpt, name_of};
use std::path::Path;

/// These promise the answer and one line end, and nothing on stderr.
const EXACT: [&str; 3] = ["robot-sweep", "traffic-signal", "keypad-clamp"];
const PANIC: &str = "panicked at";
const STDERR_LINES: usize = 4;
const STDERR_WIDTH: usize = 160;

/// An error says why the case fails.
pub fn judge(case: &Case, test_name: &str, runner: &Runner) -> Result<(), String> {
    let Case { input, answer, problem } = case;
    len_of(input)?;
    let job = Job {
        role: "the program",
        program: &problem.program,
        args: &[],
        stdin: Some(input),
        answer_len: len_of(answer)?,
        test_name,
    };
    let output = runner.run(&job)?;
    if !output.status.success() {
        return Err(format!("the program failed ({}){}", output.status, cause_in(&output.stderr)));
    }
    let Some(checker) = &problem.checker else {
        return check_against_answer(case, &output);
    };
    let role = &format!("the checker `{checker}`");
    // This is the order of testlib's checkers.
    let args = &[input, output.stdout_file(), answer];
    let checked = runner.run(&Job { role, program: checker, args, stdin: None, ..job })?;
    verdict_of_checker(role, &checked)
}

fn check_against_answer(case: &Case, output: &Output) -> Result<(), String> {
    let expected = text::read(&case.answer).map_err(|error| cannot_read(&case.answer, error))?;
    compare(&expected, &output.stdout, &case.problem.tolerance)?;
    let is_alone = output.stdout == format!("{}\n", expected.trim()) && output.stderr.is_empty();
    if EXACT.contains(&&*case.problem.program) && !is_alone {
        let stderr = cause_in(&output.stderr);
        return Err(format!("the answer is right, but is not alone on one line{stderr}"));
    }
    Ok(())
}

fn verdict_of_checker(checker: &str, Output { status, stderr, .. }: &Output) -> Result<(), String> {
    let what_it_did = match status.code() {
        Some(0) => return Ok(()),
        // A checker may well reject by an `assert!`, so only its message tells whose fault this is.
        _ if stderr.contains(PANIC) => "panicked",
        Some(1..) => "rejected the output",
        // A signal has no code, and Windows gives a negative one for a crash.
        _ => "crashed",
    };
    Err(format!("{checker} {what_it_did} ({status}){}", cause_in(stderr)))
}

/// It is an error if that is no ordinary file, since opening a named pipe would wait for ever.
fn len_of(file: &Path) -> Result<u64, String> {
    match file.metadata() {
        Ok(metadata) if metadata.is_file() => Ok(metadata.len()),
        Ok(_) => Err(cannot_read(file, "it is no ordinary file")),
        Err(error) => Err(cannot_read(file, error)),
    }
}

fn cannot_read(file: &Path, reason: impl std::fmt::Display) -> String {
    format!("cannot read {}: {reason}", name_of(file.file_name().unwrap_or_default()))
}

/// The lines from a panic on, or else the last ones. Debug prints come before either.
fn cause_in(stderr: &str) -> String {
    let last_lines = stderr.trim_end().rmatch_indices('\n').nth(STDERR_LINES - 1);
    let start = stderr.rfind(PANIC).or(last_lines.map(|(at, _)| at)).unwrap_or(0);
    let lines = stderr[start..].lines().filter(|line| !line.is_empty()).take(STDERR_LINES);
    lines.map(|line| format!("\n  {}", excerpt(line, 0, STDERR_WIDTH))).collect()
}
