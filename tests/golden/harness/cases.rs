//! Makes the list of tests. Whatever is amiss in a problem's folder becomes a test that fails.

use super::folders::{Listing, is_folder, names_in};
use super::pairs::{self, Found};
use super::text::name_of;
use super::tolerance::Tolerance;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The folder in `samples` that holds code, and is no problem's.
const DRIVERS: &str = "drivers";
const CHECKER_SUFFIX: &str = "-checker";

pub struct Test {
    /// The problem, and then the case's path in its folder, as in `rain/secret/1`.
    pub name: String,
    pub plan: Plan,
}

impl Test {
    pub fn problem(&self) -> &str {
        self.name.split_once('/').map_or(&self.name, |(problem, _)| problem)
    }
}

pub enum Plan {
    Run(Case),
    Fail(String),
    Ignore(String),
}

pub struct Case {
    pub input: PathBuf,
    pub answer: PathBuf,
    pub problem: Problem,
}

/// What all the cases in one folder share.
#[derive(Clone)]
pub struct Problem {
    pub program: String,
    pub checker: Option<String>,
    pub tolerance: Tolerance,
}

pub fn find_all(root: &Path) -> Result<Vec<Test>, String> {
    // It goes by the sources, because Cargo leaves the binary of a deleted program behind.
    let programs = names_where(root, "src/bin", program_at)?;
    let mut folders = names_where(root, "samples", |path| {
        is_folder(path).then(|| name_of(path.file_name().unwrap_or_default()))
    })?;
    if !programs.contains(DRIVERS) {
        folders.remove(DRIVERS);
    }
    // A program with samples of its own, such as `spell-checker`, is a problem's and no checker.
    let is_checker = |name: &String| {
        let checked = name.strip_suffix(CHECKER_SUFFIX);
        programs.contains(name)
            && !folders.contains(name)
            && checked.is_some_and(|checked| programs.contains(checked))
    };

    let mut tests = Vec::new();
    for name in programs.union(&folders).filter(|name| !is_checker(name)) {
        if !folders.contains(name) {
            let reason = format!("no samples: put pairs such as 1.in and 1.out in samples/{name}/");
            tests.push(Test { name: name.clone(), plan: Plan::Ignore(reason) });
            continue;
        }
        let folder = root.join("samples").join(name);
        let problem = Tolerance::of_problem(name, &folder).and_then(|tolerance| {
            if !programs.contains(name) {
                return Err(format!("samples/{name} has no program: expected src/bin/{name}.rs"));
            }
            let checker = Some(format!("{name}{CHECKER_SUFFIX}")).filter(is_checker);
            Ok(Problem { program: name.clone(), checker, tolerance })
        });
        tests.extend(tests_in(&folder, name, &problem));
    }
    Ok(tests)
}

/// `problem` is an error if none of the folder's cases can be run.
fn tests_in(folder: &Path, problem_name: &str, problem: &Result<Problem, String>) -> Vec<Test> {
    let named = |path: &Path| name_of(Path::new(problem_name).join(path));
    let failing = |path: &Path, fault: &str| {
        let name = named(path);
        Test { plan: Plan::Fail(format!("samples/{name} {fault}")), name }
    };
    let listing = Listing::below(folder);
    let mut tests = Vec::new();
    for found in pairs::find(&listing.files) {
        tests.push(match found {
            Found::LoneInput(file) => failing(file, "is an input with no answer"),
            Found::LoneAnswer(file) => failing(file, "is an answer with no input"),
            Found::Pair(pair) => {
                let (input, answer) = (folder.join(pair.input), folder.join(pair.answers[0]));
                let plan = match problem.clone() {
                    Ok(problem) => Plan::Run(Case { input, answer, problem }),
                    Err(reason) => Plan::Fail(reason),
                };
                Test { name: named(&pair.name), plan }
            }
        });
    }
    for (inner, error) in &listing.unreadable_folders {
        tests.push(failing(inner, &format!("cannot be read: {error}")));
    }
    if tests.is_empty() {
        tests.push(failing(Path::new(""), "has no pair, such as 1.in and 1.out"));
    }
    tests
}

/// Cargo builds a program `NAME` of `NAME.rs`, and of `NAME/main.rs`.
fn program_at(path: &Path) -> Option<String> {
    if path.join("main.rs").is_file() {
        return path.file_name().map(name_of);
    }
    path.file_stem().filter(|_| path.extension() == Some("rs".as_ref())).map(name_of)
}

/// The names that `name_at` gives to the entries of a folder.
fn names_where(
    root: &Path,
    folder: &str,
    name_at: fn(&Path) -> Option<String>,
) -> Result<BTreeSet<String>, String> {
    let path = root.join(folder);
    let entries = names_in(&path).map_err(|error| format!("cannot read {folder}: {error}"))?;
    Ok(entries.iter().filter_map(|entry| name_at(&path.join(entry))).collect())
}
