//! `test`: each stored case's verdict, CPU time and peak memory.

use super::lone_input;
use crate::tools::judge::background::Background;
use crate::tools::judge::comparison::note_on_two_answers;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::report::{self, Report};
use crate::tools::judge::scoreboard::{Content, Scoreboard, TestCase};
use crate::tools::judge::summary::Summary;
use crate::tools::judge::{Judge, Measured};
use crate::tools::parts::built::BuiltProblem;
use crate::tools::parts::{Parts, Settings, examples_among};
use crate::tools::project::cases::{StoredCase, StoredCases};
use crate::tools::solution::Solution;
use crate::tools::text::{paragraphs, path_name, printable};

/// An error names so many of the cases.
const NAMED_CASES: usize = 8;

/// The cases of one run of `test`.
pub struct TestSet {
    pub cases: Vec<TestCase>,
    /// What a person should know of their folder.
    pub notes: Vec<String>,
    /// The folders that they are from.
    pub folders: Vec<String>,
}

/// Runs all the problem's cases, or else the one of this name.
pub fn run(
    parts: &Parts,
    only: Option<&str>,
    solution: Option<&Solution>,
    settings: Settings,
) -> Result<Report, Fault> {
    // An interactive problem may have no answers, and that is not what is wrong with it.
    parts.package()?;
    let stored = StoredCases::of(&parts.problem);
    if let Some(name) = only
        && let Some(input) = lone_input::named(name, stored.as_ref().ok(), &parts.problem)
    {
        return lone_input::run(parts, name, &input, solution, settings);
    }
    let stored = &stored.map_err(|none| none.reason)?;
    let all = TestSet::of(parts, stored, solution.is_some());
    let picked = only.map(|name| index_of(name, &stored.all)).transpose()?;
    all.run(parts, picked, solution, settings)
}

fn index_of(name: &str, cases: &[StoredCase]) -> Result<usize, String> {
    cases.iter().position(|case| case.name == name).ok_or_else(|| {
        let mut names: Vec<_> =
            cases.iter().take(NAMED_CASES).map(|case| case.name.as_str()).collect();
        names.extend((cases.len() > NAMED_CASES).then_some("..."));
        format!("no case is named `{}`; the cases are {}", path_name(name), names.join(", "))
    })
}

pub fn notes_on(stored: &StoredCases) -> Vec<String> {
    stored.passed_over.clone().into_iter().chain(note_on_two_answers(&mut stored.pairs())).collect()
}

impl TestSet {
    pub fn of(parts: &Parts, stored: &StoredCases, is_for_a_solution: bool) -> Self {
        let cases = parts.test_cases(&stored.all, is_for_a_solution);
        TestSet { cases, notes: notes_on(stored), folders: stored.folders.clone() }
    }

    pub fn of_one(case: TestCase) -> Self {
        TestSet { cases: vec![case], notes: Vec::new(), folders: Vec::new() }
    }

    /// Builds the program and runs the cases. One that is `picked` runs alone, and all of its
    /// stderr is shown.
    pub fn run(
        mut self,
        parts: &Parts,
        picked: Option<usize>,
        solution: Option<&Solution>,
        settings: Settings,
    ) -> Result<Report, Fault> {
        let examples = examples_among(&self.cases);
        if let Some(index) = picked {
            self = TestSet::of_one(self.cases.swap_remove(index));
        }
        self.check_has_a_case(parts)?;
        let mut built = match BuiltProblem::of(parts, solution, &[], settings)? {
            Ok(built) => built,
            Err(report) => return Ok(report),
        };
        let comparison = &built.comparison(&examples)?;
        self.notes.extend(built.note.take());
        let judge = &Judge {
            measured: Measured::All,
            keeps_all_stderr: picked.is_some(),
            ..built.judge(comparison)
        };
        self.report(Scoreboard::of(judge, &self.cases)?, &built.name, judge)
    }

    /// A test of nothing must not pass.
    fn check_has_a_case(&self, parts: &Parts) -> Result<(), String> {
        let mut why = "";
        for case in &self.cases {
            let Content::Skipped(reason) = case.content else { return Ok(()) };
            why = reason;
        }
        Err(format!("no case to run in {}: every input is {why}", parts.problem.shown("")))
    }

    /// A line for each case, the totals, and the report of the shortest input that failed.
    pub fn report(
        &self,
        board: Scoreboard,
        program_name: &str,
        judge: &Judge,
    ) -> Result<Report, Fault> {
        let has_passed = board.has_passed(&self.cases);
        let summary = Summary { cases: &self.cases, scores: &board.scores };
        let edition = judge.program.edition().map(|edition| format!(", in edition {edition}"));
        let mut text = summary.table(&self.notes);
        text += &format!("\n{program_name}{}\n", edition.unwrap_or_default());
        text += &summary.totals();
        if self.folders.len() > 1 {
            text += &format!("Folders: {}.\n", self.folders.join(", "));
        }
        text += &summary.extremes();
        text.extend(judge.comparison.note_on_the_checker().map(|note| format!("Note: {note}.\n")));
        if judge.keeps_all_stderr && !board.stderr.is_empty() {
            text += "\nFrom stderr:\n";
            text.extend(board.stderr.lines().map(|line| printable(line, usize::MAX) + "\n"));
        }
        match board.failure {
            Some((index, run)) => {
                let TestCase { name, remark, .. } = &self.cases[index];
                let which =
                    if self.cases.len() == 1 { "" } else { ", the shortest input that failed" };
                text += &format!("\n{} on {name}{remark}{which}.\n", report::title(judge, &run));
                text += &report::failure(judge, &run, &Background::of(judge, &run));
            }
            None => text += &paragraphs(&[board.warnings.in_words(judge)]),
        }
        Ok(Report { text, has_passed })
    }
}
