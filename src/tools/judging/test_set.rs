//! Loads the stored cases of `test`, and says what it leaves out.

use super::reading::read_stored;
use crate::parse_error::quote;
use crate::tools::cases::answer::Answer;
use crate::tools::cases::{Case, inner_folders, stored};
use crate::tools::problem::Problem;
use crate::tools::solution::{forgotten_stress, is_source_file};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{counted, path_name};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const MAX_ANSWER_BYTES: usize = 1000;

pub struct TestSet {
    pub cases: Vec<Stored>,
    /// Names any inner folders of cases.
    pub not_run: Option<String>,
}

pub struct Stored {
    pub name: String,
    /// With the stored answer, or else the solver's.
    pub case: Case,
    pub solvers_answer: Answer,
    pub solving_time: Duration,
    /// Says which answer files the solver disagrees with, if any.
    pub remark: String,
    /// Why it is not run, if it is not.
    pub skipped: Option<&'static str>,
}

impl TestSet {
    pub fn load(problem: &Problem, path: &Path, has_solution: bool) -> Result<Self, String> {
        let inner = inner_folders::with_inputs(path);
        let names: Vec<_> = inner.iter().map(|folder| format!("`{}`", path_name(folder))).collect();
        let not_run = (!names.is_empty())
            .then(|| format!("`test` keeps to one folder, and did not run {}", names.join(", ")));
        let mut error = match load_all(problem, path, has_solution) {
            Ok(cases) => return Ok(TestSet { cases, not_run }),
            Err(error) => error,
        };
        if path.is_file() && is_source_file(path) {
            return Err(forgotten_stress(path, problem.name));
        }
        error.extend(not_run.map(|not_run| format!("; {not_run}")));
        if path.exists() && !has_an_input_of(problem, &[vec![path.into()], inner].concat()) {
            error += "; to test a problem of your own, use `cargo test --test golden`";
        }
        Err(error)
    }
}

fn has_an_input_of(problem: &Problem, paths: &[PathBuf]) -> bool {
    let mut files = paths.iter().flat_map(|path| stored::inputs(path).unwrap_or_default());
    files.any(|file| read_file(&file).is_ok_and(|bytes| (problem.read)(bytes).is_ok()))
}

/// No case to run is an error, since a test of nothing must not pass.
fn load_all(problem: &Problem, path: &Path, has_solution: bool) -> Result<Vec<Stored>, String> {
    let mut cases = Vec::new();
    for file in stored::inputs(path)? {
        cases.push(load(problem, &file, has_solution)?);
    }
    if cases.iter().any(|stored| stored.skipped.is_none()) {
        return Ok(cases);
    }
    let why = match cases.first().and_then(|stored| stored.skipped) {
        Some(reason) => format!("every input is {reason}"),
        None => "it holds no .in file".to_string(),
    };
    Err(format!("no case to run in `{}`: {why}", path_name(path)))
}

fn load(problem: &Problem, file: &Path, has_solution: bool) -> Result<Stored, String> {
    let (bytes, started) = (read_file(file)?, Instant::now());
    let loaded =
        (problem.read)(bytes).map_err(|error| format!("`{}`: {error}", path_name(file)))?;
    let mut case = Case::solved(loaded.input.into());
    let (solving_time, solvers_answer) = (started.elapsed(), case.expected.clone());

    let (mut answers, mut remark) = (Vec::new(), String::new());
    for answer_file in stored::answer_files(file) {
        let answer = stored_answer(&answer_file, solvers_answer.0.len())?;
        if answer != solvers_answer {
            let name = file_name(&answer_file);
            remark += &format!(
                " ({name} holds {answer}, but the solver disagrees: it gives {solvers_answer})"
            );
        }
        answers.push(answer);
    }
    case.expected = answers.first().unwrap_or(&solvers_answer).clone();
    let skipped = if has_solution {
        (!problem.generator.is_within_bounds(&*case.input)).then_some("outside the judge's bounds")
    } else {
        answers.is_empty().then_some("without a .out or .ans file")
    };
    Ok(Stored { name: file_name(file), case, solvers_answer, solving_time, remark, skipped })
}

fn stored_answer(file: &Path, count: usize) -> Result<Answer, String> {
    let text = decode(read_file(file)?);
    let short = Some(text.trim()).filter(|text| text.len() <= MAX_ANSWER_BYTES);
    short.and_then(|text| read_stored(text, count)).ok_or_else(|| {
        let (wanted, found) = (counted(count, "whole number"), quote(text.trim().as_bytes()));
        format!("`{}`: expected {wanted}, found {found}", path_name(file))
    })
}

fn file_name(file: &Path) -> String {
    path_name(file.file_name().unwrap_or_default())
}
