//! Gives one run its verdict.

use super::excerpt::names_an_error;
use super::reading::{Reading, has_digit, read_printed, read_returned, read_start};
use crate::tools::cases::Case;
use crate::tools::cases::answer::Answer;
use crate::tools::explain::observation::{Crash, Observation, Outcome};
use crate::tools::solution::Output;
use crate::tools::solution::process::End;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::process::ExitStatus;

/// How runtimes say that there is nothing more to read.
const END_OF_INPUT: [&str; 4] =
    ["EOFError", "NoSuchElementException: No line found", "ReadAfterEOF", "UnexpectedEof"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    /// The right answer, with other text that holds no digit, such as a prompt.
    Labelled,
    /// The right answer, with other numbers.
    ExtraOutput,
    WrongAnswer,
    Flood,
    Crash(ExitStatus),
    Timeout,
}

impl Verdict {
    pub fn has_right_answer(self) -> bool {
        matches!(self, Verdict::Passed | Verdict::Labelled | Verdict::ExtraOutput)
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "Passed",
            Verdict::Labelled | Verdict::ExtraOutput => "Extra output",
            Verdict::WrongAnswer | Verdict::Flood => "Wrong answer",
            Verdict::Crash(_) => "Crash",
            Verdict::Timeout => "Timeout",
        }
    }
}

/// A case, and all that came of running it.
pub struct Run {
    pub case: Case,
    pub verdict: Verdict,
    pub reading: Reading,
    pub output: Output,
}

impl Run {
    pub fn judged(case: Case, output: Output) -> Self {
        let (verdict, reading) = judge(&output, &case.expected);
        Run { case, verdict, reading, output }
    }

    /// What it printed first, if it ended normally and is judged by what it prints.
    pub fn start(&self) -> Reading {
        let is_printed = self.output.end.is_success() && self.output.returned.is_none();
        let count = self.case.expected.0.len();
        if is_printed { read_start(&self.output.stdout, count) } else { Reading::default() }
    }

    /// The part of this run that shrinking and diagnosis need. It takes far less memory to keep.
    pub fn observation(&self) -> Observation {
        let stderr = &self.output.stderr;
        let says = |marks: &[&str]| marks.iter().any(|mark| stderr.contains(mark));
        // An exception on another thread leaves the status 0, and no output.
        let is_silent = || !has_digit(self.output.result()) && !names_an_error(stderr);
        let outcome = match (self.verdict, &self.reading.answer) {
            (Verdict::Timeout | Verdict::Flood, _) => Outcome::NeverEnded,
            (Verdict::Crash(_), _) if self.output.missing_file_message().is_some() => {
                Outcome::Crashed(Crash::MissingFile)
            }
            (Verdict::Crash(_), _) if says(&END_OF_INPUT) => Outcome::Crashed(Crash::EndOfInput),
            (Verdict::Crash(status), _) => Outcome::Crashed(Crash::Other(status.to_string())),
            (_, Some(answer)) => Outcome::Answered(answer.clone()),
            (_, None) if is_silent() => Outcome::NoNumber,
            (_, None) => Outcome::Unreadable,
        };
        let output_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.output.stdout);
        let gave_a_digit = has_digit(self.output.result());
        Observation { case: self.case.clone(), outcome, output_hash, gave_a_digit }
    }
}

fn judge(output: &Output, expected: &Answer) -> (Verdict, Reading) {
    let reading = match &output.returned {
        Some(value) => Reading { answer: read_returned(value), extra: String::new() },
        None => read_printed(&output.stdout, expected.0.len()),
    };
    let verdict = match output.end {
        End::TimedOut | End::OutOfMemory => Verdict::Timeout,
        End::Flooded { .. } => Verdict::Flood,
        End::Exited(status) if !status.success() => Verdict::Crash(status),
        _ if reading.answer.as_ref() != Some(expected) => Verdict::WrongAnswer,
        _ if reading.extra.is_empty() => Verdict::Passed,
        _ if has_digit(&reading.extra) => Verdict::ExtraOutput,
        _ => Verdict::Labelled,
    };
    (verdict, reading)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(stdout: &str, expected: &[i64], is_function: bool) -> Verdict {
        let end = End::Exited(ExitStatus::default());
        let output = Output::printing(stdout, end, is_function);
        judge(&output, &Answer(expected.to_vec())).0
    }

    #[test]
    fn the_answer_is_the_last_numbers_and_the_rest_is_extra() {
        for (wanted, expected, outputs) in [
            (
                Verdict::Passed,
                &[0, -4][..],
                &["[0, -4]\n", "(0,-4)", "-0 -04\r\n", "[ 0, -4 ]", "0\n-4"][..],
            ),
            (Verdict::Labelled, &[0, -4], &["답 - (0, -4)", "[[0, -4]]", "x=0 y=-4", "[0, -4"]),
            (Verdict::ExtraOutput, &[0, -4], &["[0, -3]\n[0, -4]"]),
            (Verdict::WrongAnswer, &[2, 1], &["2.1", "[2.0, 1.0]", "[2, 1, 0]", "21", ""]),
            (Verdict::Passed, &[3], &["\n 3 \n\n"]),
            (Verdict::Labelled, &[3], &["[3]", "Answer: 3."]),
            (Verdict::ExtraOutput, &[3], &["now at 1 2\n3"]),
            (Verdict::WrongAnswer, &[3], &["3.0", "0.3", "-3", "3\n4", "18446744073709551619"]),
        ] {
            for output in outputs {
                assert_eq!(verdict(output, expected, false), wanted, "{output}");
            }
        }
    }

    #[test]
    fn a_function_is_judged_by_what_it_returns_alone() {
        let of = |value| verdict(&format!("7 7\nsolution() returned {value}\n8 8"), &[2, 0], true);
        for right in ["[2, 0]", "(2.0, -0.0)"] {
            assert_eq!(of(right), Verdict::Passed);
        }
        for wrong in ["['2', '0']", "[[2, 0]]", "[2.5, 0]", "[2, NaN]", "[1, 2, 0]", "\"[2, 0]\""] {
            assert_eq!(of(wrong), Verdict::WrongAnswer, "{wrong}");
        }
        // The file's own code may print the driver's label, but the driver prints it last.
        assert_eq!(of("[7, 7]\nsolution() returned [2, 0]"), Verdict::Passed);
        assert_eq!(of("[2, 0]\nsolution() returned [7, 7]"), Verdict::WrongAnswer);
        assert_eq!(verdict("[2, 0]", &[2, 0], true), Verdict::WrongAnswer);
    }
}
