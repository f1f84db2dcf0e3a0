//! `BIN test PATH`: runs a solution on the cases at a path, or checks their answers against the
//! solver.

use super::Settings;
use crate::tools::builtin::problem::Problem;
use crate::tools::builtin::stored::{Stored, TestSet};
use crate::tools::judge::case::Case;
use crate::tools::judge::comparison::Comparison;
use crate::tools::judge::fault::Fault;
use crate::tools::judge::report::{self, Background, Report};
use crate::tools::judge::run::Verdict;
use crate::tools::judge::scoreboard::{Content, Order, Score, Scoreboard, TestCase};
use crate::tools::judge::summary::Summary;
use crate::tools::judge::{Judge, shown};
use crate::tools::solution::Solution;
use crate::tools::solution::process::Usage;
use crate::tools::text::paragraphs;
use std::path::Path;

pub fn run(
    problem: &Problem,
    path: &Path,
    solution: Option<&Solution>,
    settings: Settings,
) -> Result<Report, Fault> {
    let TestSet { stored, cases, notes } = &TestSet::load(problem, path, solution.is_some())?;
    let (board, ending) = match solution {
        None => check_answers(stored, cases),
        Some(solution) => {
            // CI tests one solution after another, so a failure says whose it is.
            let failed = format!("\nFailed: {}\n", solution.name());
            let program = &match settings.prepare_for(problem, solution) {
                Ok(program) => program,
                Err(error) => {
                    return report::of_a_build(error)
                        .map(|it| Report { text: it.text + &failed, ..it });
                }
            };
            let (comparison, limits) = (&Comparison::exact(), settings.solvers_limits());
            let judge = Judge {
                builtin: Some(problem),
                ..Judge::new(program, comparison, limits, settings.jobs)
            };
            run_solution(&judge, cases, &failed)?
        }
    };
    let summary = Summary { cases, scores: &board.scores, shows_memory: false };
    let text = format!("{}\n{}{ending}", summary.table(notes), summary.totals(true));
    Ok(Report { text, has_passed: board.has_passed(cases) })
}

/// Gives the scores, and the first failure in full or else any warnings.
fn run_solution(
    judge: &Judge,
    cases: &[TestCase],
    failed: &str,
) -> Result<(Scoreboard, String), Fault> {
    let mut board = Scoreboard::of(judge, cases, Order::AsListed)?;
    let ending = match &board.failure {
        Some((index, run)) => {
            let (title, TestCase { name, remark, .. }) =
                (report::title(judge, run), &cases[*index]);
            format!(
                "{failed}{title} on {name}{remark}.\n{}",
                report::failure(judge, run, &Background::default())?
            )
        }
        // A second build would double the time of every run in CI, so only `stress` makes one.
        None => std::mem::take(&mut board.warnings).into_text(judge, Vec::new())?,
    };
    Ok((board, ending))
}

fn check_answers(stored: &[Stored], cases: &[TestCase]) -> (Scoreboard, String) {
    let is_wrong = |stored: &&Stored| stored.case.expected != stored.solvers_answer;
    let score = |(stored, case): (&Stored, &TestCase)| {
        let verdict = if is_wrong(&stored) { Verdict::WrongAnswer } else { Verdict::Passed };
        let usage = Usage { cpu_time: stored.solving_time, peak_bytes: None };
        (!matches!(case.content, Content::Skipped(_))).then_some(Score { verdict, usage })
    };
    let ending =
        stored.iter().find(is_wrong).map(|Stored { name, case, solvers_answer, .. }| {
            let answers = format!("Expected: {solvers_answer}\nStored:   {}", case.expected);
            let case = &Case::Builtin(case.clone());
            paragraphs(&[
                format!("Wrong answer stored for {name}."),
                report::picture(case),
                shown::input(case),
                answers,
            ])
        });
    let scores = stored.iter().zip(cases).map(score).collect();
    (Scoreboard { scores, ..Scoreboard::default() }, ending.unwrap_or_default())
}
