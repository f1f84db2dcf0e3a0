//! Puts together the parts by which a problem is judged: its files, and what is built in.
//!
//! This is the one place that asks whether a problem is one of our three. A checker, a generator or
//! a brute force among its files takes the place of that one built-in part.

pub mod built;

use super::builtin;
use super::builtin::problem::Problem;
use super::builtin::stored::CaseReader;
use super::judge::case::{Case, CaseFiles};
use super::judge::limits::DEFAULT_TIME;
use super::judge::scoreboard::{Content, TestCase};
use super::project::OwnProblem;
use super::project::cases::{StoredCase, StoredPair};
use std::time::Duration;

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
    pub builtin: Option<&'static Problem>,
}

impl Parts {
    pub fn of(problem: OwnProblem) -> Self {
        Parts { builtin: builtin::named(&problem.name), problem }
    }

    /// The stored cases as the judge gets them. `is_for_a_solution` says that the program is not
    /// the problem's own.
    pub fn test_cases(&self, stored: &[StoredCase], is_for_a_solution: bool) -> Vec<TestCase> {
        let reader = self.reader(is_for_a_solution);
        let load = |name: &str, pair: StoredPair| match &reader {
            Some(reader) => reader.read(name, &pair.input, &pair.answers),
            None => Ok(TestCase::new(
                name,
                Content::Ready(Case::Files(CaseFiles::stored(name, &pair, &std::env::temp_dir())?)),
            )),
        };
        let test_case = |StoredCase { name, pair, .. }: &StoredCase| {
            let loaded = pair.clone().and_then(|pair| load(name, pair));
            loaded.unwrap_or_else(|reason| TestCase::new(name, Content::Faulty(reason)))
        };
        stored.iter().map(test_case).collect()
    }

    fn reader(&self, keeps_to_bounds: bool) -> Option<CaseReader<'static>> {
        self.builtin.map(|problem| CaseReader { problem, keeps_to_bounds })
    }
}
