//! Puts together the parts by which a problem is judged: its files, and what is built in.
//!
//! This is the one place that asks whether a problem is one of our three. A checker, a generator or
//! a brute force among its files takes the place of that one built-in part.

pub mod built;
pub mod checking;

use super::builtin;
use super::builtin::known_rules::KnownRules;
use super::builtin::stored::CaseReader;
use super::judge::case::Case;
use super::judge::checker::TRIAL_CASES;
use super::judge::explainer::{Explainer, UnknownRules};
use super::judge::limits::DEFAULT_TIME;
use super::judge::scoreboard::{Content, TestCase};
use super::project::cases::{StoredCase, StoredPair};
use super::project::package::Package;
use super::project::{OwnProblem, Role};
use std::sync::OnceLock;
use std::time::Duration;

/// A checker is tried on a longer input only if there are too few others.
const SHORT_INPUT_BYTES: u64 = 100_000;

/// How `stress` and `test` run each case, as far as the command line says.
#[derive(Clone, Copy)]
pub struct Settings {
    pub timeout: Option<Duration>,
    /// The time limit if neither `--timeout` nor `limits.txt` gives one.
    pub default_time: Duration,
    pub jobs: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { timeout: None, default_time: DEFAULT_TIME, jobs: None }
    }
}

pub struct Parts {
    pub problem: OwnProblem,
    pub builtin: Option<KnownRules>,
    package: OnceLock<Result<Option<Package>, String>>,
}

impl Parts {
    pub fn of(problem: OwnProblem) -> Self {
        let builtin = builtin::named(&problem.name).map(KnownRules::of);
        Parts { problem, builtin, package: OnceLock::new() }
    }

    /// The contest's package among its cases. It is an error if that cannot be judged here.
    pub fn package(&self) -> Result<Option<&Package>, String> {
        let package = self.package.get_or_init(|| Package::of(&self.problem));
        package.as_ref().map(Option::as_ref).map_err(String::clone)
    }

    /// The stored cases as the judge gets them. `is_for_a_solution` says that the program is not
    /// the problem's own.
    pub fn test_cases(&self, stored: &[StoredCase], is_for_a_solution: bool) -> Vec<TestCase> {
        let reader = self.reader(is_for_a_solution);
        let load = |name: &str, pair: StoredPair| match &reader {
            Some(reader) => reader.read(name, &pair.input, &pair.answers),
            None => Ok(TestCase::new(name, Content::Ready(Case::stored(name, &pair)?))),
        };
        let test_case = |StoredCase { name, pair, .. }: &StoredCase| {
            let loaded = pair.clone().and_then(|pair| load(name, pair));
            loaded.unwrap_or_else(|reason| TestCase::new(name, Content::Faulty(reason)))
        };
        stored.iter().map(test_case).collect()
    }

    /// How its stored cases are read, if they may be pastes.
    pub fn reader(&self, keeps_to_bounds: bool) -> Option<CaseReader<'static>> {
        let has_a_checker = self.problem.program_for(Role::Checker) != Ok(None);
        let problem = self.builtin.as_ref()?.problem;
        Some(CaseReader { problem, keeps_to_bounds, has_a_checker })
    }

    pub fn explainer(&self) -> &dyn Explainer {
        self.builtin.as_ref().map_or(&UnknownRules, |rules| rules)
    }
}

/// The first few stored cases, on which to try a checker. The first are usually the statement's.
pub fn examples_among(cases: &[TestCase]) -> Vec<Case> {
    let mut ready: Vec<_> = cases.iter().filter_map(TestCase::ready).collect();
    ready.sort_by_cached_key(|case| case.input.len().max(SHORT_INPUT_BYTES) as usize);
    ready.into_iter().take(TRIAL_CASES).cloned().collect()
}
