//! `test`: runs a solution on stored cases, or checks their answers against the solver.

use super::answer_place::AnswerPlace;
use super::judge::Judge;
use super::pace::Patience;
use super::progress::Progress;
use super::test_set::{Stored, TestSet};
use super::verdict::Verdict;
use super::warnings::Warnings;
use super::{Report, Settings, report};
use crate::tools::problem::Problem;
use crate::tools::solution::{Program, Solution};
use crate::tools::text::counted;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

pub struct Options {
    pub path: PathBuf,
    pub settings: Settings,
    pub solution: Option<Solution>,
}

/// What came of the cases that were not skipped.
struct Results {
    verdicts: Vec<(Verdict, Duration)>,
    /// The first failure in full, or else any warnings.
    ending: String,
}

pub fn run(problem: &Problem, options: &Options) -> Result<Report, String> {
    let set = &TestSet::load(problem, &options.path, options.solution.is_some())?;
    let to_run: Vec<_> = set.cases.iter().filter(|stored| stored.skipped.is_none()).collect();
    let Some(solution) = &options.solution else {
        return Ok(summary(set, check_answers(&to_run)));
    };
    // CI tests one solution after another, so a failure says whose it is.
    let name = solution.name();
    match Program::prepare(solution, problem.function, options.settings.timeout) {
        Ok(program) => {
            let judge = &Judge::new(problem, &program, &options.settings);
            Ok(summary(set, run_solution(&to_run, judge, &name)?))
        }
        Err(reason) => {
            let report = report::unusable(reason)?;
            Ok(Report { text: format!("{}\nFailed: {name}\n", report.text), ..report })
        }
    }
}

fn check_answers(cases: &[&Stored]) -> Results {
    let is_wrong = |stored: &Stored| stored.case.expected != stored.solvers_answer;
    let verdict = |stored| if is_wrong(stored) { Verdict::WrongAnswer } else { Verdict::Passed };
    let first_wrong = cases.iter().find(|stored| is_wrong(stored));
    let ending = first_wrong.map(|Stored { name, case, solvers_answer, .. }| {
        report::paragraphs(&[
            format!("Wrong answer stored for {name}."),
            report::picture(&*case.input),
            report::input(&*case.input),
            format!("Expected: {solvers_answer}\nStored:   {}", case.expected),
        ])
    });
    let verdicts = cases.iter().map(|stored| (verdict(stored), stored.solving_time)).collect();
    Results { verdicts, ending: ending.unwrap_or_default() }
}

fn run_solution(cases: &[&Stored], judge: &Judge, solution: &str) -> Result<Results, String> {
    let (mut verdicts, mut first_failure) = (Vec::new(), None);
    let (mut warnings, mut progress) = (Warnings::default(), Progress::new());
    let mut answer_place = AnswerPlace::default();
    let mut inputs = cases.iter().map(|stored| stored.case.clone());
    judge.run_each(&mut inputs, Patience::Full, &mut |run| {
        let stored = cases[verdicts.len()];
        verdicts.push((run.verdict, run.output.usage.cpu_time));
        progress.show(&format!("case {} of {}", verdicts.len(), cases.len()));
        answer_place.note(&run);
        if run.verdict == Verdict::Passed {
            warnings.note(&run);
        } else {
            first_failure.get_or_insert((stored, run));
        }
        ControlFlow::Continue(())
    })?;
    for (verdict, _) in &mut verdicts {
        *verdict = answer_place.final_verdict(*verdict);
    }
    let ending = match first_failure {
        Some((Stored { name, remark, .. }, run)) => {
            let run = answer_place.final_run(run);
            let details = report::failure(judge, &run, "", None)?;
            let verdict = report::verdict(judge, &run);
            format!("\nFailed: {solution}\n{verdict} on {name}{remark}.\n{details}")
        }
        // A second build would double the time of every run in CI, so only `stress` makes one.
        None => warnings.into_text(judge, Vec::new())?,
    };
    Ok(Results { verdicts, ending })
}

/// A line for each case, and the totals.
fn summary(TestSet { cases, notes }: &TestSet, Results { verdicts, ending }: Results) -> Report {
    let failed = verdicts.iter().filter(|(verdict, _)| *verdict != Verdict::Passed).count();
    let (passed, skipped) = (verdicts.len() - failed, cases.len() - verdicts.len());
    let width = cases.iter().map(|stored| stored.name.chars().count()).max().unwrap_or(0);
    let mut verdicts = verdicts.into_iter();
    let mut text = String::new();
    for Stored { name, remark, skipped, .. } in cases {
        let outcome = match skipped {
            Some(reason) => format!("Skipped: {reason}"),
            None => {
                let (verdict, time) = verdicts.next().expect("every other case has a verdict");
                format!("{:12} {:5} ms", verdict.name(), time.as_millis())
            }
        };
        text += &format!("{name:width$}  {outcome}{remark}\n");
    }
    text.extend(notes.iter().map(|note| format!("\nNote: {note}.\n")));
    let total = counted(cases.len(), "case");
    text += &format!("\n{total}: {passed} passed, {failed} failed, {skipped} skipped.\n{ending}");
    Report { text, has_passed: failed == 0 }
}
