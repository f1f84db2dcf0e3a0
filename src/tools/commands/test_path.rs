//! `BIN test PATH`: the same `test`, for cases that lie at any path.

use super::test::{TestSet, notes_on};
use crate::tools::builtin::problem::Problem;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::report::Report;
use crate::tools::judge::scoreboard::{Content, TestCase};
use crate::tools::parts::{Parts, Settings};
use crate::tools::project::cases::{StoredCase, StoredCases};
use crate::tools::project::{OwnProblem, Project};
use crate::tools::solution::{Solution, forgotten_stress, is_source_file};
use crate::tools::stored::saving::answers_beside;
use crate::tools::text::load::cannot_read;
use crate::tools::text::path_name;
use std::env;
use std::path::{Path, PathBuf};

/// With no solution, this binary's own solver is judged, which checks the stored answers.
pub fn run(
    ours: &Problem,
    path: &Path,
    solution: Option<Solution>,
    settings: Settings,
) -> Result<Report, Fault> {
    path.metadata().map_err(|error| cannot_read(path, error))?;
    if is_source_file(path) && path.is_file() {
        return Err(forgotten_stress(path, ours.name).into());
    }
    let folder = if path.is_dir() { path.into() } else { path.with_file_name("") };
    let problem = OwnProblem::new(&Project::here()?, ours.name, false).with_only(folder);
    let parts = &Parts::of(problem);
    let reader = &parts.reader(solution.is_some()).expect("it is one of our three");
    let read = |name: &str, input: &Path, answers: &[PathBuf]| match answers {
        // The solver would only be held against itself.
        [] if solution.is_none() => Ok(TestCase::new(name, Content::Skipped("without an answer"))),
        _ => reader.read(name, input, answers).map_err(|error| {
            format!("{error}; to test a problem of your own, use `gridjudge test NAME`")
        }),
    };
    let test_case = |case: &StoredCase| match (&case.pair, &case.lone_input) {
        (Ok(pair), _) => read(&case.name, &pair.input, &pair.answers),
        (_, Some(input)) => read(&case.name, input, &[]),
        (Err(reason), None) => Ok(TestCase::new(&case.name, Content::Faulty(reason.clone()))),
    };
    let set = if path.is_dir() {
        let stored = &StoredCases::of(&parts.problem).map_err(|none| none.reason)?;
        let cases = stored.all.iter().map(test_case).collect::<Result<_, _>>()?;
        TestSet { cases, notes: notes_on(stored), folders: Vec::new() }
    } else {
        let name = path_name(path.file_name().unwrap_or_default());
        TestSet::of_one(read(&name, path, &answers_beside(path))?)
    };
    set.run(parts, None, Some(&solution.map_or_else(this_solver, Ok)?), settings)
}

fn this_solver() -> Result<Solution, String> {
    let program =
        env::current_exe().map_err(|error| format!("cannot find this program: {error}"))?;
    Ok(Solution::Command(vec![program.into()]))
}
