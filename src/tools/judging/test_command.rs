//! `test`: runs a solution on stored cases, or checks their answers against the solver.

use super::judge::{Judge, Patience};
use super::progress::Progress;
use super::reading::read_stored;
use super::verdict::Verdict;
use super::warnings::Warnings;
use super::{Report, Settings, report};
use crate::parse_error::quote;
use crate::tools::cases::answer::Answer;
use crate::tools::cases::{Case, stored};
use crate::tools::problem::Problem;
use crate::tools::solution::{Program, Solution, forgotten_stress, is_source_file};
use crate::tools::text::encoding::decode;
use crate::tools::text::load::read_file;
use crate::tools::text::{counted, path_name};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const MAX_ANSWER_BYTES: usize = 1000;

pub struct Options {
    pub path: PathBuf,
    pub settings: Settings,
    pub solution: Option<Solution>,
}

struct Stored {
    name: String,
    /// With the stored answer, or else the solver's.
    case: Case,
    solvers_answer: Answer,
    solving_time: Duration,
    /// Says which answer files the solver disagrees with, if any.
    remark: String,
    /// Why it is not run, if it is not.
    skipped: Option<&'static str>,
}

/// What came of the cases that were not skipped.
struct Results {
    verdicts: Vec<(Verdict, Duration)>,
    /// The first failure in full, or else any warnings.
    ending: String,
}

pub fn run(problem: &Problem, options: &Options) -> Result<Report, String> {
    let cases = load_all(problem, options).map_err(|error| {
        let is_program = options.path.is_file() && is_source_file(&options.path);
        if is_program { forgotten_stress(&options.path, problem.name) } else { error }
    })?;
    let to_run: Vec<_> = cases.iter().filter(|stored| stored.skipped.is_none()).collect();
    let Some(solution) = &options.solution else {
        return Ok(summary(&cases, check_answers(&to_run)));
    };
    // CI tests one solution after another, so a failure says whose it is.
    let name = solution.name();
    match Program::prepare(solution, problem.function, options.settings.timeout) {
        Ok(program) => {
            let judge = &Judge::new(problem, &program, &options.settings);
            Ok(summary(&cases, run_solution(&to_run, judge, &name)?))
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
    let mut always_starts_right = true;
    let mut inputs = cases.iter().map(|stored| stored.case.clone());
    judge.run_each(&mut inputs, Patience::Full, &mut |run| {
        let stored = cases[verdicts.len()];
        verdicts.push((run.verdict, run.output.time));
        progress.show(&format!("case {} of {}", verdicts.len(), cases.len()));
        always_starts_right &= run.starts_with_the_answer() || !run.output.end.is_success();
        if run.verdict == Verdict::Passed {
            warnings.note(&run);
        } else {
            first_failure.get_or_insert((stored, run));
        }
        ControlFlow::Continue(())
    })?;
    // Then whatever follows the first number is extra output, such as a map or a time.
    if always_starts_right {
        for (verdict, _) in verdicts.iter_mut().filter(|(one, _)| *one == Verdict::WrongAnswer) {
            *verdict = Verdict::ExtraOutput;
        }
        first_failure = first_failure.map(|(stored, run)| (stored, run.read_from_the_start()));
    }
    let ending = match first_failure {
        Some((Stored { name, remark, .. }, run)) => {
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
fn summary(cases: &[Stored], Results { verdicts, ending }: Results) -> Report {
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
    let total = counted(cases.len(), "case");
    text += &format!("\n{total}: {passed} passed, {failed} failed, {skipped} skipped.\n{ending}");
    Report { text, has_passed: failed == 0 }
}

/// It is an error if no case can be run, since a test of nothing must not pass.
fn load_all(problem: &Problem, options: &Options) -> Result<Vec<Stored>, String> {
    let mut cases = Vec::new();
    for file in stored::inputs(&options.path)? {
        cases.push(load(problem, &file, options.solution.is_some())?);
    }
    if cases.iter().any(|stored| stored.skipped.is_none()) {
        return Ok(cases);
    }
    let why = match cases.first().and_then(|stored| stored.skipped) {
        Some(reason) => format!("every input is {reason}"),
        None => "it holds no .in file".to_string(),
    };
    Err(format!("no case to run in `{}`: {why}", path_name(&options.path)))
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
