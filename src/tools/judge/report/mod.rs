//! Words the report of a failed run. Nothing is built or run here.
//!
//! A terminal shows the end of a long report, so what matters most comes last: first any picture,
//! then the input, then what the program did, the two answers and the cause.

mod last_numbers;
mod remarks;
pub mod second_build;
mod texts;
pub mod warnings;

use super::background::Background;
use super::excerpt::start_of;
use super::fault::Fault;
use super::run::{Run, Verdict};
use super::{Judge, shown};
use crate::tools::solution::BuildError;
use crate::tools::text::paragraphs;

const COMPILER_LINES: usize = 18;

/// All that a command has to say on a program.
pub struct Report {
    pub text: String,
    pub has_passed: bool,
}

/// Reports a file that cannot run. Its own fault, such as a compile error, gets a verdict. Any
/// other, such as a missing compiler, is an error.
pub fn of_a_build(error: BuildError, program_name: &str) -> Result<Report, Fault> {
    let text = match error {
        BuildError::CompileError(complaint) => {
            format!("Compile error in {program_name}.\n\n{}\n", first_errors(&complaint))
        }
        BuildError::NoSolution(wanted) => format!("No solution in {program_name}.\n\n{wanted}\n"),
        BuildError::Environment(message) => return Err(message.into()),
    };
    Ok(Report { text, has_passed: false })
}

pub fn first_errors(complaint: &str) -> String {
    start_of(complaint, COMPILER_LINES).join("\n")
}

/// The verdict, as in `Timeout (over 10s)`.
pub fn title(judge: &Judge, run: &Run) -> String {
    let detail = match run.verdict {
        Verdict::Crash(status) if status.success() => "in a thread".to_string(),
        Verdict::Crash(status) => status.to_string(),
        Verdict::Timeout => format!("over {:?}", run.time_limit),
        Verdict::OutOfMemory => format!("over {} MiB", judge.limits.memory_bytes >> 20),
        Verdict::Flood { stream } => {
            format!("flooded {stream} with over {} MiB", run.max_output_bytes >> 20)
        }
        verdict => return verdict.name().to_string(),
    };
    format!("{} ({detail})", run.verdict.name())
}

/// All that comes below a report's title.
pub fn failure(judge: &Judge, run: &Run, background: &Background) -> String {
    let cause = background.cause.as_ref();
    let is_about_streams = cause.is_some_and(|cause| cause.is_about_streams);
    let mut habits_and_cause = remarks::on_habits(judge, run, is_about_streams);
    habits_and_cause.extend(cause.map(|cause| cause.text.clone()));

    let mut parts = Vec::new();
    if !is_about_streams {
        parts.push(judge.explainer.picture(run));
    }
    parts.push(shown::input(&run.case));
    parts.extend_from_slice(&background.of_the_input);
    // If all of it is kept, the caller shows it.
    if !judge.keeps_all_stderr {
        parts.push(shown::stderr(&run.output, judge.program));
    }
    parts.extend([
        second_build::in_words(&background.second_build, judge.program),
        answers(judge, run, is_about_streams),
        habits_and_cause.join("\n"),
        background.on_editions.clone(),
    ]);
    parts.extend_from_slice(&background.ending);
    paragraphs(&parts)
}

/// What the program gave, and what it should have given.
pub fn answers(judge: &Judge, run: &Run, is_about_streams: bool) -> String {
    match &run.numbers {
        Some(numbers) => {
            let answers = last_numbers::answers(run, numbers, is_about_streams);
            answers + run.rejection.as_deref().unwrap_or_default()
        }
        None => texts::answers(run, judge.comparison),
    }
}
