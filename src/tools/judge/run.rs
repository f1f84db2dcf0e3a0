//! One run of a case, and its verdict.

use super::case::{BuiltinCase, Case};
use super::compare::last_numbers::{Reading, has_digit, read_printed, read_returned, read_start};
use super::excerpt::{names_an_error, place_of_crash};
use crate::tools::builtin::explain::observation::{Crash, Observation, Outcome};
use crate::tools::judge::compare::answer::Answer;
use crate::tools::solution::Output;
use crate::tools::solution::process::End;
use crate::tools::solution::sanitizer::Finding;
use crate::tools::solution::scratch::ScratchFile;
use crate::tools::text::hash_of;
use std::process::ExitStatus;
use std::time::Duration;

/// How runtimes say that there is nothing more to read.
const END_OF_INPUT: [&str; 4] =
    ["EOFError", "NoSuchElementException: No line found", "ReadAfterEOF", "UnexpectedEof"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    /// The right answer, with other text, such as a prompt.
    ExtraOutput,
    WrongAnswer,
    Flood {
        stream: &'static str,
    },
    Crash(ExitStatus),
    Timeout,
    OutOfMemory,
    /// Only the second build finds these two.
    Overflow,
    UndefinedBehaviour,
}

impl Verdict {
    pub fn has_right_answer(self) -> bool {
        matches!(self, Verdict::Passed | Verdict::ExtraOutput)
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "Passed",
            Verdict::ExtraOutput => "Extra output",
            Verdict::WrongAnswer | Verdict::Flood { .. } => "Wrong answer",
            Verdict::Crash(_) => "Crash",
            Verdict::Timeout => "Timeout",
            Verdict::OutOfMemory => "Out of memory",
            Verdict::Overflow => "Overflow",
            Verdict::UndefinedBehaviour => "Undefined behaviour",
        }
    }

    /// Whether the program was stopped at a limit. Near the limit that varies from run to run.
    pub fn is_past_a_limit(self) -> bool {
        matches!(self, Verdict::Timeout | Verdict::OutOfMemory | Verdict::Flood { .. })
    }

    /// The verdict of a run that ended so, if its output is right.
    fn of(end: End) -> Self {
        match end {
            End::TimedOut => Verdict::Timeout,
            End::OutOfMemory => Verdict::OutOfMemory,
            End::Flooded { stream } => Verdict::Flood { stream },
            End::Exited(status) if !status.success() => Verdict::Crash(status),
            End::Exited(_) => Verdict::Passed,
        }
    }
}

/// A case, and all that came of running it.
pub struct Run {
    pub case: Case,
    pub verdict: Verdict,
    pub output: Output,
    pub time_limit: Duration,
    /// For a built-in case, the answer that was found in the output.
    pub reading: Reading,
    /// For a case in files, all that the program printed.
    pub stdout: Option<ScratchFile>,
    /// What the checker said, if it rejected the output.
    pub rejection: Option<String>,
    /// What the second build stopped at, if that is the verdict.
    pub finding: Option<Finding>,
}

impl Run {
    /// A run whose output has not been looked at.
    pub fn by_its_end(case: Case, output: Output, time_limit: Duration) -> Self {
        let (verdict, reading) = (Verdict::of(output.end), Reading::default());
        Run {
            case,
            verdict,
            output,
            time_limit,
            reading,
            stdout: None,
            rejection: None,
            finding: None,
        }
    }

    pub fn by_last_numbers(case: BuiltinCase, output: Output, time_limit: Duration) -> Self {
        let (verdict, reading) = judge(&output, &case.expected);
        Run { verdict, reading, ..Run::by_its_end(Case::Builtin(case), output, time_limit) }
    }

    /// The answer of a built-in case.
    pub fn expected(&self) -> Option<&Answer> {
        self.case.builtin().map(|case| &case.expected)
    }

    /// The first numbers that it printed on a built-in case, if it ended normally and is judged by
    /// what it prints.
    pub fn start(&self) -> Reading {
        let is_printed = self.output.end.is_success() && self.output.returned.is_none();
        let expected = self.expected().filter(|_| is_printed);
        expected.map(|answer| read_start(&self.output.stdout, answer.0.len())).unwrap_or_default()
    }

    /// What two runs share if they fail in the same way. A panic at one line is not like a panic at
    /// another, but any two wrong answers are alike.
    pub fn symptom(&self) -> String {
        match (&self.case, self.verdict) {
            (Case::Builtin(_), verdict) => match self.outcome() {
                Outcome::Answered(_) => format!("right: {}", verdict.has_right_answer()),
                outcome => format!("{outcome:?}"),
            },
            (_, Verdict::Crash(status)) => {
                format!("{status} {}", place_of_crash(&self.output.stderr))
            }
            (_, verdict) => format!("{verdict:?} {:?}", self.finding.as_ref().map(|it| it.line)),
        }
    }

    /// What the program did on a built-in case.
    pub fn outcome(&self) -> Outcome {
        let stderr = &self.output.stderr;
        let says = |marks: &[&str]| marks.iter().any(|mark| stderr.contains(mark));
        // An exception on another thread leaves the status 0, and no output.
        let is_silent = || !has_digit(self.output.result()) && !names_an_error(stderr);
        match (self.verdict, &self.reading.answer) {
            (verdict, _) if verdict.is_past_a_limit() => Outcome::NeverEnded,
            (Verdict::Crash(_), _) if self.output.missing_file_message().is_some() => {
                Outcome::Crashed(Crash::MissingFile)
            }
            (Verdict::Crash(_), _) if says(&END_OF_INPUT) => Outcome::Crashed(Crash::EndOfInput),
            (Verdict::Crash(status), _) => Outcome::Crashed(Crash::Other(status.to_string())),
            (_, Some(answer)) => Outcome::Answered(answer.clone()),
            (_, None) if is_silent() => Outcome::NoNumber,
            (_, None) => Outcome::Unreadable,
        }
    }

    /// The part of a run of a built-in case that shrinking and diagnosis need. It takes far less
    /// memory to keep.
    pub fn observation(&self) -> Option<Observation> {
        let case = self.case.builtin()?.clone();
        let (output_hash, gave_a_digit) =
            (hash_of(&self.output.stdout), has_digit(self.output.result()));
        Some(Observation { case, outcome: self.outcome(), output_hash, gave_a_digit })
    }
}

fn judge(output: &Output, expected: &Answer) -> (Verdict, Reading) {
    let reading = match &output.returned {
        Some(value) => Reading { answer: read_returned(value), extra: String::new() },
        None => read_printed(&output.stdout, expected.0.len()),
    };
    let verdict = match Verdict::of(output.end) {
        failure if failure != Verdict::Passed => failure,
        _ if reading.answer.as_ref() != Some(expected) => Verdict::WrongAnswer,
        _ if reading.extra.is_empty() => Verdict::Passed,
        _ => Verdict::ExtraOutput,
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
            (Verdict::ExtraOutput, &[0, -4], &["답 - (0, -4)", "[[0, -4]]", "x=0 y=-4", "[0, -4"]),
            (Verdict::ExtraOutput, &[0, -4], &["[0, -3]\n[0, -4]"]),
            (Verdict::WrongAnswer, &[2, 1], &["2.1", "[2.0, 1.0]", "[2, 1, 0]", "21", ""]),
            (Verdict::Passed, &[3], &["\n 3 \n\n"]),
            (Verdict::ExtraOutput, &[3], &["[3]", "Answer: 3."]),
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
