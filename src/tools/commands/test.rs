//! `gridjudge test`: each stored case's verdict, CPU time and peak memory.

use super::Settings;
use crate::tools::builtin;
use crate::tools::builtin::problem::Problem;
use crate::tools::judge::Judge;
use crate::tools::judge::comparison::note_on_two_answers;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::report::{self, Background, Report};
use crate::tools::judge::scoreboard::{Content, Order, Scoreboard, TestCase};
use crate::tools::judge::summary::Summary;
use crate::tools::parts::built::{BuiltProblem, examples_among};
use crate::tools::project::OwnProblem;
use crate::tools::project::cases::{StoredCase, StoredCases};
use crate::tools::solution::Solution;
use crate::tools::text::{paragraphs, path_name, printable};

/// An error names so many of the cases.
const NAMED_CASES: usize = 8;

/// Runs all the cases, or else the one of this name.
pub fn run(
    problem: &OwnProblem,
    only: Option<&str>,
    solution: Option<&Solution>,
    settings: Settings,
) -> Result<Report, Fault> {
    let stored = &StoredCases::of(problem).map_err(|none| none.reason)?;
    let picked = match only {
        Some(name) => std::slice::from_ref(case_named(name, stored)?),
        None => &stored.all,
    };
    let mut built = match BuiltProblem::of(problem, solution, &[], settings)? {
        Ok(built) => built,
        Err(report) => return Ok(report),
    };
    let comparison =
        &built.comparison(problem, &|| examples_among(stored, &std::env::temp_dir()))?;
    let judge = &Judge {
        measures_memory: true,
        keeps_all_stderr: only.is_some(),
        ..built.judge(comparison)
    };
    let cases = &test_cases(picked, built.builtin, solution.is_some());
    if cases.iter().all(|case| matches!(case.content, Content::Skipped(_))) {
        return Err(
            format!("no case to run in {}: every input is skipped", problem.shown("")).into()
        );
    }
    let notes = if only.is_some() { Vec::new() } else { notes(stored) };
    report_on(
        Scoreboard::of(judge, cases, Order::ShortestFirst)?,
        cases,
        &notes,
        &built.name,
        judge,
    )
}

fn case_named<'a>(name: &str, stored: &'a StoredCases) -> Result<&'a StoredCase, String> {
    stored.all.iter().find(|case| case.name == name).ok_or_else(|| {
        let mut names: Vec<_> =
            stored.all.iter().take(NAMED_CASES).map(|case| case.name.as_str()).collect();
        names.extend((stored.all.len() > NAMED_CASES).then_some("..."));
        format!("no case is named `{}`; the cases are {}", path_name(name), names.join(", "))
    })
}

/// For one of our three, each input is read here. Someone else's solution need not serve one that
/// is outside the judge's bounds.
pub fn test_cases(
    stored: &[StoredCase],
    builtin: Option<&Problem>,
    keeps_to_bounds: bool,
) -> Vec<TestCase> {
    let test_case = |StoredCase { name, pair }: &StoredCase| {
        let loaded = pair.clone().and_then(|pair| match builtin {
            Some(problem) => {
                let loaded = builtin::stored::load(problem, &pair.input, &pair.answers[..1])?;
                Ok(if keeps_to_bounds { loaded.for_a_solution(problem) } else { loaded.into() })
            }
            None => Ok(TestCase {
                name: String::new(),
                content: Content::Pair(pair),
                remark: String::new(),
            }),
        });
        let faulty = |fault| TestCase {
            name: String::new(),
            content: Content::Faulty(fault),
            remark: String::new(),
        };
        TestCase { name: name.clone(), ..loaded.unwrap_or_else(faulty) }
    };
    stored.iter().map(test_case).collect()
}

pub fn notes(stored: &StoredCases) -> Vec<String> {
    stored.passed_over.clone().into_iter().chain(note_on_two_answers(&mut stored.pairs())).collect()
}

/// A line for each case, the totals, and the report of the shortest input that failed.
pub fn report_on(
    board: Scoreboard,
    cases: &[TestCase],
    notes: &[String],
    program_name: &str,
    judge: &Judge,
) -> Result<Report, Fault> {
    let (has_passed, summary) =
        (board.has_passed(cases), Summary { cases, scores: &board.scores, shows_memory: true });
    let edition = judge.program.edition().map(|edition| format!(", in edition {edition}"));
    let mut text = summary.table(notes);
    text += &format!("\n{program_name}{}\n", edition.unwrap_or_default());
    text += &(summary.totals(false) + &summary.extremes());
    text.extend(judge.comparison.note_on_the_checker().map(|note| format!("Note: {note}.\n")));
    if !board.stderr.is_empty() {
        text += "\nFrom stderr:\n";
        text.extend(board.stderr.lines().map(|line| printable(line, usize::MAX) + "\n"));
    }
    match board.failure {
        Some((index, run)) => {
            let (title, TestCase { name, remark, .. }) =
                (report::title(judge, &run), &cases[index]);
            let which =
                if judge.keeps_all_stderr { "" } else { ", the shortest input that failed" };
            text += &format!("\n{title} on {name}{remark}{which}.\n");
            text += &report::failure(judge, &run, &Background::default())?;
        }
        None => text += &paragraphs(&[board.warnings.into_text(judge, Vec::new())?]),
    }
    Ok(Report { text, has_passed })
}
