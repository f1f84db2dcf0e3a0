//! Writes the report of a failed run.
//!
//! A terminal shows the end of a long report, so what matters most comes last: first any picture,
//! then the input, then what the program did, the two answers and the cause.

mod files;
mod last_numbers;
mod remarks;
pub mod second_build;
pub mod warnings;

pub use last_numbers::picture;

use super::Judge;
use super::case::Case;
use super::excerpt::start_of;
use super::fault::Fault;
use super::limits::Patience;
use super::run::{Run, Verdict};
use super::shown;
use crate::tools::builtin::explain::diagnosis::Diagnosis;
use crate::tools::solution::process::Task;
use crate::tools::solution::{BuildError, Program, editions};
use crate::tools::text::paragraphs;
use crate::tools::threads::both;

const COMPILER_LINES: usize = 18;

/// All that a command has to say on a program.
pub struct Report {
    pub text: String,
    pub has_passed: bool,
}

/// What a search has found out about a failure, beyond the run itself.
#[derive(Default)]
pub struct Background {
    /// Paragraphs on where the input has come from, and how to get it again.
    pub of_the_input: Vec<String>,
    pub diagnosis: Option<Diagnosis>,
    /// Paragraphs on the search itself, which go below the report.
    pub ending: Vec<String>,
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
    let detail = match (run.verdict, &run.case) {
        (Verdict::Crash(status), _) => status.to_string(),
        (Verdict::Timeout, _) => format!("over {:?}", run.time_limit),
        (Verdict::OutOfMemory, _) => format!("over {} MiB", judge.limits.memory_bytes >> 20),
        (Verdict::Flood { stream }, Case::Files(files)) => {
            format!("flooded {stream} with over {} MiB", files.max_output_bytes() >> 20)
        }
        (Verdict::Flood { .. }, _) => {
            format!("over {} MiB of output", Task::USUAL_MAX_STDOUT_BYTES >> 20)
        }
        (verdict, _) => return verdict.name().to_string(),
    };
    format!("{} ({detail})", run.verdict.name())
}

/// All that comes below a report's title.
pub fn failure(judge: &Judge, run: &Run, background: &Background) -> Result<String, Fault> {
    // Each of these may need a build of its own.
    let (findings, on_editions) =
        both(&|| second_build::after_a_failure(judge, run), &|| remark_on_editions(judge, run));
    let diagnosis = background.diagnosis.as_ref();
    let is_about_streams = diagnosis.is_some_and(Diagnosis::is_about_streams);
    let shows_picture = last_numbers::is_about_the_rules(run) && !is_about_streams;
    let mut ending = remarks::on_habits(judge, run, is_about_streams);
    ending.extend(diagnosis.map(last_numbers::causes));

    let mut parts = vec![
        if shows_picture { picture(&run.case) } else { String::new() },
        shown::input(&run.case),
    ];
    parts.extend(background.of_the_input.iter().cloned());
    if !judge.keeps_all_stderr {
        parts.push(shown::stderr(&run.output, judge.program));
    }
    parts.extend([
        findings?,
        answers(judge, run, is_about_streams)?,
        ending.join("\n"),
        on_editions?,
    ]);
    Ok(paragraphs(&parts))
}

/// What the program gave, and what it should have given.
pub fn answers(judge: &Judge, run: &Run, is_about_streams: bool) -> Result<String, String> {
    match &run.case {
        Case::Builtin(case) => Ok(last_numbers::answers(run, &case.expected, is_about_streams)),
        Case::Files(case) => files::answers(run, case, judge.comparison),
    }
}

fn remark_on_editions(judge: &Judge, run: &Run) -> Result<String, String> {
    if run.finding.is_some() {
        return Ok(String::new());
    }
    editions::remark_on_a_failure(judge.program, &run.output, &|build: &Program| {
        // A checker that fails on this other output has said nothing against the first.
        match judge.of(build).run(run.case.clone(), patience_after(run)) {
            Err(Fault::Environment(message)) => Err(message),
            again => Ok(again.is_ok_and(|again| again.verdict == Verdict::Passed)),
        }
    })
}

/// The wait for another build's run of a failed case. A hang has already cost two time limits.
fn patience_after(failure: &Run) -> Patience {
    if failure.verdict == Verdict::Timeout { Patience::Short } else { Patience::Full }
}
