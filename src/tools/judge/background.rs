//! What is found out about a failure before it is reported. That may take more builds and runs.

use super::Judge;
use super::explainer::LikelyCause;
use super::fault::Fault;
use super::limits::Patience;
use super::run::{Run, Verdict};
use super::second_build::{self, Findings};
use crate::tools::solution::{Program, editions};
use crate::tools::threads::both;

#[derive(Default)]
pub struct Background {
    /// Paragraphs on where the input has come from, and how to get it again.
    pub of_the_input: Vec<String>,
    pub second_build: Findings,
    /// Says so if the failure is that of one of Rust's editions alone.
    pub on_editions: String,
    pub cause: Option<LikelyCause>,
    /// Paragraphs on the search itself, which go below the report.
    pub ending: Vec<String>,
}

impl Background {
    /// Whatever goes wrong here, the failure is still reported.
    pub fn of(judge: &Judge, failure: &Run) -> Self {
        // Each of these may need a build of its own.
        let (second_build, on_editions) =
            both(&|| second_build::explain(judge, failure), &|| remark_on_editions(judge, failure));
        let mut background = Background::default();
        background.second_build = background.or_a_note("try a second build", second_build);
        background.on_editions =
            background.or_a_note("try another edition", on_editions.map_err(Fault::from));
        background
    }

    /// The result of a step or else, with a note on why it failed, nothing.
    pub fn or_a_note<T: Default>(&mut self, step: &str, result: Result<T, Fault>) -> T {
        result.unwrap_or_else(|fault| {
            self.ending.push(note_on_a_failed_step(step, fault));
            T::default()
        })
    }
}

pub fn note_on_a_failed_step(step: &str, fault: Fault) -> String {
    format!("Could not {step}: {}", fault.into_words().lines().next().unwrap_or_default())
}

fn remark_on_editions(judge: &Judge, failure: &Run) -> Result<String, String> {
    if failure.verdict.is_by_the_second_build() {
        return Ok(String::new());
    }
    editions::remark_on_a_failure(judge.program, &failure.output, &|build: &Program| {
        // A checker that fails on this other output has said nothing against the first.
        match judge.of(build).run(&failure.case, Patience::after(failure.verdict)) {
            Err(Fault::Environment(message)) => Err(message),
            again => Ok(again.is_ok_and(|again| again.verdict == Verdict::Passed)),
        }
    })
}
