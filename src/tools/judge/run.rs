//! One run of a case, and its verdict.

use super::case::Case;
use super::compare::last_numbers::Numbers;
use super::evidence::Evidence;
use super::excerpt::place_of_crash;
use super::text::Text;
use crate::tools::solution::Output;
use crate::tools::solution::process::{End, Task};
use crate::tools::solution::sanitizer::Finding;
use std::process::ExitStatus;
use std::time::Duration;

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

    pub fn is_by_the_second_build(self) -> bool {
        matches!(self, Verdict::Overflow | Verdict::UndefinedBehaviour)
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
#[derive(Clone)]
pub struct Run {
    pub case: Case,
    pub verdict: Verdict,
    pub output: Output,
    /// What is held against the answer: the program's stdout, or what a function returned.
    pub printed: Text,
    pub time_limit: Duration,
    pub max_output_bytes: u64,
    /// What was found in the output, where that is compared by its last numbers.
    pub numbers: Option<Numbers>,
    /// Why the output is wrong, where no difference from an answer shows that.
    pub rejection: Option<String>,
    /// What the second build found, if that is the verdict.
    pub finding: Option<Finding>,
    pub evidence: Evidence,
}

impl Run {
    /// A run whose output has not been looked at.
    pub fn by_its_end(case: &Case, output: Output, printed: Text, task: &Task) -> Self {
        Run {
            case: case.clone(),
            verdict: Verdict::of(output.end),
            output,
            printed,
            time_limit: task.time,
            max_output_bytes: task.max_stdout_bytes,
            numbers: None,
            rejection: None,
            finding: None,
            evidence: Evidence::default(),
        }
    }

    /// What two runs share if they fail in the same way. A panic at one line is not like a panic at
    /// another, but any two wrong answers are alike.
    pub fn symptom(&self) -> String {
        match self.verdict {
            Verdict::Crash(status) => format!("{status} {}", place_of_crash(&self.output.stderr)),
            verdict => format!("{verdict:?} {:?}", self.finding.as_ref().map(|it| &it.place)),
        }
    }
}
