//! Loads stored cases of our three problems, and says what `BIN test PATH` leaves out.

use crate::parse_error::quote;
use crate::tools::builtin::cases::Probe;
use crate::tools::builtin::problem::Problem;
use crate::tools::judge::compare::answer::Answer;
use crate::tools::judge::compare::last_numbers::read_stored;
use crate::tools::judge::scoreboard::{Content, TestCase};
use crate::tools::solution::{forgotten_stress, is_source_file};
use crate::tools::stored::listing::Listing;
use crate::tools::stored::saving::answers_beside;
use crate::tools::stored::{CaseFolder, a_few_of, has_extension};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::{cannot_read, read_file};
use crate::tools::text::{counted, path_name};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const MAX_ANSWER_BYTES: usize = 1000;
/// The search for inner cases ends here, so that `test .` stays quick even in a home folder.
const MAX_INNER_FOLDERS: usize = 10_000;

pub struct TestSet {
    pub stored: Vec<Stored>,
    /// The same, as the judge gets them.
    pub cases: Vec<TestCase>,
    /// What lies in the folder and is not run.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Stored {
    pub name: String,
    /// The input, with its stored answer or else the solver's.
    pub case: Probe,
    pub solvers_answer: Answer,
    pub solving_time: Duration,
    /// Says so if the answer file disagrees with the solver, or with another such file.
    remark: String,
    has_an_answer: bool,
}

impl From<Stored> for TestCase {
    fn from(Stored { name, case, remark, .. }: Stored) -> Self {
        TestCase { name, content: Content::Builtin(case), remark }
    }
}

impl Stored {
    pub fn for_a_solution(self, problem: &Problem) -> TestCase {
        let is_run = problem.generator.is_within_bounds(&*self.case.input);
        self.unless_skipped(is_run, "outside the judge's bounds")
    }

    fn for_the_solver(self) -> TestCase {
        let is_run = self.has_an_answer;
        self.unless_skipped(is_run, "without a .out or .ans file")
    }

    fn unless_skipped(self, is_run: bool, reason: &'static str) -> TestCase {
        if is_run {
            self.into()
        } else {
            TestCase { content: Content::Skipped(reason), ..self.into() }
        }
    }
}

/// The files that a path stands for.
#[derive(Default)]
struct Files {
    /// Each input, with its answers. The solver answers one that has none.
    cases: Vec<(PathBuf, Vec<PathBuf>)>,
    inner_inputs: Vec<PathBuf>,
    /// What is no case, but may have been meant as one. These paths start below the folder.
    strays: Vec<PathBuf>,
}

impl Files {
    fn at(path: &Path) -> Result<Self, String> {
        if !path.is_dir() {
            return Ok(Files {
                cases: vec![(path.into(), answers_beside(path))],
                ..Files::default()
            });
        }
        path.read_dir().map_err(|error| cannot_read(path, error))?;
        let found = CaseFolder::of(Listing::below(path, MAX_INNER_FOLDERS));
        let is_at_the_top = |file: &Path| file.iter().count() == 1;
        let mut files = Files { strays: found.likely_cases, ..Files::default() };
        for entry in found.entries {
            let input = path.join(&entry.path);
            if entry.answers.is_err() && !has_extension(&input, "in") {
                files.strays.push(entry.path);
            } else if !is_at_the_top(&entry.path) {
                files.inner_inputs.push(input);
            } else if !input.is_file() {
                return Err(cannot_read(&input, io::Error::other("it is not a file")));
            } else {
                let answers = entry.answers.iter().flatten().map(|answer| path.join(answer));
                files.cases.push((input, answers.collect()));
            }
        }
        files.strays.retain(|file| is_at_the_top(file));
        Ok(files)
    }

    fn notes(&self) -> Vec<String> {
        let mut folders = Vec::new();
        for folder in self.inner_inputs.iter().filter_map(|input| input.parent()) {
            let name = format!("`{}`", path_name(folder));
            if !folders.contains(&name) {
                folders.push(name);
            }
        }
        let mut notes = Vec::new();
        if !self.strays.is_empty() {
            notes.push(format!("`test` found no case in {}", a_few_of(&self.strays)));
        }
        if !folders.is_empty() {
            notes.push(format!(
                "`test` keeps to one folder, and did not run {}",
                folders.join(", ")
            ));
        }
        notes
    }

    fn has_an_input_of(&self, problem: &Problem) -> bool {
        let inputs = self.cases.iter().map(|(input, _)| input).chain(&self.inner_inputs);
        let mut texts = inputs.filter(|input| input.is_file()).flat_map(|input| read_file(input));
        texts.any(|bytes| (problem.read)(bytes).is_ok())
    }
}

impl TestSet {
    pub fn load(problem: &Problem, path: &Path, has_solution: bool) -> Result<Self, String> {
        let files = Files::at(path)?;
        let mut error = match load_all(problem, path, &files, has_solution) {
            Ok(set) => return Ok(set),
            Err(error) => error,
        };
        if path.is_file() && is_source_file(path) {
            return Err(forgotten_stress(path, problem.name));
        }
        error.extend(files.notes().iter().map(|note| format!("; {note}")));
        if path.exists() && !files.has_an_input_of(problem) {
            error += "; to test a problem of your own, use `gridjudge test NAME`";
        }
        Err(error)
    }
}

/// Reads each case's files. It is an error if none can run, since a test of nothing must not pass.
fn load_all(
    problem: &Problem,
    path: &Path,
    files: &Files,
    has_solution: bool,
) -> Result<TestSet, String> {
    let (mut stored, mut cases) = (Vec::new(), Vec::new());
    for (input, answers) in &files.cases {
        let one = load(problem, input, answers)?;
        stored.push(one.clone());
        cases.push(if has_solution { one.for_a_solution(problem) } else { one.for_the_solver() });
    }
    let mut why = "it holds no .in file".to_string();
    for case in &cases {
        match case.content {
            Content::Skipped(reason) => why = format!("every input is {reason}"),
            _ => return Ok(TestSet { stored, cases, notes: files.notes() }),
        }
    }
    Err(format!("no case to run in `{}`: {why}", path_name(path)))
}

/// Reads an input with its answers, of which the first counts. With none, the solver answers it.
pub fn load(problem: &Problem, file: &Path, answers: &[PathBuf]) -> Result<Stored, String> {
    let (bytes, started) = (read_file(file)?, Instant::now());
    let loaded =
        (problem.read)(bytes).map_err(|error| format!("`{}`: {error}", path_name(file)))?;
    let mut case = Probe::solved(loaded.input.into());
    let (solving_time, solvers_answer) = (started.elapsed(), case.expected.clone());

    let mut remark = String::new();
    if let Some((official, others)) = answers.split_first() {
        let (name, count) = (file_name(official), solvers_answer.0.len());
        case.expected = stored_answer(official, count)?;
        let answer = &case.expected;
        if *answer != solvers_answer {
            remark += &format!(
                " ({name} holds {answer}, but the solver disagrees: it gives {solvers_answer})"
            );
        }
        // Another file may be some program's output, and hold anything.
        for other in
            others.iter().filter(|other| stored_answer(other, count).as_ref() != Ok(answer))
        {
            remark += &format!(" ({} differs from {name}, which counts)", file_name(other));
        }
    }
    let (name, has_an_answer) = (file_name(file), !answers.is_empty());
    Ok(Stored { name, case, solvers_answer, solving_time, remark, has_an_answer })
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
