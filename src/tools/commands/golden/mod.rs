//! The golden tests, for `tests/golden`, which adds only the flags and the report of Cargo's own
//! tests. Nothing here is a part of the crate's interface.
//!
//! Unlike the `gridjudge` command, they run Cargo's build of each program, in the current folder.

mod hang_notes;
mod running;

use crate::tools::judge::comparison::note_on_two_answers;
use crate::tools::parts::Parts;
use crate::tools::project::Project;
use crate::tools::project::cases::{StoredCase, StoredCases};
use crate::tools::solution::process::Supervisor;
use crate::tools::text::path_name;
use running::{CargosBuild, TestRun};
use std::cell::RefCell;
use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

/// Where the tests run, and under what limit.
pub struct Checkout {
    /// It holds `samples` and `src/bin`.
    pub root: PathBuf,
    /// Where Cargo has built the programs.
    pub binaries: PathBuf,
    /// A folder for notes on hangs, which need not exist yet.
    pub scratch: PathBuf,
    /// For one run of a program or a checker.
    pub time_limit: Duration,
    /// Whether Cargo has optimised the programs, as with `--release`.
    pub is_optimised: bool,
}

/// A case, or else something that is amiss in a problem's folder.
pub struct Test {
    /// The name of its problem.
    pub problem: String,
    /// Whether it only says that a program has no samples.
    pub is_ignored: bool,
    case: StoredCase,
}

impl Test {
    /// The problem, and then the case's path in its folder, as in `rain/secret/1`.
    pub fn name(&self) -> &str {
        &self.case.name
    }
}

/// What came of one test.
pub struct TestResult {
    /// The report, if the test has failed.
    pub failure: Option<String>,
    /// The program's stderr, made safe to print.
    pub stderr: String,
}

/// The tests of a checkout.
pub struct Tests {
    /// Problem by problem, and in natural order within each.
    pub all: Vec<Test>,
    checkout: Checkout,
    project: Project,
    /// Each note on files that were passed over, after its problem's name.
    passed_over: Vec<(String, String)>,
    /// Tells this run of the tests from others. Under nextest each test has its own process, and
    /// all those processes share this id.
    run_id: String,
    /// The programs of the last test, which the next one is likely to need too.
    last_build: RefCell<Option<CargosBuild>>,
}

impl Tests {
    /// Lists the checkout's tests, and runs nothing yet.
    pub fn find(checkout: Checkout) -> Result<Self, String> {
        let project = Project::of_cargo(&checkout.root)?;
        let (mut all, mut passed_over) = (Vec::new(), Vec::new());
        for name in project.problem_names() {
            let (problem, name) = (project.problem(name)?, name.to_string());
            let cases = StoredCases::of(&problem).unwrap_or_else(|none| {
                let only =
                    StoredCase { name: path_name(&name), pair: Err(none.reason), lone_input: None };
                StoredCases { all: vec![only], passed_over: Vec::new(), folders: Vec::new() }
            });
            let is_ignored = problem.folders().is_empty();
            all.extend(cases.all.into_iter().map(|case| Test {
                problem: name.clone(),
                is_ignored,
                case,
            }));
            passed_over.extend(cases.passed_over.into_iter().map(|note| (name.clone(), note)));
        }
        if all.is_empty() {
            return Err(format!("no problem in `{}`", path_name(&checkout.root)));
        }
        let own_id = || format!("{:x}", RandomState::new().hash_one(()));
        let run_id = env::var("NEXTEST_RUN_ID").unwrap_or_else(|_| own_id());
        Ok(Tests { all, checkout, project, passed_over, run_id, last_build: RefCell::default() })
    }

    /// What a person should know of the folders that these tests are in.
    pub fn notes_on(&self, picked: &[&Test]) -> Vec<String> {
        let mut notes = Vec::new();
        for tests in picked.chunk_by(|a, b| a.problem == b.problem) {
            let own = self.passed_over.iter().filter(|(problem, _)| *problem == tests[0].problem);
            notes.extend(own.map(|(_, note)| note.clone()));
            let mut pairs =
                tests.iter().filter_map(|test| Some((test.name(), test.case.pair.as_ref().ok()?)));
            notes.extend(note_on_two_answers(&mut pairs));
            // No limit of a statement holds for Cargo's build.
            let parts = self.project.problem(&tests[0].problem).map(Parts::of);
            notes.extend(parts.ok().and_then(|it| it.note_on_the_package(Default::default())));
        }
        notes
    }

    /// Runs one test, and ends every process that its program has started.
    pub fn run(&self, test: &Test) -> TestResult {
        let _supervisor = Supervisor::start();
        let test_run = TestRun { checkout: &self.checkout, run_id: &self.run_id, test };
        let run = || {
            let pair = test.case.pair.as_ref().map_err(String::clone)?;
            // A cached build holds a `Supervisor`, which delays Ctrl-C. So it is cached again only
            // after a run that has ended, or Ctrl-C would not stop the tests.
            let build = match self.last_build.take().filter(|build| build.problem == test.problem) {
                Some(build) => build,
                None => test_run.build(self.project.problem(&test.problem)?)?,
            };
            let outcome = test_run.run(&build, pair)?;
            self.last_build.replace(Some(build));
            Ok(outcome)
        };
        run().unwrap_or_else(|fault| TestResult {
            failure: Some(test_run.in_words(fault)),
            stderr: String::new(),
        })
    }
}
