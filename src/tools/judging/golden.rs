//! `test`: runs a solution on stored cases, or checks their answers against the solver.

use super::judge::{Case, Judge};
use super::progress::Progress;
use super::verdict::{Verdict, numbers_of, read};
use super::warnings::Warnings;
use super::{Judged, Report, Settings, report};
use crate::input::quote;
use crate::tools::cases::mistakes::Numbers;
use crate::tools::cases::stored;
use crate::tools::paste::{self, Pasted};
use crate::tools::solution::{Solution, forgotten_stress, is_source_file};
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

struct Stored<P> {
    name: String,
    /// With the stored answer, or else the solver's.
    case: Case<P>,
    has_answer: bool,
    /// The solver's answer, where the stored one differs.
    objection: Option<String>,
    remark: String,
    solving_time: Duration,
}

/// What became of a case that was not skipped.
struct Line {
    verdict: Verdict,
    time: Duration,
}

pub fn test<P: Judged + Pasted>(options: &Options, binary: &str) -> Result<Report, String> {
    let inputs = stored::inputs(&options.path)?;
    let is_program = options.path.is_file() && is_source_file(&options.path);
    let or_forgotten =
        |error| if is_program { forgotten_stress(&options.path, binary) } else { error };
    let cases = inputs.iter().map(|input| load(input)).collect::<Result<Vec<Stored<P>>, _>>();
    let cases = cases.map_err(or_forgotten)?;
    let (can_run, excuse): (fn(&Stored<P>) -> bool, _) = match options.solution {
        Some(_) => (|stored| stored.case.problem.is_within_bounds(), "outside the judge's bounds"),
        None => (|stored| stored.has_answer, "without a .out or .ans file"),
    };
    let chosen: Vec<_> = cases.iter().filter(|stored| can_run(stored)).collect();
    if chosen.is_empty() {
        let why = if cases.is_empty() {
            "it holds no .in file".into()
        } else {
            format!("every input is {excuse}")
        };
        return Err(or_forgotten(format!(
            "no case to run in `{}`: {why}",
            path_name(&options.path)
        )));
    }
    let summary = |lines: Vec<Line>, ending: String| {
        let failed = lines.iter().filter(|line| line.verdict != Verdict::Passed).count();
        let (passed, skipped) = (lines.len() - failed, cases.len() - lines.len());
        let width = cases.iter().map(|stored| stored.name.chars().count()).max().unwrap_or(0);
        let mut lines = lines.into_iter();
        let mut text = String::new();
        for stored @ Stored { name, remark, .. } in &cases {
            let outcome = match can_run(stored).then(|| lines.next()).flatten() {
                Some(Line { verdict, time }) => {
                    format!("{:12} {:5} ms", verdict.name(), time.as_millis())
                }
                None => format!("Skipped: {excuse}"),
            };
            text += &format!("{name:width$}  {outcome}{remark}\n");
        }
        let total = counted(cases.len(), "case");
        text +=
            &format!("\n{total}: {passed} passed, {failed} failed, {skipped} skipped.\n{ending}");
        Report { text, has_passed: failed == 0 }
    };
    match &options.solution {
        None => {
            let (lines, ending) = check_answers(&chosen);
            Ok(summary(lines, ending))
        }
        Some(solution) => Judge::with::<P>(solution, &options.settings, |judge| {
            run_solution(&chosen, judge).map(|(lines, ending)| summary(lines, ending))
        }),
    }
}

/// Gives a line for each case, and the first failure in full.
fn check_answers<P: Judged>(cases: &[&Stored<P>]) -> (Vec<Line>, String) {
    let line = |stored: &&Stored<P>| Line {
        verdict: if stored.objection.is_some() { Verdict::WrongAnswer } else { Verdict::Passed },
        time: stored.solving_time,
    };
    let first = cases.iter().find_map(|Stored { name, case, objection, .. }| {
        let answers = format!("Expected: {}\nStored:   {}\n", objection.as_ref()?, case.expected);
        Some(format!(
            "\nWrong answer stored for {name}.\n{}",
            report::in_full(&case.problem, "", &answers)
        ))
    });
    (cases.iter().map(line).collect(), first.unwrap_or_default())
}

/// Gives a line for each case, and the first failure in full or else any warnings.
fn run_solution<P: Judged>(
    cases: &[&Stored<P>],
    judge: &Judge,
) -> Result<(Vec<Line>, String), String> {
    let (mut lines, mut first, mut warnings, mut progress) =
        (Vec::new(), None, Warnings::new(), Progress::new());
    judge.each(cases.iter().map(|stored| stored.case.clone()), judge.timeout, |run| {
        let Stored { name, remark, .. } = cases[lines.len()];
        lines.push(Line { verdict: run.verdict, time: run.output.time });
        progress.show(format_args!("case {} of {}", lines.len(), cases.len()));
        if run.verdict == Verdict::Passed {
            warnings.note(&run);
        } else if first.is_none() {
            let (verdict, details) =
                (report::verdict(judge, &run), report::failure(judge, &run, "", ""));
            first = Some(format!("\n{verdict} on {name}{remark}.\n{details}"));
        }
        ControlFlow::<()>::Continue(())
    })?;
    Ok((lines, first.map_or_else(|| warnings.confirmed(judge), Ok)?))
}

fn load<P: Judged + Pasted>(input: &Path) -> Result<Stored<P>, String> {
    let (bytes, started) = (read_file(input)?, Instant::now());
    let (problem, _) =
        paste::read::<P>(bytes).map_err(|error| format!("`{}`: {error}", path_name(input)))?;
    let mut case = Case::solved(problem);
    let (solving_time, right) = (started.elapsed(), numbers_of(&case.expected));
    let (files, mut objection, mut remark) = (stored::answer_files(input), None, String::new());
    for (index, file) in files.iter().enumerate() {
        let answer = stored_answer(file, right.len())?;
        if answer != right {
            let (name, solver) = (path_name(file.file_name().unwrap_or_default()), as_text(&right));
            let stored = as_text(&answer);
            remark +=
                &format!(" ({name} holds {stored}, but the solver disagrees: it gives {solver})");
            if index == 0 {
                (case.expected, objection) = (stored, Some(solver));
            }
        }
    }
    let name = path_name(input.file_name().unwrap_or_default());
    Ok(Stored { name, case, has_answer: !files.is_empty(), objection, remark, solving_time })
}

fn stored_answer(file: &Path, count: usize) -> Result<Numbers, String> {
    let text = decode(read_file(file)?);
    let short = Some(text.trim()).filter(|text| text.len() <= MAX_ANSWER_BYTES);
    let answer =
        short.and_then(|text| read(text, count).answer.filter(|last| *last == numbers_of(text)));
    answer.ok_or_else(|| {
        let (wanted, found) = (counted(count, "whole number"), quote(text.trim().as_bytes()));
        format!("`{}`: expected {wanted}, found {found}", path_name(file))
    })
}

fn as_text(answer: &[i64]) -> String {
    if let [only] = answer { only.to_string() } else { format!("{answer:?}") }
}
